// Brings what the first release stored of a set into today's form.
//
// That release kept one history for the whole set, and a score for each hand.

import { Refusal, ask, handText, sameHand } from "../engine.js";
import { read, readJson, remove, write } from "../store.js";
import { adoptGame } from "../upgrade.js";

/** @import { SplitHand } from "seesaw/protocol" */
/** @import { SetWork } from "./work.js" */

/** The score of a hand that was lost, or dealt sorted. A score above 0 is the fewest moves of a win. */
const SETTLED = -1;

/**
 * @param {SetWork} work
 * @param {boolean} hints whether the link allows them
 */
export async function upgradeSet(work, hints) {
  const keys = ["game", "fewest", "opened"].map((name) => `${work.key}.${name}`);
  if (keys.every((key) => read(key) === null)) return;
  const [gameKey, scoresKey, openedKey] = keys;

  const parts = await splitHistory(gameKey);
  const scores = readJson(scoresKey);
  work.pupil.set({ begun: true, opened: readJson(openedKey)?.index ?? 0 });
  for (const [index, hand] of work.hands.entries()) {
    const score = scores?.[index];
    if (work.isSettled(index)) continue;
    if (score === SETTLED) {
      await adoptSettled(work, index, hints);
    } else if (score > 0) {
      const best = parts.find(({ deal }) => sameHand(deal, hand))?.best;
      const bestMoves = best ? (await ask("play", { game: best, action: "look" })).moves : 0;
      work.setResult(index, { won: true, moves: score, best: best ?? "", bestMoves });
    }
  }

  let allAreSaved = true;
  for (const { deal, game } of parts) {
    // Of a hand that comes twice, the game goes to the one that was open.
    const candidates = [work.opened(), ...work.indices];
    const index = candidates.find((candidate) => sameHand(work.hands[candidate], deal));
    if (index === undefined) continue;
    const isSaved = await adoptGame(work.gameKey(index), game);
    if (!isSaved) allAreSaved = false;
  }
  if (!allAreSaved) return;
  remove(...keys);
}

/**
 * A history that cannot be read is put aside.
 * @param {string} key
 * @returns {Promise<SplitHand[]>}
 */
async function splitHistory(key) {
  const game = read(key);
  if (!game) return [];
  try {
    return await ask("split_set", { game });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    write(`${key}.unreadable`, game);
    return [];
  }
}

/**
 * Without hints, a lost hand was settled only by a claim.
 * @param {SetWork} work
 * @param {number} index
 * @param {boolean} hints
 */
async function adoptSettled(work, index, hints) {
  const { lost } = await ask("grade", { hand: handText(work.hands[index]), rule: work.rule });
  if (!lost) work.setResult(index, { won: true });
  else if (hints) work.setResult(index, { told: true });
  else work.setResult(index, { claim: "right" });
}
