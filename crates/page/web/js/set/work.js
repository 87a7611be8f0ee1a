// What is stored of a pupil's work on a set of hands.
//
// A set is known by its hands, its rule and its title, so a link with hints and one without open the same work.

import { handText } from "../engine.js";
import { keysAfter, read, record, remove } from "../store.js";

/** @import { Link, PupilWork } from "seesaw/protocol" */

const PUPIL = {
  name: "",
  /** When the pupil took over from another. */
  started: 0,
  /** The index of the hand on the table. */
  opened: 0,
  /** The end of the link by which the set was last opened. */
  link: "",
  /** When the set was last opened or played. */
  touched: 0,
  /** Whether the pupil has taken any step. */
  begun: false,
  /** Whether every hand is settled. */
  finished: false,
  /** The number of steps that could show on a slip. */
  steps: 0,
  /** The code of a slip that the second release made, until the mark book has it. */
  code: "",
  /** Whether "New pupil" has been pressed, and nobody has said yet who is playing. */
  isAway: false,
  /** Whether the work has been handed in, and the pupil has not come back to it. */
  handedIn: false,
  /** Whether a view that gives answers has been open, or hints have been on. */
  sawHelp: false,
  /** Whether a step was taken after that. */
  hadHelp: false,
  /** Whether the pupil has dismissed the offer of a way back to the set. */
  dismissed: false,
};

/** The last slip that was made of the work. */
const SLIP = {
  code: "",
  text: "",
  /** The pupil's number of steps when it was made. */
  steps: -1,
  handedIn: false,
  /** The codes of the pupil's earlier slips that were never handed in, with spaces between them. */
  replaces: "",
  /** Whether the mark book has stored it. */
  isFiled: false,
};

const HAND = {
  won: false,
  /** The fewest moves of a win. */
  moves: 0,
  /** The saved game of the shortest win that was kept. Only the first release left any unkept. */
  best: "",
  /** The moves of that game. */
  bestMoves: 0,
  /** "right" or "wrong", once the pupil has claimed that the hand cannot be won. */
  claim: "",
  /** Whether the page said that the hand cannot be won, as it does when hints are on. */
  told: false,
};

/** The work on each set that has been opened in this browser. */
export function allWork() {
  const all = [];
  for (const key of keysAfter("set.")) {
    const [handTexts, ruleAndTitle, part] = key.split(".");
    if (part !== "pupil") continue;
    const [rule] = ruleAndTitle.split("&");
    const title = new URLSearchParams(ruleAndTitle).get("title");
    const hands = handTexts.split(",").map((text) => text.split(" ").map(Number));
    all.push(new SetWork({ hands, rule, title }));
  }
  return all;
}

export class SetWork {
  /** @param {Pick<Link, "hands" | "rule" | "title">} link */
  constructor({ hands, rule, title }) {
    this.hands = hands;
    this.rule = rule;
    this.title = title ?? "";
    this.indices = [...hands.keys()];
    // Dots part the pieces of a key.
    const titlePart = title ? `&title=${encodeURIComponent(title).replaceAll(".", "%2E")}` : "";
    this.key = `set.${hands.map(handText).join(",")}.${rule}${titlePart}`;
    this.pupil = record(`${this.key}.pupil`, PUPIL);
    this.slip = record(`${this.key}.slip`, SLIP);
  }

  /** @param {number} index */
  hand(index) {
    return record(`${this.key}.hand.${index}`, HAND);
  }

  /**
   * The storage key of a hand's saved game.
   * @param {number} index
   */
  gameKey(index) {
    return `${this.key}.hand.${index}.game`;
  }

  /** Text that changes when another pupil takes over. */
  whose() {
    const { name, started } = this.pupil.get();
    return `${name} ${started}`;
  }

  /** The index of the hand on the table. */
  opened() {
    const { opened } = this.pupil.get();
    return opened in this.hands ? opened : 0;
  }

  /**
   * Whether a hand is won, or known to be lost.
   * @param {number} index
   */
  isSettled(index) {
    const { won, claim, told } = this.hand(index).get();
    return won || told || claim === "right";
  }

  /** Whether there is anything that another pupil should not inherit. */
  hasWork() {
    const { begun, name } = this.pupil.get();
    return begun || name !== "";
  }

  hasWrongClaim() {
    return this.indices.some((index) => this.hand(index).get().claim === "wrong");
  }

  /**
   * Stores what came of a hand.
   * @param {number} index
   * @param {Partial<typeof HAND>} result
   */
  setResult(index, result) {
    this.hand(index).set(result);
    this.pupil.set({ finished: this.indices.every((other) => this.isSettled(other)) });
  }

  /** Notes that the pupil has done something that shows on the slip. */
  noteStep() {
    const { sawHelp, steps } = this.pupil.get();
    this.pupil.set({ begun: true, touched: Date.now(), steps: steps + 1, hadHelp: sawHelp });
  }

  /**
   * The work as the engine takes it, to make a slip.
   * @param {boolean} handedIn
   * @returns {PupilWork & {rule: string}}
   */
  forSlip(handedIn) {
    const hands = this.hands.map((deal, index) => {
      const { best, claim, told } = this.hand(index).get();
      const game = read(this.gameKey(index)) ?? "";
      return { deal, game, best, claimed: claim !== "", told };
    });
    const { name, hadHelp } = this.pupil.get();
    const made = Math.floor(Date.now() / 1000);
    const { title, rule } = this;
    // The second release asked for a name only at the end.
    return { name: name || "No name", title, made, handed_in: handedIn, had_help: hadHelp, hands, rule };
  }

  clear() {
    remove(...keysAfter(`${this.key}.`).map((rest) => `${this.key}.${rest}`));
  }
}
