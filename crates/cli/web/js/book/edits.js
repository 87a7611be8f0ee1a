// What a teacher may change in the mark book. Each change is described here, and made by the view, which can undo it.

import { Refusal } from "../engine.js";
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
  const records = slips.map(({ code }) => slipRecord(code));
  return records.map(({ key, textWith }) => [key, textWith({ ...fields, edited: Date.now() })]);
}

/**
 * @param {Slip[]} slips
 * @returns {[string, string | null][]}
 */
const removed = (slips) => slips.map(({ code }) => [slipRecord(code).key, null]);

/** @param {string} typed */
function checkedName(typed) {
  const name = typed.trim().replace(/\s+/g, " ");
  if (name === "") throw new Refusal("type a name");
  return name;
}

/**
 * A pupil's slip, and those that it was chosen over.
 * @param {Slip} slip
 * @param {Class} group
 */
export function withSpares(slip, { slips }) {
  return [slip, ...namesakes(slip, slips).filter(({ isSpare }) => isSpare)];
}

/**
 * @param {Slip} slip
 * @param {Class} group
 * @param {string} typed
 * @returns {Edit}
 */
export function renamePupil(slip, group, typed) {
  const name = checkedName(typed);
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
 * @param {Slip} slip the one to count
 * @param {Class} group
 * @returns {Edit}
 */
export function chooseSlip(slip, { slips }) {
  const spares = changed(namesakes(slip, slips), { isSpare: true });
  const changes = new Map([...spares, ...changed([slip], { isSpare: false })]);
  return { words: `“${slip.name}” has one row now. Press the name to choose again.`, changes };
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
 * @param {string} typed
 * @returns {Edit}
 */
export function moveToNewClass(slips, from, typed) {
  const name = checkedName(typed);
  let id = classId(setOf(from.id), name);
  // A class that had this title may have been renamed.
  while (read(classRecord(id).key) !== null && classRecord(id).get().name !== name) id += " ";
  const edit = moveSlips(slips, { id, name });
  const { key, textWith } = classRecord(id);
  edit.changes.set(key, textWith({ name, begun: from.begun }));
  return edit;
}

/**
 * @param {Class} group
 * @param {string} typed
 * @returns {Edit}
 */
export function renameClass(group, typed) {
  const name = checkedName(typed);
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
