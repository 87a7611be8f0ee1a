// Modal dialogs.

import { button, fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a modal dialog in place of any other. It leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const element = h("dialog", { "aria-label": title });
  const close = button("Close", () => element.close(), "quiet");
  fill(element, h("div", { class: "bar" }, h("h2", {}, title), close), ...children);
  element.addEventListener("close", () => element.remove());
  closeOnTapOutside(element);
  closeDialog();
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before something that cannot be taken back, and says whether to do it.
 * @param {string} title
 * @param {string} words what will happen
 * @param {string} verb the label of the button that agrees
 * @param {HTMLElement} [details] more to see before agreeing
 * @returns {Promise<boolean>}
 */
export function confirmed(title, words, verb, details) {
  const agree = button(verb, () => element.close("yes"), "primary");
  const element = dialog(title, h("p", {}, words), details, h("div", { class: "row" }, agree));
  element.classList.toggle("narrow", !details);
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

export function closeDialog() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}

/**
 * A drag that only ends outside, as when text is selected, leaves the dialog open.
 * @param {HTMLDialogElement} element
 */
function closeOnTapOutside(element) {
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX, clientY }) {
    if (target !== element) return false;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX < left || clientX > right || clientY < top || clientY > bottom;
  }

  let beganOutside = false;
  element.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  element.addEventListener("click", (event) => {
    if (beganOutside && isOutside(event)) element.close();
  });
}
