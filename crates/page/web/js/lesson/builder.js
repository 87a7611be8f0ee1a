// The map that a class builds: pick a hand, find its moves, and watch the islands form.

import { confirmed } from "../dialog.js";
import { button, count, enable, fill, h } from "../dom.js";
import { handText } from "../engine.js";
import { LessonCards } from "./cards.js";
import { forgetFindings } from "./findings.js";
import { drawIsland, handTile } from "./islands.js";

/** @import { Hand } from "seesaw/protocol" */
/** @import { Findings } from "./findings.js" */

export class MapBuilder {
  cards = new LessonCards((before, after) => this.#crossBridge(before, after));
  #sea = h("div", { class: "lesson-sea" });
  #tray = h("div", { class: "tray", role: "group", "aria-label": "Hands not yet on the map" });
  #revealButton = button("Reveal an island", () => this.#revealIsland());
  #findings;
  /** The hand that the cards show. */
  #here;
  /** @type {number | null} the hand whose island alone is shown, if the whole map is not */
  #only;

  /**
   * @param {Findings} findings
   * @param {boolean} isForPupils who must find each island for themselves
   * @param {Hand} [hand] to map only the island of this hand
   */
  constructor(findings, isForPupils, hand) {
    this.#findings = findings;
    this.#only = hand ? findings.nodeOf(hand) : null;
    findings.load();
    // The class comes to the map from the island of 1 2 4 3, and a pupil who comes by a link begins there too.
    this.#here = this.#only ?? findings.nodeOf([1, 2, 4, 3]);

    const check = button("Is this island whole?", () => this.#checkIsland());
    this.tools = [check];
    if (!hand && !isForPupils) this.tools.push(this.#revealButton);
    if (!hand) this.tools.push(button("Clear", () => this.#clear()));
    this.element = h(
      "div",
      { class: hand ? "builder one-island" : "builder" },
      h("div", { class: "builder-cards" }, this.cards.board.element, this.cards.talk),
      this.#sea,
      !hand && this.#tray,
    );
    this.#standOn(this.#here);
  }

  /** @param {boolean} isShown whether the answer about the one island is */
  showAnswer(isShown) {
    if (!isShown || this.#only === null) return;
    this.#findings.reveal(this.#only);
    this.#saveAndDraw();
  }

  /** Catches up with another tab. */
  refresh() {
    this.#findings.load();
    this.#findings.place(this.#here);
    this.#draw();
  }

  /** @param {number} node */
  #standOn(node) {
    this.#here = node;
    this.#findings.place(node);
    this.cards.show(this.#findings.map.nodes[node].hand);
    this.#saveAndDraw();
  }

  /** @param {number} node */
  #pick(node) {
    this.#standOn(node);
    this.cards.say(`Find the moves of ${handText(this.cards.board.hand)}.`);
    this.cards.board.focus();
  }

  /**
   * @param {Hand} before
   * @param {Hand} after
   */
  #crossBridge(before, after) {
    this.#here = this.#findings.nodeOf(after);
    this.#findings.addBridge(this.#findings.nodeOf(before), this.#here);
    this.#saveAndDraw();
  }

  #checkIsland() {
    if (!this.#findings.hasEveryBridge(this.#here)) {
      this.cards.say("Not yet: a bridge is missing. Try every hand on it.");
      return;
    }
    this.#findings.reveal(this.#here);
    this.#saveAndDraw();
    this.#announceIsland();
  }

  /** Reveals the island that is being worked on, or else the next. */
  #revealIsland() {
    const unfinished = this.#findings.unfinished();
    const node = unfinished.includes(this.#here) ? this.#here : unfinished[0];
    this.#findings.reveal(node);
    this.#standOn(node);
    this.#announceIsland();
  }

  #announceIsland() {
    const { nodes, layout } = this.#findings.map;
    const { size } = layout.islands[nodes[this.#here].class];
    const isFinished = this.#only === null && this.#findings.unfinished().length === 0;
    this.cards.say(`A whole island of ${count(size, "hand")}.${isFinished ? " The map is finished!" : ""}`);
  }

  async #clear() {
    if (!(await confirmed("Clear the map", "Every bridge that has been found is forgotten.", "Clear it")))
      return;
    forgetFindings();
    this.#findings.load();
    this.#standOn(this.#here);
  }

  #saveAndDraw() {
    this.#findings.save();
    this.#draw();
  }

  #draw() {
    const findings = this.#findings;
    const look = { here: this.#here, pick: (/** @type {number} */ node) => this.#pick(node) };
    const only = this.#only;
    const islands = findings.islands().filter(({ hands }) => only === null || hands.includes(only));
    fill(this.#sea, ...islands.map((island) => drawIsland(findings, island, look)));
    fill(this.#tray, ...findings.unplaced().map((node) => handTile(findings, node, look)));
    enable(this.#revealButton, findings.unfinished().length > 0);
  }
}
