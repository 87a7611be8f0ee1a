//! What every picture shares: its paper, its title, and the boxes that hold hands.
//!
//! SVG is XML, in which every element is closed, so an empty one is written `rect {}` and not `rect;`.

use maud::{Markup, html};

use super::geometry::{Point, Size};
use crate::{Hand, Rule};

pub(super) const PAPER: &str = "#fff";
pub(super) const TEXT: &str = "#222";
/// How far below the centre of a label its text stands.
pub(super) const BASELINE: f64 = 4.0;
/// The height of the strip that holds the title.
const TITLE_HEIGHT: f64 = 40.0;
/// The room to the left of the title, and to its right.
const TITLE_MARGIN: f64 = 22.0;
/// A generous width for one character of the title.
const TITLE_CHARACTER_WIDTH: f64 = 9.5;
/// The width of one character of a label, in monospaced type 12 pixels high.
const CHARACTER_WIDTH: f64 = 7.25;
/// The room in a label to the left and the right of its text, together.
const LABEL_PADDING: f64 = 12.0;
const LABEL_HEIGHT: f64 = 18.0;
/// The most characters of a rule in a title. A rule may run to thousands.
const MAX_RULE_CHARACTERS: usize = 80;
const ELLIPSIS: &str = "...";

/// A whole SVG file around a `drawing` of this size. A title that is not shown is still read aloud.
pub(super) fn svg_file(title: &str, shows_title: bool, size: Size, drawing: Markup) -> String {
    let mut width = size.width;
    let mut top = 0.0;
    if shows_title {
        width = width.max(TITLE_CHARACTER_WIDTH * title.len() as f64 + 2.0 * TITLE_MARGIN);
        top = TITLE_HEIGHT;
    }
    let height = size.height + top;
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } style="max-width:100%;height:auto"
            role="img" font-family="sans-serif"
        {
            "\n"
            title { (title) } "\n"
            rect width="100%" height="100%" fill=(PAPER) {} "\n"
            @if shows_title {
                text x=(TITLE_MARGIN) y="34" font-size="17" fill=(TEXT) { (title) } "\n"
            }
            g transform={ "translate(0 " (top) ")" } text-anchor="middle" {
                "\n"
                (drawing)
            }
            "\n"
        }
        "\n"
    };
    file.into_string()
}

/// The size of the box around a hand of so many characters.
pub(super) fn label_size(characters: usize) -> Size {
    Size {
        width: CHARACTER_WIDTH * characters as f64 + LABEL_PADDING,
        height: LABEL_HEIGHT,
    }
}

/// A hand in its box. The sorted hand's box is filled with ink.
pub(super) fn label(hand: &Hand, centre: Point, size: Size, ink: &str) -> Markup {
    let background = if hand.is_sorted() { ink } else { PAPER };
    let foreground = if hand.is_sorted() { PAPER } else { TEXT };
    let left = centre.x - size.width / 2.0;
    let top = centre.y - size.height / 2.0;
    html! {
        rect x=(left) y=(top) width=(size.width) height=(size.height) rx="6"
            fill=(background) stroke=(ink) {}
        "\n"
        text x=(centre.x) y=(centre.y + BASELINE) fill=(foreground) { (hand) } "\n"
    }
}

/// One path, with a straight line for each edge.
pub(super) fn lines(edges: &[[usize; 2]], points: &[Point], ink: &str) -> Markup {
    let line = |&[from, to]: &[usize; 2]| format!("M{}L{}", points[from], points[to]);
    let lines: String = edges.iter().map(line).collect();
    html! {
        path d=(lines) stroke=(ink) stroke-opacity="0.45" stroke-width="1.2" {} "\n"
    }
}

/// A rule, cut short enough for a title.
pub(super) fn shortened(rule: &Rule) -> String {
    let rule = rule.to_string();
    if rule.chars().count() <= MAX_RULE_CHARACTERS {
        return rule;
    }
    let kept = MAX_RULE_CHARACTERS - ELLIPSIS.len();
    let start: String = rule.chars().take(kept).collect();
    start + ELLIPSIS
}

/// The text as a string of DOT. In a label, a bare backslash would start an escape such as `\N`.
pub(super) fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{escaped}\"")
}

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn a_label_cannot_end_its_own_string() {
        assert_eq!(quoted(r#"Year "7" \"#), r#""Year \"7\" \\""#);
    }
}
