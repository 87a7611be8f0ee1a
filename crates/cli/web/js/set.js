// A teacher's set of hands, opened from a link.

import { icon } from "./art.js";
import { button, count, fill, h, heading } from "./dom.js";
import { spelt } from "./engine.js";
import { showReview } from "./review.js";
import { record } from "./store.js";
import { Table } from "./table.js";

/**
 * @param {import("./engine.js").Link} link
 * @returns {Promise<import("./main.js").View>}
 */
export async function setView({ hands, rule, hints }) {
  const name = `set.${hands.map(spelt).join(",")}.${rule}`;
  /** The fewest moves in which each hand has been won, or 0; and the hand on the table. */
  const fewest = record(`${name}.fewest`, Object.fromEntries(hands.map((_, index) => [index, 0])));
  const [title, list] = [
    h("div"),
    h("div", { class: "row centred", role: "group", "aria-label": "The hands" }),
  ];
  /** @param {number[]} deal */
  const indexOf = (deal) => hands.findIndex((hand) => spelt(hand) === spelt(deal));
  /** @param {number} index */
  const open = async (index) => {
    await table.deal({ hand: hands[index], rule });
    table.board.focus();
  };

  const table = new Table({
    saveAs: `${name}.game`,
    hints,
    won: ({ deal, moves }) =>
      fewest.set({ [indexOf(deal)]: Math.min(moves, fewest.get()[indexOf(deal)] || moves) }),
    changed: (state) => {
      const [present, scores] = [indexOf(state.deal), fewest.get()];
      const next = hands.findIndex((hand, index) => index !== present && !scores[indexOf(hand)]);
      fill(
        title,
        heading(
          `A set of ${count(hands.length, "hand")}${hints ? "" : " · no hints"}`,
          `Hand ${present + 1}`,
        ),
      );
      const tab = (/** @type {number[]} */ hand, /** @type {number} */ index) => {
        const moves = scores[indexOf(hand)];
        const done = moves ? [icon("tick"), h("small", {}, count(moves, "move"))] : [];
        const element = button([`Hand ${index + 1} `, ...done], () => open(index), "quiet");
        element.ariaCurrent = String(index === present);
        return element;
      };
      fill(list, ...hands.map(tab));
      fill(
        table.ending,
        state.won && hints && button("Review", () => showReview(state)),
        state.won &&
          (next < 0
            ? h("b", {}, "That is the whole set.")
            : button("Next hand", () => open(next), "primary")),
      );
    },
  });
  if (!(await table.resume())) await table.deal({ hand: hands[0], rule });
  const element = h(
    "section",
    { class: "game" },
    h("div", { class: "bar" }, title, table.score),
    table.element,
    list,
  );
  return { element, press: (key) => table.press(key) };
}
