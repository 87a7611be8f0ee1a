// A game, move by move, and a shortest game to watch.

import { smallHand } from "./art.js";
import { Board } from "./board.js";
import { dialog } from "./dialog.js";
import { button, count, fill, h, sentence } from "./dom.js";
import { ask, handText, isSorted } from "./engine.js";
import { marksOf } from "./marks.js";

/** @import { GameState, ReviewedMove, ShownMove } from "seesaw/protocol" */

/** The milliseconds for which a replay shows a move before making it, and again after. */
const PAUSE = 900;

/**
 * A row of the list of moves.
 * @param {ReviewedMove} step
 * @param {() => unknown} onclick
 */
function moveRow({ swing: move, cost, better }, onclick) {
  const words = h("span", {}, sentence(move.done), better && h("small", {}, ` Better: ${better.words}.`));
  // On a lost hand no move has a cost, and none is best.
  let verdict = null;
  if (cost === 0) verdict = h("b", { class: "fine" }, "best");
  else if (cost !== null) verdict = h("b", { class: "cost" }, `cost ${cost}`);
  return h("li", {}, h("button", { type: "button", onclick }, smallHand(move.before), words, verdict));
}

/** @param {GameState} state a player's own game */
export const showReview = ({ game }) => openReview(game, "Review", true);

/**
 * Plays someone else's game through.
 * @param {string} game
 * @param {string} title
 */
export const showReplay = (game, title) => openReview(game, title, false);

/**
 * @param {string} game a saved game with at least one move
 * @param {string} title
 * @param {boolean} isOwn
 */
async function openReview(game, title, isOwn) {
  const { steps, shortest } = await ask("review", { game });
  const board = new Board();
  const talk = h("p", { class: "talk", role: "status" });
  const list = h("ol", { class: "moves" });
  const playedButton = button(isOwn ? "Your game" : "Their game", showPlayedGame);
  const shortestButton = button("Shortest game", showShortestGame);
  let replayTimer = 0;

  /**
   * Shows a move before it is made, and stops any replay.
   * @param {ShownMove} move
   * @param {string} text
   */
  function preview(move, text) {
    clearTimeout(replayTimer);
    board.show(move.before);
    board.mark(marksOf(move));
    talk.textContent = text;
  }

  /** @param {number | null} current the index of the row that the board shows, if it shows one */
  function highlightRow(current) {
    for (const [index, row] of list.querySelectorAll("button").entries()) {
      row.ariaCurrent = index === current ? "step" : null;
      if (index === current) row.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * Shows a move of the list, or the better move that there was.
   * @param {ReviewedMove} step
   * @param {number} index
   */
  function explain({ swing: move, cost, better }, index) {
    highlightRow(index);
    if (better) preview(better, `At ${handText(move.before)} it was better to ${better.words}.`);
    else if (cost === null) preview(move, sentence(move.done));
    else preview(move, `${sentence(move.done)} No move is better.`);
  }

  /** @param {ReviewedMove[]} moves */
  function listMoves(moves) {
    const rows = moves.map((step, index) => moveRow(step, () => explain(step, index)));
    fill(list, ...rows);
  }

  /**
   * @param {ShownMove[]} moves
   * @param {number} index the move to go on from
   */
  function replay(moves, index) {
    if (index === moves.length) {
      const made = count(moves.length, "move");
      highlightRow(null);
      talk.textContent = isSorted(board.hand) ? `Sorted in ${made}.` : `The game stops here, after ${made}.`;
      return;
    }
    const move = moves[index];
    highlightRow(index);
    preview(move, `Move ${index + 1} of ${moves.length}: ${move.words}.`);
    replayTimer = setTimeout(() => {
      board.play(move);
      replayTimer = setTimeout(() => replay(moves, index + 1), PAUSE);
    }, PAUSE);
  }

  function showPlayedGame() {
    playedButton.ariaPressed = "true";
    shortestButton.ariaPressed = "false";
    listMoves(steps);
    const moves = steps.map((step) => step.swing);
    if (!isOwn) {
      replay(moves, 0);
      return;
    }
    const firstSlip = steps.findIndex(({ cost }) => cost);
    if (firstSlip >= 0) {
      explain(steps[firstSlip], firstSlip);
      return;
    }
    clearTimeout(replayTimer);
    board.show(moves[0].before);
    talk.textContent = "Every move was a best move.";
  }

  function showShortestGame() {
    playedButton.ariaPressed = "false";
    shortestButton.ariaPressed = "true";
    listMoves(shortest.map((move) => ({ swing: move, cost: 0, better: null })));
    replay(shortest, 0);
  }

  const buttons = h("div", { class: "row centred" }, playedButton, shortest.length > 0 && shortestButton);
  const shown = dialog(title, board.element, talk, buttons, list);
  shown.classList.add("review");
  shown.addEventListener("close", () => clearTimeout(replayTimer));
  showPlayedGame();
}
