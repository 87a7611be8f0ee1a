// The daily deal's streak and result, and personal bests.

import { count, dialog, h } from "./dom.js";
import { ask, menu, spelt } from "./engine.js";
import { record } from "./store.js";

/** @import { State } from "./engine.js" */

/** The last daily deal that was won, with the result of its first win. */
const daily = record("daily", { date: "", streak: 0, longest: 0, result: "" });

/**
 * The record at one size under one rule. `last` is the deal won last, which counts only once.
 * @param {string} rule
 * @param {number} cards
 */
const best = (rule, cards) => record(`best.${cards}.${rule}`, { won: 0, atPar: 0, over: -1, last: "" });

/**
 * The local date, as 2012-03-29.
 * @param {Date} [moment]
 */
export function dateOf(moment = new Date()) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {string} date */
function dayBefore(date) {
  const noon = new Date(`${date}T12:00`);
  noon.setDate(noon.getDate() - 1);
  return dateOf(noon);
}

/** The days in a row, up to today or yesterday, on which the daily deal was won. */
export function streak() {
  const { date, streak } = daily.get();
  return date >= dayBefore(dateOf()) ? streak : 0;
}

/**
 * The result of the first win of that day's deal, or "".
 * @param {string | null} date
 */
export const dailyResult = (date) => (daily.get().date === date ? daily.get().result : "");

/**
 * Notes a win. A best needs a game without hints.
 * @param {State} state
 * @param {number} par
 */
export async function recordWin(state, par) {
  const entry = best(state.rule, state.deal.length);
  const [old, over] = [entry.get(), state.moves - par];
  const fresh = old.last !== spelt(state.deal);
  entry.set({
    last: spelt(state.deal),
    won: old.won + Number(fresh),
    atPar: old.atPar + Number(fresh && over === 0 && !state.hints),
    over: !state.hints && (old.over < 0 || over < old.over) ? over : old.over,
  });
  // A deal begun before midnight may be finished after it; older ones no longer count.
  const [date, last] = [state.daily ?? "", daily.get()];
  if (date < dayBefore(dateOf()) || date === last.date || date === dayBefore(last.date)) return;
  const days = last.date === dayBefore(date) ? last.streak + 1 : 1;
  daily.set({ date, streak: days, longest: Math.max(days, last.longest), result: await result(state, par) });
}

/**
 * A result that names no card: a circle for each best move, and a diamond for each that cost.
 * @param {State} state
 * @param {number} par
 */
async function result({ game, daily, moves, hints }, par) {
  const marks = (await ask("review", { game })).steps.map(({ cost }) => (cost ? "🔶" : "🟢"));
  const help = hints ? `, ${count(hints, "hint")}` : "";
  return `Seesaw ${daily}: ${count(moves, "move")}, par ${par}${help}\n${marks.join("")}`;
}

/** @param {string} [present] the rule on the table, which may be the player's own */
export async function showRecords(present) {
  const { variations, least } = await menu;
  const own =
    present && !variations.some(({ rule }) => rule === present) ? [{ name: present, rule: present }] : [];
  const sizes = Array.from({ length: variations[0].most - least + 1 }, (_, step) => least + step);
  const rows = [...variations, ...own].flatMap(({ name, rule }) =>
    sizes.flatMap((cards) => {
      const { won, atPar, over } = best(rule, cards).get();
      const cells = [cards, won, atPar, over < 0 ? "none" : over ? `${over} over` : "par"];
      return won
        ? [h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)))]
        : [];
    }),
  );
  const head = ["Game", "Cards", "Won", "At par", "Best"].map((name) => h("th", { scope: "col" }, name));
  dialog(
    "Your records",
    h("p", {}, `Daily streak: ${count(streak(), "day")}. Longest: ${count(daily.get().longest, "day")}.`),
    rows.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...rows)),
    h(
      "p",
      { class: "aside" },
      rows.length ? "Par and best count games without hints." : "Win a hand and it shows here.",
    ),
  );
}
