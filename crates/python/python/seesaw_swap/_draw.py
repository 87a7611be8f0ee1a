"""Games and histograms as SVG, for notebooks. They are drawn on white, so they read in any theme."""

from collections.abc import Sequence
from html import escape

from ._values import Hand, Move

Row = tuple[Hand, Move | None, str]
"""A hand, the move that is played in it, and some words."""

INK = "#1f2933"
FAINT = "#9aa5b1"
MOVED = "#cfe5fb"
PIVOT = "#fde8a8"
BAR = "#3b7dc4"

MARGIN = 12
CARD_WIDTH = 26
CARD_SPACING = 30
ROW_SPACING = 46
BAR_SPACING = 18
LONGEST_BAR = 360
LETTER = 7.2
"""The width that is allowed for a letter of text."""


def fits(hand: Hand, moves: int) -> bool:
    """Whether a game is small enough to show as rows of cards."""
    return len(hand) <= 26 and moves <= 60


def game(rows: Sequence[Row]) -> str:
    """Rows of cards, with a line under each card that moves and a wedge under the pivot."""
    words_at = MARGIN + CARD_SPACING * max(len(hand) for hand, _, _ in rows) + 10
    parts = []
    for number, (hand, move, words) in enumerate(rows):
        top = MARGIN + ROW_SPACING * number
        laid = dict(zip(move.positions, move.cards, strict=True)) if move else {}
        for position, card in enumerate(hand, 1):
            parts.append(_card(MARGIN + CARD_SPACING * (position - 1), top, card, laid.get(position)))
        parts.append(_text(words_at, top + 21, words, "start"))
    width = words_at + LETTER * max(len(words) for _, _, words in rows) + MARGIN
    return _svg(width, 2 * MARGIN + ROW_SPACING * len(rows) - 14, f"A game from {rows[0][0]}", parts)


def _card(x: int, y: int, card: int, laid: int | None) -> str:
    middle = x + CARD_WIDTH // 2
    if laid is None:
        fill = "white"
        mark = ""
    elif laid == card:
        fill = PIVOT
        mark = f'<path d="M{middle} {y + 34}l5 7h-10z" fill="{INK}"/>'
    else:
        fill = MOVED
        mark = f'<path d="M{x + 4} {y + 36}h{CARD_WIDTH - 8}" stroke="{INK}" stroke-width="2"/>'
    face = f'<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="32" rx="4" fill="{fill}" stroke="{FAINT}"/>'
    return face + _text(middle, y + 21, str(card), size=15) + mark


def histogram(counts: Sequence[int], title: str) -> str:
    """A bar for each distance, with its count."""
    left = MARGIN + 26
    most = max(counts)
    parts = [_text(MARGIN, MARGIN + 12, title, "start")]
    for distance, count in enumerate(counts):
        top = MARGIN + 24 + BAR_SPACING * distance
        width = max(1.0, LONGEST_BAR * count / most)
        parts.append(_text(left - 8, top + 12, str(distance), "end"))
        size = f'width="{width:.1f}" height="{BAR_SPACING - 3}"'
        parts.append(f'<rect x="{left}" y="{top}" {size} fill="{BAR}"/>')
        parts.append(_text(left + width + 6, top + 12, f"{count:,}", "start"))
    end_of_bars = left + LONGEST_BAR + 6 + LETTER * len(f"{most:,}")
    end_of_title = MARGIN + LETTER * len(title)
    width = max(end_of_bars, end_of_title) + MARGIN
    return _svg(width, 2 * MARGIN + 24 + BAR_SPACING * len(counts), title, parts)


def _text(x: float, y: float, text: str, anchor: str = "middle", size: int = 13) -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{escape(text)}</text>'


def _svg(width: float, height: float, title: str, parts: Sequence[str]) -> str:
    size = f'width="{width:.0f}" height="{height:.0f}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width:.0f} {height:.0f}" role="img" '
        f'font-family="sans-serif" fill="{INK}"><title>{escape(title)}</title>'
        f'<rect {size} rx="6" fill="white"/>{"".join(parts)}</svg>'
    )
