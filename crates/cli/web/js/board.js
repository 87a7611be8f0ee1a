// A row of cards on a shelf: drawing it, marking it, and picking cards by pointer and by keyboard.

import { cardFace, icon } from "./art.js";
import { fill, h, svg } from "./dom.js";
import { animateSwing } from "./swing.js";

/** @import { Hand, Swing } from "./engine.js" */
/**
 * @typedef {object} Marks what is drawn over the cards; places count from 1
 * @property {number} [held] the place of the card that has been picked up
 * @property {number} [taken] the place of a card that has left the row, and so is not home
 * @property {Record<number, string>} [tags] a word for some cards, by card
 * @property {number[]} [dimmed] cards that are out of the question
 * @property {{from: number, to: number, look?: "faint" | "barred"}[]} [arcs]
 * @property {number | null} [pivot] a place
 */
/**
 * @typedef {object} Handlers
 * @property {(place: number) => unknown} tap
 * @property {(from: number, to: number) => unknown} [drop] without it, cards cannot be dragged
 * @property {(place: number) => unknown} [lift] a drag has begun
 */

/** The pixels that a pointer may stray before a tap becomes a drag. */
const SLOP = 8;
/** With more cards than this, a phone has no room for a word across a card. */
const CROWD = 9;

/**
 * The marks that show a move before it is made.
 * @param {Swing} swing
 * @returns {Marks}
 */
export function marksOf({ before, after, pivot }) {
  const arcs = before.map((card, at) => ({ from: at + 1, to: after.indexOf(card) + 1 }));
  return {
    arcs: arcs.filter(({ from, to }) => from !== to),
    pivot,
    tags: pivot ? { [before[pivot - 1]]: "pivot" } : {},
  };
}

export class Board {
  /** @type {Hand} */
  hand = [];
  /** @type {HTMLElement[]} */
  #slots = [];
  #row = h("div", { class: "cards", role: "group", "aria-label": "The cards" });
  #arcs = svg("svg", { class: "arcs", preserveAspectRatio: "none", "aria-hidden": "true" });
  #ruler = h("div", { class: "ruler", "aria-hidden": "true" });
  element = h("div", { class: "board" }, this.#arcs, this.#row, this.#ruler);
  #handlers;
  #dragged = false;

  /** @param {Handlers} [handlers] without them, the board is a picture */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#row.addEventListener("keydown", (event) => this.#walk(event));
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
    const focused = this.#row.contains(document.activeElement);
    if (hand.length !== this.hand.length) {
      this.#slots = hand.map((_, at) => this.#slot(at + 1));
      fill(this.#row, ...this.#slots);
      if (focused) this.focus();
    }
    this.#row.querySelectorAll(".plank, .fulcrum").forEach((part) => part.remove());
    this.hand = hand;
    this.element.style.setProperty("--cards", String(hand.length));
    this.element.classList.toggle("crowded", hand.length > CROWD);
    this.#arcs.setAttribute("viewBox", `0.5 0 ${hand.length} 1`);
    hand.forEach((card, at) => fill(this.#slots[at], cardFace(card, hand.length)));
    this.mark({});
  }

  /**
   * Draws the hand after a move, and the move on its way there.
   * @param {Swing} swing
   */
  play(swing) {
    this.show(swing.after);
    animateSwing(this.#row, this.cards, swing);
  }

  /** @param {Marks} marks these replace the marks before */
  mark({ held, taken, tags = {}, dimmed = [], arcs = [], pivot }) {
    const ruler = this.hand.map((card, at) => {
      const [slot, place] = [this.#slots[at], at + 1];
      const partner = arcs.some(({ to, look }) => look === "faint" && to === place);
      const home = card === place && place !== taken;
      const notes = [home && "home", partner && "legal partner", tags[card]].filter(Boolean);
      slot.ariaLabel = [`Card ${card}`, `place ${place}`, ...notes].join(", ");
      if (this.#handlers) slot.ariaPressed = String(place === held);
      slot.classList.toggle("dimmed", dimmed.includes(card));
      slot.querySelector(".tag")?.remove();
      if (tags[card]) slot.firstElementChild?.append(h("span", { class: "tag" }, tags[card]));
      if (place === pivot) return h("span", {}, h("span", { class: "fulcrum" }));
      return h("span", {}, home ? h("span", { class: "home" }, icon("tick")) : place);
    });
    fill(this.#ruler, ...ruler);
    const single = arcs.filter(
      ({ from, to }) => from < to || !arcs.some((back) => back.from === to && back.to === from),
    );
    fill(this.#arcs, ...single.flatMap((arc) => this.#arc(arc)));
  }

  /** @param {number} [place] */
  focus(place = 1) {
    this.#slots[place - 1]?.focus({ preventScroll: true });
  }

  /**
   * A curve from the top of one card to the top of another, clear of the cards between.
   * @param {{from: number, to: number, look?: string}} arc
   */
  #arc({ from, to, look = "" }) {
    // The drawing's height is 1. As in board.css, the shortest card's top is at 0.61 and the tallest's at 0.22.
    const top = (/** @type {number} */ place) =>
      0.58 - (0.39 * (this.hand[place - 1] - 1)) / (this.hand.length - 1);
    const span = Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => top(Math.min(from, to) + step));
    const crest = Math.min(...span) - 0.07 - (0.12 * span.length) / this.hand.length;
    const [left, right] = [Math.min(from, to), Math.max(from, to)];
    const [middle, bend] = [(left + right) / 2, Math.min(...span) - 0.02];
    const d = `M${left} ${top(left)}V${bend}Q${left} ${crest} ${middle} ${crest}T${right} ${bend}V${top(right)}`;
    const ends = [from, to].map((place) => `M${place} ${top(place)}h0`).join("");
    return [svg("path", { class: look, d }), svg("path", { class: `${look} ends`, d: ends })];
  }

  /** @param {number} place */
  #slot(place) {
    const handlers = this.#handlers;
    if (!handlers) return h("span", { class: "slot", role: "img" });
    return h("button", {
      type: "button",
      class: "slot",
      tabindex: place === 1 ? 0 : -1,
      onclick: () => this.#dragged || handlers.tap(place),
      onpointerdown: handlers.drop && ((event) => this.#drag(place, event)),
    });
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const at = this.#slots.findIndex((slot) => slot === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#slots.at(to % this.#slots.length)?.focus();
  }

  /**
   * @param {number} from
   * @param {PointerEvent} down
   */
  #drag(from, down) {
    if (down.button !== 0 || !down.isPrimary) return;
    const [slot, card, listening] = [this.#slots[from - 1], this.cards[from - 1], new AbortController()];
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!this.#dragged && Math.hypot(x, y) < SLOP) return;
      if (!this.#dragged) this.#handlers?.lift?.(from);
      this.#dragged = true;
      card.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px)`;
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      listening.abort();
      card.classList.remove("dragged");
      card.style.transform = "";
      const { left, width, top, bottom, height } = this.#row.getBoundingClientRect();
      const to = Math.ceil(((event.clientX - left) / width) * this.hand.length);
      const near = event.clientY > top - height / 2 && event.clientY < bottom + height / 2;
      const landed = event.type === "pointerup" && near && to !== from && this.#slots[to - 1];
      if (this.#dragged && landed) this.#handlers?.drop?.(from, to);
      // The click that ends a drag comes next, and is no tap.
      setTimeout(() => (this.#dragged = false));
    };
    slot.setPointerCapture(down.pointerId);
    slot.addEventListener("pointermove", follow, listening);
    slot.addEventListener("pointerup", release, listening);
    slot.addEventListener("pointercancel", release, listening);
  }
}
