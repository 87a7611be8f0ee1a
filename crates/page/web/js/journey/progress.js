// The journey's hands in order, and the stars that a player has won on them.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { ask, remembered } from "../engine.js";
import { record } from "../store.js";

/** @import { Chapter } from "seesaw/protocol" */
/**
 * @typedef {object} Stage one hand of the journey
 * @property {number} number from 1, through the whole journey
 * @property {string} hand
 * @property {Chapter} chapter
 * @property {number} chapterNumber from 1
 */

export const MOST_STARS = 3;
/** A win within this many moves of par, which is one slip, still gets two stars. */
const NEAR_PAR = 2;

export const journey = remembered(async () => {
  const chapters = await ask("journey", {});
  /** @type {Stage[]} */
  const stages = [];
  for (const [index, chapter] of chapters.entries()) {
    for (const hand of chapter.hands) {
      stages.push({ number: stages.length + 1, hand, chapter, chapterNumber: index + 1 });
    }
  }
  return { chapters, stages };
});

/** @param {Stage} stage */
const progress = ({ hand }) => record(`journey.${hand}`, { stars: 0 });

/**
 * The most stars that have been won on a hand.
 * @param {Stage} stage
 */
export function starsOn(stage) {
  const { stars } = progress(stage).get();
  return [1, 2, MOST_STARS].includes(stars) ? stars : 0;
}

/**
 * @param {Stage} stage
 * @param {number} stars they are kept if they are the most so far
 */
export function award(stage, stars) {
  if (stars > starsOn(stage)) progress(stage).set({ stars });
}

/**
 * @param {number} overPar
 * @param {number} hints
 */
export function starsFor(overPar, hints) {
  if (overPar === 0 && hints === 0) return MOST_STARS;
  return overPar <= NEAR_PAR ? 2 : 1;
}

/** @param {number} stars */
export function starRow(stars) {
  const row = h("span", { class: "stars", role: "img", "aria-label": `${stars} of ${MOST_STARS} stars` });
  for (let place = 1; place <= MOST_STARS; place++) {
    const star = icon("star");
    star.classList.toggle("unearned", place > stars);
    row.append(star);
  }
  return row;
}
