// A row of cards on a shelf: drawing it, marking it, and picking cards by pointer and by keyboard.

import { cardFace, icon } from "./art.js";
import { fill, h, svg } from "./dom.js";
import { drawArcs } from "./marks.js";
import { animateMove } from "./swing.js";

/** @import { Hand, ShownMove } from "seesaw/protocol" */
/** @import { Marks } from "./marks.js" */
/**
 * @typedef {object} Handlers what to do when the player acts; places count from 1
 * @property {(place: number) => unknown} tap
 * @property {(from: number, to: number) => unknown} [drop] without it, cards cannot be dragged
 * @property {(place: number) => unknown} [lift] a drag has begun
 */

/** The pixels that a pointer may stray before a tap becomes a drag. */
const DRAG_THRESHOLD = 8;
/** With more cards than this, a phone has no room for a word across a card. */
const MAX_UNCROWDED = 9;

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
  #handlers;
  #dragging = false;

  /** @param {Handlers} [handlers] without them, the board is a picture */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#row.addEventListener("keydown", (event) => this.#moveFocus(event));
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

  /** @param {number} place */
  #newSlot(place) {
    const handlers = this.#handlers;
    if (!handlers) return h("span", { class: "slot", role: "img" });
    const slot = h("button", { type: "button", class: "slot", tabindex: place === 1 ? 0 : -1 });
    slot.addEventListener("click", () => {
      if (!this.#dragging) handlers.tap(place);
    });
    if (handlers.drop) slot.addEventListener("pointerdown", (event) => this.#drag(place, event));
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
   * Follows a pointer that has gone down on a card, until it is released.
   * @param {number} from
   * @param {PointerEvent} down
   */
  #drag(from, down) {
    if (down.button !== 0 || !down.isPrimary) return;
    const slot = this.#slots[from - 1];
    const card = this.cards[from - 1];
    const listeners = new AbortController();

    /** @param {PointerEvent} event */
    const follow = (event) => {
      const x = event.clientX - down.clientX;
      const y = event.clientY - down.clientY;
      if (!this.#dragging) {
        if (Math.hypot(x, y) < DRAG_THRESHOLD) return;
        this.#dragging = true;
        this.#handlers?.lift?.(from);
      }
      card.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px)`;
    };

    /** @param {PointerEvent} event */
    const release = (event) => {
      listeners.abort();
      card.classList.remove("dragged");
      card.style.transform = "";
      if (this.#dragging && event.type === "pointerup") {
        const to = this.#placeUnder(event);
        if (to !== null && to !== from) this.#handlers?.drop?.(from, to);
      }
      // The click that ends a drag comes next, and must not count as a tap.
      setTimeout(() => {
        this.#dragging = false;
      });
    };

    const { signal } = listeners;
    slot.setPointerCapture(down.pointerId);
    slot.addEventListener("pointermove", follow, { signal });
    slot.addEventListener("pointerup", release, { signal });
    slot.addEventListener("pointercancel", release, { signal });
  }

  /**
   * The place that a pointer is over, if any. It may be above or below the row by half the row's height.
   * @param {PointerEvent} event
   */
  #placeUnder({ clientX, clientY }) {
    const { left, width, top, bottom, height } = this.#row.getBoundingClientRect();
    if (clientY <= top - height / 2 || clientY >= bottom + height / 2) return null;
    const place = Math.ceil(((clientX - left) / width) * this.hand.length);
    return place >= 1 && place <= this.hand.length ? place : null;
  }
}
