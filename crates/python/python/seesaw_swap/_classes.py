"""Which hands can reach each other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, Unpack, get_args, overload

from . import _batches, _engine
from ._batches import Array, Numbers
from ._errors import TooLargeError
from ._formula import ProvedFormula
from ._guess import Guess
from ._job import Folder, Job, Options, natural, span
from ._rule import Rule, RuleLike
from ._values import Hand, HandLike

Quantity = Literal["classes", "nontrivial", "singletons", "identity", "reversed"]
Method = Literal[
    "induction", "ends", "families", "sweep", "clusters", "diagram", "search", "avoiders", "formula"
]
Statistic = Literal[
    "inversions",
    "descents",
    "major-index",
    "peaks",
    "first",
    "last",
    "cycles",
    "fixed-points",
    "excedances",
    "left-to-right-maxima",
    "longest-increasing",
]
Order = Literal[
    "lexicographic",
    "reverse",
    "complement",
    "reverse-complement",
    "inverse",
    "inverse-reverse",
    "inverse-complement",
    "inverse-reverse-complement",
]


@dataclass(frozen=True)
class ClassCount:
    """The figures for one number of cards. A figure is ``None`` where the method does not give it."""

    n: int
    rule: Rule
    classes: int | None
    nontrivial: int | None
    """The classes with two hands or more."""
    singletons: int | None
    identity: int | None
    """The size of the sorted hand's class."""
    reversed: int | None
    """The size of the reversed hand's class."""
    method: Method
    sizes: dict[int, int] | None = field(repr=False, hash=False)
    """How many classes have each size, if that was asked for."""
    by: dict[int, int] | None = field(default=None, repr=False, hash=False)
    """How many classes have each value of a statistic, if that was asked for."""
    guesses: tuple[Guess, ...] = field(default=(), repr=False, compare=False)
    """In the last count of a range, the formulas that fit the range's terms of its quantity."""
    proof: ProvedFormula | None = field(default=None, repr=False, compare=False)
    """In the last count of a range, the formula of its quantity for every n, if one is quick to prove."""

    @classmethod
    def _read(cls, fields: dict[str, Any]) -> Self:
        figures: dict[str, Any] = {}
        for name in get_args(Quantity):
            figures[name] = None if fields[name] is None else int(fields[name])
        sizes = None
        if "sizes" in fields:
            sizes = {int(row["size"]): int(row["classes"]) for row in fields["sizes"]}
        return cls(n=fields["n"], rule=Rule(fields["rule"]), method=fields["method"], sizes=sizes, **figures)


@dataclass(frozen=True)
class HandClass:
    """One class. It iterates lazily over its hands in lexicographic order, and ``in`` tests any hand.

    A class that is too large to count has no ``size``, and is named by its ``normal_form``.
    """

    least: Hand | None
    """The lexicographically least member, unless only a normal form in another order is known."""
    size: int | None
    rule: Rule
    _place: "tuple[_engine.Partition, int] | None" = field(default=None, compare=False)
    """The partition that the class came from, if any, and its label there."""
    normal_form: Hand | None = None
    """For a class that is too large to count, its least member in ``order``."""
    order: Order | None = None

    @classmethod
    def _read(
        cls, fields: dict[str, Any], rule: Rule, place: "tuple[_engine.Partition, int] | None" = None
    ) -> Self:
        least = None if fields["least"] is None else Hand._trusted(fields["least"])
        if fields["size"] is not None:
            return cls(least, int(fields["size"]), rule, place)
        return cls(least, None, rule, None, Hand._trusted(fields["normal_form"]), fields["order"])

    @property
    def _member(self) -> Hand:
        member = self.normal_form if self.least is None else self.least
        if member is None:
            raise ValueError("a class needs a least member or a normal form")
        return member

    def __iter__(self) -> Iterator[Hand]:
        if self.size is None:
            raise TooLargeError("this class was too large to count, so its hands cannot be listed")
        if self._place:
            partition, label = self._place
            members = partition.members(label, Job())
        else:
            members = _engine.members_of(self._member._cards, str(self.rule), Job())
        return map(Hand._trusted, members)

    def __contains__(self, hand: HandLike) -> bool:
        hand = Hand(hand)
        if self._place and len(hand) == len(self._member):
            partition, label = self._place
            return partition.label(hand._cards) == label
        return equivalent(self._member, hand, self.rule)

    def __repr__(self) -> str:
        text = f"least={self.least!r}, size={self.size!r}, rule={self.rule!r}"
        if self.normal_form is not None:
            text += f", normal_form={self.normal_form!r}, order={self.order!r}"
        return f"HandClass({text})"

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        # The partition stays behind.
        return type(self), (self.least, self.size, self.rule, None, self.normal_form, self.order)


