"""Theorems about a rule: the patterns that one permutation of each class avoids."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, Self, Unpack

from . import _engine
from ._classes import Order
from ._job import Job, Options, natural
from ._rule import Rule, RuleLike
from ._values import Hand, HandLike


@dataclass(frozen=True, init=False)
class Pattern:
    """A pattern, whose cards must be neighbours except after the places ``dashes``, counted from 1.

    >>> str(Pattern("2413", dashes=[1, 3])), str(Pattern.classical("132")), str(Pattern.consecutive("132"))
    ('2-41-3', '1-3-2', '132')
    """

    cards: Hand
    dashes: tuple[int, ...]
    adjacent_values: bool
    """Whether the cards must have consecutive ranks."""

    def __init__(self, cards: HandLike, dashes: Iterable[int], adjacent_values: bool = False) -> None:
        cards = Hand(cards)
        dashes = tuple(sorted({natural("a dash's place", place) for place in dashes}))
        if not all(0 < place < len(cards) for place in dashes):
            raise ValueError(f"a dash must stand between two of the {len(cards)} cards")
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "dashes", dashes)
        object.__setattr__(self, "adjacent_values", bool(adjacent_values))

    @classmethod
    def classical(cls, cards: HandLike) -> Self:
        """The pattern whose cards may lie anywhere."""
        cards = Hand(cards)
        return cls(cards, range(1, len(cards)))

    @classmethod
    def consecutive(cls, cards: HandLike) -> Self:
        """The pattern whose cards must all be neighbours."""
        return cls(cards, ())

    def __str__(self) -> str:
        text = _engine.write_pattern(self.cards._cards, self.dashes)
        return f"{text} in consecutive values" if self.adjacent_values else text

    def to_permuta(self) -> Any:
        """The pattern as Permuta's ``Perm``, ``VincularPatt``, ``CovincularPatt`` or ``BivincularPatt``.

        >>> Pattern("2413", dashes=[1, 3]).to_permuta().get_adjacent_requirements()
        ([2], [])
        """
        from permuta import BivincularPatt, CovincularPatt, VincularPatt

        perm = self.cards.to_permuta()
        gaps = range(1, len(self.cards))
        glued = [gap for gap in gaps if gap not in self.dashes]
        if self.adjacent_values and glued:
            return BivincularPatt(perm, glued, gaps)
        if self.adjacent_values:
            return CovincularPatt(perm, gaps)
        if glued:
            return VincularPatt(perm, glued)
        return perm


@dataclass(frozen=True)
class Reduction:
    """A pattern that no least member holds, and the least pattern that it can be replaced with."""

    pattern: Hand
    least: Hand
    dashes: tuple[int, ...]
    """The places that a dash follows in both. Only a rule with dashes has any."""


@dataclass(frozen=True)
class Fork:
    """A hand from which the rule's own moves, each to a smaller hand, can end in two ways."""

    hand: Hand
    ends: tuple[Hand, Hand]


@dataclass(frozen=True)
class CompleteSystem:
    """Where a complete system is to be found."""

    order: Order
    n: int
    """The number of cards in its longest pattern."""


@dataclass(frozen=True)
class Forms:
    """What is known about the least members of the classes."""

    n: int
    """The results hold at least up to this many cards."""
    rule: Rule
    order: Order
    complete: bool
    """Whether the checker has accepted a proof that the results hold for every n."""
    basis: tuple[Pattern, ...]
    """The patterns that just the least members avoid."""
    avoided: tuple[Reduction, ...] = field(repr=False)
    """The same patterns, taken in the rule's setting, each with its replacement."""
    confluent: bool = field(repr=False)
    """Whether the rule's own moves, each to a smaller hand, always end at the least member."""
    confluent_up_to: int | None = field(repr=False)
    """Set if that is known only up to this many cards, which can happen with dashes."""
    counterexample: Fork | None = field(repr=False)
    theorem: str | None = field(repr=False)
    """The complete result, as a sentence for a paper."""
    certificate: str | None = field(repr=False)
    """Its proof, as the JSON that ``verify`` reads."""
    elsewhere: CompleteSystem | None = None
    """If the result is not complete, the ``n`` and the ``order`` of one that a brief search has found."""

    def to_permuta(self) -> list[Any]:
        """The basis as Permuta's patterns, for ``Av`` or ``Perm.avoids``."""
        return [pattern.to_permuta() for pattern in self.basis]


