// How cards move. The board is already drawn as it will be, so a move in flight never holds up the next.

import { h } from "./dom.js";

/** @import { ShownMove } from "seesaw/protocol" */
/** @typedef {{card: number, from: number, to: number}} Mover a card that changes place; places count from 0 */
/** @typedef {{x: number, y: number}} Point pixels from the foot of the first place, with y downwards */
/** @typedef {(angle: number) => Point} Path where a card is at each angle of half a turn */

const FRAMES = 30;
const TIMING = { duration: 760, easing: "cubic-bezier(.45, 0, .3, 1)" };
/** How far a card rises or dips, as a share of the row's height. */
const LIFT = 0.42;
/** The degrees by which a moving card leans at most. */
const LEAN = 12;
/** The share of its size that a moving card has lost half way. */
const SHRINK = 0.3;
/** How far a level plank reaches beyond the middles of its two cards together, in places. */
const OVERHANG = 0.8;

const prefersLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {(angle: number) => Keyframe} frameAt the frame for each angle from 0 to π */
function halfTurn(frameAt) {
  return Array.from({ length: FRAMES + 1 }, (_, frame) => frameAt((Math.PI * frame) / FRAMES));
}

/**
 * The cards that change places, from left to right as they end up.
 * @param {ShownMove} move
 * @returns {Mover[]}
 */
function moversOf({ before, after }) {
  const all = after.map((card, to) => ({ card, from: before.indexOf(card), to }));
  return all.filter(({ from, to }) => from !== to);
}

/**
 * The place, from 0, about which a plank turns. There is one only when two cards swap over their pivot.
 * @param {Mover[]} movers
 * @param {number | null} pivot its place from 1
 */
function fulcrumOf(movers, pivot) {
  if (movers.length !== 2 || pivot === null) return null;
  const place = pivot - 1;
  return movers[0].to < place && place < movers[1].to ? place : null;
}

/**
 * A half turn about a centre. The card's distance from it changes steadily from the old to the new.
 * @param {Mover} mover
 * @param {number} centre a place, or a point between two
 * @param {number} spacing the pixels from one place to the next
 * @param {number} depth the pixels by which it dips on the way; less than 0 to rise
 * @returns {Path}
 */
function pathAbout({ from, to }, centre, spacing, depth) {
  const firstArm = from - centre;
  const lastArm = centre - to;
  const meanArm = (firstArm + lastArm) / 2;
  return (angle) => {
    const arm = firstArm + ((lastArm - firstArm) * angle) / Math.PI;
    return {
      x: (centre + arm * Math.cos(angle)) * spacing,
      y: depth * (arm / meanArm) * Math.sin(angle),
    };
  };
}

/**
 * Swings the cards that have changed places. Two cards with a pivot between them ride a plank that turns
 * about it, and the higher card, being heavier, goes down. Other cards hop.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} cards in their new places
 * @param {ShownMove} move
 */
export function animateMove(row, cards, move) {
  if (prefersLessMotion()) return;
  const spacing = row.clientWidth / cards.length;
  const lift = row.clientHeight * LIFT;
  const movers = moversOf(move);
  const fulcrum = fulcrumOf(movers, move.pivot);
  const heaviest = Math.max(...movers.map(({ card }) => card));
  // This is 1 for a clockwise turn, and -1 for the other way.
  const direction = Math.sign(movers[0].card - movers[1].card);

  const paths = [];
  for (const mover of movers) {
    const centre = fulcrum ?? (mover.from + mover.to) / 2;
    const depth = mover.card === heaviest ? lift : -lift;
    const path = pathAbout(mover, centre, spacing, depth);
    cards[mover.to].animate(cardFrames(path, mover.to * spacing, direction), TIMING);
    paths.push(path);
  }
  if (fulcrum === null) return;

  // The other cards that the plank passes over fade for a moment.
  for (let place = movers[0].to + 1; place < movers[1].to; place++) {
    if (place !== fulcrum) cards[place].animate({ opacity: [1, 0.35, 0.35, 0.35, 1] }, TIMING);
  }
  const plank = h("span", { class: "plank" });
  const stand = h("span", { class: "fulcrum", style: `left: ${(fulcrum + 0.5) * spacing}px` });
  row.append(plank, stand);
  const turning = plank.animate(plankFrames(paths[0], paths[1], spacing, direction), TIMING);
  turning.onfinish = () => {
    plank.remove();
    stand.remove();
  };
}

/**
 * @param {Path} path
 * @param {number} restingX where the card is drawn, which is the end of its path
 * @param {number} direction
 */
function cardFrames(path, restingX, direction) {
  return halfTurn((angle) => {
    const { x, y } = path(angle);
    const lean = direction * LEAN * Math.sin(2 * angle);
    const size = 1 - SHRINK * Math.sin(angle);
    return { zIndex: 3, transform: `translate(${x - restingX}px, ${y}px) rotate(${lean}deg) scale(${size})` };
  });
}

/**
 * The frames of a plank whose ends follow two cards.
 * @param {Path} firstPath
 * @param {Path} secondPath
 * @param {number} spacing
 * @param {number} direction
 */
function plankFrames(firstPath, secondPath, spacing, direction) {
  return halfTurn((angle) => {
    const first = firstPath(angle);
    const second = secondPath(angle);
    const overhang = spacing * OVERHANG * Math.abs(Math.cos(angle));
    const length = Math.hypot(second.x - first.x, second.y - first.y) + overhang;
    // The slope runs on from 0 to π, so that the plank does not flip back as it passes the upright.
    const slope = direction * Math.atan2(Math.abs(second.y - first.y), first.x - second.x);
    const x = (first.x + second.x + spacing - length) / 2;
    const y = (first.y + second.y) / 2;
    return { width: `${length}px`, transform: `translate(${x}px, ${y}px) rotate(${slope}rad)` };
  });
}

/**
 * Plays the same frames on each card, one after another from the left.
 * @param {HTMLElement[]} cards
 * @param {Keyframe[]} frames
 * @param {{wait?: number, fill?: FillMode}} [options] `wait` is the milliseconds before the first card starts
 */
function ripple(cards, frames, { wait = 0, fill = "none" } = {}) {
  if (prefersLessMotion()) return;
  for (const [index, card] of cards.entries()) {
    card.animate(frames, { duration: 340, delay: wait + 40 * index, easing: "ease-out", fill });
  }
}

/** @param {HTMLElement[]} cards */
export function animateDeal(cards) {
  ripple(cards, [{ translate: "0 -18%", opacity: 0 }, {}], { fill: "backwards" });
}

/** @param {HTMLElement[]} cards */
export function animateWin(cards) {
  ripple(cards, [{}, { translate: "0 -16%" }, {}], { wait: TIMING.duration });
}

/** @param {HTMLElement[]} cards */
export function animateRefusal(cards) {
  ripple(cards, [{}, { rotate: "-4deg" }, { rotate: "4deg" }, {}]);
}
