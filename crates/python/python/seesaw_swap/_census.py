"""How many hands lie at each distance."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self, Unpack, overload

from . import _draw, _engine
from ._classes import Statistic
from ._job import Folder, Job, Options, each_size, folder_for_size, natural
from ._rule import Rule, RuleLike
from ._values import Hand, HandLike


@dataclass(frozen=True)
class Census:
    """The number of hands at each distance from one hand. It draws its histogram in a notebook."""

    n: int
    rule: Rule
    from_: Hand = field(repr=False)
    counts: list[int] = field(hash=False)
    """The hands at distance 0, 1, 2 and so on."""
    unreachable: int
    mean: float = field(repr=False)
    """The mean distance of the hands that can be reached."""
    farthest: list[Hand] = field(repr=False, hash=False)
    """As many hands at the greatest distance as were asked for."""
    samples: list[list[Hand]] = field(repr=False, hash=False)
    """For each distance, as many hands as were asked for."""
    by: dict[int, list[int]] | None = field(default=None, repr=False, hash=False)
    """For each value of a statistic, the hands at each distance, if that was asked for."""

    @classmethod
    def _read(cls, fields: dict[str, Any], mean: float) -> Self:
        by = None
        if "by" in fields:
            by = {value: [int(hands) for hands in counts] for value, counts in fields["by"].items()}
        return cls(
            n=fields["n"],
            rule=Rule(fields["rule"]),
            from_=Hand._trusted(fields["from"]),
            counts=fields["counts"],
            unreachable=fields["unreachable"],
            mean=mean,
            farthest=[Hand._trusted(hand) for hand in fields.get("farthest", [])],
            samples=[[Hand._trusted(hand) for hand in hands] for hands in fields.get("samples", [])],
            by=by,
        )

    @property
    def longest(self) -> int:
        """The greatest distance: from the sorted hand, the longest optimal game."""
        return len(self.counts) - 1

    def _repr_svg_(self) -> str:
        title = f"Hands at each distance from {self.from_} under {self.rule}"
        if self.unreachable:
            title += f"; {self.unreachable:,} unreachable"
        return _draw.histogram(self.counts, title)


@overload
def census(
    n: int,
    rule: RuleLike = ...,
    *,
    from_: HandLike | None = ...,
    farthest: int = ...,
    sample: int = ...,
    by: Statistic | None = ...,
    checkpoint: Folder | None = ...,
    **options: Unpack[Options],
) -> Census: ...
@overload
def census(
    n: Iterable[int],
    rule: RuleLike = ...,
    *,
    from_: HandLike | None = ...,
    farthest: int = ...,
    sample: int = ...,
    by: Statistic | None = ...,
    checkpoint: Folder | None = ...,
    **options: Unpack[Options],
) -> list[Census]: ...
def census(
    n: int | Iterable[int],
    rule: RuleLike = "seesaw",
    *,
    from_: HandLike | None = None,
    farthest: int = 0,
    sample: int = 0,
    by: Statistic | None = None,
    checkpoint: Folder | None = None,
    **options: Unpack[Options],
) -> Census | list[Census]:
    """Count the hands of ``n`` cards at each distance from the sorted hand, or from ``from_``.

    ``farthest`` lists up to that many hands at the greatest distance, and ``sample`` at every distance.
    With a ``checkpoint`` folder, the same call resumes after a crash, and a see-saw table that does not fit
    in memory is streamed from disk. A range of cards gives a list.

    ``by`` also parts the hands at each distance by a statistic, for up to 12 cards.

    >>> seven = census(7, farthest=2)
    >>> seven.counts
    [1, 15, 71, 193, 578, 1206, 1544, 1100, 326, 6]
    >>> seven.longest, len(seven.farthest)
    (9, 2)
    >>> [one.longest for one in census(range(5, 8))]
    [4, 9, 9]
    >>> census(3, "12=21 adjacent", by="first").by
    {1: [1, 1, 0, 0], 2: [0, 1, 1, 0], 3: [0, 0, 1, 1]}
    """
    if by is not None and (farthest or sample or checkpoint):
        raise ValueError("by cannot go with farthest, sample or checkpoint")

    def find(cards: int) -> Census:
        with Job(None, folder_for_size(checkpoint, n, cards), **options) as job:
            if by is None:
                return take_census(cards, rule, from_, (farthest, sample), None, job)
            start = None if from_ is None else Hand(from_)._cards
            return Census._read(*_engine.census_by(cards, str(Rule(rule)), start, by, job))

    return each_size(n, find)


def take_census(
    n: int,
    rule: RuleLike,
    start: HandLike | None,
    listed: tuple[int, int],
    cluster: tuple[int, Callable[[int, list[str]], list[str]]] | None,
    job: Job,
) -> Census:
    """The census on this machine, or in so many pieces through a function that runs each level's tasks."""
    cards = None if start is None else Hand(start)._cards
    farthest, sample = listed
    listed = (natural("farthest", farthest), natural("sample", sample))
    fields, mean = _engine.census(natural("n", n), str(Rule(rule)), cards, listed, cluster, job)
    return Census._read(fields, mean)
