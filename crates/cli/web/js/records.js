// The daily deal's streak and result, and personal bests. Dates are local, and are written as 2012-03-29.

import { count, dataTable, dialog, h } from "./dom.js";
import { ask, handText, menu } from "./engine.js";
import { cardCounts } from "./pickers.js";
import { record } from "./store.js";

/** @import { GameState } from "seesaw/protocol" */

/** The stored value of `over` until a game has been won without hints. */
const NO_BEST = -1;

/** The last daily deal that was won, with the result of its first win. */
const lastDailyWin = record("daily", { date: "", streak: 0, longest: 0, result: "" });

/**
 * The record at one size under one rule. `over` is the fewest moves over par in a win. `last` is the deal
 * that was won last, which does not count again if it is won again.
 * @param {string} rule
 * @param {number} cards
 */
function bests(rule, cards) {
  return record(`best.${cards}.${rule}`, { won: 0, atPar: 0, over: NO_BEST, last: "" });
}

/** @param {Date} moment */
export function dateOf(moment) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export const today = () => dateOf(new Date());

/**
 * A moment that is on this date even if the clocks change that night.
 * @param {string} date
 */
export const noonOn = (date) => new Date(`${date}T12:00`);

/** @param {string} date */
function dayBefore(date) {
  const noon = noonOn(date);
  noon.setDate(noon.getDate() - 1);
  return dateOf(noon);
}

/** The days in a row, up to today or yesterday, on which the daily deal was won. */
export function streak() {
  const last = lastDailyWin.get();
  return last.date >= dayBefore(today()) ? last.streak : 0;
}

/**
 * The result of the first win of that day's deal, or "".
 * @param {string} date
 */
export function dailyResult(date) {
  const last = lastDailyWin.get();
  return last.date === date ? last.result : "";
}

/**
 * @param {GameState} state a game that has just been won
 * @param {number} par
 */
export async function recordWin(state, par) {
  updateBests(state, par);
  await updateStreak(state, par);
}

/**
 * Every win is counted, but only a game without hints is at par or sets a best.
 * @param {GameState} state
 * @param {number} par
 */
function updateBests({ rule, deal, moves, hints }, par) {
  const stored = bests(rule, deal.length);
  const figures = stored.get();
  const over = moves - par;
  const isUnaided = hints === 0;
  if (figures.last !== handText(deal)) {
    figures.last = handText(deal);
    figures.won += 1;
    if (isUnaided && over === 0) figures.atPar += 1;
  }
  const hasBest = figures.over >= 0;
  if (isUnaided && (!hasBest || over < figures.over)) figures.over = over;
  stored.set(figures);
}

/**
 * @param {GameState} state
 * @param {number} par
 */
async function updateStreak(state, par) {
  const date = state.daily;
  // A deal begun before midnight may be finished after it; older ones no longer count.
  if (date === null || date < dayBefore(today())) return;
  const last = lastDailyWin.get();
  // Nor does a deal count twice, or after the next day's has been won.
  if (date === last.date || date === dayBefore(last.date)) return;
  const days = last.date === dayBefore(date) ? last.streak + 1 : 1;
  const result = await resultToShare(state, par);
  lastDailyWin.set({ date, streak: days, longest: Math.max(days, last.longest), result });
}

/**
 * A result that names no card: a circle for each best move, and a diamond for each other move.
 * @param {GameState} state
 * @param {number} par
 */
async function resultToShare({ game, daily, moves, hints }, par) {
  const { steps } = await ask("review", { game });
  const marks = steps.map(({ cost }) => (cost ? "🔶" : "🟢"));
  const help = hints > 0 ? `, ${count(hints, "hint")}` : "";
  return `Seesaw ${daily}: ${count(moves, "move")}, par ${par}${help}\n${marks.join("")}`;
}

/** @param {number} over */
function describeBest(over) {
  if (over < 0) return "none";
  return over === 0 ? "par" : `${over} over`;
}

/** @param {string} [presentRule] the rule on the table, which may be the player's own */
export async function showRecords(presentRule) {
  const { variations } = await menu;
  const games = variations.map(({ name, rule }) => ({ name, rule }));
  if (presentRule && !games.some(({ rule }) => rule === presentRule)) {
    games.push({ name: presentRule, rule: presentRule });
  }

  const sizes = await cardCounts();
  const rows = [];
  for (const { name, rule } of games) {
    for (const cards of sizes) {
      const { won, atPar, over } = bests(rule, cards).get();
      if (won > 0) rows.push([name, cards, won, atPar, describeBest(over)]);
    }
  }

  const longest = lastDailyWin.get().longest;
  const note = rows.length > 0 ? "Par and best count games without hints." : "Win a hand and it shows here.";
  dialog(
    "Your records",
    h("p", {}, `Daily streak: ${count(streak(), "day")}. Longest: ${count(longest, "day")}.`),
    rows.length > 0 && dataTable(["Game", "Cards", "Won", "At par", "Best"], rows),
    h("p", { class: "aside" }, note),
  );
}
