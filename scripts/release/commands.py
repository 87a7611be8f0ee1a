"""Records each command's flags, exit statuses, JSON fields and CSV columns, with the figures in them."""

import csv
import io
import json
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

COMMON = ["text", "json", "csv"]

ANY_VALUE = "*"
"""Stands in the record for a value that may change."""

FREE_FIELDS = {
    # Prose.
    *("words", "reason", "question", "answer", "description", "theorem", "stopped"),
    # The choice among shortest games, among proofs and among methods.
    *("moves", "swaps", "better", "proof", "method", "sources", "between"),
    # Guesses, which are not results.
    *("guess", "guesses"),
}

LONG_HAND = "2 1 4 3 6 5 8 7 10 9 12 11 14 13 16 15 18 17 20 19 22 21"

# Each line is run once in each of the formats beside it.
RESULTS = {
    "solve 314652": COMMON,
    "solve 21345": COMMON,
    "solve 2143": COMMON,
    "solve 123": COMMON,
    "solve '[]'": COMMON,
    "solve 213654 --to 456123": COMMON,
    "solve 12..1": COMMON,
    "solve 30..1 --quick": COMMON,
    f"solve {LONG_HAND}": COMMON,
    "solve 31425 --rule knuth --to 34512": COMMON,
    "solve 4321 --rule '12=21 adjacent'": COMMON,
    "solve '(3,1,2)' --cycles --degree 6": COMMON,
    "solve '(3,1,2)' --cycles-from-zero": COMMON,
    "solve '(3,2,1)' --row": COMMON,
    "solve 9 5 2 --relabel --threads 1 --memory 1GB --time-limit 60": COMMON,
    "solve 654321 --count": COMMON,
    "solve 14325 --all": COMMON,
    "check 213456 243156 243651 643251 143256 123456": COMMON,
    "check 14325 54321 14325 12345": COMMON,
    "check 321 123 321": COMMON,
    "check 654321 154326": COMMON,
    "check 21345 21543": COMMON,
    "check 314652 312654": COMMON,
    "check 132 312 --rule knuth --to 312": COMMON,
    "check 22..1 '1 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 22'": COMMON,
    "moves 314652": COMMON,
    "moves 2143": COMMON,
    "moves 21345": COMMON,
    "moves 31425 --rule knuth --to 34125": COMMON,
    "moves 2413 --rule '123=132=213'": COMMON,
    "deal 7 --seed 2012 --count 5": COMMON,
    "deal 8 --seed 7 --count 3 --difficulty hard": COMMON,
    "deal 5 --seed 1 --count 6 --any": COMMON,
    "deal 52 --seed 3": COMMON,
    "deal 6 --seed 4 --count 4 --rule '123=132=213=231 adjacent' --difficulty medium": COMMON,
    "deal --daily 2012-03-29": COMMON,
    "bet": COMMON,
    "bet 124365": COMMON,
    "bet 314652": COMMON,
    "answers": COMMON,
    "census 6": [*COMMON, "bfile"],
    "census 0..5": [*COMMON, "bfile"],
    "census 10": [*COMMON, "bfile"],
    "census 7 --farthest 3": COMMON,
    "census 5 --sample 2 --farthest 4": COMMON,
    "census --from 2143 --rule '12=21 adjacent' --sample 1": [*COMMON, "bfile"],
    "census 4 --by first": [*COMMON, "latex"],
    "classes 0..8": [*COMMON, "bfile"],
    "classes 1..8 --rule '123=132 anywhere' --quantity singletons": [*COMMON, "bfile"],
    "classes 1..7 --rule sylvester --quantity identity": [*COMMON, "bfile"],
    "classes 1..14 --rule '123=321 doubly-adjacent'": [*COMMON, "bfile"],
    "classes 2..6 --rule knuth --method ends --quantity nontrivial": [*COMMON, "bfile"],
    "classes 6 --rule '123=321 adjacent-values' --method sweep --quantity reversed": COMMON,
    "classes 4..5 --sizes": COMMON,
    "classes 3..4 --by descents --min-size 2": [*COMMON, "latex"],
    "classes 3..4 --list": COMMON,
    "classes --of 2143": COMMON,
    "classes --of 31425 --rule knuth": COMMON,
    "classes --of 31425 --rule knuth --list": COMMON,
    "forms 6 --rule '123=132 anywhere'": COMMON,
    "forms 20 --rule '123=321 doubly-adjacent'": COMMON,
    "forms 5 --rule sylvester": COMMON,
    "forms 8 --rule '123=132 adjacent' --order auto": COMMON,
    "forms 5 --rule knuth": COMMON,
    "forms 2": COMMON,
    "forms 4 --rule knuth --list": COMMON,
    "survey 1..7": [*COMMON, "latex"],
    "survey 5 --family fours --setting adjacent": ["latex"],
    "survey 4..6 --rule knuth --rule chinese --quantity identity": [*COMMON, "latex"],
    "survey 5 --games": [*COMMON, "latex"],
    "survey 8 --rule sylvester --rule knuth --time-limit 0": [*COMMON, "latex"],
    "survey 6 --games --rule seesaw --time-limit 0": [*COMMON, "latex"],
    "graph 4": [*COMMON, "dot", "svg"],
    "graph 2": [*COMMON, "dot", "svg"],
    "graph --of 31425 --rule knuth": [*COMMON, "dot", "svg"],
    "poset 4 --rule sylvester": [*COMMON, "dot", "svg"],
    "poset 4 --rule '123=132 adjacent'": COMMON,
    "guess 1 2 4 8 17 38 89 216 539": COMMON,
    "diameter 4..7": COMMON,
    "diameter 5 --rule knuth": COMMON,
    "strategies 5..6": COMMON,
    "strategies 9 --sample 20 --seed 7": COMMON,
    "prove": COMMON,
    "prove --cases": COMMON,
    "worksheet 6 --count 4 --seed 2012": ["html", "json"],
    "worksheet 9 --count 3 --seed 1": ["json"],
    "worksheet --hand 14325 --hand 21345": ["html", "json"],
}

