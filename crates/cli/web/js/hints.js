// The Hint button, which gives a move away a step at a time: one card, then the move, then the reason.

import { icon } from "./art.js";
import { button, enable, fill } from "./dom.js";
import { ask } from "./engine.js";
import { marksOf } from "./marks.js";

/** @import { GameState, ShownHint } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */

/** The button's label after no step, one step and two steps. */
const LABELS = ["Hint", "Show", "Why?"];

export class Hints {
  /** @type {ShownHint | null} the hint for the hand on the table, once it has been asked for */
  given = null;
  #stepsShown = 0;

  /** @param {() => unknown} press */
  constructor(press) {
    this.button = button("", press, "tool");
  }

  /** @param {GameState} state the new hand on the table */
  reset({ won }) {
    this.given = null;
    this.#stepsShown = 0;
    this.#drawLabel();
    enable(this.button, !won);
  }

  /**
   * The next step: what to say, and what to draw.
   * @param {GameState} state
   * @returns {Promise<{words: string, marks?: Marks}>}
   */
  async next({ hand, rule }) {
    this.given ??= await ask("hint", { hand, rule });
    const { steps, card, swing: move } = this.given;
    this.#stepsShown = Math.min(this.#stepsShown + 1, steps.length);
    this.#drawLabel();
    // A lost hand has no move, and its one step says why.
    if (card === null || move === null) return { words: steps[0] };
    if (this.#stepsShown === 1) return { words: steps[0], marks: { tags: { [card]: "look" } } };
    return { words: steps.slice(1, this.#stepsShown).join(" "), marks: marksOf(move) };
  }

  #drawLabel() {
    const hasMore = this.given !== null && this.#stepsShown < this.given.steps.length;
    fill(this.button, icon("hint"), hasMore ? LABELS[this.#stepsShown] : LABELS[0]);
  }
}
