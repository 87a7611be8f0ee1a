// The bar bet: take one card from six, and see whether the rest can be won.

import { smallHand } from "./art.js";
import { Board } from "./board.js";
import { button, count, fill, h, heading } from "./dom.js";
import { ask, newSeed, spelt } from "./engine.js";
import { exploreHand } from "./explore.js";
import { handForm } from "./pickers.js";
import { playDeal } from "./play.js";
import { animateDeal } from "./swing.js";

/** Where players of the six-card game get stuck. */
const FIRST_HAND = "213456";
const CARDS = 6;

/** @returns {Promise<import("./main.js").View>} */
export async function betView() {
  const [talk, outcome] = [
    h("p", { class: "talk", role: "status" }),
    h("div", { class: "row centred ending" }),
  ];
  const odds = h("p");
  /** @type {import("./engine.js").Replies["bet"]} */
  let bet;
  /** @type {Record<number, string>} what became of each card that has been taken from this hand */
  let tags;

  /** @param {string} hand */
  const lay = async (hand) => {
    const laid = await ask("bet", { hand });
    if (laid.hand.length !== CARDS)
      throw new Error(`the bet is played with ${CARDS} cards, not ${laid.hand.length}`);
    [bet, tags] = [laid, {}];
    board.show(bet.hand);
    animateDeal(board.cards);
    fill(
      talk,
      "Tap a card to take it away.",
      h("span", { class: "unseen" }, ` The row is ${spelt(bet.hand)}.`),
    );
    fill(outcome);
  };
  /** @param {number} place */
  const take = (place) => {
    const { card, left, lost, distance } = bet.takings[bet.hand[place - 1] - 1];
    tags[card] = lost ? "lost" : "can win";
    board.mark({ tags, held: place, taken: place, dimmed: [card] });
    const verdict = lost
      ? `cannot be won. ${lost}`
      : distance
        ? `can be won in ${count(distance, "move")}.`
        : "are in order.";
    const found = bet.hopeless && Object.keys(tags).length === CARDS;
    talk.textContent = found
      ? "You have answered the challenge: this hand is lost whichever card is taken!"
      : `Without the ${card}, the other five ${verdict}`;
    const attempt = distance !== 0 && button("Try them", () => playDeal({ hand: left }));
    const island = lost && button("See the island", () => exploreHand(left));
    fill(outcome, h("span", {}, "Renumbered, they are"), smallHand(left), attempt, island);
  };
  /**
   * @param {number} from
   * @param {number} to
   */
  const rearrange = (from, to) => {
    const hand = [...bet.hand];
    [hand[from - 1], hand[to - 1]] = [hand[to - 1], hand[from - 1]];
    return lay(spelt(hand));
  };
  const shuffle = async () =>
    lay(spelt((await ask("deal", { cards: CARDS, pick: "any", seed: newSeed() })).hand));
  const board = new Board({ tap: take, drop: rearrange });

  await lay(FIRST_HAND);
  ask("odds").then(({ random, hopeless }) => {
    const reveal = button(
      "show me one",
      () => lay(spelt(hopeless[Math.floor(Math.random() * hopeless.length)])),
      "link",
    );
    const facts = `Taking the 6 leaves a lost hand ${random.lost} times in ${random.of}, and ${hopeless.length} hands answer the challenge: `;
    fill(odds, facts, reveal, ".");
  });
  const element = h(
    "section",
    { class: "game" },
    heading("The bar bet", "Take pity, take a card"),
    h(
      "p",
      { class: "lede" },
      "Six cards can always be sorted. When a friend is stuck, kindly remove one, and bet that they still can’t.",
    ),
    h("div", { class: "table" }, board.element, talk, outcome),
    h(
      "div",
      { class: "panel stack" },
      h("h2", {}, "The challenge"),
      h(
        "p",
        {},
        "Find a hand that is lost whichever card is taken. Drag cards to rearrange them freely, or type a hand, then try all six.",
      ),
      h(
        "div",
        { class: "row ends top" },
        handForm("Six cards", "3 1 4 6 5 2", "Lay them out", lay),
        button("Shuffle", shuffle),
      ),
      odds,
    ),
  );
  return { element };
}
