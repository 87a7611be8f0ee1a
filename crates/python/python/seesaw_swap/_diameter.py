"""The greatest distance between two hands."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Unpack, overload

from . import _engine
from ._job import Folder, Job, Options, each_size, folder_for_size
from ._rule import Rule, RuleLike
from ._values import Hand


@dataclass(frozen=True)
class Diameter:
    """The greatest distance between two hands of one class."""

    n: int
    rule: Rule
    diameter: int
    between: tuple[Hand, Hand]
    """Two hands that lie so far apart."""
    connected: bool
    """Whether every hand can reach every other."""
    sources: int = field(repr=False)
    """How many hands were searched from."""


@overload
def diameter(
    n: int, rule: RuleLike = ..., *, checkpoint: Folder | None = ..., **options: Unpack[Options]
) -> Diameter: ...
@overload
def diameter(
    n: Iterable[int], rule: RuleLike = ..., *, checkpoint: Folder | None = ..., **options: Unpack[Options]
) -> list[Diameter]: ...
def diameter(
    n: int | Iterable[int],
    rule: RuleLike = "seesaw",
    *,
    checkpoint: Folder | None = None,
    **options: Unpack[Options],
) -> Diameter | list[Diameter]:
    """The diameter for ``n`` cards, up to 11, or for each number of cards in a range.

    >>> [found.diameter for found in diameter(range(3, 6), "12=21 adjacent")]
    [3, 6, 10]
    """

    def find(cards: int) -> Diameter:
        with Job(None, folder_for_size(checkpoint, n, cards), **options) as job:
            fields = _engine.diameter(cards, str(Rule(rule)), job)
        fields["rule"] = Rule(rule)
        fields["between"] = tuple(map(Hand._trusted, fields["between"]))
        return Diameter(**fields)

    return each_size(n, find)
