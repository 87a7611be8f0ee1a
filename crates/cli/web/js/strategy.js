// The lesson: a rule of thumb in five lines, and a table that keeps its score.

import { marksOf } from "./board.js";
import { button, enable, fill, h, heading } from "./dom.js";
import { ask, newSeed } from "./engine.js";
import { Table } from "./table.js";

const FIRST_HAND = [3, 1, 4, 6, 5, 2];
const CARDS = 7;

/** @returns {Promise<import("./main.js").View>} */
export async function strategyView() {
  const lines = h("ol", { class: "lines" });
  /** @type {import("./engine.js").Replies["advice"]} */
  let advice;

  const suggest = button("What would it play?", () => {
    if (!advice.swing) return;
    table.mark({ ...marksOf(advice.swing), tags: {} });
    table.say(
      `The strategy would ${advice.swing.words}, taking the total from ${advice.total} to ${advice.total_after}.`,
    );
  });
  const another = button(
    "Another hand",
    async () => table.deal(await ask("deal", { cards: CARDS, pick: "winnable", seed: newSeed() })),
    "quiet",
  );
  const table = new Table({
    hints: false,
    changed: async ({ game, hand, moves, won, swing }) => {
      const expected = advice?.swing?.after.join() === hand.join();
      advice = await ask("advice", { game });
      table.tags = Object.fromEntries(hand.map((card, at) => [card, `+${advice.scores[at]}`]));
      table.mark({});
      enable(suggest, Boolean(advice.swing));
      fill(lines, ...advice.lines.map((line) => h("li", {}, line)));
      if (won) return;
      const praise = swing && moves && expected ? "Just what the strategy plays. " : "";
      table.say(
        `${praise}The scores add up to ${advice.total}. Which swap leaves the least?`,
        `The row is ${hand.join(" ")}.`,
      );
    },
  });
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
