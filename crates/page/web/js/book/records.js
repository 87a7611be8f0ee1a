// What the mark book stores. Each slip, class and problem has a key of its own.

import { ask } from "../engine.js";
import { ensureSaved, keysAfter, read, record, remove } from "../store.js";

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
  /** When it was made, or 0. */
  made: 0,
  classId: "",
  /** The class and the name that it came with. */
  sentAs: "",
  /** Whether the teacher has chosen another slip of this pupil. */
  isSpare: false,
  /** Whether the teacher has said that others of this name are other pupils. */
  isDistinct: false,
  /** The codes of the earlier slips of this work that were never handed in, with spaces between them. */
  replaces: "",
  /** When the teacher last changed any of this. */
  edited: 0,
};

const CLASS = {
  name: "Untitled set",
  /** When its first slip was made, or else added. */
  since: 0,
  edited: 0,
};

/** A slip that could not be read. */
const PROBLEM = {
  words: "",
  name: "",
  /** The title of its set, if that could be read. */
  title: "",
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

export const slipCodes = () => keysAfter("book.slip.");

const allSlips = () => slipCodes().map((code) => ({ code, ...slipRecord(code).get() }));

/**
 * Every class that has a slip, from the newest. Its slips are in the order of their names, and then their times.
 * @returns {Class[]}
 */
export function classes() {
  const slips = allSlips();
  slips.sort((first, second) => NAME_ORDER.compare(first.name, second.name) || first.made - second.made);
  const all = [];
  for (const id of new Set(slips.map((slip) => slip.classId))) {
    all.push({ id, ...classRecord(id).get(), slips: slips.filter((slip) => slip.classId === id) });
  }
  return all.sort(
    (first, second) => second.since - first.since || NAME_ORDER.compare(first.name, second.name),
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

/**
 * @param {PastedSlip} slip
 * @param {Slip[]} earlier the slips that the book had before
 */
function file({ code, name, title, made: seconds, set }, earlier) {
  const made = (seconds ?? 0) * 1000;
  const id = classId(set, title);
  const group = classRecord(id);
  if (read(group.key) === null) group.set({ name: title || CLASS.name, since: made || Date.now() });
  const sentAs = `${id} ${name.toLowerCase()}`;
  const place = teachersPlace(earlier.filter((slip) => slip.sentAs === sentAs));
  slipRecord(code).set({ name, made, classId: id, sentAs, ...place });
}

/**
 * The name and the class that the teacher has given to the earlier slips of a pupil, if they all agree.
 * @param {Slip[]} slips
 */
function teachersPlace(slips) {
  const edited = slips.find((slip) => slip.edited > 0);
  if (!edited) return null;
  const { name, classId } = edited;
  const agree = slips.every((other) => isSameName(other.name, name) && other.classId === classId);
  return agree ? { name, classId } : null;
}

/**
 * Whether a slip is the one that a problem asks for.
 * @param {PastedSlip} slip
 * @param {typeof PROBLEM} problem
 */
function solves(slip, { name, title, start }) {
  if (start !== "" && slip.code.startsWith(start)) return true;
  return slip.handed_in && isSameName(slip.name, name) && (title === "" || title === slip.title);
}

/**
 * Files the slips in any text, and a problem for each that cannot be read.
 * @param {string} text
 * @returns {Promise<Added>}
 */
export async function addSlips(text) {
  const { slips, flaws } = await ask("slips", { text });
  const found = slips.map(({ code }) => code);
  const earlier = allSlips();
  const added = [];
  const keys = [];
  for (const slip of slips) {
    const { key, get } = slipRecord(slip.code);
    if (read(key) === null) {
      file(slip, earlier);
      added.push(slip.code);
    }
    keys.push(key, classRecord(get().classId).key);
  }
  const solved = problems().filter((problem) => slips.some((slip) => solves(slip, problem)));
  remove(...solved.map(({ key }) => key));

  const codes = slipCodes();
  let unread = 0;
  for (const { words, name, title, start } of flaws) {
    // A reply may quote the start of a slip that has come whole.
    const whole = start && codes.find((code) => code.startsWith(start));
    if (whole) {
      found.push(whole);
      continue;
    }
    const problem = record(`book.problem.${start ?? ""}${words}`, PROBLEM);
    problem.set({ words, name: name ?? "", title: title ?? "", start: start ?? "" });
    keys.push(problem.key);
    unread += 1;
  }
  return { found, added, unread, isSaved: keys.every(ensureSaved) };
}

/** Drops each slip that a stored one replaces. That one takes over any name and class that the teacher gave it. */
export function dropReplaced() {
  for (const code of slipCodes()) {
    const slip = slipRecord(code);
    for (const oldCode of slip.get().replaces.match(/\S+/g) ?? []) {
      const old = slipRecord(oldCode);
      if (oldCode === code || read(old.key) === null || read(slip.key) === null) continue;
      const { name, classId, isDistinct, edited } = old.get();
      if (edited > slip.get().edited) slip.set({ name, classId, isDistinct, edited });
      if (ensureSaved(slip.key)) remove(old.key);
    }
  }
}
