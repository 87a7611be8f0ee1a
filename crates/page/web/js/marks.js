// What is drawn over a row of cards: words on the cards, and arcs from one card to another.

import { svg } from "./dom.js";

/** @import { Hand, ShownMove } from "seesaw/protocol" */
/** @typedef {{from: number, to: number, look?: "faint" | "barred"}} Arc a curve between two places */
/**
 * @typedef {object} Marks what is drawn over the cards; places count from 1
 * @property {number | null} [held] the place of the card that has been picked up
 * @property {number} [taken] the place of a card that has left the row, and so is not home
 * @property {Record<number, string>} [tags] a word for some cards, by card
 * @property {number[]} [dimmed] cards that are out of the question
 * @property {Arc[]} [arcs]
 * @property {number | null} [pivot] the place of the pivot
 */

// Arcs are drawn in a box of height 1, with y downwards. These figures follow the cards' heights in board.css.
/** Where an arc ends, just above the shortest card. */
const ABOVE_SHORTEST = 0.58;
/** How much taller the tallest card is than the shortest. */
const HEIGHT_RANGE = 0.39;

/**
 * The marks that show a move before it is made.
 * @param {ShownMove} move
 * @returns {Marks}
 */
export function marksOf({ before, after, pivot }) {
  const arcs = [];
  for (const [index, card] of before.entries()) {
    if (after[index] !== card) arcs.push({ from: index + 1, to: after.indexOf(card) + 1 });
  }
  const tags = pivot === null ? {} : { [before[pivot - 1]]: "pivot" };
  return { arcs, pivot, tags };
}

/**
 * The SVG paths of some arcs. Two cards that swap have an arc each way, and only one is drawn.
 * @param {Arc[]} arcs
 * @param {Hand} hand
 */
export function drawArcs(arcs, hand) {
  const paths = [];
  for (const arc of arcs) {
    const hasReverse = arcs.some((other) => other.from === arc.to && other.to === arc.from);
    if (arc.from < arc.to || !hasReverse) paths.push(...drawArc(arc, hand));
  }
  return paths;
}

/**
 * A curve from the top of one card to the top of another, clear of the cards between, and a dot at each end.
 * @param {Arc} arc
 * @param {Hand} hand
 */
function drawArc({ from, to, look }, hand) {
  const tops = hand.map((card) => ABOVE_SHORTEST - (HEIGHT_RANGE * (card - 1)) / (hand.length - 1));
  const left = Math.min(from, to);
  const right = Math.max(from, to);
  const middle = (left + right) / 2;
  const spanned = tops.slice(left - 1, right);
  const highestTop = Math.min(...spanned);
  // The curve rises straight up until it is above every card that it spans. A wider one then arches higher.
  const bend = highestTop - 0.02;
  const crest = highestTop - 0.07 - (0.12 * spanned.length) / hand.length;
  const rise = `M${left} ${tops[left - 1]}V${bend}`;
  const arch = `Q${left} ${crest} ${middle} ${crest}T${right} ${bend}`;
  const fall = `V${tops[right - 1]}`;
  const ends = `M${from} ${tops[from - 1]}h0M${to} ${tops[to - 1]}h0`;
  const classes = look ?? "";
  return [
    svg("path", { class: classes, d: rise + arch + fall }),
    svg("path", { class: `${classes} ends`, d: ends }),
  ];
}
