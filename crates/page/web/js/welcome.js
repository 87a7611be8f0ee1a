// A first visit: the rule, taught on three hands of par 1, 2 and 3.

import { button, fill, h, heading, linkButton } from "./dom.js";
import { ask, menu } from "./engine.js";
import { marksOf } from "./marks.js";
import { goTo } from "./navigation.js";
import { visits } from "./store.js";
import { CardTable } from "./table.js";

/** @import { GameState } from "seesaw/protocol" */
/** @import { View } from "./dom.js" */

/** For each hand: a title, what to do, and what it showed. */
const LESSONS = [
  {
    title: "Sort the row",
    task: "Two cards may swap if a card between them is also between them in size. Tap the 3, then the 1.",
    moral: "The 2 was the pivot: between them in place, and between them in size.",
  },
  {
    title: "Any card between will do",
    task: "The pivot can lie anywhere between the two cards. Pick up the 5 and send it home.",
    moral: "A tick under a card means that it is home.",
  },
  {
    title: "Order matters",
    task: "The 4 and the 2 have no pivot yet. Find the three swaps that sort the row.",
    moral: "That is the whole game. Par is the fewest moves that can do it.",
  },
];

/** The number of hands that a first visit teaches. */
export const FIRST_HANDS = LESSONS.length;

/** @returns {Promise<View>} */
export async function welcomeView() {
  const { first_hands } = await menu();
  const table = new CardTable({
    teaches: true,
    opening: () => LESSONS[index].task,
    onWin: recordProgress,
    onChange: drawSurroundings,
    onPutDown: showFirstMove,
  });
  const title = h("div");
  const links = h("div", { class: "row centred" });
  const { firstHands, taught } = visits.get();
  const invitation = taught ? "" : visits.get().invitation;
  const skip = button(invitation ? "Skip the lesson" : "Skip to the daily deal", leave, "quiet");
  // A visitor goes on from the last hand won, and starts again after the third.
  let index = firstHands in LESSONS ? firstHands : 0;
  const isLastLesson = () => index === LESSONS.length - 1;

  async function beginLesson() {
    await table.clearHistory();
    await table.deal(await ask("grade", { hand: first_hands[index] }));
  }

  async function nextLesson() {
    index += 1;
    await beginLesson();
    table.board.focus();
  }

  function leave() {
    visits.set({ taught: true });
    goTo(invitation || "daily");
  }

  function recordProgress() {
    visits.set({ firstHands: index + 1 });
    if (isLastLesson()) visits.set({ taught: true });
  }

  /** @param {GameState} state */
  function showFirstMove({ moves, legal }) {
    if (index === 0 && moves === 0) table.board.mark(marksOf(legal[0]));
  }

  /** @param {GameState} state */
  function drawSurroundings(state) {
    const { won } = state;
    const lesson = LESSONS[index];
    fill(title, heading(`How to play · ${index + 1} of ${LESSONS.length}`, lesson.title));
    if (won) table.say(`Sorted! ${lesson.moral}`);
    showFirstMove(state);

    const isFinished = won && isLastLesson();
    if (isFinished && invitation) {
      const sent = button("Play what you were sent", leave, "primary");
      fill(table.ending, sent, linkButton("Start the journey", "journey/1"));
    } else if (isFinished) {
      const journey = linkButton("Start the journey", "journey/1", "primary");
      fill(table.ending, journey, linkButton("Play the daily deal", "daily"));
    } else {
      fill(table.ending, won && button("Next hand", nextLesson, "primary"));
    }
    fill(links, !isFinished && skip);
  }

  await beginLesson();
  const top = h("div", { class: "bar" }, title, table.score);
  const element = h("section", { class: "game" }, top, table.element, links);
  return { element, press: (key) => table.press(key) };
}
