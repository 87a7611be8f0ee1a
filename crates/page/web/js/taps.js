// A double tap on a button presses that button alone.
//
// The first tap often changes the page, so that the second would land on something else: on Hint in
// place of Next hand, on a card, or outside a dialog that has just opened. Such a second tap is dropped.

/** The most milliseconds from the end of one tap to the start of its double. */
const DOUBLE_TAP_TIME = 500;
/** The same for a mouse, which is quicker. */
const DOUBLE_CLICK_TIME = 300;
/** The most pixels between the two. */
const DOUBLE_TAP_DISTANCE = 30;

/** @type {{control: Element, x: number, y: number, time: number} | null} the last tap, if it was on a button */
let lastTap = null;
/** Whether the pointer that went down last is being ignored. */
let isDropping = false;

/** @param {PointerEvent} event */
export const doubleTapTime = ({ pointerType }) =>
  pointerType === "mouse" ? DOUBLE_CLICK_TIME : DOUBLE_TAP_TIME;

/**
 * The button or link that an event is on. Cards are not among them, since they stay where they are.
 * @param {Event} event
 */
function controlUnder({ target }) {
  return target instanceof Element ? target.closest("a, button:not(.slot)") : null;
}

/** @param {PointerEvent} event */
function isStrayDouble(event) {
  if (!lastTap || controlUnder(event) === lastTap.control) return false;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return event.timeStamp - lastTap.time < doubleTapTime(event) && distance < DOUBLE_TAP_DISTANCE;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  isDropping = isStrayDouble(event);
  if (isDropping) event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isByPointer = event.detail > 0;
  if (!isByPointer) return;
  if (isDropping) {
    isDropping = false;
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  const control = controlUnder(event);
  lastTap = control && { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
