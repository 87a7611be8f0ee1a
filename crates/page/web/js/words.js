// What the table says in its own words; the engine words the rest.

import { count } from "./dom.js";

/** @import { Grade, ShownMove, ShownRule } from "seesaw/protocol" */
/** @typedef {"move" | "undo" | "redo" | "restart" | "open"} Step what has just changed the table; to open is to deal or resume */

/**
 * What is said before the first move, and on coming back to a game: the goal, and how to begin.
 * @param {ShownRule} rule
 * @param {Grade} grade
 * @param {boolean} secret whether it is for the player to find out if the hand can be won
 */
export function openingLine({ is_seesaw, line }, { hand, lost }, secret) {
  const howTo = is_seesaw ? line : "Pick a card, and then its new place.";
  const order = `from 1 to ${hand.length}`;
  if (secret) return `Can this row be sorted, ${order}? ${howTo}`;
  if (lost) return `This hand cannot be won. ${lost}`;
  return `Sort the row, ${order}. ${howTo}`;
}

/**
 * The report of a move that was made or taken back, or "" after any other step. It is in the past tense,
 * since a hint is an order.
 * @param {Step} step
 * @param {ShownMove | null} move
 */
export function stepLine(step, move) {
  if (!move) return "";
  if (step === "undo") return "You took back a move.";
  return step === "redo" ? `You ${move.done} again.` : `You ${move.done}.`;
}

/**
 * What is said when a card is picked up.
 * @param {number} card
 * @param {number[]} partners the cards whose places it can take
 */
export function partnersLine(card, partners) {
  if (partners.length === 0) return `The ${card} cannot move just now.`;
  return `The ${card} can take the place of ${listOf(partners, "disjunction")}.`;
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

/**
 * Some things in a sentence, as in "1, 2 and 4".
 * @param {(number | string)[]} things
 * @param {"conjunction" | "disjunction"} [type] whether "and" joins them, or "or"
 */
export function listOf(things, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(things.map(String));
}
