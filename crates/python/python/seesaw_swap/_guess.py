"""Guessing a formula for a sequence."""

import operator
import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, Literal, Self, SupportsIndex

from . import _engine


@dataclass(frozen=True)
class Guess:
    """A formula that fits the terms from some n to the last. It is not proved."""

    formula: str
    """What a(n) equals."""
    from_: int
    """The least n from which it holds."""
    spare: int
    """How many terms agree with it, beyond those needed to find it."""
    next: tuple[int, ...]
    """The next three terms, if it is right."""
    latex: str = field(repr=False)
    _sentence: str = field(repr=False)

    @classmethod
    def _read(cls, fields: dict[str, Any], sentence: str) -> Self:
        following = tuple(int(term) for term in fields["next"])
        return cls(fields["formula"], fields["from"], fields["spare"], following, fields["latex"], sentence)

    def __str__(self) -> str:
        return self._sentence


def guess(
    terms: str | Iterable[SupportsIndex] | None = None,
    *,
    file: str | os.PathLike[str] | None = None,
    offset: int | None = None,
    layout: Literal["lines", "table"] | None = None,
    column: str | None = None,
) -> list[Guess]:
    """The formulas that fit some whole numbers, or the terms of a b-file, with the plainest first.

    ``offset`` is the n of the first term. It is 1 unless the file says otherwise. ``layout`` and ``column``
    say how to read a file, as the flags of ``seesaw guess`` do.

    >>> best = guess([1, 2, 4, 8, 17, 38, 89, 216, 539])[0]
    >>> best.formula, best.next
    ('a(n-1) + Motzkin(n-1)', (1374, 3562, 9360))
    """
    first = None if offset is None else operator.index(offset)
    if file is not None and terms is None:
        found = _engine.guess_from_file(file, layout, column, first)
    elif terms is None or file is not None:
        raise ValueError("give either terms or a file")
    elif layout is not None or column is not None:
        raise ValueError("only a file has a layout and columns")
    elif isinstance(terms, str):
        found = _engine.guess(terms, first)
    elif isinstance(terms, Mapping | Set):
        raise TypeError("give the terms in order, as a list, with offset for the n of the first")
    else:
        found = _engine.guess(" ".join(str(operator.index(term)) for term in terms), first)
    return [Guess._read(fields, sentence) for fields, sentence in found]
