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
 * What is said before the first move.
 * @param {string} prompt
 * @param {string | null} lost why the hand cannot be won, if it cannot
 * @param {boolean} veiled whether that is for the player to find out
 */
export function openingLine(prompt, lost, veiled) {
  if (veiled) return `${prompt} Can this row be sorted?`;
  return lost ? `This hand cannot be won. ${lost}` : prompt;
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
  if (!moves) return "This hand is already sorted.";
  const sorted = `Sorted in ${count(moves, "move")}`;
  return moves === par
    ? `${sorted}. That is par: no game is shorter.`
    : `${sorted}, ${moves - par} over par.`;
}
