// A chapter's panel: its picture, its line, and a link to each of its hands.

import { Board } from "../board.js";
import { h } from "../dom.js";
import { starRow, starsOn } from "./progress.js";

/** @import { Illustration } from "seesaw/protocol" */
/** @import { Stage } from "./progress.js" */

/** @param {Illustration} illustration */
function picture({ hand, arcs, pivot, tags }) {
  const board = new Board();
  board.show(hand);
  board.mark({ pivot, tags: Object.fromEntries(tags), arcs: arcs.map(([from, to]) => ({ from, to })) });
  // The chapter's line says what the picture shows.
  return h("div", { class: "picture", "aria-hidden": "true" }, board.element);
}

/**
 * @param {Stage} stage
 * @param {boolean} isCurrent
 */
function stageLink(stage, isCurrent) {
  const stars = starsOn(stage);
  const attributes = {
    class: `button stage ${stars > 0 ? "done" : ""}`,
    href: `#journey/${stage.number}`,
    "aria-current": isCurrent && "step",
  };
  return h("a", attributes, h("span", { class: "unseen" }, "Hand "), stage.number, starRow(stars));
}

/**
 * @param {Stage[]} stages the hands of one chapter
 * @param {Stage} [current] the hand on the table, or the next to play
 */
export function chapterPanel(stages, current) {
  const { chapter, chapterNumber } = stages[0];
  const links = stages.map((stage) => stageLink(stage, stage === current));
  return h(
    "section",
    { class: "panel chapter" },
    h("div", {}, h("p", { class: "eyebrow" }, `Chapter ${chapterNumber}`), h("h2", {}, chapter.title)),
    picture(chapter.picture),
    h("p", {}, chapter.line),
    h("div", { class: "stages" }, ...links),
  );
}
