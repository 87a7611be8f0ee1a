"""The installed package: its command, its examples and what it needs."""

import doctest
import inspect
import os
import pathlib
import signal
import subprocess
import sys
import sysconfig

import pytest

import seesaw_swap

CRATE = pathlib.Path(__file__).parents[1]
COMMAND = pathlib.Path(sysconfig.get_path("scripts"), "seesaw")


def run(*args):
    return subprocess.run(args, capture_output=True, text=True, timeout=120)


def test_the_examples_in_docstrings():
    public = {name: getattr(seesaw_swap, name) for name in seesaw_swap.__all__}
    documented = [value for value in public.values() if inspect.isclass(value) or inspect.isfunction(value)]
    examples = doctest.DocTestFinder(recurse=False).find(seesaw_swap)
    for value in documented:
        examples += doctest.DocTestFinder().find(value, module=False, globs=public)
    runner = doctest.DocTestRunner()
    assert sum(runner.run(example).failed for example in examples) == 0
    assert {"Hand.to_sympy", "Partition", "solve"} <= {example.name for example in examples}


def test_the_examples_in_the_manual():
    outcome = doctest.testfile(str(CRATE.parents[1] / "docs/python.md"), module_relative=False)
    assert outcome.failed == 0 < outcome.attempted


def test_the_command_gives_its_answers_and_statuses():
    assert "6 moves" in run(COMMAND, "solve", "314652").stdout
    assert [run(COMMAND, "solve", hand).returncode for hand in ("123", "213", "223")] == [0, 1, 2]


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize(("inherited", "status"), [(signal.SIG_DFL, -signal.SIGINT), (signal.SIG_IGN, 0)])
def test_ctrl_c_ends_the_command_unless_it_was_ignored(inherited, status):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [COMMAND, "solve", "-f", "-"],
        stdin=pipe,
        stdout=pipe,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, inherited),
    ) as process:
        print("314652", file=process.stdin, flush=True)
        assert "6 moves" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        if status == 0:
            process.stdin.close()
        assert process.wait(60) == status


def test_no_other_package_is_needed():
    script = """
import sys
sys.modules.update(dict.fromkeys("numpy sympy permuta networkx pandas tqdm distributed sage".split()))
import seesaw_swap as seesaw
print(seesaw.distances(["314652"]), len(seesaw.graph(4).nodes), seesaw.survey(3)[0].terms)
import seesaw_swap.cluster
"""
    outcome = run(sys.executable, "-c", script)
    assert outcome.stdout == "[6] 24 [1, 2, 5]\n"
    assert "needs Dask" in outcome.stderr


# For 3 to 8 cards, from Julian West's tables for the paper, and from OEIS A210667 to A210669, A210671,
# A212417 to A212419, A212432, A212433, A212580 and A212581.
PUBLISHED = {
    ("classes", "123=132 adjacent"): [5, 16, 62, 284, 1507, 9104],
    ("classes", "123=132 anywhere"): [5, 14, 42, 132, 429, 1430],
    ("classes", "123=132 doubly-adjacent"): [5, 20, 102, 626, 4458, 36144],
    ("classes", "123=132=213 adjacent"): [4, 10, 26, 76, 232, 764],
    ("classes", "123=132=213 anywhere"): [4, 8, 16, 32, 64, 128],
    ("classes", "123=132=213 doubly-adjacent"): [4, 17, 89, 556, 4011, 32843],
    ("classes", "123=132=213=321 adjacent"): [3, 4, 5, 8, 11, 20],
    ("classes", "123=132=213=321 anywhere"): [3, 2, 1, 1, 1, 1],
    ("classes", "123=132=213=321 doubly-adjacent"): [3, 13, 71, 470, 3497, 29203],
    ("classes", "123=132=321 adjacent"): [4, 8, 14, 27, 68, 159],
    ("classes", "123=132=321 anywhere"): [4, 2, 1, 1, 1, 1],
    ("classes", "123=132=321 doubly-adjacent"): [4, 16, 84, 536, 3912, 32256],
    ("classes", "123=321 adjacent"): [5, 16, 60, 260, 1260, 6744],
    ("classes", "123=321 anywhere"): [5, 10, 3, 1, 1, 1],
    ("classes", "123=321 doubly-adjacent"): [5, 20, 102, 626, 4458, 36144],
    ("identity", "123=132 adjacent"): [2, 4, 12, 36, 144, 576],
    ("identity", "123=132 anywhere"): [2, 6, 24, 120, 720, 5040],
    ("identity", "123=132 doubly-adjacent"): [2, 3, 5, 8, 13, 21],
    ("identity", "123=132=213 adjacent"): [3, 7, 35, 135, 945, 5193],
    ("identity", "123=132=213 anywhere"): [3, 13, 71, 461, 3447, 29093],
    ("identity", "123=132=213 doubly-adjacent"): [3, 4, 8, 12, 21, 33],
    ("identity", "123=132=213=321 adjacent"): [4, 21, 116, 713, 5030, 40301],
    ("identity", "123=132=213=321 doubly-adjacent"): [4, 6, 13],
    ("identity", "123=132=321 adjacent"): [3, 9, 54, 285, 2160, 15825],
    ("identity", "123=132=321 anywhere"): [3, 23, 120, 720, 5040, 40320],
    ("identity", "123=132=321 doubly-adjacent"): [3, 5, 9, 17, 31, 57],
    ("identity", "123=321 adjacent"): [2, 3, 6, 10, 20, 35],
    ("identity", "123=321 anywhere"): [2, 4, 24, 720, 5040, 40320],
    ("identity", "123=321 doubly-adjacent"): [2, 3, 4, 6, 9, 13],
}


def test_the_example_reproduces_the_tables_of_the_paper():
    printed = run(sys.executable, CRATE / "examples/paper_tables.py", "8").stdout.strip().split("\n\n")
    found = {}
    for quantity, table in zip(["classes", "identity"], printed, strict=True):
        for patterns, setting, *terms in map(str.split, table.splitlines()[1:]):
            found[quantity, f"{patterns} {setting}"] = [int(term) for term in terms]
    assert len(found) == 30
    assert {key: found[key][: len(terms)] for key, terms in PUBLISHED.items()} == PUBLISHED
