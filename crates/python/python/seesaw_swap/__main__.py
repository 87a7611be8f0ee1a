"""The ``seesaw`` command."""

import signal
import sys

from . import _engine


def main() -> int:
    """Run the command line, and return its exit status."""
    # Python's own handler would hold Ctrl-C back until the command had returned.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.main(["seesaw", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
