// The map of a small game, on which a visitor stands at one hand.

import { button, count, fill, h, toggle } from "../dom.js";
import { handText, sameHand } from "../engine.js";
import { playHand } from "../play.js";
import { Sea, edgesAt } from "./sea.js";

/** @import { Hand, IslandMap } from "seesaw/protocol" */

/**
 * Where a hand lies, in words.
 * @param {IslandMap} map
 * @param {number} node
 */
function describeNode(map, node) {
  const { distance, class: island } = map.nodes[node];
  const hands = count(map.layout.islands[island].size, "hand");
  const bridges = count(edgesAt(map, node).length, "bridge");
  const here = `You are on this island of ${hands}, with ${bridges} to choose from.`;
  if (distance === null) return `${here} The sorted hand is on another, so you cannot win.`;
  if (distance === 0) return `${here} This is the sorted hand.`;
  return `${here} The sorted hand is ${count(distance, "move")} away.`;
}

export class MapPanel {
  #talk = h("p", { role: "status" });
  #action = h("span");
  #sea;
  #rule;

  /**
   * @param {IslandMap} map
   * @param {string} rule
   * @param {(hand: Hand) => unknown} onTap
   */
  constructor(map, rule, onTap) {
    const summary = `${count(map.nodes.length, "hand")} on ${count(map.layout.islands.length, "island")}`;
    const sea = new Sea(map, summary, (node) => onTap(map.nodes[node].hand));
    this.map = map;
    this.#sea = sea;
    this.#rule = rule;

    // A whole island is too small to read on a phone.
    const isNarrow = matchMedia("(width < 36rem)").matches;
    sea.zoom(isNarrow);
    new ResizeObserver(() => sea.centre()).observe(sea.element);
    const zoom = toggle("Zoom", isNarrow, (zoomed) => sea.zoom(zoomed));
    const game = `The game of ${map.nodes[0].hand.length} cards.`;
    this.element = h(
      "div",
      { class: "panel stack" },
      h("div", { class: "bar" }, h("h2", {}, summary), zoom),
      h("p", { class: "aside" }, `${game} Each line is a move, a bridge between two hands.`),
      sea.legend(),
      h("div", { class: "bar standing" }, this.#talk, this.#action),
      sea.element,
    );
  }

  /** @param {Hand} [wanted] if it is not on the map, the visitor stands nowhere */
  standOn(wanted = []) {
    const node = this.map.nodes.findIndex(({ hand }) => sameHand(hand, wanted));
    if (node < 0) {
      this.#sea.unmark();
      fill(this.#talk, "Tap a hand to stand on it.");
      fill(this.#action);
      return;
    }
    const { hand, distance } = this.map.nodes[node];
    this.#sea.mark(node);
    fill(this.#talk, h("b", {}, `${handText(hand)}. `), describeNode(this.map, node));
    fill(this.#action, distance !== 0 && button("Play it", () => playHand(hand, this.#rule)));
  }

  centre() {
    this.#sea.centre();
  }

  /** Scrolls the page to the marked hand. */
  scrollToHand() {
    this.element.querySelector(".here")?.scrollIntoView({ block: "center", inline: "center" });
  }
}
