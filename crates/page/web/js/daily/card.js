// The card that shows the result of a daily deal, and shares it.

import { icon } from "../art.js";
import { button, count, h, statistic } from "../dom.js";
import { address, share } from "../share.js";
import { verdict } from "../words.js";
import { lastSevenDays } from "./calendar.js";
import { BEST_MARK, day, hasFigures, longestStreak, streak, streakEndingOn } from "./results.js";

/** @import { GameState } from "seesaw/protocol" */
/** @import { Child } from "../dom.js" */
/** @import { Day } from "./results.js" */

/**
 * The figures of a win, as in "10 moves, par 8, 1 hint".
 * @param {Day} result
 */
function figures(result) {
  if (!hasFigures(result)) return "won";
  const { moves, par, hints } = result;
  const help = hints > 0 ? `, ${count(hints, "hint")}` : "";
  return `${count(moves, "move")}, par ${par}${help}`;
}

/** @param {Day} result */
function headline(result) {
  const { moves, par, hints, flawless } = result;
  if (!hasFigures(result)) return "Sorted";
  if (flawless) return "Flawless";
  if (moves > par) return `${moves - par} over par`;
  return hints > 0 ? "Par, with help" : "Par";
}

/**
 * What follows the figures, to say why a win is flawless or how it could have been.
 * @param {Day} result
 */
function remark({ moves, par, hints, flawless }) {
  if (flawless) return ", with no undo and no hint";
  return moves === par && hints === 0 ? ". With no undo it would be flawless." : "";
}

/**
 * A result that names no card and no move.
 * @param {string} date
 * @param {string} link the part of the address after `#` that opens the day's deal
 */
function textToShare(date, link) {
  const result = day(date).get();
  const lines = [`Seesaw ${date}: ${figures(result)}${result.flawless ? " ⭐" : ""}`];
  if (result.marks) lines.push(result.marks);
  const days = streakEndingOn(date);
  if (days > 1) lines.push(`Streak: ${count(days, "day")}`);
  lines.push(address(link));
  return lines.join("\n");
}

/** @param {string} marks */
function markRow(marks) {
  // The row keeps its room while the marks are being worked out.
  if (!marks) return h("div", { class: "marks" });
  const areBest = [...marks].map((mark) => mark === BEST_MARK);
  const label = `${areBest.filter(Boolean).length} of ${count(areBest.length, "move")} were best moves`;
  const dots = areBest.map((isBest) => h("i", { class: isBest ? "best" : "costly" }));
  return h("div", { class: "marks", role: "img", "aria-label": label }, ...dots);
}

/**
 * @param {string} date a day that has been won
 * @param {string} link the part of the address after `#` that opens its deal
 * @param {GameState | null} state the game on the table
 * @param {Child} review a button, if the game on the table can be reviewed
 * @param {HTMLElement} countdown
 */
export function resultCard(date, link, state, review, countdown) {
  const result = day(date).get();
  const shareResult = () =>
    share("Share your result", "Your first win. It gives no move away.", textToShare(date, link));
  const isLaterWin = state?.won && (state.moves !== result.moves || state.hints !== result.hints);
  const win = h(
    "div",
    { class: "win" },
    (isLaterWin || !state?.won) && h("p", { class: "eyebrow" }, "Your first win"),
    h("h2", {}, result.flawless && icon("star"), headline(result)),
    hasFigures(result) && h("p", { class: "aside" }, figures(result) + remark(result)),
    markRow(result.marks),
    isLaterWin &&
      hasFigures(result) &&
      h("p", {}, h("b", {}, "This time: "), verdict(state.moves, result.par)),
    h("div", { class: "row centred" }, button([icon("share"), "Share"], shareResult, "primary"), review),
  );
  const habit = h(
    "div",
    { class: "habit" },
    h(
      "dl",
      { class: "score figures" },
      statistic("Streak", streak()),
      statistic("Longest", longestStreak()),
      statistic("Next deal", countdown),
    ),
    lastSevenDays(),
  );
  return h("section", { class: "panel result", "aria-label": "Your result" }, win, habit);
}
