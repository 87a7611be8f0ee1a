// One gesture on a card, from the pointer going down to its release: a tap, a drop, or neither.

/** @typedef {"tap" | "let go" | number} Outcome a number is the place, from 1, on which the card was dropped */
/**
 * @typedef {object} Listeners
 * @property {() => void} lift the gesture has become a drag
 * @property {(outcome: Outcome) => void} end is called exactly once
 */

/** The pixels that a mouse may stray in a tap. */
const MOUSE_SLOP = 8;
/** The pixels that a finger or a pen may stray in a tap. */
const FINGER_SLOP = 16;
/** The pixels by which a card's foot may clear the top of another, and still be dropped on it. */
const CLEARANCE = 24;
/** How far below its place a card may be dropped, as a share of the row's height. */
const DEPTH = 0.5;
/** A card that has gone this many pixels up or down, and much less far sideways, was meant as a scroll. */
const SCROLL_LENGTH = 48;
/** How many times as far as sideways that is. */
const SCROLL_STEEPNESS = 2.5;

/**
 * The place that a card lies over, once it has been moved by `x` and `y` pixels, or null if it is over no
 * other. What counts is the middle of the card, wherever on it the pointer is.
 * @param {HTMLElement[]} slots
 * @param {number} from
 * @param {number} x
 * @param {number} y
 */
function targetOf(slots, from, x, y) {
  const { width, height } = slots[from - 1].getBoundingClientRect();
  const isScroll = Math.abs(y) > Math.max(SCROLL_LENGTH, SCROLL_STEEPNESS * Math.abs(x));
  if (isScroll || y > DEPTH * height) return null;
  const place = from + Math.round(x / width);
  // A card that overshoots an end of the row by one place still means that end.
  if (place < 0 || place > slots.length + 1) return null;
  const withinRow = Math.min(Math.max(place, 1), slots.length);
  const cardBelow = /** @type {HTMLElement} */ (slots[withinRow - 1].firstElementChild);
  const isAboveIt = -y > cardBelow.offsetHeight + CLEARANCE;
  return withinRow === from || isAboveIt ? null : withinRow;
}

/**
 * The place of another card that the pointer itself is on, or null. A tall card that is held by its top
 * goes far down to reach a short one.
 * @param {HTMLElement[]} slots
 * @param {number} from
 * @param {PointerEvent} event
 */
function placeUnder(slots, from, { clientX, clientY }) {
  for (const [index, slot] of slots.entries()) {
    const { left, right, top, bottom } = /** @type {HTMLElement} */ (
      slot.firstElementChild
    ).getBoundingClientRect();
    const isOnIt = left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
    if (isOnIt && index + 1 !== from) return index + 1;
  }
  return null;
}

/**
 * Makes a card follow a pointer that has gone down on it, and marks the place where it would be dropped.
 * The offset is kept on the slot, so it outlives a redrawing of the card.
 * @param {PointerEvent} down
 * @param {HTMLElement[]} slots one for each place
 * @param {number} from
 * @param {Listeners} listeners
 * @returns {() => void} ends the gesture with nothing done
 */
export function followPointer(down, slots, from, { lift, end }) {
  const slot = slots[from - 1];
  const slop = down.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
  const listening = new AbortController();
  let isDrag = false;
  /** @type {number | null} */
  let target = null;

  /** @param {number | null} place */
  function aimAt(place) {
    target = place;
    for (const [index, other] of slots.entries()) other.classList.toggle("target", index + 1 === place);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const x = event.clientX - down.clientX;
    const y = event.clientY - down.clientY;
    if (!isDrag && Math.hypot(x, y) >= slop) {
      isDrag = true;
      // The card may still be in flight from the last move.
      for (const animation of slot.getAnimations({ subtree: true })) animation.finish();
      lift();
    }
    slot.classList.add("dragged");
    slot.style.setProperty("--offset", `${x}px ${y}px`);
    if (isDrag)
      aimAt(targetOf(slots, from, x, y) ?? (y > SCROLL_LENGTH ? placeUnder(slots, from, event) : null));
  }

  /** @param {Outcome} outcome */
  function finish(outcome) {
    listening.abort();
    aimAt(null);
    slot.classList.remove("dragged");
    end(outcome);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    follow(event);
    finish(isDrag ? (target ?? "let go") : "tap");
  }

  const cancel = () => finish("let go");

  /**
   * @param {"pointermove" | "pointerup" | "pointercancel" | "lostpointercapture"} type
   * @param {(event: PointerEvent) => void} listener is told only of this gesture's pointer
   */
  function listen(type, listener) {
    /** @param {PointerEvent} event */
    const filter = (event) => {
      if (event.pointerId === down.pointerId) listener(event);
    };
    document.addEventListener(type, filter, { signal: listening.signal });
  }

  slot.setPointerCapture(down.pointerId);
  listen("pointermove", follow);
  listen("pointerup", release);
  listen("pointercancel", cancel);
  listen("lostpointercapture", cancel);
  return cancel;
}
