// The dialogs in which a teacher changes a class or a pupil.

import { dialog } from "../dialog.js";
import { button, field, h } from "../dom.js";
import { form, submitButton } from "../pickers.js";
import * as edits from "./edits.js";
import { marksOfSlips, slipTime } from "./marks.js";
import { classes, setOf } from "./records.js";

/** @import { Edit } from "./edits.js" */
/** @import { Class, Slip } from "./records.js" */
/** @typedef {(edit: Edit) => Promise<void>} Apply */

/**
 * @param {string} label
 * @param {string} value
 * @param {string} verb
 * @param {(typed: string) => Promise<void>} submit
 */
function nameForm(label, value, verb, submit) {
  const box = h("input", { value, maxlength: 60, autocomplete: "off" });
  const row = h("div", { class: "row ends" }, field(label, box), submitButton(verb, ""));
  return form(() => submit(box.value), row);
}

/**
 * The ways to move some slips to another class with the same hands.
 * @param {Slip[]} slips
 * @param {Class} group
 * @param {Apply} apply
 */
function moveControls(slips, group, apply) {
  const others = classes().filter(({ id }) => id !== group.id && setOf(id) === setOf(group.id));
  const buttons = others.map((to) => button(`Move to “${to.name}”`, () => apply(edits.moveSlips(slips, to))));
  const label = "A new class for these hands";
  const toNew = nameForm(label, "", "Move", (typed) => apply(edits.moveToNewClass(slips, group, typed)));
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
  dialog(
    group.name,
    nameForm("The class’s name", group.name, "Rename", (typed) => apply(edits.renameClass(group, typed))),
    h("p", { class: "aside" }, "Slips that come late will still find it."),
    h(
      "div",
      { class: "row" },
      button("Remove this class", () => apply(edits.removeClass(group))),
    ),
  );
}

/**
 * @param {Slip} slip
 * @param {Class} group
 * @param {Apply} apply
 */
export async function showPupil(slip, group, apply) {
  const own = edits.withSpares(slip, group);
  const { pupils, hands } = await marksOfSlips(own);
  const lines = own.map((one, index) => {
    const facts = [`${pupils[index].done} of ${hands.length} done`, slipTime(one)];
    if (!pupils[index].handed_in) facts.push("not handed in");
    const choose = index > 0 && button("Count this one instead", () => apply(edits.chooseSlip(one, group)));
    const words = `${index > 0 ? "Not counted" : "Counted"}: ${facts.filter(Boolean).join(", ")}.`;
    return h("div", { class: "row" }, h("p", {}, words), choose);
  });
  dialog(
    slip.name,
    ...lines,
    nameForm("The pupil’s name", slip.name, "Rename", (typed) =>
      apply(edits.renamePupil(slip, group, typed)),
    ),
    ...moveControls(own, group, apply),
    h(
      "div",
      { class: "row" },
      button("Remove this pupil", () => apply(edits.removePupil(slip, group))),
    ),
  );
}
