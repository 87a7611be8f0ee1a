"""Many hands, cut into batches for the engine, and numbers put together again."""

import array
from collections.abc import Iterable, Iterator, Sized
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ._errors import HandError
from ._job import Job
from ._values import Hand, HandLike

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"
Numbers: TypeAlias = "NDArray[numpy.int64]"


class ArrayBatch(NamedTuple):
    """Some rows of an array."""

    cards: bytes
    """The cards as native 64-bit integers, row after row."""
    rows: int
    columns: int
    first_row: int
    """The number of the first of these rows in the caller's array."""


Batch: TypeAlias = ArrayBatch | list[tuple[int, ...]]
"""Hands as the engine takes them: part of an array, or tuples of cards."""

BATCH_CARDS = 1 << 18
"""Enough work to share among threads, and little enough to stay in the processor's cache."""


def is_array(hands: object) -> bool:
    """Whether these hands are a NumPy array, or a pandas object that can become one."""
    return hasattr(hands, "__array__")


def as_array(hands: Any) -> Array:
    """An array or a pandas object as a plain array, whose items are hands."""
    import numpy

    # Dropping a mask would bring back the cards that it hides.
    if numpy.ma.isMaskedArray(hands):
        hidden = numpy.argwhere(hands.mask)
        if hidden.size:
            raise HandError(f"row {hidden[0][0]}: a card is masked")
    rows = numpy.asarray(hands)
    holds_text_or_objects = rows.dtype.kind in "OUT"
    if rows.ndim == 2 and rows.shape[1] == 1 and holds_text_or_objects:
        return rows[:, 0]
    return rows


def how_many(hands: object) -> int | None:
    """The number of hands, if it is known. Sage's sets have a ``len`` that fails when they are huge."""
    if not isinstance(hands, Sized):
        return None
    try:
        return len(hands)
    except (OverflowError, NotImplementedError, TypeError):
        return None


def _batches(hands: Iterable[HandLike], most_cards: int, most_rows: int) -> Iterator[Batch]:
    if isinstance(hands, str | Hand):
        raise TypeError("expected many hands, not one; put it in a list")
    if is_array(hands):
        hands = as_array(hands)
        holds_numbers = hands.dtype.kind in "iuf"
        if hands.ndim == 2 and holds_numbers:
            fitting_rows = max(1, most_cards // max(1, hands.shape[1]))
            return _array_batches(hands, min(most_rows, fitting_rows))
    return _list_batches(hands, most_cards, most_rows)


def _list_batches(hands: Iterable[HandLike], most_cards: int, most_rows: int) -> Iterator[Batch]:
    batch = []
    held = 0
    for row, hand in enumerate(hands):
        try:
            cards = Hand(hand)._cards
        except HandError as error:
            raise HandError(f"row {row}: {error}") from None
        batch.append(cards)
        held += len(cards) + 1
        if held >= most_cards or len(batch) == most_rows:
            yield batch
            batch = []
            held = 0
    if batch:
        yield batch


def _array_batches(hands: Array, step: int) -> Iterator[Batch]:
    import numpy

    rows, columns = hands.shape
    for first in range(0, rows, step):
        piece = hands[first : first + step]
        with numpy.errstate(invalid="ignore"):
            whole = piece.astype(numpy.int64, copy=False)
        if piece.dtype.kind == "f":
            fractions = numpy.argwhere(whole != piece)
            if fractions.size:
                row, column = fractions[0]
                raise HandError(f"row {first + row}: {piece[row, column]} is not a card")
        yield ArrayBatch(whole.tobytes(), len(piece), columns, first)


def counted(
    hands: Iterable[HandLike], job: Job, cards: int = BATCH_CARDS, rows: int | None = None
) -> Iterator[Batch]:
    """The hands in batches of at most about this many cards and rows, with the bar moved on after each."""
    total = how_many(hands) or 0
    done = 0
    for batch in _batches(hands, cards, rows or cards):
        yield batch
        done += batch.rows if isinstance(batch, ArrayBatch) else len(batch)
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
