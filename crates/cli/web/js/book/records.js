// What the mark book stores. Each slip, class and problem has a key of its own, so that no change can harm another.

import { ask } from "../engine.js";
import { isSaved, keysAfter, read, record, remove } from "../store.js";

/** @import { PastedSlip } from "seesaw/protocol" */
/** @typedef {typeof SLIP & {code: string}} Slip */
/** @typedef {typeof CLASS & {id: string, slips: Slip[]}} Class the slips of one set, under one title */
/**
 * @typedef {object} Added what came of some text
 * @property {string[]} found the codes of its slips
 * @property {string[]} added those of them that are new
 * @property {number} unread the number of slips that could not be read
 * @property {boolean} isSaved whether all of this will outlast the page
 */

const SLIP = {
  name: "",
  /** When it was made, in seconds since 1970, or 0. */
  made: 0,
  classId: "",
  /** Whether the teacher has chosen another slip of this pupil. */
  isSpare: false,
  /** Whether the teacher has said that others of this name are other pupils. */
  isDistinct: false,
  /** When the teacher last changed any of this. */
  edited: 0,
};

const CLASS = {
  name: "Untitled set",
  /** When its first slip was made, or else added. */
  begun: 0,
  edited: 0,
};

/** A slip that could not be read. */
const PROBLEM = {
  words: "",
  name: "",
  /** How its whole code begins. */
  start: "",
};

/** Puts Pupil 2 before Pupil 10, and takes Zoe and zoë for one name. */
const NAME_ORDER = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/**
 * @param {string} first
 * @param {string} second
 */
export const isSameName = (first, second) => NAME_ORDER.compare(first, second) === 0;

/** @param {string} code */
export const slipRecord = (code) => record(`book.slip.${code}`, SLIP);

/** @param {string} id */
export const classRecord = (id) => record(`book.class.${id}`, CLASS);

/**
 * @param {string} set the link to its hands, which has no space
 * @param {string} title the one that its slips carry
 */
export const classId = (set, title) => `${set} ${title}`;

/** @param {string} id */
export const setOf = (id) => id.split(" ")[0];

/**
 * Every class that has a slip, from the newest. Its slips are in the order of their names, and then their times.
 * @returns {Class[]}
 */
export function classes() {
  const slips = keysAfter("book.slip.").map((code) => ({ code, ...slipRecord(code).get() }));
  slips.sort((first, second) => NAME_ORDER.compare(first.name, second.name) || first.made - second.made);
  const all = [];
  for (const id of new Set(slips.map((slip) => slip.classId))) {
    all.push({ id, ...classRecord(id).get(), slips: slips.filter((slip) => slip.classId === id) });
  }
  return all.sort(
    (first, second) => second.begun - first.begun || NAME_ORDER.compare(first.name, second.name),
  );
}

/**
 * The other slips of the class that have the same name.
 * @param {Slip} slip
 * @param {Slip[]} slips
 */
export function namesakes(slip, slips) {
  return slips.filter((other) => other.code !== slip.code && isSameName(other.name, slip.name));
}

/**
 * The slips that have a row. A spare one has, once the slip that was chosen over it has gone.
 * @param {Class} group
 */
export function countedSlips({ slips }) {
  return slips.filter((slip) => !slip.isSpare || namesakes(slip, slips).every((other) => other.isSpare));
}

/**
 * The rows that may be two slips of one pupil.
 * @param {Class} group
 */
export function doubtfulSlips(group) {
  const counted = countedSlips(group);
  return counted.filter((slip) =>
    namesakes(slip, counted).some((other) => !other.isDistinct || !slip.isDistinct),
  );
}

export function problems() {
  const records = keysAfter("book.problem.").map((id) => record(`book.problem.${id}`, PROBLEM));
  return records.map(({ key, get }) => ({ key, ...get() }));
}

/** @param {PastedSlip} slip */
function file({ code, name, title, made, set }) {
  const id = classId(set, title);
  const group = classRecord(id);
  if (read(group.key) === null)
    group.set({ name: title || CLASS.name, begun: made ? made * 1000 : Date.now() });
  slipRecord(code).set({ name, made: made ?? 0, classId: id });
  const solved = problems().filter(
    (problem) => isSameName(problem.name, name) || isStartOf(problem.start, code),
  );
  if (solved.length > 0) remove(...solved.map(({ key }) => key));
}

/**
 * @param {string} start
 * @param {string} code
 */
const isStartOf = (start, code) => start !== "" && code.startsWith(start);

/**
 * Files the slips in any text, and a problem for each that cannot be read.
 * @param {string} text
 * @returns {Promise<Added>}
 */
export async function addSlips(text) {
  const { slips, flaws } = await ask("slips", { text });
  const added = [];
  const keys = [];
  for (const slip of slips) {
    const { key, get } = slipRecord(slip.code);
    if (read(key) === null) {
      file(slip);
      added.push(slip.code);
    }
    keys.push(key, classRecord(get().classId).key);
  }

  const codes = keysAfter("book.slip.");
  let unread = 0;
  for (const flaw of flaws) {
    const problem = { words: flaw.words, name: flaw.name ?? "", start: flaw.start ?? "" };
    // A reply may quote the start of a slip that has come whole.
    if (codes.some((code) => isStartOf(problem.start, code))) continue;
    const stored = record(`book.problem.${problem.start}${problem.words}`, PROBLEM);
    stored.set(problem);
    keys.push(stored.key);
    unread += 1;
  }
  return { found: slips.map(({ code }) => code), added, unread, isSaved: keys.every(isSaved) };
}

/**
 * Drops a slip for a later one of the same work, which takes over its name and its class if the teacher set them.
 * @param {string} oldCode
 * @param {string} newCode
 */
export function supersede(oldCode, newCode) {
  const old = slipRecord(oldCode);
  const { name, classId, edited } = old.get();
  if (edited) slipRecord(newCode).set({ name, classId, edited });
  remove(old.key);
}
