// A class's marks, as tables.

import { dateOf, inWords } from "../daily/dates.js";
import { button, count, h } from "../dom.js";
import { ask, handText } from "../engine.js";
import { showReplay } from "../review.js";
import { ruleTitle, shownRule } from "../rules.js";
import { download } from "../share.js";
import { hardestHands } from "./hardest.js";
import { countedSlips, doubtfulSlips, namesakes } from "./records.js";

/** @import { Child } from "../dom.js" */
/** @import { Class, Slip } from "./records.js" */
/** @import { HandColumn, MarkCell, PupilRow } from "seesaw/protocol" */
/** @typedef {PupilRow & {slip: Slip, rivals: Slip[]}} Row its rivals are the rows that may be the same pupil's */
/**
 * @typedef {object} Handlers
 * @property {(slip: Slip) => unknown} open a pupil's name is pressed
 * @property {(slip: Slip) => unknown} leaveOut a slip is not to be counted
 */

/** The most hands whose results fit across a sheet of paper in words. A larger set has a sign for each. */
const MAX_WORDED_HANDS = 6;
/** The most that fit as signs. A larger set goes on in another table. */
const HANDS_ACROSS = 24;
const SIGNS = {
  not_tried: "",
  unfinished: "…",
  won: "✓",
  found_lost: "L",
  guessed_lost: "?",
  told_lost: "T",
};
const SIGNS_KEY =
  "✓ won at par; +2 won, two moves over; … unfinished; L found lost; ? guessed lost; T told lost; * with a hint or a wrong claim.";
const HELP_KEY = "“Help open” means that hints were on, or a view that gives answers was opened.";
const HOW_TO = "Press a name to change, move or remove it, and a result to replay its game.";
/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\uFEFF";

/**
 * When a slip was made, as 2012-03-29 09:00, or "" if it does not say.
 * @param {Slip} slip
 */
export function slipTime({ made }) {
  if (made === 0) return "";
  const moment = new Date(made);
  return `${dateOf(moment)} ${moment.toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
}

/** @param {Slip[]} slips of one set */
export function marksOfSlips(slips) {
  return ask("class", {
    slips: slips.map((slip) => ({ code: slip.code, name: slip.name, time: slipTime(slip) })),
  });
}

/** @param {Class} group */
function fileName({ name, since }) {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["seesaw", ...words, dateOf(new Date(since))].join("-")}.csv`;
}

/**
 * The buttons that print and download a class's marks, and the marks.
 * @param {Class} group
 * @param {Handlers} handlers
 */
export async function classMarks(group, handlers) {
  const slips = countedSlips(group);
  const doubtful = doubtfulSlips(group);
  const marks = await marksOfSlips(slips);
  const rule = await shownRule(marks.rule);
  const rows = slips.map((slip, index) => ({
    ...marks.pupils[index],
    slip,
    rivals: namesakes(slip, doubtful),
  }));

  const isCompact = marks.hands.length > MAX_WORDED_HANDS;
  const tables = [];
  for (let first = 0; first < marks.hands.length; first += HANDS_ACROSS) {
    tables.push(table(marks.hands, rows, first, handlers));
  }
  const date = inWords(dateOf(new Date(group.since)), { dateStyle: "long" });
  const size = `${count(rows.length, "slip")} on ${count(marks.hands.length, "hand")}, from ${date}. `;
  const ruleName = !rule.is_seesaw && `${rule.name ? ruleTitle(rule) : rule.rule}. `;
  const element = h(
    "div",
    { class: `stack mark-book ${isCompact ? "compact" : ""}` },
    h("p", {}, size, ruleName, hardestHands(marks)),
    ...tables,
    isCompact && h("p", { class: "aside" }, SIGNS_KEY),
    h("p", { class: "aside screen-only" }, HOW_TO),
    rows.some((row) => row.had_help) && h("p", { class: "aside" }, HELP_KEY),
  );
  const saveCsv = () => download(fileName(group), "text/csv", BYTE_ORDER_MARK + marks.csv);
  return { element, buttons: [button("Print", () => print()), button("Download CSV", saveCsv)] };
}

