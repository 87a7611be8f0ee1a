// Which hands of a set a class found hardest, in a sentence.

import { count } from "../dom.js";
import { listOf } from "../words.js";

/** @import { ClassTable, MarkCell } from "seesaw/protocol" */

/** @param {MarkCell} cell */
const isStuck = ({ outcome }) => outcome === "unfinished" || outcome === "guessed_lost";

/** @param {MarkCell} cell */
const missedPar = ({ over_par }) => over_par !== null && over_par > 0;

/**
 * The hands on which most pupils got stuck, or else missed par. A hand that nobody reached is not hard.
 * @param {ClassTable} marks
 */
export function hardestHands(marks) {
  return (
    handsWithMost(marks, isStuck, "did not finish") ??
    handsWithMost(marks, missedPar, "went over par") ??
    "Nobody was stuck on a hand, or went over par."
  );
}

/**
 * @param {ClassTable} marks
 * @param {(cell: MarkCell) => boolean} hadTrouble
 * @param {string} trouble what those pupils did
 */
function handsWithMost({ hands, pupils }, hadTrouble, trouble) {
  const troubled = hands.map((_, index) => pupils.filter(({ cells }) => hadTrouble(cells[index])).length);
  const most = Math.max(...troubled);
  if (most === 0) return null;
  const numbers = [...troubled.keys()].filter((index) => troubled[index] === most).map((index) => index + 1);
  const who = `${count(most, "pupil")} tried and ${trouble}`;
  if (numbers.length === 1) return `The hardest was hand ${numbers[0]}, where ${who}.`;
  return `The hardest were hands ${listOf(numbers)}, on each of which ${who}.`;
}
