// Merging a backup with what is stored. Where the two disagree the better result stays, or else this device's choice.

import { betterScore } from "../bests.js";
import { Refusal, ask } from "../engine.js";
import { read, readJson } from "../store.js";

/** @typedef {(own: string, other: string) => string | Promise<string>} Merger */
/** @typedef {Record<string, any>} Fields a stored object, whose readers replace any field that is damaged */

/**
 * @param {string} text
 * @returns {Fields}
 */
function fieldsOf(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/**
 * @param {(own: Fields, other: Fields) => Fields} merge
 * @returns {Merger}
 */
const byFields = (merge) => (own, other) => JSON.stringify(merge(fieldsOf(own), fieldsOf(other)));

/**
 * Keeps whichever object has more in this field.
 * @param {string} name
 */
const byMost = (name) => byFields((own, other) => (other[name] > (own[name] ?? 0) ? other : own));

/**
 * How much a day's record is worth: a win on time most, and then a win, its figures, and a first move.
 * @param {Fields} day
 */
const worth = ({ onTime, won, moves, begun }) =>
  [onTime, won, moves > 0, begun].map((is) => (is ? 1 : 0)).join("");

/**
 * @param {Fields} own
 * @param {Fields} other
 */
function mergeDays(own, other) {
  const better = worth(other) > worth(own) ? other : own;
  return { ...better, mayHaveUndone: Boolean(own.mayHaveUndone || other.mayHaveUndone) };
}

/**
 * @param {Fields} own
 * @param {Fields} other
 */
function mergeWins(own, other) {
  for (const [hand, score] of Object.entries(other)) {
    if (Number.isInteger(score)) own[hand] = betterScore(score, own[hand]);
  }
  return own;
}

/**
 * @param {Fields} own
 * @param {Fields} other
 */
function mergeVisits(own, other) {
  const firstHands = other.firstHands > own.firstHands ? other.firstHands : own.firstHands;
  return { ...own, firstHands, taught: Boolean(own.taught || other.taught) };
}

/**
 * A slip that was pasted does not say which it replaces, and its copy from the pupil's device does.
 * @param {Fields} own
 * @param {Fields} other
 */
function mergeSlips(own, other) {
  const later = other.edited > own.edited ? other : own;
  return { ...later, replaces: own.replaces || other.replaces };
}

/** @type {{keys: RegExp, merge: Merger}[]} */
const MERGERS = [
  { keys: /^game$/, merge: (game, earlier) => ask("extend", { game, earlier }) },
  { keys: /^(day|journey)\.[^.]+\.game$/, merge: (game, other) => ask("join", { game, other }) },
  { keys: /^day\.[^.]+$/, merge: byFields(mergeDays) },
  { keys: /^journey\.[^.]+$/, merge: byMost("stars") },
  { keys: /^wins\./, merge: byFields(mergeWins) },
  { keys: /^visits$/, merge: byFields(mergeVisits) },
  { keys: /^book\.slip\./, merge: byFields(mergeSlips) },
  { keys: /^book\.class\./, merge: byMost("edited") },
  { keys: /^daily$/, merge: byMost("longest") },
  { keys: /^best\./, merge: byMost("won") },
  { keys: /^counted\./, merge: (own, other) => [...new Set(`${own},${other}`.split(","))].join(",") },
];

/**
 * @param {string} key
 * @param {string} own
 * @param {string} other
 */
async function mergedText(key, own, other) {
  const merger = MERGERS.find(({ keys }) => keys.test(key));
  if (!merger || own === other || other === "") return own;
  try {
    return await merger.merge(own, other);
  } catch (error) {
    // A saved game that cannot be read gives way to the one here.
    if (error instanceof Refusal) return own;
    throw error;
  }
}

/**
 * The work on a set is one pupil's, so it is taken whole, and only where nobody has begun that set.
 * @param {string} key
 * @param {string} other
 * @returns {string | null} the text to store
 */
function workOnSet(key, other) {
  const setKey = key.split(".", 3).join(".");
  const pupilKey = `${setKey}.pupil`;
  const pupil = readJson(pupilKey);
  const hasFirstReleasesWork = read(`${setKey}.game`) !== null || read(`${setKey}.fewest`) !== null;
  if (pupil?.begun || pupil?.name || hasFirstReleasesWork) return read(key);
  // Whoever opens the set here is then asked who they are.
  return key === pupilKey ? JSON.stringify({ ...fieldsOf(other), touched: 0 }) : other;
}

/**
 * The changes that put a backup into storage.
 * @param {Map<string, string>} backup
 */
export async function merged(backup) {
  /** @type {Map<string, string | null>} */
  const changes = new Map();
  for (const [key, other] of backup) {
    const own = read(key);
    /** @type {string | null} */
    let text = other;
    if (key.startsWith("set.")) text = workOnSet(key, other);
    else if (own) text = await mergedText(key, own, other);
    if (text !== own) changes.set(key, text);
  }
  return changes;
}
