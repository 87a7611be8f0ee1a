// Worksheets to print, and a link to hand out. The sheet follows the controls as they are changed.

import { button, enable, fill, h, sentence } from "../dom.js";
import { ask } from "../engine.js";
import { requireOffer } from "../rules.js";
import { address, addressNote, copyBox, download } from "../share.js";
import { afterPause } from "../typing.js";
import { listOf } from "../words.js";
import { sheetControls } from "./choices.js";
import { teachFrame } from "./frame.js";
import { Preview } from "./preview.js";

/** @import { View } from "../dom.js" */
/** @import { Choices } from "./choices.js" */
/**
 * @typedef {object} Sheet
 * @property {string} html
 * @property {string} link the whole link that opens its hands, or "" if it has none
 * @property {string[]} remarks what the teacher should know of it
 */

const LEDE =
  "Graded hands with room to work, cards to cut out, and an answer key on its own page. They print on A4 and on Letter.";
const TITLE_NOTE =
  "The link carries the title. Give each class its own, and each has its own table of marks.";
const TOO_FEW = "The sheet has fewer hands than you asked for, since there are no more to set.";

/** @param {number[]} lost the numbers of the hands that cannot be won */
function lostRemark(lost) {
  if (lost.length === 0) return "Every hand can be won.";
  return `${lost.length === 1 ? "Hand" : "Hands"} ${listOf(lost)} cannot be won.`;
}

/**
 * @param {Choices} choices
 * @returns {Promise<Sheet>}
 */
async function makeSheet({ kind, isDealt, look, hands }) {
  if (kind === "islands") {
    const { html } = await ask("islands", look);
    return { html, link: "", remarks: [] };
  }
  if (isDealt) await requireOffer(look.rule, hands.cards);
  const sheet = await ask("worksheet", { ...look, ...hands });
  const remarks = isDealt ? [] : [lostRemark(sheet.lost), ...sheet.notes];
  if (isDealt && sheet.count < hands.count) remarks.push(TOO_FEW);
  const link = look.address ? `${look.address}#${sheet.link}` : address(sheet.link);
  return { html: sheet.html, link, remarks };
}

/** A link to the one-file page, which only the static site has beside it. */
function oneFileLink() {
  if (!document.documentElement.dataset.offline) return null;
  const words = "Save the game as one file, to play without a network";
  return h("a", { href: "seesaw.html", download: true }, words);
}

/** @returns {Promise<View>} */
export async function sheetsView() {
  const status = h("p", { class: "sheet-status line-breaks", role: "status" });
  const controls = await sheetControls(status);
  const preview = new Preview();
  const updating = afterPause(update);
  // A click may come before the sheet has caught up with the typing, so each button waits for that.
  const linkBox = copyBox("A link that opens these hands", "", updating.finish);
  const note = h("div");
  const linkPanel = h("div", { class: "stack tight" }, linkBox.element, note);
  const printButton = button("Print", printSheet, "primary");
  const downloadButton = button("Download", downloadSheet);
  let hasSheet = false;

  async function update() {
    try {
      const choices = await controls.chosen();
      const { html, link, remarks } = await makeSheet(choices);
      preview.show(html);
      showOutcome(true, link, remarks.join("\n"));
      fill(note, h("p", { class: "aside" }, TITLE_NOTE), !choices.look.address && addressNote());
    } catch (error) {
      preview.withdraw(sentence(error));
      showOutcome(false, "", sentence(error));
    }
  }

  /**
   * @param {boolean} isMade
   * @param {string} link
   * @param {string} words
   */
  function showOutcome(isMade, link, words) {
    hasSheet = isMade;
    enable(printButton, isMade);
    enable(downloadButton, isMade);
    linkBox.update(link);
    linkPanel.hidden = link === "";
    status.classList.toggle("problem", !isMade);
    fill(status, words);
  }

  async function printSheet() {
    await updating.finish();
    if (hasSheet) print();
  }

  async function downloadSheet() {
    await updating.finish();
    if (hasSheet) download("seesaw-worksheet.html", "text/html", preview.html);
  }

  controls.element.addEventListener("input", updating.request);
  await update();
  const actions = h("div", { class: "row" }, printButton, downloadButton);
  const side = h("div", { class: "stack" }, controls.element, actions, linkPanel, oneFileLink());
  const workbench = h("div", { class: "workbench screen-only" }, side, preview.element);
  return teachFrame("teach", LEDE, workbench, preview.printout);
}
