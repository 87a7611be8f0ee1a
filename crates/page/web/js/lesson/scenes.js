// What the class works with at each step of the lesson.

import { button, dataTable, fill, h } from "../dom.js";
import { ask, remembered } from "../engine.js";
import { MapBuilder } from "./builder.js";
import { LessonCards } from "./cards.js";
import { Findings } from "./findings.js";
import { drawIsland } from "./islands.js";

/** @import { Hand } from "seesaw/protocol" */
/** @import { Step } from "./steps.js" */
/**
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {HTMLElement[]} [tools] its own buttons
 * @property {LessonCards} [cards] which take the keys
 * @property {(isShown: boolean) => unknown} [showAnswer]
 * @property {() => unknown} [refresh]
 */

const CARDS = 4;
/** The table of islands goes on to this many cards. */
const MOST_CARDS = 6;

const mapOfFour = remembered(() => ask("map", { cards: CARDS }));

/**
 * @param {Step} step
 * @param {boolean} isForPupils
 * @returns {Promise<Scene>}
 */
export async function sceneOf({ scene, hand }, isForPupils) {
  if (scene === "counts") return countsScene();
  if (scene === "cards" && hand) return cardsScene(hand);
  const findings = new Findings(await mapOfFour());
  if (scene === "finished map") return finishedMapScene(findings);
  return new MapBuilder(findings, isForPupils, hand);
}

/**
 * @param {Hand} hand
 * @returns {Scene}
 */
function cardsScene(hand) {
  const cards = new LessonCards();
  cards.show(hand);
  const element = h("div", { class: "lesson-cards" }, cards.board.element, cards.talk);
  return { element, cards, tools: [button("Start again", () => cards.show(hand))] };
}

/**
 * The whole map, whatever the class has found. It is not stored.
 * @param {Findings} findings
 * @returns {Scene}
 */
function finishedMapScene(findings) {
  for (const node of findings.unplaced()) findings.reveal(node);
  const largestFirst = findings.islands().sort((first, second) => second.hands.length - first.hands.length);
  const element = h("div", { class: "lesson-sea finished" });

  /** @param {boolean} showsWinnable */
  function showAnswer(showsWinnable) {
    fill(element, ...largestFirst.map((island) => drawIsland(findings, island, { showsWinnable })));
  }

  showAnswer(false);
  return { element, showAnswer };
}

/** @returns {Promise<Scene>} */
async function countsScene() {
  const counts = await ask("classes", {});
  const element = h("div", { class: "lesson-counts" });

  /** @param {boolean} isShown */
  function showAnswer(isShown) {
    const rows = [];
    for (const { n, hands, classes, identity } of counts) {
      if (n < CARDS || n > MOST_CARDS) continue;
      const isKnown = isShown || n === CARDS;
      rows.push(isKnown ? [n, hands, classes, identity] : [n, hands, "?", "?"]);
    }
    fill(element, dataTable(["Cards", "Hands", "Islands", "Can be won"], rows));
  }

  showAnswer(false);
  return { element, showAnswer };
}
