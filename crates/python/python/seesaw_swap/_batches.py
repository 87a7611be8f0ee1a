"""Many hands, cut into batches for the engine, and numbers put together again."""

import array
from collections.abc import Iterable, Iterator, Sized
from typing import TYPE_CHECKING, Any, TypeAlias

from ._errors import HandError
from ._job import Job
from ._values import Hand, HandLike

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
Numbers: TypeAlias = "NDArray[numpy.int64]"
Batch: TypeAlias = tuple[bytes, int, int, int] | list[tuple[int, ...]]
"""Hands as the engine takes them: an array's bytes, rows, columns and first row; or tuples of cards."""

BATCH_CARDS = 1 << 18
"""Enough work to share among threads, and little enough to stay in the processor's cache."""


def is_array(hands: object) -> bool:
    """Whether these hands are a NumPy array, or a pandas object that can become one."""
    return hasattr(hands, "__array__")


def as_array(hands: Any) -> Array:
    """An array or a pandas object as a plain array, whose items are hands."""
    import numpy

    # Dropping a mask would bring back the cards that it hides.
    if numpy.ma.isMaskedArray(hands) and (hidden := numpy.argwhere(hands.mask)).size:
        raise HandError(f"row {hidden[0][0]}: a card is masked")
    rows = numpy.asarray(hands)
    if rows.ndim == 2 and rows.shape[1] == 1 and rows.dtype.kind in "OUT":
        return rows[:, 0]
    return rows


def how_many(hands: object) -> int | None:
    """The number of hands, if it is known. Sage's sets have a ``len`` that fails when they are huge."""
    try:
        return len(hands) if isinstance(hands, Sized) else None
    except (OverflowError, NotImplementedError, TypeError):
        return None


def _batches(hands: Iterable[HandLike], cards: int, rows: int) -> Iterator[Batch]:
    if isinstance(hands, str | Hand):
        raise TypeError("expected many hands, not one; put it in a list")
    if is_array(hands):
        hands = as_array(hands)
        if hands.ndim == 2 and hands.dtype.kind in "iuf":
            yield from _array_batches(hands, min(rows, max(1, cards // max(1, hands.shape[1]))))
            return
    batch, held = [], 0
    for row, hand in enumerate(hands):
        try:
            batch.append(Hand(hand)._cards)
        except HandError as error:
            raise HandError(f"row {row}: {error}") from None
        held += len(batch[-1]) + 1
        if held >= cards or len(batch) == rows:
            yield batch
            batch, held = [], 0
    if batch:
        yield batch


def _array_batches(hands: Array, step: int) -> Iterator[Batch]:
    import numpy

    rows, columns = hands.shape
    for first in range(0, rows, step):
        piece = hands[first : first + step]
        with numpy.errstate(invalid="ignore"):
            whole = piece.astype(numpy.int64, copy=False)
        if piece.dtype.kind == "f" and (faults := numpy.argwhere(whole != piece)).size:
            row, column = faults[0]
            raise HandError(f"row {first + row}: {piece[row, column]} is not a card")
        yield whole.tobytes(), len(piece), columns, first


def counted(
    hands: Iterable[HandLike], job: Job, cards: int = BATCH_CARDS, rows: int | None = None
) -> Iterator[Batch]:
    """The hands in batches of at most about this many cards and rows, with the bar moved on after each."""
    done, total = 0, how_many(hands) or 0
    for batch in _batches(hands, cards, rows or cards):
        yield batch
        done += len(batch) if isinstance(batch, list) else batch[1]
        job.step("hands", done, total)


def numbers(pieces: Iterable[bytes], like: object) -> "Numbers | list[int]":
    """The engine's 64-bit integers as an array if the hands came as one, and otherwise as a list."""
    joined = array.array("q")
    for piece in pieces:
        joined.frombytes(piece)
    if not is_array(like):
        return joined.tolist()
    import numpy

    return numpy.frombuffer(joined, dtype=numpy.int64)
