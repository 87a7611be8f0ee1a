"""Records what a release gives, for the tests that hold later releases to it.

    python scripts/release/record.py CHECKOUT

CHECKOUT is a checkout of the release. Run this with a Python in which that release's package and Dask are
installed. It builds the release's command, and rewrites the record in this repository.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import commands
import page
import python_names
import rust_names

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "crates/cli/tests/it/release"


def write_lines(path: Path, lines: Iterable[dict[str, Any]]) -> None:
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    path.write_text(text, encoding="utf-8")


def record_behaviour(checkout: Path) -> None:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=checkout, check=True)
    binary = checkout / "target/release/seesaw"
    write_lines(RECORD / "commands.jsonl", commands.record(binary))
    write_lines(RECORD / "flags.jsonl", commands.flags(binary))
    write_lines(RECORD / "requests.jsonl", page.record(binary))


def record_rust_names(checkout: Path) -> None:
    # Rustdoc writes JSON only when its unstable options are allowed.
    environment = os.environ | {"RUSTC_BOOTSTRAP": "seesaw_swap"}
    rustdoc = ["cargo", "rustdoc", "--locked", "--package", "seesaw-swap", "--"]
    rustdoc += ["-Z", "unstable-options", "--output-format", "json"]
    subprocess.run(rustdoc, cwd=checkout, env=environment, check=True)
    doc = json.loads((checkout / "target/doc/seesaw_swap.json").read_bytes())
    source = RECORD / "rust_names.rs"
    source.write_text(rust_names.program(doc), encoding="utf-8")
    subprocess.run(["rustfmt", "--edition", "2024", source], check=True)


def main() -> None:
    checkout = Path(sys.argv[1]).resolve()
    record_behaviour(checkout)
    record_rust_names(checkout)
    write_lines(ROOT / "crates/python/tests/released_names.jsonl", python_names.record())


if __name__ == "__main__":
    main()
