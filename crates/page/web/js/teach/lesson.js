// The teacher's page of the lesson: its steps, and a link for the pupils' own screens.

import { confirmed } from "../dialog.js";
import { button, dataTable, h } from "../dom.js";
import { forgetFindings, hasFindings } from "../lesson/findings.js";
import { STEPS } from "../lesson/steps.js";
import { goTo } from "../navigation.js";
import { address, addressNote, copyBox } from "../share.js";
import { teachFrame } from "./frame.js";

/** @import { View } from "../dom.js" */

const LEDE =
  "The islands of four cards, for a projector: 45 minutes for twelve-year-olds. Each step asks a question, and shows no answer until you ask for it.";
const HOW_TO =
  "To take a lesson up again, choose its step. Page Down and Page Up, or a clicker, turn the steps.";

async function startLesson() {
  const words = "The last class’s map is cleared. To go on with it instead, close this and choose a step.";
  if (hasFindings() && !(await confirmed("Start with an empty map?", words, "Clear it and start"))) return;
  forgetFindings();
  goTo("lesson/1");
}

/** @returns {Promise<View>} */
export async function lessonView() {
  const rows = STEPS.map(({ title, minutes }, index) => [
    h("a", { href: `#lesson/${index + 1}` }, `${index + 1}. ${title}`),
    minutes,
  ]);
  const side = h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, button("Start the lesson", startLesson, "primary")),
    h("p", { class: "aside" }, HOW_TO),
    h(
      "p",
      {},
      "Pupils can build the map on paper, with the worksheet “Map four cards”, or on their own screens.",
    ),
    copyBox("A link to the map", address("lesson/map")).element,
    addressNote(),
  );
  const steps = h("div", { class: "panel" }, dataTable(["Step", "Minutes"], rows));
  return teachFrame("lesson", LEDE, h("div", { class: "halves" }, side, steps));
}