# The cases of the proof fill megabytes, so only the first lines of any output are kept.
MOST_LINES = 12

CERTIFICATE = Path(__file__).parents[2] / "crates/cli/tests/it/samples/certificate-1.json"

# Each line is run with the text beside it on standard input, in the common formats.
FILES = [
    ("solve --file -", "314652\n21345\n3 1 1\n# a comment\n[2, 1, 0]\n"),
    ("solve --file - --games", "name;hand\nfirst;3 2 1\nsecond;1 4 3 2 5\n"),
    ("solve --file -", '{"hand":[3,2,1]}\n{"hands":[[1,2,3],[1,4,3,2]]}\n'),
    ("solve --file -", "3 1 1\n"),
    ("check --file -", "14325\n12345\n"),
    ("survey 5 --file -", "rule,setting\n123=321,adjacent\nknuth,\n"),
    ("guess --file -", "0 1\n1 3\n2 9\n3 27\n4 81\n5 243\n"),
    ("verify -", CERTIFICATE.read_text()),
]

GAME = "help\nmoves\n3 1\nhint\nhint\nhint\n6 2\nundo\nredo\nreview\nrestart\nnew\nwhat\nquit\n"

# Each line is run once, as it stands.
OTHERS = [
    ("play 314652 --seed 1", GAME),
    ("play 21345", "hint\n2 1\n21543\n"),
    ("play 321", "1 3\nreview\n"),
    ("play --cards 5 --seed 2 --rule '123=132=213=231 adjacent'", "moves\nhint\n"),
    ("worksheet --islands", ""),
    ("graph 3", ""),
    ("worksheet --hand 321", ""),
    ("deal --count 0 --seed 1", ""),
    ("solve 1224", ""),
    ("solve '(3,1,2)'", ""),
    ("solve 321 --rule 12=321", ""),
    ("solve --file -", ""),
    ("census 17", ""),
    ("census 13 --memory 1MB", ""),
    ("classes 1001", ""),
    ("classes 5 --list --format bfile", ""),
    ("classes 5 --sizes --format bfile", ""),
    ("classes 5 --rule sylvester --method induction", ""),
    ("diameter 12", ""),
    ("survey 3..4 --games", ""),
]


def run(binary: Path, command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([binary, *shlex.split(command)], input=stdin, capture_output=True, text=True)


def promised(value: Any) -> Any:
    """A JSON value, less what may change in it."""
    if isinstance(value, list):
        return [promised(item) for item in value]
    if isinstance(value, dict):
        return {name: ANY_VALUE if name in FREE_FIELDS else promised(item) for name, item in value.items()}
    return value


def line_for(binary: Path, command: str, stdin: str = "") -> dict[str, Any]:
    """One run, as a line of the record. Of prose and pictures, only the status is kept."""
    outcome = run(binary, command, stdin)
    line: dict[str, Any] = {"command": command, "stdin": stdin, "status": outcome.returncode}
    if command.endswith("--format json"):
        objects = outcome.stdout.splitlines()[:MOST_LINES]
        line["objects"] = [promised(json.loads(text)) for text in objects]
    elif command.endswith("--format csv"):
        table = csv.DictReader(io.StringIO(outcome.stdout))
        line["columns"] = table.fieldnames or []
        line["rows"] = promised(list(table)[:MOST_LINES])
    elif command.endswith("--format bfile"):
        line["terms"] = [text for text in outcome.stdout.splitlines() if not text.startswith("#")]
    return line


def record(binary: Path) -> Iterator[dict[str, Any]]:
    """Every run."""
    for command, formats in RESULTS.items():
        for name in formats:
            yield line_for(binary, f"{command} --format {name}")
    for command, stdin in FILES:
        for name in COMMON:
            yield line_for(binary, f"{command} --format {name}", stdin)
    for command, stdin in OTHERS:
        yield line_for(binary, command, stdin)


def flags(binary: Path) -> Iterator[dict[str, Any]]:
    """Each command's flags, from its help."""
    listing = run(binary, "--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    for entry in listing.splitlines():
        name = entry[2:].split(" ")[0]
        if name in ("", "help"):
            continue
        names = []
        for line in run(binary, f"{name} --help").stdout.splitlines():
            if line.startswith(("  -", "      --")):
                names.append(line.strip().split("  ")[0].split(" <")[0])
        yield {"command": name, "flags": names}
