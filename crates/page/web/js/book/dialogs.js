// The dialogs in which a teacher changes a class or a pupil.

import { dialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { nameForm } from "../pickers.js";
import * as edits from "./edits.js";
import { marksOfSlips, slipTime } from "./marks.js";
import { classes, namesakes, setOf } from "./records.js";

/** @import { Edit } from "./edits.js" */
/** @import { Class, Slip } from "./records.js" */
/** @typedef {(edit: Edit) => Promise<void>} Apply */

const NAME_BOX = { verb: "Rename", most: 60, look: "" };

/**
 * The ways to move some slips to another class with the same hands.
 * @param {Slip[]} slips
 * @param {Class} group
 * @param {Apply} apply
 */
function moveControls(slips, group, apply) {
  const others = classes().filter(({ id }) => id !== group.id && setOf(id) === setOf(group.id));
  const buttons = others.map((to) => button(`Move to “${to.name}”`, () => apply(edits.moveSlips(slips, to))));
  const box = { ...NAME_BOX, label: "A new class for these hands", verb: "Move" };
  const toNew = nameForm(box, (name) => apply(edits.moveToNewClass(slips, group, name)));
  return [buttons.length > 0 && h("div", { class: "row" }, ...buttons), toNew];
}

/**
 * @param {Slip[]} slips
 * @param {Class} group the one that they are in
 * @param {Apply} apply
 */
export function showMove(slips, group, apply) {
  dialog("Move to another class", ...moveControls(slips, group, apply));
}

/**
 * @param {Class} group
 * @param {Apply} apply
 */
export function showClass(group, apply) {
  const box = { ...NAME_BOX, label: "The class’s name", value: group.name };
  const remove = button("Remove this class", () => apply(edits.removeClass(group)));
  dialog(
    group.name,
    nameForm(box, (name) => apply(edits.renameClass(group, name))),
    h("p", { class: "aside" }, "Slips that come late will still find it."),
    ...moveControls(group.slips, group, apply),
    h("div", { class: "row" }, remove),
  );
}

/**
 * A line for a counted slip, and one for each of its name that is left out.
 * @param {Slip} slip
 * @param {Class} group
 * @param {Apply} apply
 */
async function slipLines(slip, group, apply) {
  const shown = [slip, ...namesakes(slip, group.slips).filter(({ isSpare }) => isSpare)];
  const { pupils, hands } = await marksOfSlips(shown);
  return shown.map((one, index) => {
    const { done, handed_in } = pupils[index];
    const facts = [`${done} of ${hands.length} done`, slipTime(one), !handed_in && "not handed in"];
    const words = facts.filter(Boolean).join(", ");
    if (one === slip) return h("p", {}, `Counted: ${words}.`);
    const instead = button("Count this one instead", () => apply(edits.countInstead(one, slip)));
    const apart = button("It is another pupil’s", () => apply(edits.tellApart([slip, one])), "quiet");
    return h("div", { class: "row" }, h("p", {}, `Not counted: ${words}.`), instead, apart);
  });
}

/**
 * @param {Slip} slip
 * @param {Class} group
 * @param {Apply} apply
 */
export async function showPupil(slip, group, apply) {
  const box = { ...NAME_BOX, label: "The pupil’s name", value: slip.name };
  const remove = button("Remove this pupil", () => apply(edits.removePupil(slip, group)));
  dialog(
    slip.name,
    ...(await slipLines(slip, group, apply)),
    nameForm(box, (name) => apply(edits.renamePupil(slip, group, name))),
    ...moveControls(edits.withSpares(slip, group), group, apply),
    h("div", { class: "row" }, remove),
  );
}
