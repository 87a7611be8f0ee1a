// Brings what the first release stored of daily deals and wins into the records of today's page.
//
// This runs at every start, since an old copy of the page may have played on meanwhile.

import { noteReleasedWin } from "./bests.js";
import { upgradeSlips } from "./book/upgrade.js";
import { addDays, dateOf, isDate } from "./daily/dates.js";
import { day, gameKey, hasFigures, isOnTime, releasedStreak } from "./daily/results.js";
import { Refusal, ask } from "./engine.js";
import { read, visits, write } from "./store.js";

/** @import { SplitDay } from "seesaw/protocol" */

/** A longer streak than this, a hundred years, is damage. */
const MAX_STREAK = 36_500;
/** The result that was kept for sharing, as in "Seesaw 2012-03-29: 10 moves, par 8, 1 hint", and its marks. */
const RESULT = /: (\d+) moves?, par (\d+)(?:, (\d+) hints?)?\n(.*)/u;

export async function upgradeStorage() {
  adoptStreak();
  await upgradeSlips();
  try {
    await separateGames();
  } catch (error) {
    // A saved game that cannot be read is put aside, with a message, when a table opens it.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Marks each day of the last streak as won on time. Only the last of them has a result. */
function adoptStreak() {
  const { date, streak, result } = releasedStreak.get();
  if (!isDate(date) || streak > MAX_STREAK || day(date).get().onTime) return;
  for (let daysBack = 0; daysBack < streak; daysBack++) {
    day(addDays(date, -daysBack)).set({ won: true, onTime: true });
  }
  const figures = result.match(RESULT);
  if (!figures) return;
  const [, moves, par, hints = "0", marks] = figures;
  day(date).set({ moves: Number(moves), par: Number(par), hints: Number(hints), marks });
}

/** Takes the daily deals out of the one history that all games shared. */
async function separateGames() {
  const game = read("game");
  if (!game) return;
  const { days, others, present, won } = await ask("split", { game });
  for (const [deal, rule] of won) noteReleasedWin(deal, rule);
  if (days.length === 0) return;

  if (present) {
    const { lastPlayed } = visits.get();
    visits.set({ lastGame: present });
    if (dateOf(new Date(lastPlayed)) === present) day(present).set({ touched: lastPlayed });
  }
  let allAreSaved = true;
  for (const released of days) {
    await adoptFirstWin(released);
    const isSaved = await adoptDay(released);
    if (!isSaved) allAreSaved = false;
  }
  if (allAreSaved) write("game", others ?? "");
}

/**
 * Adds a saved game to any of the same deal under this key, and says whether that is safely stored.
 * @param {string} key
 * @param {string} game
 */
export async function adoptGame(key, game) {
  const kept = read(key);
  return write(key, kept ? await ask("join", { game: kept, other: game }) : game);
}

/** @param {SplitDay} released */
async function adoptDay({ date, game }) {
  const { can_undo, can_redo } = await ask("play", { game, action: "look" });
  // That release did not count undos, so none of its games can be called flawless.
  if (can_undo || can_redo) day(date).set({ begun: true, mayHaveUndone: true });
  return adoptGame(gameKey(date), game);
}

/** @param {SplitDay} released */
async function adoptFirstWin({ date, first_win: game }) {
  const known = day(date).get();
  if (!game || hasFigures(known)) return;
  const { moves, hints } = await ask("play", { game, action: "look" });
  const { par } = await ask("daily", { date });
  const onTime = known.onTime || isOnTime(date);
  day(date).set({ won: true, onTime, moves, par: par ?? 0, hints, unmarkedGame: game });
}
