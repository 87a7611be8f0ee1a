// What is kept of each day's deal, and the streaks that follow from it.

import { ask } from "../engine.js";
import { keysAfter, record } from "../store.js";
import { RECENT, addDays, earliestDate, isDate, today } from "./dates.js";

/** @import { GameState } from "seesaw/protocol" */
/** @typedef {typeof UNPLAYED} Day */

/** A move of a result that keeps to a shortest game. */
export const BEST_MARK = "🟢";
/** Any other move. */
const COSTLY_MARK = "🔶";

const UNPLAYED = {
  /** When the deal was last opened or played while a win could still count towards the streak. */
  touched: 0,
  /** Whether a move has been made. */
  begun: false,
  /** Whether a move was undone, or the game restarted, or it is not known that none was. */
  mayHaveUndone: false,

  // The rest describes the first win.
  won: false,
  /** Whether it counts towards the streak. */
  onTime: false,
  /** Whether it is known not to. The first release did not keep that for every day. */
  late: false,
  /** 0 if that is not known, and then nor are par and the hints. */
  moves: 0,
  par: 0,
  hints: 0,
  /** Whether it made par with no undo and no hint. */
  flawless: false,
  /** A mark for each move. */
  marks: "",
  /** The saved game, until the marks have been worked out from it. */
  unmarkedGame: "",
};

/** @param {string} date */
export const day = (date) => record(`day.${date}`, UNPLAYED);

/** @param {Day} result */
export const hasFigures = ({ moves }) => moves > 0;

/**
 * The storage key of a day's saved game.
 * @param {string} date
 */
export const gameKey = (date) => `day.${date}.game`;

/**
 * Whether a win of this day's deal would count towards the streak now. It does until the day is over, and
 * for as long after midnight as the same sitting lasts.
 * @param {string} date
 */
export function isOnTime(date) {
  if (date >= today()) return true;
  return date === addDays(today(), -1) && Date.now() - day(date).get().touched < RECENT;
}

/** @param {string} date a day whose deal has just been opened or played */
export function touch(date) {
  if (isOnTime(date)) day(date).set({ touched: Date.now() });
}

/**
 * Lets a deal count that a friend has sent from where its day is not over yet.
 * @param {string} date
 */
export function acceptFromFriend(date) {
  if (date >= earliestDate()) day(date).set({ touched: Date.now() });
}

/** The day that the daily deal opens on: today, unless a game that was begun before midnight goes on. */
export function presentDay() {
  const yesterday = addDays(today(), -1);
  const { begun, won } = day(yesterday).get();
  const hasSeenToday = day(today()).get().touched > 0;
  return begun && !won && isOnTime(yesterday) && !hasSeenToday ? yesterday : today();
}

/**
 * Records a win, unless the day has its first already. It asks the engine nothing, and so cannot fail.
 * @param {string} date
 * @param {GameState} state
 * @param {number} par
 */
export function recordFirstWin(date, { game, moves, hints }, par) {
  const { won, mayHaveUndone } = day(date).get();
  if (won) return;
  const flawless = moves === par && hints === 0 && !mayHaveUndone;
  const onTime = isOnTime(date);
  day(date).set({ won: true, onTime, late: !onTime, moves, par, hints, flawless, unmarkedGame: game });
}

/**
 * Works out the marks of a day's first win, if that is still to do.
 * @param {string} date
 */
export async function markFirstWin(date) {
  const { unmarkedGame } = day(date).get();
  if (!unmarkedGame) return;
  const { steps } = await ask("review", { game: unmarkedGame });
  const marks = steps.map(({ cost }) => (cost ? COSTLY_MARK : BEST_MARK));
  day(date).set({ marks: marks.join(""), unmarkedGame: "" });
}

/** Every day whose deal has been won, from the earliest on. */
export function wonDays() {
  const dates = keysAfter("day.").filter(isDate).sort();
  return dates.map((date) => ({ date, ...day(date).get() })).filter(({ won }) => won);
}

/** For each day that was won on time, the length of the streak that ends on it. */
function streaksByDay() {
  /** @type {Map<string, number>} */
  const streaks = new Map();
  for (const { date, onTime } of wonDays()) {
    if (onTime) streaks.set(date, (streaks.get(addDays(date, -1)) ?? 0) + 1);
  }
  return streaks;
}

/** @param {string} date */
export const streakEndingOn = (date) => streaksByDay().get(date) ?? 0;

/** The days in a row that were won on time, as long as the next day's win can still add to them. */
export function streak() {
  let days = 0;
  for (const [date, length] of streaksByDay()) {
    if (isOnTime(addDays(date, 1))) days = Math.max(days, length);
  }
  return days;
}

/** What the first release kept: its last win, the streak that ended there, and the longest streak. */
export const releasedStreak = record("daily", { date: "", streak: 0, longest: 0, result: "" });

export function longestStreak() {
  return Math.max(0, releasedStreak.get().longest, ...streaksByDay().values());
}
