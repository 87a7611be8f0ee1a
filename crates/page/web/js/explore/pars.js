// How many hands have each par, as a chart with every count written out.

import { scaleStyle } from "../art.js";
import { count, h } from "../dom.js";
import { handText } from "../engine.js";

/** @import { Grade, ParCounts } from "seesaw/protocol" */

/**
 * @param {number} cards
 * @param {ParCounts} pars
 * @param {Grade | null} deal the hand to name on the chart
 */
export function parPanel(cards, { counts, lost, sampled }, deal) {
  const total = counts.reduce((sum, hands) => sum + hands, lost);
  // A sample may have no hand as hard as the one that is named.
  const highestPar = Math.max(counts.length - 1, deal?.par ?? 0);
  const longest = Math.max(...counts, lost);

  /**
   * @param {number | null} par null for the hands that are lost
   * @param {number} hands
   */
  function row(par, hands) {
    const hasDeal = deal !== null && deal.par === par;
    const colour = par === null ? "" : scaleStyle(par / Math.max(highestPar, 1));
    const bar = h("i", { style: `--share: ${hands / longest}; ${colour}` });
    return h(
      "tr",
      { class: hasDeal && "marked" },
      h("th", { scope: "row" }, par ?? "lost"),
      h("td", {}, hands.toLocaleString("en")),
      h("td", {}, bar, hasDeal && h("b", {}, handText(deal.hand))),
    );
  }

  const body = h("tbody");
  for (let par = 0; par <= highestPar; par++) body.append(row(par, counts[par] ?? 0));
  if (lost > 0) body.append(row(null, lost));
  const headings = ["Par", "Hands", "Share"].map((name) => h("th", { scope: "col" }, name));
  const caption = `${sampled ? "A sample of" : "All"} ${count(total, "hand")}, by the length of the shortest game.`;
  return h(
    "div",
    { class: "panel stack tight" },
    h("h2", {}, `Par with ${cards} cards`),
    h("p", { class: "aside" }, caption),
    h("table", { class: "par-chart" }, h("thead", {}, h("tr", {}, ...headings)), body),
  );
}
