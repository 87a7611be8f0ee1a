// The classes of the mark book: a button for each, and the panel of the one that is shown.

import { dateOf, dayName } from "../daily/dates.js";
import { button, count, h, sentence } from "../dom.js";
import { showClass, showPupil } from "./dialogs.js";
import { leaveOut, tellApart } from "./edits.js";
import { classMarks } from "./marks.js";
import { countedSlips, doubtfulSlips, isSameName, namesakes, setOf } from "./records.js";

/** @import { Apply } from "./dialogs.js" */
/** @import { Class } from "./records.js" */

/**
 * The first hands of a class's set, which tell it from another of its name.
 * @param {Class} group
 */
function firstHands({ id }) {
  const hands = new URLSearchParams(setOf(id)).get("hands")?.split(".") ?? [];
  return hands.slice(0, 2).join(", ") + (hands.length > 2 ? ", …" : "");
}

/**
 * The label of a class's button.
 * @param {Class} group
 * @param {Class[]} all
 */
export function classLabel(group, all) {
  const hasNamesake = all.some((other) => other !== group && isSameName(other.name, group.name));
  const slips = count(countedSlips(group).length, "slip");
  return [
    h("bdi", {}, group.name),
    h("small", {}, ` ${slips} · ${dayName(dateOf(new Date(group.since)))}`),
    hasNamesake && h("small", {}, ` ${firstHands(group)}`),
    doubtfulSlips(group).length > 0 && h("small", { class: "remark" }, " a name comes twice"),
  ];
}

/**
 * A line for each name that has several rows.
 * @param {Class} group
 * @param {Apply} apply
 */
function doubtLines(group, apply) {
  const doubtful = doubtfulSlips(group);
  const lines = [];
  for (const [index, slip] of doubtful.entries()) {
    if (namesakes(slip, doubtful.slice(0, index)).length > 0) continue;
    const slips = [slip, ...namesakes(slip, doubtful)];
    const words = `“${slip.name}” has ${slips.length} slips. If that is one pupil, choose which to count.`;
    const apart = button("They are different pupils", () => apply(tellApart(slips)), "quiet");
    lines.push(h("div", { class: "row screen-only" }, h("p", { class: "problem" }, words), apart));
  }
  return lines;
}

/**
 * A class that cannot be marked says why, and can still be renamed or removed.
 * @param {Class} group
 * @param {Apply} apply
 */
export async function classPanel(group, apply) {
  let marks;
  try {
    marks = await classMarks(group, {
      open: (slip) => showPupil(slip, group, apply),
      leaveOut: (slip) => apply(leaveOut(slip)),
    });
  } catch (error) {
    marks = { element: h("p", { class: "problem" }, sentence(error)), buttons: [] };
  }
  const edit = button("Rename or remove", () => showClass(group, apply));
  const actions = h("div", { class: "row screen-only" }, ...marks.buttons, edit);
  const top = h("div", { class: "bar wraps" }, h("h2", {}, h("bdi", {}, group.name)), actions);
  return h("div", { class: "panel stack class-panel" }, top, ...doubtLines(group, apply), marks.element);
}
