// Cards for a class to try swaps on. Unlike the game's table, they give no par, no partners and no verdict.

import { ARROW_KEYS, Board } from "../board.js";
import { fill, h } from "../dom.js";
import { ask, isSorted } from "../engine.js";
import { report } from "../notice.js";
import { animateRefusal } from "../swing.js";

/** @import { Hand } from "seesaw/protocol" */

export class LessonCards {
  board = new Board({
    tap: (place, isDouble) => this.#enqueue(() => this.#tap(place, isDouble)),
    lift: (place) => this.#enqueue(() => this.#hold(place)),
    letGo: () => this.#enqueue(() => this.#hold(null)),
    drop: (from, to) => this.#enqueue(() => this.#swap(from, to)),
  });
  talk = h("p", { class: "lesson-talk", role: "status" });
  /** @type {number | null} the place of the card that has been picked up */
  #held = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #onMove;

  /** @param {(before: Hand, after: Hand) => unknown} [onMove] */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** @param {Hand} hand */
  show(hand) {
    this.#held = null;
    this.board.show(hand);
    this.say("");
  }

  /** @param {string} words */
  say(words) {
    fill(this.talk, words);
  }

  /** @param {string} key in lower case */
  press(key) {
    const card = Number(key);
    if (this.board.hand.includes(card)) this.#enqueue(() => this.#tap(this.board.hand.indexOf(card) + 1));
    else if (key === "escape") this.#enqueue(() => this.#hold(null));
    else if (ARROW_KEYS.includes(key)) this.board.takeFocus();
  }

  /** @param {() => unknown} step runs after those before it */
  #enqueue(step) {
    this.#queue = this.#queue.then(step).catch(report);
  }

  /** @param {number | null} place */
  #hold(place) {
    this.#held = place;
    this.board.mark({ held: place });
  }

  /**
   * @param {number} place
   * @param {boolean} [isDouble] a second tap on the card that ended a swap must not begin another
   */
  async #tap(place, isDouble) {
    if (this.#held === place) this.#hold(null);
    else if (this.#held !== null) await this.#swap(this.#held, place);
    else if (!isDouble) this.#hold(place);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async #swap(from, to) {
    const { hand } = this.board;
    this.#hold(null);
    // The move is looked up and not played, since a game would end at the sorted row, which has moves too.
    const { game, legal } = await ask("play", { action: { deal: { hand } } });
    const move = legal.find(({ after }) => after[to - 1] === hand[from - 1]);
    if (move) {
      this.board.play(move);
      this.say(`You ${move.done}.${isSorted(move.after) ? " Sorted!" : ""}`);
      this.#onMove?.(move.before, move.after);
      return;
    }
    const { refusal } = await ask("play", { game, action: { carry: { from, to } } });
    this.board.mark({ arcs: [{ from, to, look: "barred" }] });
    animateRefusal([this.board.cards[from - 1], this.board.cards[to - 1]]);
    this.say(`Not allowed: ${refusal?.words}.`);
  }
}
