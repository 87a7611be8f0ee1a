"""The text that the ``seesaw`` command prints: b-files, LaTeX and the other formats."""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from . import _engine
from ._classes import Quantity
from ._job import Job, span
from ._rule import Rule, RuleLike

ANSWERED = (0, 1)
"""The statuses of a command that gave its answer, whether that was yes or no."""

SCRIPT = """
import sys
sys.path.insert(0, sys.argv.pop(1))
from seesaw_swap.__main__ import main
sys.exit(main())
"""


def command(*arguments: object) -> str:
    """Run ``seesaw`` with these arguments, and return what it prints. A refusal is a ``ValueError``.

    >>> print(command("census", 3, "--format", "csv"), end="")
    n,rule,distance,count
    3,123=321 anywhere,0,1
    3,123=321 anywhere,1,1
    3,123=321 anywhere,unreachable,4
    """
    # This package may have been found by a path that a new Python would not search.
    words = [sys.executable, "-c", SCRIPT, str(Path(__file__).parents[1]), *map(str, arguments)]
    # Lines of progress would only lengthen the message of a refusal.
    environment = os.environ | {"SEESAW_PROGRESS": "0"}
    run = subprocess.run(
        words, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False, env=environment
    )
    if run.returncode not in ANSWERED:
        raise ValueError(run.stderr.strip())
    return run.stdout


def bfile(n: int | Iterable[int], rule: RuleLike = "seesaw", *, quantity: Quantity = "classes") -> str:
    """One quantity over a range of cards, as a b-file of the OEIS.

    >>> bfile(range(1, 5), "knuth").splitlines()[2:]
    ['1 1', '2 2', '3 4', '4 10']
    """
    first, last = span(n)
    with Job() as job:
        return _engine.bfile((first, last), str(Rule(rule)), quantity, job)
