// What two chapters write on the cards to make their idea visible.

import { h } from "../dom.js";
import { ask } from "../engine.js";

/** @import { GameState } from "seesaw/protocol" */

/**
 * A letter on each card that is not home, the same for all the cards of one cycle.
 * @param {GameState} state
 */
export function cycleTags({ hand, cycles }) {
  /** @type {Record<number, string>} */
  const tags = {};
  /** @type {number[]} */
  const seen = [];
  for (const [index, card] of hand.entries()) {
    if (card === index + 1) continue;
    if (!seen.includes(cycles[index])) seen.push(cycles[index]);
    tags[card] = "ABCDEFG"[seen.indexOf(cycles[index])];
  }
  return tags;
}

/** The five lines of advice, folded away. While they are open, the cards show their scores. */
export class ScoreKeeper {
  #lines = h("ol", { class: "lines" });
  element = h(
    "details",
    { class: "panel" },
    h("summary", {}, "Keep score, in five lines"),
    this.#lines,
    h("p", { class: "aside" }, "They make par in this chapter. Elsewhere they can take much longer."),
  );

  /** @param {GameState} state */
  async tags({ game, hand }) {
    if (!this.element.open) return {};
    const { lines, scores } = await ask("advice", { game });
    this.#lines.replaceChildren(...lines.map((line) => h("li", {}, line)));
    return Object.fromEntries(hand.map((card, index) => [card, `+${scores[index]}`]));
  }
}
