"""Records what a release gives, for the tests that hold later releases to it.

    python scripts/release/record.py CHECKOUT

CHECKOUT is a checkout of the release. Run this with a Python in which that release's package and Dask are
installed. It builds the release's command, and rewrites the record in this repository.
"""

import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import commands
import python_names

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "crates/cli/tests/it/release"


def write_lines(path: Path, lines: Iterable[dict[str, Any]]) -> None:
    text = "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)
    path.write_text(text, encoding="utf-8")


def main() -> None:
    checkout = Path(sys.argv[1]).resolve()
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=checkout, check=True)
    binary = checkout / "target/release/seesaw"
    write_lines(RECORD / "commands.jsonl", commands.record(binary))
    write_lines(RECORD / "flags.jsonl", commands.flags(binary))
    write_lines(ROOT / "crates/python/tests/released_names.jsonl", python_names.record())


if __name__ == "__main__":
    main()
