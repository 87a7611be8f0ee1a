// The dialog of records: the daily deals, and every hand that has been won.

import { WITH_HINTS, scoreOf, tallies } from "./bests.js";
import { hasFigures, longestStreak, streak, wonDays } from "./daily/results.js";
import { dialog } from "./dialog.js";
import { count, dataTable, h, statistic } from "./dom.js";
import { menu } from "./engine.js";

/** The bars of a chart, each with the least and the greatest score that it counts. */
const BARS = [
  { label: "Par", least: 0, most: 0 },
  { label: "1–2 over", least: 1, most: 2 },
  { label: "3–4 over", least: 3, most: 4 },
  { label: "5–6 over", least: 5, most: 6 },
  { label: "7+ over", least: 7, most: Infinity },
  { label: "With hints", least: WITH_HINTS, most: WITH_HINTS },
];

/**
 * Wins by their moves over par.
 * @param {string} caption
 * @param {number[]} scores
 */
function chart(caption, scores) {
  if (scores.length === 0) return null;
  const wins = BARS.map(
    ({ least, most }) => scores.filter((score) => least <= score && score <= most).length,
  );
  const longest = Math.max(...wins);
  const rows = BARS.map(({ label }, index) => {
    const bar = h("span", { style: `--share: ${wins[index] / longest}` }, wins[index]);
    return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, bar));
  });
  return h("table", { class: "spread" }, h("caption", { class: "aside" }, caption), h("tbody", {}, ...rows));
}

function dailySection() {
  const days = wonDays();
  const scored = days.filter(hasFigures);
  const scores = scored.map(({ moves, par, hints }) => scoreOf(moves, par, hints));
  const figures = h(
    "dl",
    { class: "score figures" },
    statistic("Won", days.length),
    statistic("Flawless", days.filter(({ flawless }) => flawless).length),
    statistic("Streak", streak()),
    statistic("Longest", longestStreak()),
  );
  return [h("h3", {}, "Daily deals"), figures, chart("The first win of each day", scores)];
}

/** @param {number | null} over */
function describeBest(over) {
  if (over === null) return "with hints";
  return over === 0 ? "par" : `${over} over`;
}

async function handsSection() {
  const title = h("h3", {}, "Every hand");
  const all = tallies();
  if (all.length === 0) return [title, h("p", { class: "aside" }, "Win a hand and it shows here.")];

  const { variations } = await menu();
  const rules = new Set([...variations, ...all].map(({ rule }) => rule));
  const rows = [];
  for (const rule of rules) {
    const name = variations.find((variation) => variation.rule === rule)?.name ?? rule;
    const sizes = all.filter((tally) => tally.rule === rule).sort((a, b) => a.cards - b.cards);
    for (const { cards, won, atPar, best } of sizes) rows.push([name, cards, won, atPar, describeBest(best)]);
  }

  const scores = all.flatMap((tally) => tally.scores);
  const unscored = all.reduce((sum, { won }) => sum + won, 0) - scores.length;
  const leftOut =
    unscored > 0 && ` The chart leaves out ${count(unscored, "win")} whose moves were not kept.`;
  return [
    title,
    chart("The best win of each hand", scores),
    dataTable(["Game", "Cards", "Won", "At par", "Best"], rows),
    h("p", { class: "aside" }, "A hand counts once. Par and best count games without hints.", leftOut),
  ];
}

export async function showRecords() {
  dialog("Your records", ...dailySection(), h("hr"), ...(await handsSection()));
}