def forms(
    n: int,
    rule: RuleLike = "seesaw",
    *,
    order: Order | Literal["auto"] | None = None,
    **options: Unpack[Options],
) -> Forms:
    """Find the patterns of up to ``n`` cards that least members avoid, and try to prove that is all.

    ``order="auto"`` takes the order with the smallest complete system. The default is lexicographic.

    >>> found = forms(8, "123=132 adjacent", order="auto")
    >>> found.complete, found.order, [str(pattern) for pattern in found.basis]
    (True, 'reverse', ['123', '1324'])
    """
    rule = Rule(rule)
    with Job(**options) as job:
        fields, basis, proof = _engine.forms(natural("n", n), str(rule), order, job)
    avoided = []
    for reduction in fields["avoided"]:
        pattern = Hand._trusted(reduction["pattern"])
        avoided.append(Reduction(pattern, Hand._trusted(reduction["least"]), tuple(reduction["dashes"])))
    counterexample = None
    if fork := fields["counterexample"]:
        smaller, larger = map(Hand._trusted, fork["ends"])
        counterexample = Fork(Hand._trusted(fork["hand"]), (smaller, larger))
    theorem, certificate = proof or (None, None)
    return Forms(
        n=fields["n"],
        rule=rule,
        order=fields["order"],
        complete=fields["complete"],
        basis=tuple(Pattern(Hand._trusted(cards), dashes, by_rank) for cards, dashes, by_rank in basis),
        avoided=tuple(avoided),
        confluent=fields["confluent"],
        confluent_up_to=fields.get("confluent_up_to"),
        counterexample=counterexample,
        theorem=theorem,
        certificate=certificate,
        elsewhere=CompleteSystem(**fields["elsewhere"]) if fields["elsewhere"] else None,
    )


@dataclass(frozen=True)
class Verification:
    """The checker's verdict on a certificate. It is true if the certificate is valid."""

    rule: Rule
    order: Order
    valid: bool
    theorem: str | None
    """What is proved, if anything."""
    reason: str | None
    """Otherwise, the flaw in words."""
    flaw: dict[str, Any] | None = field(repr=False, hash=False)
    """The flaw as in the command line's JSON."""

    def __bool__(self) -> bool:
        return self.valid


def verify(certificate: str, **options: Unpack[Options]) -> Verification:
    """Check a certificate, given as its JSON text.

    >>> bool(verify(forms(5, "sylvester").certificate))
    True
    """
    if not isinstance(certificate, str):
        raise TypeError("a certificate is JSON text, and only a complete result of forms() has one")
    with Job(**options) as job:
        fields = _engine.verify(certificate, job)
    return Verification(**{**fields, "rule": Rule(fields["rule"])})


def avoiders(n: int, basis: Iterable[Pattern], **options: Unpack[Options]) -> list[int]:
    """Count the permutations that avoid all of ``basis``, for each length from 0 to ``n``.

    >>> avoiders(7, [Pattern.classical("1324")])
    [1, 1, 2, 6, 23, 103, 513, 2762]
    """
    patterns = []
    for pattern in basis:
        if not isinstance(pattern, Pattern):
            raise TypeError(f"a basis holds Patterns, such as Pattern.classical('132'), not {pattern!r:.50}")
        if pattern.adjacent_values:
            raise ValueError("patterns in consecutive values are counted by classes(), from their rule")
        patterns.append((pattern.cards._cards, pattern.dashes))
    with Job(**options) as job:
        return [int(count) for count in _engine.count_avoiders(natural("n", n), patterns, job)]