/**
 * @param {HandColumn[]} hands
 * @param {Row[]} pupils
 * @param {number} first the index of the first hand in this table
 * @param {Handlers} handlers
 */
function table(hands, pupils, first, handlers) {
  const indices = [...hands.keys()].slice(first, first + HANDS_ACROSS);
  const head = h("tr", {}, h("th", { scope: "col" }, "Pupil"));
  const foot = h("tr", {}, h("th", { scope: "row" }, "The class"));
  for (const index of indices) {
    head.append(handHeading(hands[index], index));
    foot.append(handTotals(hands[index], pupils.length));
  }

  const body = h("tbody");
  for (const pupil of pupils) {
    const cells = indices.map((index) => markCell(pupil, index));
    body.append(h("tr", {}, pupilHeading(pupil, handlers), ...cells));
  }
  const element = h("table", {}, h("thead", {}, head), body, h("tfoot", {}, foot));
  return h("div", { class: "scroller", tabindex: 0 }, element);
}

/**
 * Some words, and the sign that a compact table shows in their place. Screen readers always get the words.
 * @param {string} sign
 * @param {Child[]} words
 */
const wordsOrSign = (sign, ...words) => h("span", { "data-sign": sign }, h("span", {}, ...words));

/**
 * @param {HandColumn} column
 * @param {number} index
 */
function handHeading({ hand, par }, index) {
  const verdict = par === null ? "cannot be won" : `par ${par}`;
  const facts = [h("small", {}, ` ${handText(hand)} `), h("small", {}, verdict)];
  return h("th", { scope: "col" }, wordsOrSign(String(index + 1), `Hand ${index + 1}`, ...facts));
}

/**
 * @param {HandColumn} column
 * @param {number} pupils
 */
function handTotals({ par, done, at_par }, pupils) {
  const atPar = par !== null && h("small", {}, ` ${at_par} at par`);
  return h("td", {}, wordsOrSign(String(done), `${done} of ${pupils} done`, atPar));
}

/**
 * @param {Row} pupil
 * @param {Handlers} handlers
 */
function pupilHeading({ slip, rivals, handed_in, had_help, done, cells }, { open, leaveOut }) {
  // Of three or more, two may be different pupils, so no one press may drop them all.
  const label = rivals.length === 1 ? "Count this one" : "Leave this one out";
  const choose = () => leaveOut(rivals.length === 1 ? rivals[0] : slip);
  return h(
    "th",
    { scope: "row" },
    button(h("bdi", {}, slip.name), () => open(slip), "link"),
    h("small", {}, ` ${done} of ${cells.length} done`),
    !handed_in && h("small", { class: "remark" }, " not handed in"),
    had_help && h("small", { class: "remark" }, " help open"),
    rivals.length > 0 && h("small", {}, ` ${slipTime(slip)} `),
    rivals.length > 0 && button(label, choose, "quiet choice screen-only"),
  );
}

/** @param {MarkCell} cell */
function resultWords({ words, moves, over_par }) {
  if (over_par === null) return words;
  return `${count(moves, "move")}, ${over_par === 0 ? "par" : `${over_par} over`}`;
}

/**
 * @param {Row} pupil
 * @param {number} index
 */
function markCell({ slip: { name }, cells }, index) {
  const { outcome, over_par, remarks, game } = cells[index];
  const sign = (over_par ? `+${over_par}` : SIGNS[outcome]) + (remarks.length > 0 ? "*" : "");
  const words = wordsOrSign(sign, resultWords(cells[index]));
  const result = game ? button(words, () => showReplay(game, `${name}, hand ${index + 1}`), "link") : words;
  const notes = remarks.map((remark) => h("small", { class: "remark" }, ` ${remark}`));
  return h("td", { "data-outcome": outcome }, result, ...notes);
}
