// What a class has found of the map of four cards. A hand is named by its index among the map's nodes.

import { sameHand } from "../engine.js";
import { readJson, remove, write } from "../store.js";

/** @import { Hand, IslandMap } from "seesaw/protocol" */
/**
 * @typedef {object} FoundIsland hands that are joined by the bridges found so far
 * @property {number[]} hands the first has a bridge to each of the others
 * @property {boolean} isWhole whether the class knows that no bridge is missing
 */

const STORAGE_KEY = "lesson";

export function forgetFindings() {
  remove(STORAGE_KEY);
}

export const hasFindings = () => readJson(STORAGE_KEY)?.bridges?.length > 0;

/** @param {unknown} stored */
const listOrNothing = (stored) => (Array.isArray(stored) ? stored : []);

export class Findings {
  /** @type {Set<number>} the hands on the map, in the order in which they came */
  #placed = new Set();
  /** @type {Set<IslandMap["edges"][number]>} */
  #bridges = new Set();
  /** @type {Set<number>} the hands whose island is known to be whole */
  #whole = new Set();

  /** @param {IslandMap} map */
  constructor(map) {
    this.map = map;
  }

  /** Takes up what is stored. Anything that is not on the true map is damage, and is left out. */
  load() {
    const stored = readJson(STORAGE_KEY);
    const { nodes, edges } = this.map;
    const isNode = (/** @type {number} */ node) => Number.isInteger(node) && node in nodes;
    this.#placed = new Set(listOrNothing(stored?.placed).filter(isNode));
    this.#bridges.clear();
    this.#whole.clear();
    const bridges = listOrNothing(stored?.bridges).map(String);
    for (const edge of edges) {
      if (bridges.includes(String(edge))) this.addBridge(...edge);
    }
    for (const node of listOrNothing(stored?.whole).filter(isNode)) this.reveal(node);
  }

  save() {
    const stored = { placed: [...this.#placed], bridges: [...this.#bridges], whole: [...this.#whole] };
    write(STORAGE_KEY, JSON.stringify(stored));
  }

  /** @param {Hand} hand */
  nodeOf(hand) {
    return this.map.nodes.findIndex((node) => sameHand(node.hand, hand));
  }

  /** @param {number} node */
  place(node) {
    this.#placed.add(node);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  addBridge(from, to) {
    const edge = this.map.edges.find((ends) => ends.includes(from) && ends.includes(to));
    if (!edge) return;
    this.place(from);
    this.place(to);
    this.#bridges.add(edge);
  }

  /**
   * Whether every bridge of a hand's true island has been found.
   * @param {number} node
   */
  hasEveryBridge(node) {
    return this.#trueBridges(node).every((edge) => this.#bridges.has(edge));
  }

  /**
   * Puts a hand's whole island on the map.
   * @param {number} node
   */
  reveal(node) {
    this.place(node);
    this.#whole.add(node);
    for (const [from, to] of this.#trueBridges(node)) {
      this.addBridge(from, to);
      this.#whole.add(from).add(to);
    }
  }

  /** The hands that are not on the map yet. */
  unplaced() {
    return [...this.map.nodes.keys()].filter((node) => !this.#placed.has(node));
  }

  /** The hands whose island is not known to be whole, beginning with those on the map. */
  unfinished() {
    return [...this.#placed, ...this.unplaced()].filter((node) => !this.#whole.has(node));
  }

  /**
   * Every island of four cards is a star: one hand in the middle, and up to three around it. So is any part
   * of one that hangs together.
   * @returns {FoundIsland[]}
   */
  islands() {
    const islands = [];
    const drawn = new Set();
    for (const node of this.#placed) {
      if (drawn.has(node)) continue;
      const middle = this.#neighbours(node).find((other) => this.#neighbours(other).length > 1) ?? node;
      const hands = [middle, ...this.#neighbours(middle)];
      for (const hand of hands) drawn.add(hand);
      islands.push({ hands, isWhole: this.#whole.has(middle) });
    }
    return islands;
  }

  /** @param {number} node */
  #neighbours(node) {
    const own = [...this.#bridges].filter((ends) => ends.includes(node));
    return own.map(([from, to]) => (from === node ? to : from));
  }

  /** @param {number} node */
  #trueBridges(node) {
    const { nodes, edges } = this.map;
    return edges.filter(([from]) => nodes[from].class === nodes[node].class);
  }
}
