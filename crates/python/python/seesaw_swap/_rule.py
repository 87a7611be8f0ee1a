"""Rules, and their parts."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias, get_args

from . import _engine
from ._job import natural
from ._values import Hand, HandLike

Setting = Literal["anywhere", "adjacent", "adjacent-values", "doubly-adjacent"]
RuleLike: TypeAlias = "str | Rule"


@dataclass(frozen=True)
class Part:
    """Patterns that may replace each other."""

    patterns: tuple[tuple[int, ...], ...]
    dashes: tuple[int, ...] = ()
    """The places, from 1, after which a pattern's cards need not be neighbours."""


@functools.total_ordering
class Rule:
    """A pattern-replacement rule, by name or spelt out. Rules are equal however they were written.

    >>> Rule("knuth")
    Rule('132=312,213=231 adjacent')
    >>> Rule("321 <-> 123") == Rule("seesaw")
    True

    It can also be built from its parts, each a list of patterns, and a setting, which is ``anywhere`` unless
    one is given. A ``Part`` brings its own dashes. ``parts`` and ``setting`` read a rule back.

    >>> knuth = Rule([[(1, 3, 2), (3, 1, 2)], [(2, 1, 3), (2, 3, 1)]], "adjacent")
    >>> knuth.name, knuth.parts[0].patterns, knuth.setting
    ('knuth', ((1, 3, 2), (3, 1, 2)), 'adjacent')
    >>> Rule([Part(((1, 3, 2), (3, 1, 2)), dashes=(2,))]).name
    'sylvester'
    >>> Rule(knuth.parts, knuth.setting) == knuth
    True
    """

    __slots__ = ("_text",)
    _text: str

    def __init__(
        self,
        rule: "RuleLike | Iterable[Part | Iterable[HandLike]]" = "seesaw",
        setting: Setting | None = None,
    ) -> None:
        if isinstance(rule, str | Rule):
            if setting is not None:
                raise TypeError("a rule that is spelt out has its setting in its text, as '123=321 adjacent'")
            self._text = rule._text if isinstance(rule, Rule) else _spelling(rule)
        elif isinstance(rule, list | tuple | set | frozenset):
            self._text = _engine.build_rule([_part_fields(part, setting) for part in rule], setting)
        else:
            raise TypeError(
                f"a rule is text, as '123=321 adjacent', or a list of parts, not {type(rule).__name__}"
            )

    @property
    def parts(self) -> tuple[Part, ...]:
        """The parts, the shortest first."""
        parts, _ = _engine.rule_parts(self._text)
        return tuple(Part(tuple(map(tuple, patterns)), tuple(dashes)) for patterns, dashes in parts)

    @property
    def setting(self) -> Setting | None:
        """Which cards may form a pattern, or ``None`` where the parts' dashes say that."""
        _, name = _engine.rule_parts(self._text)
        settings: tuple[Setting, ...] = get_args(Setting)
        return next((setting for setting in settings if setting == name), None)

    @property
    def name(self) -> str | None:
        """The rule's name, if it has one.

        >>> Rule("13-2=31-2").name
        'sylvester'
        """
        return _engine.rule_name(self._text)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return self._text == other._text

    def __lt__(self, other: "Rule") -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return self._text < other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self._text,)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Rule({self._text!r})"


@functools.lru_cache(maxsize=256)
def _spelling(text: str) -> str:
    """The one spelling of a rule."""
    return _engine.read_rule(text)


def _part_fields(
    part: Part | Iterable[HandLike], setting: Setting | None
) -> tuple[list[tuple[int, ...]], list[int]]:
    """A part's patterns and dashes. A bare list of patterns has every dash, unless a setting decides."""
    if isinstance(part, Part):
        dashes = [natural("a dash's place", place) for place in part.dashes]
        return [Hand(pattern)._cards for pattern in part.patterns], dashes
    # One pattern given in place of a part would be read as patterns of one card each.
    given = [] if isinstance(part, str) or not isinstance(part, Iterable) else list(part)
    is_one_pattern = all(isinstance(card, int) and card < 10 for card in given)
    if is_one_pattern:
        raise TypeError("each part of a rule is a list of patterns, as in Rule([[(1, 2, 3), (3, 2, 1)]])")
    patterns = [Hand(pattern)._cards for pattern in given]
    if setting is not None:
        return patterns, []
    return patterns, list(range(1, len(patterns[0])))
