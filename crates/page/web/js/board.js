// A row of cards on a shelf: drawing it, marking it, and picking cards by pointer and by keyboard.

import { cardFace, icon } from "./art.js";
import { fill, h, svg } from "./dom.js";
import { followPointer } from "./drag.js";
import { drawArcs } from "./marks.js";
import { animateMove } from "./swing.js";
import { doubleTapTime } from "./taps.js";

/** @import { Hand, ShownMove } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */
/**
 * @typedef {object} Handlers what to do when the player acts; places count from 1
 * @property {(place: number, isDouble: boolean) => unknown} tap a double follows a tap on the same place at once
 * @property {(from: number, to: number) => unknown} drop
 * @property {(place: number) => unknown} [lift] a drag has begun
 * @property {() => unknown} [letGo] a drag has ended on no other card, or was interrupted
 */

/** A click within this many milliseconds of a pointer's release is the end of that same gesture. */
const CLICK_DELAY = 500;
/** With more cards than this, a phone has no room for a word across a card. */
const MAX_UNCROWDED = 9;

/** The keys, in lower case, that bring the focus to the row from anywhere in a view. */
export const ARROW_KEYS = ["arrowleft", "arrowright"];

export class Board {
  /** @type {Hand} */
  hand = [];
  /** @type {HTMLElement[]} one for each place, with that place's card inside */
  #slots = [];
  #row = h("div", { class: "cards", role: "group", "aria-label": "The cards" });
  #arcs = svg("svg", { class: "arcs", preserveAspectRatio: "none", "aria-hidden": "true" });
  /** The line under the cards, which numbers the places. */
  #ruler = h("div", { class: "ruler", "aria-hidden": "true" });
  element = h("div", { class: "board" }, this.#arcs, this.#row, this.#ruler);
  /** Whether the cards stay where they are, as they do after a win. */
  isLocked = false;
  #handlers;
  /** @type {{from: number, cancel: () => void} | null} the pointer that is down on a card */
  #gesture = null;
  /** When the last gesture ended, by the clock of events. */
  #releasedAt = -Infinity;
  /** The place that a pointer last tapped. */
  #lastTapped = 0;

  /** @param {Handlers} [handlers] without them, the board is a picture */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#row.addEventListener("pointerup", ({ timeStamp }) => {
      this.#releasedAt = timeStamp;
    });
    this.#row.addEventListener("keydown", (event) => {
      this.#releasedAt = -Infinity;
      this.#moveFocus(event);
    });
    // The Tab key stops at one card only: the one that last had the focus.
    this.#row.addEventListener("focusin", ({ target }) => {
      for (const slot of this.#slots) slot.tabIndex = slot === target ? 0 : -1;
    });
  }

  /** The cards' elements, from left to right. */
  get cards() {
    return this.#slots.map((slot) => /** @type {HTMLElement} */ (slot.firstElementChild));
  }

  /**
   * Draws a hand, without marks. The slots stay, and so does the focus.
   * @param {Hand} hand
   */
  show(hand) {
    if (this.#gesture) {
      const index = this.#gesture.from - 1;
      const isSameCard = hand.length === this.hand.length && hand[index] === this.hand[index];
      if (!isSameCard) this.cancelDrag();
    }
    if (hand.length !== this.hand.length) {
      const hadFocus = this.#row.contains(document.activeElement);
      this.#slots = hand.map((_, index) => this.#newSlot(index + 1));
      fill(this.#row, ...this.#slots);
      if (hadFocus) this.focus();
    }
    // The last move may still be in flight.
    for (const part of this.#row.querySelectorAll(".plank, .fulcrum")) part.remove();
    this.hand = hand;
    this.element.style.setProperty("--cards", String(hand.length));
    this.element.classList.toggle("crowded", hand.length > MAX_UNCROWDED);
    this.#arcs.setAttribute("viewBox", `0.5 0 ${hand.length} 1`);
    for (const [index, card] of hand.entries()) fill(this.#slots[index], cardFace(card, hand.length));
    this.mark({});
  }

  /**
   * Draws the hand after a move, and the move on its way there.
   * @param {ShownMove} move
   */
  play(move) {
    this.show(move.after);
    animateMove(this.#row, this.cards, move);
  }

  /** @param {Marks} marks these replace the marks before */
  mark({ held, taken, tags = {}, dimmed = [], arcs = [], pivot }) {
    fill(this.#ruler);
    for (const [index, card] of this.hand.entries()) {
      const slot = this.#slots[index];
      const place = index + 1;
      const tag = tags[card];
      const isHome = card === place && place !== taken;
      const isPartner = arcs.some(({ to, look }) => look === "faint" && to === place);

      const label = [`Card ${card}`, `place ${place}`];
      if (isHome) label.push("home");
      if (isPartner) label.push("legal partner");
      if (tag) label.push(tag);
      slot.ariaLabel = label.join(", ");
      if (this.#handlers) slot.ariaPressed = String(place === held);

      slot.classList.toggle("dimmed", dimmed.includes(card));
      slot.querySelector(".tag")?.remove();
      if (tag) slot.firstElementChild?.append(h("span", { class: "tag" }, tag));

      if (place === pivot) {
        this.#ruler.append(h("span", {}, h("span", { class: "fulcrum" })));
      } else if (isHome) {
        this.#ruler.append(h("span", {}, h("span", { class: "home" }, icon("tick"))));
      } else {
        this.#ruler.append(h("span", {}, place));
      }
    }
    fill(this.#arcs, ...drawArcs(arcs, this.hand));
  }

  /** @param {number} [place] */
  focus(place = 1) {
    this.#slots[place - 1]?.focus({ preventScroll: true });
  }

  /** Brings the focus to the row, at the card that last had it, unless it is there already. */
  takeFocus() {
    if (this.#row.contains(document.activeElement)) return;
    this.#slots.find((slot) => slot.tabIndex === 0)?.focus();
  }

  cancelDrag() {
    this.#gesture?.cancel();
  }

  /** @param {number} place */
  #newSlot(place) {
    const handlers = this.#handlers;
    if (!handlers) return h("span", { class: "slot", role: "img" });
    const slot = h("button", { type: "button", class: "slot", tabindex: place === 1 ? 0 : -1 });
    slot.addEventListener("pointerdown", (event) => this.#beginGesture(place, event, handlers));
    // A pointer's taps are told from its drags by the gesture. Clicks are for keys and screen readers.
    slot.addEventListener("click", ({ timeStamp }) => {
      const endsGesture = timeStamp - this.#releasedAt < CLICK_DELAY;
      if (!endsGesture && !this.#gesture) handlers.tap(place, false);
    });
    return slot;
  }

  /**
   * The arrow keys go along the row and round its ends, and Home and End go to the ends.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const count = this.#slots.length;
    const from = this.#slots.findIndex((slot) => slot === event.target);
    const targets = {
      ArrowLeft: (from + count - 1) % count,
      ArrowRight: (from + 1) % count,
      Home: 0,
      End: count - 1,
    };
    const to = /** @type {Record<string, number | undefined>} */ (targets)[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#slots[to].focus();
  }

  /**
   * @param {number} from the place on which a pointer has gone down
   * @param {PointerEvent} down
   * @param {Handlers} handlers
   */
  #beginGesture(from, down, handlers) {
    if (down.button !== 0 || !down.isPrimary || this.#gesture || this.isLocked) return;
    const isDouble = from === this.#lastTapped && down.timeStamp - this.#releasedAt < doubleTapTime(down);
    const cancel = followPointer(down, this.#slots, from, {
      lift: () => handlers.lift?.(from),
      end: (outcome) => {
        this.#gesture = null;
        this.#lastTapped = outcome === "tap" ? from : 0;
        if (outcome === "tap") handlers.tap(from, isDouble);
        else if (outcome === "let go") handlers.letGo?.();
        else handlers.drop(from, outcome);
      },
    });
    this.#gesture = { from, cancel };
  }
}
