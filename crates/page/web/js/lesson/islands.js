// The islands that a class has found, drawn large enough for a projector.

import { h } from "../dom.js";
import { handText } from "../engine.js";

/** @import { Findings, FoundIsland } from "./findings.js" */

/** Where the hands around an island's middle lie, in the order in which their bridges were found. */
const SIDES = ["east", "west", "south"];

/**
 * @typedef {object} Look
 * @property {number} [here] the hand that is marked
 * @property {(node: number) => unknown} [pick] without it, the hands are a picture
 * @property {boolean} [showsWinnable]
 */

/**
 * @param {Findings} findings
 * @param {number} node
 * @param {Look} look
 */
export function handTile({ map }, node, { here, pick }) {
  const cards = handText(map.nodes[node].hand);
  if (!pick) return h("b", { class: "hand-tile" }, cards);
  const attributes = { type: "button", class: "hand-tile", "aria-current": node === here && "true" };
  return h("button", { ...attributes, onclick: () => pick(node) }, cards);
}

/**
 * @param {Findings} findings
 * @param {FoundIsland} island
 * @param {Look} look
 */
export function drawIsland(findings, { hands, isWhole }, look) {
  const [middle, ...around] = hands;
  const label = isWhole ? "A whole island" : "An island so far";
  const element = h("div", { class: "isle", role: "group", "aria-label": label });
  element.classList.toggle("whole", isWhole);
  element.classList.toggle(
    "winnable",
    Boolean(look.showsWinnable) && findings.map.nodes[middle].distance !== null,
  );
  element.append(h("span", { class: "middle" }, handTile(findings, middle, look)));
  for (const [index, node] of around.entries()) {
    const bridge = h("i", { class: "bridge" });
    element.append(h("span", { class: SIDES[index] }, bridge, handTile(findings, node, look)));
  }
  return element;
}
