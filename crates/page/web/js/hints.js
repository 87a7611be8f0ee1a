// The Hint button, which gives a move away a step at a time: one card, then the move, then the reason.

import { icon } from "./art.js";
import { button, enable, fill } from "./dom.js";
import { ask, handText } from "./engine.js";
import { marksOf } from "./marks.js";
import { record } from "./store.js";

/** @import { GameState, ShownHint } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */

/** The button's label after no step, one step and two steps. */
const LABELS = ["Hint", "Show", "Why?"];

export class Hints {
  /** @type {ShownHint | null} the hint for the hand on the table, once it has been asked for */
  given = null;
  #stepsShown = 0;
  /** The last deal that had a hint, and the hands of it that did, so that the same hint counts only once. */
  #hinted;

  /**
   * @param {string | undefined} gameKey where the game is saved, if it is
   * @param {() => unknown} press
   */
  constructor(gameKey, press) {
    this.button = button("", press, "tool");
    this.#hinted = gameKey ? record(`${gameKey}.hinted`, { deal: "", hands: "" }) : null;
  }

  /** @param {GameState} state */
  #hintedHands({ deal, rule, hints }) {
    const stored = this.#hinted?.get();
    return hints > 0 && stored?.deal === `${handText(deal)} ${rule}` ? stored.hands.split(",") : [];
  }

  /** @param {GameState} state */
  wasGiven(state) {
    return this.given !== null || this.#hintedHands(state).includes(handText(state.hand));
  }

  /** @param {GameState} state as it was before its hint was counted */
  noteGiven(state) {
    const hands = [...this.#hintedHands(state), handText(state.hand)];
    this.#hinted?.set({ deal: `${handText(state.deal)} ${state.rule}`, hands: hands.join(",") });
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
