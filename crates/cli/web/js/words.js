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
  return { line, isSeesaw: named === variations[0] };
}

/**
 * What is said before the first move.
 * @param {string} prompt
 * @param {string | null} lost why the hand cannot be won, if it cannot
 * @param {boolean} secret whether that is for the player to find out
 */
export function openingLine(prompt, lost, secret) {
  if (secret) return `${prompt} Can this row be sorted?`;
  return lost ? `This hand cannot be won. ${lost}` : prompt;
}

/**
 * What is said when a card is picked up.
 * @param {number} card
 * @param {number[]} partners the cards whose places it can take
 */
export function partnersLine(card, partners) {
  if (partners.length === 0) return `The ${card} cannot move just now.`;
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(partners.map(String));
  return `The ${card} can take the place of ${list}.`;
}

/**
 * What is said when the row is sorted.
 * @param {number} moves
 * @param {number} par
 */
export function verdict(moves, par) {
  if (moves === 0) return "This hand is already sorted.";
  const sorted = `Sorted in ${count(moves, "move")}`;
  if (moves === par) return `${sorted}. That is par: no game is shorter.`;
  return `${sorted}, ${moves - par} over par.`;
}

/**
 * What is said of a move that was made after a hint.
 * @param {number | null} cost the moves that it added to the best game
 */
export function costLine(cost) {
  return cost ? `That cost ${count(cost, "move")}.` : "That is a best move.";
}