class Partition:
    """All the classes of ``n`` cards, labelled from 0 in the order of their least members.

    It is a lazy sequence of classes, and labels any hand in about n steps.

    >>> islands = Partition(5)
    >>> [(str(island.least), island.size) for island in islands]
    [('12345', 24), ('12354', 16), ('12435', 80)]
    >>> islands.label("54321"), islands.labels(["21345", "13245"])
    (0, [1, 2])
    """

    def __init__(self, n: int, rule: RuleLike = "seesaw", **options: Unpack[Options]) -> None:
        self.n = natural("n", n)
        self.rule = Rule(rule)
        with Job(**options) as job:
            self._tables = _engine.Partition(self.n, str(self.rule), job)

    def __len__(self) -> int:
        return len(self._tables)

    @overload
    def __getitem__(self, label: int) -> HandClass: ...
    @overload
    def __getitem__(self, label: slice) -> list[HandClass]: ...
    def __getitem__(self, label: int | slice) -> HandClass | list[HandClass]:
        if isinstance(label, slice):
            return [self[one] for one in range(len(self))[label]]
        label = range(len(self))[label]
        return HandClass._read(self._tables.at(label), self.rule, (self._tables, label))

    def __iter__(self) -> Iterator[HandClass]:
        return (self[label] for label in range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Partition):
            return NotImplemented
        return self.n == other.n and self.rule == other.rule

    def __hash__(self) -> int:
        return hash((self.n, self.rule))

    def __reduce__(self) -> tuple[type[Self], tuple[int, Rule]]:
        return type(self), (self.n, self.rule)

    def __repr__(self) -> str:
        return f"Partition({self.n}, '{self.rule}')"

    def label(self, hand: HandLike) -> int:
        """The label of a hand's class. That of the sorted hand is 0."""
        return self._tables.label(Hand(hand)._cards)

    @overload
    def labels(self, hands: Array, **options: Unpack[Options]) -> Numbers: ...  # type: ignore[overload-overlap]
    @overload
    def labels(self, hands: Iterable[HandLike], **options: Unpack[Options]) -> list[int]: ...
    def labels(self, hands: Iterable[HandLike], **options: Unpack[Options]) -> "Numbers | list[int]":
        """The label of each hand: an array for an array with a hand in each row, and otherwise a list."""
        with Job(**options) as job:
            pieces = (self._tables.labels(batch, job) for batch in _batches.counted(hands, job))
            return _batches.numbers(pieces, hands)


