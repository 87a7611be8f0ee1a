// One hand of the journey, beside its chapter's idea.

import { recordWin } from "../bests.js";
import { button, fill, h, heading, linkButton } from "../dom.js";
import { ask } from "../engine.js";
import { showReview } from "../review.js";
import { CardTable } from "../table.js";
import { ScoreKeeper, cycleTags } from "./aids.js";
import { chapterPanel } from "./chapter.js";
import { MOST_STARS, award, journey, starRow, starsFor, starsOn } from "./progress.js";

/** @import { GameState, Grade } from "seesaw/protocol" */
/** @import { View } from "../dom.js" */
/** @import { Stage } from "./progress.js" */

/**
 * @param {Stage} stage
 * @param {Stage | undefined} next
 */
function onwardButton(stage, next) {
  if (!next) return linkButton("See your journey", "journey", "primary");
  const label = next.chapter === stage.chapter ? "Next hand" : "Next chapter";
  return linkButton(label, `journey/${next.number}`, "primary");
}

/**
 * @param {Stage} stage
 * @returns {Promise<View>}
 */
export async function stageView(stage) {
  const { stages } = await journey();
  const { chapter, number } = stage;
  const deal = await ask("grade", { hand: stage.hand });
  // Where a hand may be lost, par or a hint would give the answer away.
  const mayBeLost = chapter.idea === "lost";
  const table = new CardTable({
    saveAs: `journey.${stage.hand}.game`,
    hints: !mayBeLost,
    // On a phone the chapter's panel is out of sight, so its line opens the game.
    opening: () => chapter.line,
    isSecret: () => mayBeLost && starsOn(stage) === 0,
    onFoundLost: () => award(stage, MOST_STARS),
    onWin,
    onChange: drawSurroundings,
  });
  const idea = h("div");
  const scoreKeeper = chapter.idea === "nearly_home" ? new ScoreKeeper() : null;
  scoreKeeper?.element.addEventListener("toggle", drawAids);

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  function starsOfGame({ moves, hints }, { par }) {
    return starsFor(moves - (par ?? 0), hints);
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  function onWin(state, grade) {
    award(stage, starsOfGame(state, grade));
    recordWin(state, grade);
  }

  /** Unlike Restart, this forgets the hints that were taken. */
  async function playAfresh() {
    await table.clearHistory();
    await table.deal(deal);
  }

  async function drawAids() {
    const { state } = table;
    if (!state) return;
    if (chapter.idea === "cycles") table.keepTags(cycleTags(state));
    if (scoreKeeper) table.keepTags(await scoreKeeper.tags(state));
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  function drawEnding(state, grade) {
    const onward = onwardButton(stage, stages[number]);
    if (state.won) {
      const stars = starsOfGame(state, grade);
      const again = stars < MOST_STARS && button("Try again", playAfresh);
      const review = button("Review", () => showReview(state));
      const help = mayBeLost ? "A wrong claim" : "A hint";
      const reason =
        state.hints > 0 && h("p", { class: "aside" }, `${help} costs the third star, until you try again.`);
      fill(table.ending, starRow(stars), reason, review, again, onward);
    } else if (grade.lost && !table.isSecret) {
      fill(table.ending, starRow(starsOn(stage)), onward);
    } else {
      fill(table.ending);
    }
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  async function drawSurroundings(state, grade) {
    drawEnding(state, grade);
    const ofChapter = stages.filter((other) => other.chapter === chapter);
    fill(idea, chapterPanel(ofChapter, stage));
    await drawAids();
  }

  const resumed = await table.resume();
  if (!resumed) await playAfresh();
  const title = heading(`Journey · ${number} of ${stages.length}`, chapter.title);
  const everyChapter = h("div", { class: "row centred" }, linkButton("All chapters", "journey", "quiet"));
  const element = h(
    "section",
    { class: "game" },
    h("div", { class: "bar" }, title, table.score),
    h(
      "div",
      { class: "lesson" },
      table.element,
      h("div", { class: "stack" }, idea, scoreKeeper?.element, everyChapter),
    ),
  );
  return { element, press: (key) => table.press(key), refresh: () => table.refresh() };
}
