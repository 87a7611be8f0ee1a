// A first visit: the rule, taught on three hands of par 1, 2 and 3.

import { marksOf } from "./board.js";
import { challenges } from "./dealer.js";
import { button, fill, h, heading } from "./dom.js";
import { ask, menu } from "./engine.js";
import { playDaily, playDeal } from "./play.js";
import { visits } from "./store.js";
import { Table } from "./table.js";

/** A title for each hand, what to do, and what it showed. */
const STEPS = [
  [
    "Sort the row",
    "Two cards may swap if a card between them is also between them in size. Tap the 3, then the 1.",
    "The 2 was the pivot: between them in place, and between them in size.",
  ],
  [
    "Any card between will do",
    "The pivot can lie anywhere between the two cards. Pick up the 5 and send it home.",
    "A tick under a card means that it is home.",
  ],
  [
    "Order matters",
    "The 4 and the 2 have no pivot yet. Find the three swaps that sort the row.",
    "That is the whole game. Par is the fewest moves that can do it.",
  ],
];

export const FIRST_HANDS = STEPS.length;

/** @returns {Promise<import("./main.js").View>} */
export async function welcomeView() {
  const { first_hands } = await menu;
  const [title, after] = [h("div"), h("div", { class: "stack" })];
  const skip = button("Skip to the daily deal", playDaily, "quiet");
  let step = STEPS[visits.get().firstHands] ? visits.get().firstHands : 0;

  const begin = async () => {
    await table.forget();
    await table.deal(await ask("grade", { hand: first_hands[step] }));
  };
  const next = async () => {
    step += 1;
    await begin();
    table.board.focus();
  };
  const table = new Table({
    won: () => visits.set({ firstHands: step + 1, taught: visits.get().taught || step + 1 === STEPS.length }),
    changed: async ({ won, moves, legal }) => {
      const [name, task, moral] = STEPS[step];
      const finished = won && step + 1 === STEPS.length;
      fill(title, heading(`How to play · ${step + 1} of ${STEPS.length}`, name));
      if (won || !moves) table.say(won ? `Sorted! ${moral}` : task);
      if (!step && !moves) table.board.mark(marksOf(legal[0]));
      const daily = button("Play the daily deal", playDaily, "primary");
      fill(table.ending, finished ? daily : won && button("Next hand", next, "primary"));
      const lesson = h("a", { class: "button quiet", href: "#strategy" }, "Learn a strategy that wins");
      fill(after, h("div", { class: "row centred" }, !finished && skip, visits.get().taught && lesson));
      if (finished) after.append(h("h2", {}, "Or try a challenge"), await challenges(playDeal));
    },
  });
  await begin();
  const element = h(
    "section",
    { class: "game" },
    h("div", { class: "bar" }, title, table.score),
    table.element,
    after,
  );
  return { element, press: (key) => table.press(key) };
}
