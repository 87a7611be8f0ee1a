// What a teacher may change in the mark book. Each change is described here, and made by the view, which can undo it.

import { read } from "../store.js";
import { classId, classRecord, namesakes, setOf, slipRecord } from "./records.js";

/** @import { Class, Slip } from "./records.js" */
/**
 * @typedef {object} Edit
 * @property {string} words what has happened, once it is made
 * @property {Map<string, string | null>} changes to storage
 */

/**
 * @param {Slip[]} slips
 * @param {Partial<Omit<Slip, "code">>} fields
 * @returns {[string, string | null][]}
 */
function changed(slips, fields) {
  // Another tab may have removed or replaced a slip since it was shown.
  const records = slips.map(({ code }) => slipRecord(code)).filter(({ key }) => read(key) !== null);
  return records.map(({ key, textWith }) => [key, textWith({ ...fields, edited: Date.now() })]);
}

/**
 * @param {Slip[]} slips
 * @returns {[string, string | null][]}
 */
const removed = (slips) => slips.map(({ code }) => [slipRecord(code).key, null]);

/**
 * A pupil's slip, and those that it was chosen over. Where two pupils have the name, those could be either's.
 * @param {Slip} slip
 * @param {Class} group
 */
export function withSpares(slip, { slips }) {
  const others = namesakes(slip, slips);
  return others.every(({ isSpare }) => isSpare) ? [slip, ...others] : [slip];
}

/**
 * @param {Slip} slip
 * @param {Class} group
 * @param {string} name
 * @returns {Edit}
 */
export function renamePupil(slip, group, name) {
  const changes = new Map(changed(withSpares(slip, group), { name, isDistinct: false }));
  return { words: `“${slip.name}” is now “${name}”.`, changes };
}

/**
 * @param {Slip} slip
 * @param {Class} group
 * @returns {Edit}
 */
export function removePupil(slip, group) {
  return { words: `“${slip.name}” is removed.`, changes: new Map(removed(withSpares(slip, group))) };
}

/**
 * @param {Slip} slip
 * @returns {Edit}
 */
export function leaveOut(slip) {
  const words = `One slip of “${slip.name}” is not counted. Press the name to choose again.`;
  return { words, changes: new Map(changed([slip], { isSpare: true })) };
}

/**
 * @param {Slip} spare
 * @param {Slip} counted the slip whose row it takes
 * @returns {Edit}
 */
export function countInstead(spare, counted) {
  const { words, changes } = leaveOut(counted);
  const chosen = changed([spare], { isSpare: false, isDistinct: counted.isDistinct });
  return { words, changes: new Map([...changes, ...chosen]) };
}

/**
 * @param {Slip[]} slips of one name
 * @returns {Edit}
 */
export function tellApart(slips) {
  const changes = new Map(changed(slips, { isDistinct: true, isSpare: false }));
  return { words: `Each “${slips[0].name}” keeps a row.`, changes };
}

/**
 * @param {Slip[]} slips
 * @param {{id: string, name: string}} to a class of the same set
 * @returns {Edit}
 */
export function moveSlips(slips, { id, name }) {
  return { words: `Moved to “${name}”.`, changes: new Map(changed(slips, { classId: id })) };
}

/**
 * Slips that come later with this name as their title will join the new class.
 * @param {Slip[]} slips
 * @param {Class} from
 * @param {string} name
 * @returns {Edit}
 */
export function moveToNewClass(slips, from, name) {
  let id = classId(setOf(from.id), name);
  // The class that has this title may have been renamed, and is then another.
  const isTaken = read(classRecord(id).key) !== null && classRecord(id).get().name !== name;
  if (isTaken) id = classId(setOf(from.id), `${name} ${Date.now()}`);
  // Undo leaves the class, which other slips may have joined. Without any, it is not shown.
  classRecord(id).set({ name, since: from.since });
  return moveSlips(slips, { id, name });
}

/**
 * @param {Class} group
 * @param {string} name
 * @returns {Edit}
 */
export function renameClass(group, name) {
  const { key, textWith } = classRecord(group.id);
  const changes = new Map([[key, textWith({ name, edited: Date.now() })]]);
  return { words: `“${group.name}” is now “${name}”.`, changes };
}

/**
 * @param {Class} group
 * @returns {Edit}
 */
export function removeClass({ id, name, slips }) {
  const changes = new Map([...removed(slips), [classRecord(id).key, null]]);
  return { words: `“${name}” is removed, with its slips.`, changes };
}

/**
 * @param {string} key that of a problem
 * @returns {Edit}
 */
export const dismiss = (key) => ({ words: "Dismissed.", changes: new Map([[key, null]]) });