@overload
def classes(
    n: int,
    rule: RuleLike = ...,
    *,
    quantity: Quantity = ...,
    method: Method | None = ...,
    sizes: bool = ...,
    only_quantity: bool = ...,
    by: Statistic | None = ...,
    min_size: int = ...,
    checkpoint: Folder | None = ...,
    **options: Unpack[Options],
) -> ClassCount: ...
@overload
def classes(
    n: Iterable[int],
    rule: RuleLike = ...,
    *,
    quantity: Quantity = ...,
    method: Method | None = ...,
    sizes: bool = ...,
    only_quantity: bool = ...,
    by: Statistic | None = ...,
    min_size: int = ...,
    checkpoint: Folder | None = ...,
    **options: Unpack[Options],
) -> list[ClassCount]: ...
def classes(
    n: int | Iterable[int],
    rule: RuleLike = "seesaw",
    *,
    quantity: Quantity = "classes",
    method: Method | None = None,
    sizes: bool = False,
    only_quantity: bool = False,
    by: Statistic | None = None,
    min_size: int = 1,
    checkpoint: Folder | None = None,
    **options: Unpack[Options],
) -> ClassCount | list[ClassCount]:
    """Count the classes of ``n`` cards, or of each number of cards in a range.

    ``quantity`` names the figure that must be found, ``method`` forces a method so that a result can be
    confirmed by another, and ``sizes`` asks for the distribution of sizes. ``only_quantity`` lets the other
    figures be ``None``, which makes a long range far quicker. When a term is too large, the exception's
    ``partial`` holds the earlier ones.

    ``by`` also counts the classes of at least ``min_size`` hands by a statistic of their least members.

    >>> classes(10, rule="knuth").classes
    9496
    >>> [count.classes for count in classes(range(1, 8))]
    [1, 2, 5, 10, 3, 1, 1]
    >>> classes(30).identity
    265252859812191058636308480000000
    >>> classes(14, rule="123=132 adjacent", only_quantity=True).classes
    3587705528
    >>> classes(4, "sylvester", by="descents").by
    {0: 1, 1: 6, 2: 6, 3: 1}
    >>> classes(range(1, 8), "sylvester")[-1].guesses[0].formula
    'Catalan(n)'
    >>> print(classes(range(1, 9))[-1].proof)
    a(n) = 1 for n >= 6
    """
    if callable(by):
        raise TypeError("by is the name of a statistic; for one of your own, loop over a Partition")
    if by is None and min_size != 1:
        raise ValueError("min_size goes with by")
    first, last = span(n)
    found: list[ClassCount] = []

    def keep(fields: dict[str, Any], refined: dict[str, Any] | None) -> None:
        count = ClassCount._read(fields)
        if refined is not None:
            count = replace(count, by={value: int(classes) for value, classes in refined["by"].items()})
        found.append(count)

    refinement = None if by is None else (by, natural("min_size", min_size))
    try:
        with Job(None, checkpoint, **options) as job:
            wanted = (quantity, method, bool(sizes), bool(only_quantity))
            _engine.count_classes((first, last), str(Rule(rule)), wanted, refinement, keep, job)
    except TooLargeError as error:
        error.partial = found
        raise
    if not isinstance(n, Iterable):
        return found[0]
    terms = [str(getattr(count, quantity)) for count in found]
    with Job(**options) as job:
        leads = _engine.leads((first, last), str(Rule(rule)), quantity, terms, job)
    if leads is not None:
        proof, guesses, _ = leads
        guessed = tuple(Guess._read(*guess) for guess in guesses)
        found[-1] = replace(found[-1], guesses=guessed, proof=ProvedFormula._read(proof))
    return found


def class_of(hand: HandLike, rule: RuleLike = "seesaw", **options: Unpack[Options]) -> HandClass:
    """The class of one hand. One that is too large to count is named by rewriting, if the rule allows.

    >>> tableau = class_of("31425", rule="knuth")
    >>> tableau.size, [str(hand) for hand in tableau]
    (5, ['31425', '31452', '34125', '34152', '34512'])
    >>> "34512" in tableau
    True
    """
    rule = Rule(rule)
    with Job(**options) as job:
        return HandClass._read(_engine.class_of(Hand(hand)._cards, str(rule), job), rule)


def equivalent(a: HandLike, b: HandLike, rule: RuleLike = "seesaw", **options: Unpack[Options]) -> bool:
    """Whether some moves turn one hand into the other.

    If a brief search finds a complete rewriting system for the rule, this settles hands of any size.

    >>> equivalent("132", "312", rule="knuth"), equivalent("132", "213", rule="knuth")
    (True, False)
    """
    with Job(**options) as job:
        return _engine.equivalent(Hand(a)._cards, Hand(b)._cards, str(Rule(rule)), job)
