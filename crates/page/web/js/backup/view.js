// Saving all that the page keeps to one file, and loading such a file.

import { tallies } from "../bests.js";
import { dropReplaced, slipCodes } from "../book/records.js";
import { today } from "../daily/dates.js";
import { wonDays } from "../daily/results.js";
import { button, count, fill, h, heading, linkButton, sentence } from "../dom.js";
import { Refusal } from "../engine.js";
import { removeBanner, showBanner } from "../notice.js";
import { keepAllWork } from "../set/keeping.js";
import { applyTheme } from "../settings.js";
import { download } from "../share.js";
import { askToPersist, changeIfAllFit, isAllSaved, unsavedEvents } from "../store.js";
import { listOf } from "../words.js";
import { backupFile, readBackup } from "./file.js";
import { merged } from "./merge.js";

/** @import { View } from "../dom.js" */

const LEDE =
  "Your games, streak, stars and classes are kept in this browser alone. Save them to a file, and load it on another device or in another copy of the page. It is added to what is there.";
const MAY_BE_CLEARED =
  "A browser may clear them by itself. Safari does after a week without a visit, and an app on an iPhone’s home screen does not share what Safari has.";
const WILL_BE_KEPT = "This browser has agreed to keep them until you clear its data.";
const UNSAVED =
  "This browser’s storage is full or blocked, so what you do now lasts only until the page closes.";

/** Says so on every view while anything could not be stored. */
export function warnWhileUnsaved() {
  unsavedEvents.addEventListener("change", () => {
    if (isAllSaved()) removeBanner("unsaved");
    else showBanner("unsaved", UNSAVED, linkButton("Save a backup", "backup"));
  });
}

function holdings() {
  const wins = tallies().reduce((sum, { won }) => sum + won, 0);
  const things = [
    `${count(wins, "hand")} won`,
    count(wonDays().length, "daily deal"),
    count(slipCodes().length, "slip"),
  ];
  return `This browser has ${listOf(things)}.`;
}

/**
 * Loads all of a file, or nothing.
 * @param {File} file
 */
async function load(file) {
  const changes = await merged(await readBackup(file));
  if (!changeIfAllFit(changes)) throw new Refusal("does not fit in this browser’s storage");
}

/** @returns {View} */
export function backupView() {
  const facts = h("p", {}, holdings());
  const status = h("p", { role: "status" });
  const persistence = h("p", { class: "aside" }, MAY_BE_CLEARED);
  const picker = h("input", { type: "file", hidden: true, onchange: loadPicked });

  /**
   * @param {string} words
   * @param {boolean} isProblem
   */
  function say(words, isProblem) {
    fill(facts, holdings());
    fill(status, words);
    status.classList.toggle("problem", isProblem);
  }

  async function save() {
    await keepAllWork();
    const name = `backup-${today()}.seesaw`;
    download(name, "application/octet-stream", await backupFile());
    say(`Look for “${name}” among your downloads. It holds any pupils’ names and marks.`, false);
  }

  async function loadPicked() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      await load(file);
      dropReplaced();
      applyTheme();
      say(`“${file.name}” is loaded.`, false);
    } catch (error) {
      const fault = error instanceof Refusal ? `“${file.name}” ${error.message}.` : sentence(error);
      say(`${fault} Nothing has changed.`, true);
    }
    picker.value = "";
  }

  async function shown() {
    if (await askToPersist()) fill(persistence, WILL_BE_KEPT);
  }

  const buttons = [button("Save a backup", save, "primary"), button("Load a backup", () => picker.click())];
  const element = h(
    "section",
    { class: "stack" },
    heading("Keep your work", "Backup"),
    h("p", { class: "lede" }, LEDE),
    facts,
    h("div", { class: "row" }, ...buttons, picker),
    status,
    persistence,
  );
  return { element, shown, refresh: () => fill(facts, holdings()) };
}
