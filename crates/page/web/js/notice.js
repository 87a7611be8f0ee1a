// The messages above the view: a notice about this view, and banners that stay from one view to the next.

import { button, fill, h, sentence } from "./dom.js";
import { Unreachable, engineEvents } from "./engine.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const banners = /** @type {HTMLElement} */ (document.getElementById("banners"));
/** Whether the notice says that the engine cannot be reached. */
let isAboutOutage = false;

/**
 * Shows a message until it is dismissed.
 * @param {string} message
 * @param {HTMLElement} [action] a button that does something about it
 */
export function notify(message, action) {
  isAboutOutage = false;
  fill(notice, messageBar(message, action, clearNotice));
}

/**
 * @param {string} message
 * @param {HTMLElement | undefined} action
 * @param {() => unknown} dismiss
 */
function messageBar(message, action, dismiss) {
  return h("div", { class: "bar" }, h("p", {}, message), action, button("Dismiss", dismiss, "quiet"));
}

/**
 * Shows a message in place of any other on this topic.
 * @param {string} topic
 * @param {string} message
 * @param {HTMLElement} action
 * @param {() => unknown} [onDismiss]
 */
export function showBanner(topic, message, action, onDismiss) {
  removeBanner(topic);
  const bar = messageBar(message, action, () => {
    removeBanner(topic);
    onDismiss?.();
  });
  bar.dataset.topic = topic;
  banners.append(bar);
}

/** @param {string} topic */
export function removeBanner(topic) {
  banners.querySelector(`[data-topic="${topic}"]`)?.remove();
}

export function clearNotice() {
  isAboutOutage = false;
  fill(notice);
}

/**
 * Says what went wrong. If the engine could not be reached, the message goes as soon as it answers again.
 * @param {unknown} error
 * @param {HTMLElement} [action]
 */
export function report(error, action) {
  notify(sentence(error), action);
  isAboutOutage = error instanceof Unreachable;
}

engineEvents.addEventListener("answered", () => {
  if (isAboutOutage) clearNotice();
});
