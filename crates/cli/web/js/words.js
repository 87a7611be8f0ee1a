// What the table says in its own words; the engine words the rest.

import { count } from "./dom.js";
import { menu } from "./engine.js";

/**
 * The rule in one line, and whether it is the see-saw rule.
 * @param {string} rule
 */
export async function ruleLine(rule) {
  const { variations } = await menu;
  const named = variations.find((variation) => variation.rule === rule);
  const line =
    named?.line ??
    `The rule is ${rule}: cards in the order of one pattern may be put in the order of another.`;
  return { line, usual: named === variations[0] };
}

/**
 * @param {number} card
 * @param {number[]} partners
 */
export function partnersLine(card, partners) {
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(partners.map(String));
  return list ? `The ${card} can take the place of ${list}.` : `The ${card} cannot move just now.`;
}

/**
 * @param {number} moves
 * @param {number} par
 */
export function verdict(moves, par) {
  const sorted = `Sorted in ${count(moves, "move")}`;
  return moves === par
    ? `${sorted}. That is par: no game is shorter.`
    : `${sorted}, ${moves - par} over par.`;
}
