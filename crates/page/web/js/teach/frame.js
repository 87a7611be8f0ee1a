// What the three parts of Teach have in common.

import { h, heading } from "../dom.js";

/** @import { Child, View } from "../dom.js" */

const PARTS = { teach: "Worksheets", lesson: "The lesson", class: "Mark book" };

/**
 * @param {keyof PARTS} part its address
 * @param {string} lede what it is for
 * @param {Child[]} children
 * @returns {View}
 */
export function teachFrame(part, lede, ...children) {
  const links = h("nav", { class: "parts", "aria-label": "Teach" });
  for (const [address, name] of Object.entries(PARTS)) {
    links.append(h("a", { href: `#${address}`, "aria-current": address === part && "page" }, name));
  }
  const element = h(
    "section",
    { class: `stack ${part}-part` },
    h("div", { class: "bar wraps screen-only" }, heading("For teachers", PARTS[part]), links),
    h("p", { class: "lede screen-only" }, lede),
    ...children,
  );
  return { element };
}
