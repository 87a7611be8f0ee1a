"""The Python package's benchmark. Run it from a checkout, with a release build of the package installed:

    pip install '.[dask]' numpy permuta passagemath-combinat
    python crates/python/benches/report.py [bulk] [scripts] [cluster]

It prints Markdown tables. Sage and Permuta are each skipped if they are missing.
"""

import contextlib
import functools
import importlib.util
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import numpy

import seesaw_swap as seesaw

T = TypeVar("T")
ROOT = Path(__file__).parents[3]
ROUNDS = 5


def table(title: str, *headings: str) -> None:
    print(f"\n## {title}\n")
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def bulk() -> None:
    """Bulk calls, beside the same work on the same array in Rust. Each time is the best of several."""
    cargo = ["cargo", "run", "--quiet", "--release", "--package", "seesaw-swap", "--example", "bulk", "--"]
    table("Bulk calls", "Call", "Hands", "Python", "Rust", "Python's time over Rust's")
    for what, n, rule, count in [
        ("distances", 7, "seesaw", 1_000_000),
        ("distances", 12, "seesaw", 200_000),
        ("distances", 52, "seesaw", 10_000),
        ("labels", 12, "knuth", 4_000_000),
    ]:
        hands = numpy.random.default_rng(1).permuted(numpy.tile(numpy.arange(1, n + 1), (count, 1)), axis=1)
        call: Any = seesaw.Partition(n, rule).labels if what == "labels" else seesaw.distances
        command = [*cargo, what, str(n), rule]
        array = hands.astype(numpy.uint8).tobytes()
        python_times = []
        rust_times = []
        for _ in range(ROUNDS):
            rust = subprocess.run(command, input=array, stdout=subprocess.PIPE, check=True, cwd=ROOT)
            rust_seconds, rust_sum = rust.stdout.split()
            seconds, results = timed(functools.partial(call, hands))
            assert results.sum() == int(rust_sum)
            python_times.append(seconds)
            rust_times.append(float(rust_seconds))
        in_python = min(python_times)
        in_rust = min(rust_times)
        title = f"`{what}`, {n} cards, {rule}"
        row(title, f"{count:,}", f"{in_python:.3f} s", f"{in_rust:.3f} s", f"{in_python / in_rust:.2f}")


def permuta_script(n: int) -> int:
    """The classes of 123=321 adjacent, by a search from each permutation that has not been seen."""
    from permuta import Perm

    seen = set()
    classes = 0
    for start in Perm.of_length(n):
        if start in seen:
            continue
        classes += 1
        seen.add(start)
        stack = [start]
        while stack:
            p = stack.pop()
            for i in range(n - 2):
                if p[i] < p[i + 1] < p[i + 2] or p[i] > p[i + 1] > p[i + 2]:
                    q = Perm((*p[:i], p[i + 2], p[i + 1], p[i], *p[i + 3 :]))
                    if q not in seen:
                        seen.add(q)
                        stack.append(q)
    return classes


def sage_script(n: int) -> int:
    """The same, with Sage's permutations and its union-find."""
    from sage.all__sagemath_combinat import DisjointSet, Permutations

    rows = [tuple(p) for p in Permutations(n)]
    classes = DisjointSet(rows)
    for p in rows:
        for i in range(n - 2):
            if p[i] < p[i + 1] < p[i + 2]:
                classes.union(p, (*p[:i], p[i + 2], p[i + 1], p[i], *p[i + 3 :]))
    return int(classes.number_of_subsets())


def scripts() -> None:
    """A class count, beside the scripts that a user of Permuta or Sage would write."""
    n = 9
    table(f"The classes of `123=321 adjacent` at {n} cards", "Program", "Classes", "Time", "Against Seesaw")
    runs = [timed(lambda: seesaw.classes(n, "123=321 adjacent").classes) for _ in range(ROUNDS)]
    ours, count = min(runs)
    row("`seesaw_swap.classes`", str(count), f"{ours:.4f} s", "1")
    for name, script in ("permuta", permuta_script), ("sage", sage_script):
        if importlib.util.find_spec(name):
            script(3)  # The import is not timed.
            seconds, found = timed(functools.partial(script, n))
            assert found == count
            row(f"{name.title()} script", str(found), f"{seconds:.2f} s", f"{seconds / ours:,.0f}")


def traffic() -> list[int]:
    """The bytes that this process has read, read from a device, and written, from Linux's counters."""
    counters = Path("/proc/self/io")
    if not counters.exists():
        return [0, 0, 0]
    lines = dict(line.split(": ") for line in counters.read_text().splitlines())
    return [int(lines[name]) for name in ("rchar", "read_bytes", "wchar")]


@contextlib.contextmanager
def without_page_cache(folder: Path) -> Iterator[None]:
    """Keep the finished files of a checkpoint out of the page cache, as they would be on other machines."""
    done = threading.Event()

    def evict() -> None:
        while hasattr(os, "posix_fadvise") and not done.wait(0.05):
            for path in folder.iterdir():
                if not path.suffix:
                    with contextlib.suppress(OSError), path.open("rb") as file:
                        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)

    thread = threading.Thread(target=evict)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def cluster() -> None:
    """The census of 13 cards on two workers of one thread each, beside two threads in memory."""
    from distributed import Client

    import seesaw_swap.cluster

    headings = "Time", "Against memory alone", "Read", "From the disk itself", "Written"
    table("The census of 13 cards on a cluster", "Run", *headings)
    in_memory, expected = timed(lambda: seesaw.census(13, threads=2))
    row("In memory, two threads", f"{in_memory:.1f} s", "1.0", "0", "0", "0")
    with (
        seesaw_swap.cluster.local_cluster(n_workers=2, threads_per_worker=1) as workers,
        Client(workers) as client,
        # The system's folder for temporary files may be in memory.
        tempfile.TemporaryDirectory(dir=ROOT / "target") as folder,
        without_page_cache(Path(folder)),
    ):
        before = numpy.sum(list(client.run(traffic).values()), axis=0)
        seconds, census = timed(lambda: seesaw_swap.cluster.census(13, folder, client))
        moved = numpy.sum(list(client.run(traffic).values()), axis=0) - before
    assert census == expected
    row(
        "Two workers",
        f"{seconds:.1f} s",
        f"{seconds / in_memory:.1f}",
        *(f"{size / 1e9:.1f} GB" for size in moved),
    )


if __name__ == "__main__":
    sections = {section.__name__: section for section in (bulk, scripts, cluster)}
    for name in sys.argv[1:] or sections:
        sections[name]()
