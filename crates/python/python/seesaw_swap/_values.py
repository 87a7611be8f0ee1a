"""Hands and moves."""

import functools
import itertools
import numbers
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self, SupportsInt, TypeAlias, overload

from . import _engine
from ._errors import HandError
from ._job import natural

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

MAX_CARDS = 10_000_000


class SympyPermutation(Protocol):
    """A permutation of SymPy."""

    @property
    def array_form(self) -> list[int]: ...


HandLike: TypeAlias = str | int | Iterable[SupportsInt] | SympyPermutation


@dataclass(frozen=True, slots=True)
class Move:
    """The places of a pattern, from 1, and the cards that lie there afterwards.

    >>> Hand("314652").after(Move(positions=(1, 3, 4), cards=(6, 4, 3)))
    Hand('614352')
    """

    positions: tuple[int, ...]
    cards: tuple[int, ...]


@functools.total_ordering
class Hand(Sequence[int]):
    """The cards 1 to n in a row: an immutable sequence, ordered lexicographically.

    It is made from text in any notation that the command line reads, from a row of numbers that count from
    1 or from 0, or from a permutation of Sage, Permuta or SymPy. Every function that takes a hand takes all
    of these.

    >>> Hand("3 A 2") == Hand([3, 1, 2]) == Hand((2, 0, 1)) == Hand(312)
    True
    >>> list(Hand("(1,3)(2,4)"))
    [3, 4, 1, 2]

    ``notation`` settles text with two readings, ``degree`` is the size of a hand written as cycles, and
    ``relabel`` accepts cards with gaps.

    >>> Hand("(3,1,2)", notation="cycles", degree=4), Hand([5, 9, 2], relabel=True)
    (Hand('2314'), Hand('231'))
    """

    __slots__ = ("_cards",)
    _cards: tuple[int, ...]

    def __init__(
        self,
        cards: HandLike,
        *,
        notation: Literal["row", "cycles", "cycles-from-zero"] | None = None,
        degree: int | None = None,
        relabel: bool = False,
    ) -> None:
        is_row = notation in (None, "row") and degree is None
        if isinstance(cards, Hand) and is_row:
            self._cards = cards._cards
        elif isinstance(cards, str | numbers.Integral):
            degree = None if degree is None else natural("degree", degree)
            self._cards = tuple(_engine.read_hand(str(cards), notation, relabel, degree))
        elif is_row:
            self._cards = tuple(_engine.read_numbers(_row(cards), relabel))
        else:
            raise ValueError("notation and degree are for a hand that is given as text")

    @classmethod
    def _trusted(cls, cards: Iterable[int]) -> Self:
        """The hand with cards that came from the engine."""
        hand = cls.__new__(cls)
        hand._cards = tuple(cards)
        return hand

    def __len__(self) -> int:
        return len(self._cards)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[int, ...]: ...
    def __getitem__(self, index: int | slice) -> int | tuple[int, ...]:
        return self._cards[index]

    def __iter__(self) -> Iterator[int]:
        return iter(self._cards)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._cards == other._cards

    def __lt__(self, other: "Hand") -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._cards < other._cards

    def __hash__(self) -> int:
        return hash(self._cards)

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[int, ...]]]:
        return type(self), (self._cards,)

    def __str__(self) -> str:
        return _engine.write_hand(self._cards)

    def __repr__(self) -> str:
        return f"Hand('{self}')"

    def after(self, move: Move) -> "Hand":
        """The hand with a move's cards laid in its places. ``check`` says whether a rule allows that."""
        cards = list(self._cards)
        for position, card in zip(move.positions, move.cards, strict=True):
            if not 1 <= position <= len(cards):
                raise HandError(f"a hand of {len(cards)} cards has no position {position}")
            cards[position - 1] = card
        lifted = [self._cards[position - 1] for position in set(move.positions)]
        if sorted(move.cards) != sorted(lifted):
            raise HandError("the move's cards do not lie in its positions")
        return Hand._trusted(cards)

    def zero_based(self) -> tuple[int, ...]:
        """The cards, counted from 0.

        >>> Hand("312").zero_based()
        (2, 0, 1)
        """
        return tuple(card - 1 for card in self._cards)

    def to_numpy(self) -> "NDArray[numpy.int64]":
        """The cards as an array, counted from 1.

        >>> Hand("312").to_numpy()
        array([3, 1, 2])
        """
        import numpy

        return numpy.array(self._cards, dtype=numpy.int64)

    def to_sympy(self) -> Any:
        """The hand as a ``sympy.combinatorics.Permutation``.

        >>> Hand("312").to_sympy().array_form
        [2, 0, 1]
        """
        from sympy.combinatorics import Permutation

        return Permutation(list(self.zero_based()))

    def to_permuta(self) -> Any:
        """The hand as a ``permuta.Perm``.

        >>> Hand("312").to_permuta()
        Perm((2, 0, 1))
        """
        from permuta import Perm

        return Perm(self.zero_based())

    def to_sage(self) -> Any:
        """The hand as a ``Permutation`` of Sage."""
        from sage.combinat.permutation import Permutation

        return Permutation(list(self._cards))


def _row(value: Any) -> list[int]:
    """The numbers in a row of cards, or in another library's permutation."""
    if hasattr(value, "array_form"):
        value = value.array_form
    elif hasattr(value, "cycle_tuples") and hasattr(value, "tuple"):
        # An element of a Sage permutation group, which would iterate over its cycles. Its tuple() follows
        # the order in which the group's domain was written, which may be any.
        images = dict(zip(map(_whole, value.parent().domain()), value.tuple(), strict=True))
        value = [images[point] for point in sorted(images)]
    if isinstance(value, bytes | bytearray | Mapping | Set) or not isinstance(value, Iterable):
        raise TypeError(f"a hand is text, a row of numbers or a permutation, not {type(value).__name__}")
    # A DataFrame would iterate over the numbers of its columns, which spell the sorted hand.
    if getattr(value, "ndim", 1) != 1:
        raise HandError(f"a hand is one row of cards, not an array of shape {getattr(value, 'shape', '?')}")
    return [_whole(card) for card in itertools.islice(value, MAX_CARDS + 1)]


def _whole(card: Any) -> int:
    try:
        # Text is what split() and the csv module give.
        number = int(card)
        is_whole = isinstance(card, str) or number == card
        if is_whole and abs(number) < 1 << 63:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise HandError(f"{card!r:.50} is not a card")
