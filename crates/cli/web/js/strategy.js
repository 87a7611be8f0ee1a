// The lesson: a rule of thumb in five lines, and a table that keeps its score.

import { button, enable, fill, h, heading } from "./dom.js";
import { ask, handText, newSeed, sameHand } from "./engine.js";
import { marksOf } from "./marks.js";
import { CardTable } from "./table.js";

/** @import { Advice, GameState } from "seesaw/protocol" */
/** @import { View } from "./dom.js" */

const FIRST_HAND = [3, 1, 4, 6, 5, 2];
const CARDS = 7;

/** @returns {Promise<View>} */
export async function strategyView() {
  const table = new CardTable({ hints: false, onChange: showScores });
  const lines = h("ol", { class: "lines" });
  const suggest = button("What would it play?", showSuggestion);
  const another = button("Another hand", dealAnother, "quiet");
  /** @type {Advice | null} the advice for the hand on the table */
  let advice = null;

  function showSuggestion() {
    if (!advice?.swing) return;
    const { swing: move, total, total_after } = advice;
    // The pivot keeps its score, in place of the word "pivot".
    table.mark({ ...marksOf(move), tags: {} });
    table.say(`The strategy would ${move.words}, taking the total from ${total} to ${total_after}.`);
  }

  async function dealAnother() {
    const deal = await ask("deal", { cards: CARDS, pick: "winnable", seed: newSeed() });
    await table.deal(deal);
  }

  /** @param {GameState} state */
  async function showScores({ game, hand, moves, won, swing: lastMove }) {
    const advised = advice?.swing;
    const followedAdvice = advised && lastMove && moves > 0 && sameHand(advised.after, hand);
    advice = await ask("advice", { game });

    table.tags = {};
    for (const [index, card] of hand.entries()) table.tags[card] = `+${advice.scores[index]}`;
    table.mark({});
    enable(suggest, advice.swing !== null);
    fill(lines, ...advice.lines.map((line) => h("li", {}, line)));
    if (won) return;
    const praise = followedAdvice ? "Just what the strategy plays. " : "";
    const question = `The scores add up to ${advice.total}. Which swap leaves the least?`;
    table.say(praise + question, `The row is ${handText(hand)}.`);
  }

  await table.deal({ hand: FIRST_HAND });
  const element = h(
    "section",
    { class: "game" },
    h("div", { class: "bar" }, heading("Learn", "A winning strategy"), table.score),
    h(
      "div",
      { class: "lesson" },
      h("div", { class: "stack" }, table.element, h("div", { class: "row centred" }, suggest, another)),
      h(
        "div",
        { class: "panel stack" },
        h("h2", {}, "Beware of nearly home"),
        h(
          "p",
          {},
          "A card next to its home cannot step there: neighbours have no pivot between them. So keep score.",
        ),
        lines,
        h(
          "p",
          { class: "aside" },
          "This wins every hand of six or seven cards, though not always at par. ",
          h("a", { href: "#rule" }, "See the rule again."),
        ),
      ),
    ),
  );
  return { element, press: (key) => table.press(key) };
}
