// A finished game, move by move, and a shortest game to watch.

import { smallHand } from "./art.js";
import { Board, marksOf } from "./board.js";
import { button, count, dialog, fill, h, sentence } from "./dom.js";
import { ask, spelt } from "./engine.js";

/** @import { State, Step, Swing } from "./engine.js" */

/** The milliseconds for which a replay shows a move before making it, and again after. */
const BEAT = 900;

/** @param {State} state */
export async function showReview({ game, deal }) {
  const { steps, shortest } = await ask("review", { game });
  const [board, talk] = [new Board(), h("p", { class: "talk", role: "status" })];
  const list = h("ol", { class: "moves" });
  let timer = 0;

  /**
   * @param {Swing} swing
   * @param {string} text
   */
  const preview = (swing, text) => {
    clearTimeout(timer);
    board.show(swing.before);
    board.mark(marksOf(swing));
    talk.textContent = text;
  };
  /** @param {number} index the row that the board shows; any other number for none */
  const point = (index) =>
    list.querySelectorAll("button").forEach((row, at) => (row.ariaCurrent = at === index ? "step" : null));
  /** @param {number} index */
  const replay = (index) => {
    const swing = shortest[index];
    point(index);
    if (!swing) return void (talk.textContent = `Sorted in ${count(index, "move")}.`);
    preview(swing, `Move ${index + 1} of ${shortest.length}: ${swing.words}.`);
    timer = setTimeout(() => {
      board.play(swing);
      timer = setTimeout(replay, BEAT, index + 1);
    }, BEAT);
  };
  /** @param {Step} step */
  const explain = ({ swing, better }) =>
    better
      ? preview(better, `At ${spelt(swing.before)} it was better to ${better.words}.`)
      : preview(swing, `${sentence(swing.words)} No move is better.`);
  /**
   * @param {Step} step
   * @param {number} index
   */
  const item = (step, index) => {
    const words = h(
      "span",
      {},
      sentence(step.swing.words),
      step.better && h("small", {}, ` Better: ${step.better.words}.`),
    );
    const verdict = h("b", { class: step.cost ? "cost" : "fine" }, step.cost ? `cost ${step.cost}` : "best");
    const show = () => {
      explain(step);
      point(index);
      board.element.scrollIntoView({ block: "nearest" });
    };
    return h(
      "li",
      {},
      h("button", { type: "button", onclick: show }, smallHand(step.swing.before), words, verdict),
    );
  };

  const mine = () => {
    const slip = steps.find(({ cost }) => cost);
    fill(list, ...steps.map(item));
    [yours.ariaPressed, theirs.ariaPressed] = ["true", "false"];
    point(steps.findIndex((step) => step === slip));
    if (slip) return explain(slip);
    clearTimeout(timer);
    board.show(deal);
    talk.textContent = "Every move was a best move.";
  };
  const best = () => {
    fill(list, ...shortest.map((swing, index) => item({ swing, cost: 0, better: null }, index)));
    [yours.ariaPressed, theirs.ariaPressed] = ["false", "true"];
    replay(0);
  };
  const [yours, theirs] = [button("Your game", mine), button("Shortest game", best)];
  const views = h("div", { class: "row centred" }, yours, theirs);
  dialog("Review", board.element, talk, views, list).addEventListener("close", () => clearTimeout(timer));
  mine();
}
