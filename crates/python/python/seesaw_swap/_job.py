"""The threads, memory, progress bar and numbers of cards of one call."""

import operator
import os
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self, TypedDict, TypeVar

from ._errors import TooLargeError

Result = TypeVar("Result")
Folder = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The keywords that every long call takes."""

    threads: int | None
    """How many threads to use. The default is all cores."""
    memory: float | str | None
    """The most memory to use, in bytes or as ``"2GB"``. The default is four fifths of what is available."""
    progress: bool
    """Whether to show a tqdm bar."""


class Bar:
    """A tqdm bar that starts again at each stage of the work."""

    def __init__(self) -> None:
        try:
            from tqdm.auto import tqdm
        except ImportError as error:
            raise ImportError("a progress bar needs tqdm: install it, or the extra [notebook]") from error

        self._tqdm: Any = tqdm(unit="", unit_scale=True)
        self._stage: tuple[str, int] | None = None

    def note(self, text: str) -> None:
        self._tqdm.write(text, file=self._tqdm.fp)

    def step(self, stage: str, done: int, total: int) -> None:
        if self._stage != (stage, total):
            self._stage = stage, total
            self._tqdm.set_description(stage, refresh=False)
            self._tqdm.reset(total or None)
        self._tqdm.update(done - self._tqdm.n)

    def close(self) -> None:
        self._tqdm.close()


class Job:
    """The limits of one call, in the attributes that the engine reads. ``with`` closes its bar."""

    def __init__(
        self,
        time_limit: float | None = None,
        checkpoint: Folder | None = None,
        /,
        *,
        threads: int | None = None,
        memory: float | str | None = None,
        progress: bool = False,
    ) -> None:
        self.time_limit = None if time_limit is None else float(time_limit)
        self.checkpoint = Path(checkpoint).expanduser() if checkpoint else checkpoint
        self.threads = None if threads is None else natural("threads", threads, least=1)
        self.memory = memory if memory is None or isinstance(memory, str) else str(int(memory))
        self.bar = Bar() if progress else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.bar:
            self.bar.close()

    def step(self, stage: str, done: int, total: int) -> None:
        """Move the bar, if there is one."""
        if self.bar:
            self.bar.step(stage, done, total)


def natural(name: str, value: int, least: int = 0) -> int:
    """An argument as a Python integer that the engine can hold. NumPy's and Sage's are accepted."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} should be one whole number, not {value!r:.50}") from None
    if not least <= number < 1 << 64:
        raise ValueError(f"{name} should be from {least} to 2**64 - 1, not {number}")
    return number


def each_size(n: int | Iterable[int], find: Callable[[int], Result]) -> Result | list[Result]:
    """The result for ``n`` cards, or a list for a range. A ``TooLargeError`` keeps the earlier ones."""
    first, last = span(n)
    if not isinstance(n, Iterable):
        return find(first)
    found: list[Any] = []
    try:
        for cards in range(first, last + 1):
            found.append(find(cards))
    except TooLargeError as error:
        error.partial = found
        raise
    return found


def folder_for_size(checkpoint: Folder | None, n: int | Iterable[int], cards: int) -> Folder | None:
    """The checkpoint for so many ``cards``.

    In a range ``n``, each size has a folder inside the one given. A later call for that size alone uses it.
    """
    if not checkpoint:
        return checkpoint
    folder = Path(checkpoint).expanduser()
    subfolder = folder / f"{cards}-cards"
    is_range = isinstance(n, Iterable)
    is_for_one_size = (folder / "job").exists()
    if is_range and is_for_one_size:
        warnings.warn(
            f"{folder} holds the checkpoint of one size, from which a range does not resume", stacklevel=1
        )
    if is_range or (subfolder.exists() and not is_for_one_size):
        return subfolder
    return folder


def span(n: int | Iterable[int]) -> tuple[int, int]:
    """The first and the last of some consecutive numbers of cards, or one number twice."""
    if not isinstance(n, Iterable):
        cards = natural("n", n)
        return cards, cards
    # A range may be too long to list.
    sizes = n if isinstance(n, range) else list(n)
    if sizes:
        first = natural("n", sizes[0])
        last = natural("n", sizes[-1])
        is_rising = isinstance(sizes, range) or sizes == sorted(set(sizes))
        if is_rising and len(sizes) == last - first + 1:
            return first, last
    raise ValueError("n should be a number of cards, or consecutive numbers such as range(1, 10)")
