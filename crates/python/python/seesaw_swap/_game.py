"""Checking games, listing moves and dealing hands."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack, overload

from . import _batches, _draw, _engine
from ._job import Job, Options, natural
from ._rule import Rule, RuleLike
from ._solve import TIME_LIMIT, solver
from ._values import Hand, HandLike, Move

Difficulty = Literal["easy", "medium", "hard"]

CARDS_DEALT_AT_ONCE = 1 << 16


@dataclass(frozen=True, slots=True)
class Choice(Move):
    """A legal move, and where it leads. A distance is ``None`` if the hand is lost or it was not proved."""

    words: str
    after: Hand
    distance: int | None
    change: int | None
    """What the move does to the distance: -1, 0 or 1."""


@dataclass(frozen=True, slots=True)
class Step(Move):
    """A legal move of a game, from ``hand`` to ``after``."""

    hand: Hand
    words: str
    after: Hand
    distance: int | None
    """The distance after the move."""
    cost: int | None
    """How many moves it adds to the best game: 0, 1 or 2."""
    better: Move | None
    """For a move that cost something, one that would not have."""


@dataclass(frozen=True)
class Illegal:
    """The first illegal move of a game; ``number`` counts from 1."""

    number: int
    from_: Hand
    to: Hand
    reason: str


@dataclass(frozen=True)
class Review:
    """A game, judged. It is true if the game is ``legal``, and draws itself in a notebook."""

    hand: Hand
    rule: Rule
    legal: bool
    won: bool
    length: int
    solvable: bool | None
    shortest: int | None
    """The length of a shortest game from the first hand, if that is proved."""
    illegal: Illegal | None
    steps: list[Step] = field(repr=False, hash=False)
    """The moves before the first illegal one."""
    to: Hand | None = None
    """The target, unless that is the sorted hand."""

    def __bool__(self) -> bool:
        return self.legal

    def _rows(self) -> Iterator[_draw.Row]:
        for step in self.steps:
            words = f"{step.words} (costs {step.cost})" if step.cost else step.words
            yield step.hand, step, words
        last = self.steps[-1].after if self.steps else self.hand
        if self.illegal:
            yield last, None, f"illegal: {self.illegal.reason}"
            yield self.illegal.to, None, ""
        elif self.won:
            yield last, None, f"won in {self.length}"
        else:
            yield last, None, "not won"

    def _repr_svg_(self) -> str | None:
        if not _draw.fits(self.hand, len(self.steps)):
            return None
        return _draw.game(list(self._rows()))


@dataclass(frozen=True)
class Deal:
    """A dealt hand. It can be passed wherever a hand can. See-saw hands are graded up to 13 cards."""

    hand: Hand
    rule: Rule
    solvable: bool
    par: int | None
    """The length of a shortest game."""
    detours: int | None
    """The swaps of a shortest see-saw game that lead away from the goal."""
    difficulty: Difficulty | None
    seed: int

    def __iter__(self) -> Iterator[int]:
        return iter(self.hand)

    def __len__(self) -> int:
        return len(self.hand)


def _typed(fields: dict[str, Any]) -> dict[str, Any]:
    """The engine's fields, with hands, rules and moves as values."""
    typed = dict(fields)
    for name, value in fields.items():
        if value is not None and name in _READERS:
            typed[name] = _READERS[name](value)
    return typed


_READERS: dict[str, Any] = {
    "hand": Hand._trusted,
    "after": Hand._trusted,
    "to": Hand._trusted,
    "rule": Rule,
    "positions": tuple,
    "cards": tuple,
    "better": lambda move: Move(**_typed(move)),
    "steps": lambda steps: [Step(**_typed(step)) for step in steps],
    "illegal": lambda move: Illegal(move["number"], Hand(move["from"]), Hand(move["to"]), move["reason"]),
}


def check(
    hands: Iterable[HandLike],
    rule: RuleLike = "seesaw",
    to: HandLike | None = None,
    *,
    time_limit: float | None = TIME_LIMIT,
    **options: Unpack[Options],
) -> Review:
    """Judge the game that passes through ``hands``: its first illegal move, or what each move cost.

    >>> game = check(["14325", "54321", "14325", "12345"])
    >>> game.won, game.length, game.shortest, [step.cost for step in game.steps]
    (True, 3, 1, [2, 0, 0])
    >>> check(["314652", "312654"]).illegal.reason
    '4 and 2 need the 3 between them, but only 6 and 5 lie there'
    """
    if isinstance(hands, str | Hand):
        raise TypeError("a game is a list of hands, not one hand")
    if _batches.is_array(hands):
        hands = _batches.as_array(hands)
    with Job(time_limit, **options) as job:
        fields = solver(rule, to).review([Hand(hand)._cards for hand in hands], job)
    return Review(**_typed(fields))


def moves(
    hand: HandLike,
    rule: RuleLike = "seesaw",
    to: HandLike | None = None,
    *,
    time_limit: float | None = TIME_LIMIT,
    **options: Unpack[Options],
) -> list[Choice]:
    """The legal moves of a hand, and what each does to the distance.

    >>> [(move.words, move.distance) for move in moves("314652") if move.change == -1]
    [('swap 6 and 2 over 5', 5)]
    """
    with Job(time_limit, **options) as job:
        choices = solver(rule, to).choices(Hand(hand)._cards, job)
    return [Choice(**_typed(fields)) for fields in choices]


@overload
def deal(
    n: int = ...,
    rule: RuleLike = ...,
    *,
    count: None = ...,
    difficulty: Difficulty | None = ...,
    winnable: bool = ...,
    seed: int | None = ...,
) -> Deal: ...
@overload
def deal(
    n: int = ...,
    rule: RuleLike = ...,
    *,
    count: int,
    difficulty: Difficulty | None = ...,
    winnable: bool = ...,
    seed: int | None = ...,
) -> Iterator[Deal]: ...
def deal(
    n: int = 7,
    rule: RuleLike = "seesaw",
    *,
    count: int | None = None,
    difficulty: Difficulty | None = None,
    winnable: bool = True,
    seed: int | None = None,
) -> Deal | Iterator[Deal]:
    """Deal an unsorted hand of ``n`` cards or, with ``count``, that many, lazily.

    A seed gives the same hands as ``seesaw deal --seed``, on every platform and in every release.
    ``winnable=False`` deals lost hands too.

    >>> hard = deal(7, difficulty="hard", seed=2012)
    >>> solve(hard).length == hard.par
    True
    >>> len(list(deal(52, count=3)))
    3
    """
    seed = random.randrange(10**9) if seed is None else natural("seed", seed)
    pick = difficulty or ("winnable" if winnable else "any")
    n = natural("n", n)
    if count is None:
        return next(_deals(n, Rule(rule), pick, seed, 1))
    return _deals(n, Rule(rule), pick, seed, natural("count", count))


def _deals(n: int, rule: Rule, pick: str, seed: int, count: int) -> Iterator[Deal]:
    step = max(1, CARDS_DEALT_AT_ONCE // max(1, n))
    for first in range(0, count, step):
        indices = (first, min(count, first + step))
        for fields in _engine.deal(n, str(rule), pick, seed, indices, Job()):
            yield Deal(**_typed(fields), seed=seed)
