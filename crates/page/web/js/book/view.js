// The mark book: a box that takes slips, the problems that are left, and a table for each class.

import { closeDialog, dialog } from "../dialog.js";
import { button, count, field, fill, h, linkButton } from "../dom.js";
import { Refusal } from "../engine.js";
import { form, submitButton } from "../pickers.js";
import { keepAllWork } from "../set/keeping.js";
import { copyBox } from "../share.js";
import { askToPersist, change, read } from "../store.js";
import { teachFrame } from "../teach/frame.js";
import { listOf } from "../words.js";
import { classLabel, classPanel } from "./classes.js";
import { showMove } from "./dialogs.js";
import { dismiss } from "./edits.js";
import { addSlips, classes, dropReplaced, problems, slipRecord } from "./records.js";
import { OLD_BOX } from "./upgrade.js";

/** @import { Child, View } from "../dom.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Added, Class } from "./records.js" */

const LEDE =
  "Pupils press “Hand in” in a set, and send you the slip. Paste any number here, with the mail or chat around them. Work that was done on this device is here already.";
const TRUST =
  "Every game is replayed from its code, and the words of a slip are ignored. A code is not tamper-proof: a pupil can type any name, get help on another device, or press “New pupil” and start again.";
const NO_SLIP = "there is no slip in this text; a slip has a code that begins with “seesaw”";
const NOT_STORED =
  "this browser could not store these slips, so they last only until the page closes; keep what you pasted, and remove an old class to make room";

/** The class that was last shown in this tab. */
let shownId = "";

/**
 * @param {Added} [scanned] what came of a code that the teacher has scanned from a pupil's screen
 * @returns {Promise<View>}
 */
export async function bookView(scanned) {
  await keepAllWork();
  const book = new MarkBook();
  if (scanned) await book.announce(scanned);
  else await book.draw();
  return book.view();
}

class MarkBook {
  #box = h("textarea", { rows: 2, spellcheck: "false", class: "slips" });
  #problems = h("div", { class: "stack tight screen-only" });
  #list = h("div", { class: "row class-list screen-only", role: "group", "aria-label": "The classes" });
  #panel = h("div");
  /** What was last done, which stays in view. */
  #status = h("div", { class: "book-status screen-only", role: "status" });
  /** @type {Edit["changes"][]} what undoes each edit, from the first */
  #undoings = [];
  #undoButton = button("Undo the last change", () => this.#undo(), "quiet screen-only");
  #drawings = 0;

  /** @returns {View} */
  view() {
    const row = h(
      "div",
      { class: "row ends" },
      field("Paste slips here", this.#box),
      submitButton("Add", ""),
    );
    const pasting = form(() => this.#takeBox(), row);
    pasting.classList.add("screen-only");
    this.#box.addEventListener("input", (event) => {
      if (/** @type {InputEvent} */ (event).inputType?.startsWith("insertFrom")) pasting.requestSubmit();
    });
    const backup = h(
      "p",
      { class: "aside screen-only" },
      "The mark book is kept in this browser alone. ",
      linkButton("Save a backup", "backup", "link"),
    );
    const parts = [
      pasting,
      this.#problems,
      this.#list,
      this.#panel,
      h("div", { class: "row" }, this.#undoButton),
      backup,
      h("p", { class: "aside" }, TRUST),
    ];
    return { ...teachFrame("class", LEDE, ...parts, this.#status), refresh: () => this.draw() };
  }

  /** The box is emptied only of text whose slips are stored. */
  async #takeBox() {
    const text = this.#box.value;
    const outcome = await addSlips(text);
    if (outcome.found.length + outcome.unread === 0) throw new Refusal(NO_SLIP);
    if (outcome.isSaved && this.#box.value === text) this.#box.value = "";
    await this.announce(outcome);
    if (!outcome.isSaved) throw new Refusal(NOT_STORED);
  }

  /**
   * Shows the class that some slips have gone to, and says what came of them.
   * @param {Added} outcome
   */
  async announce({ found, added, unread }) {
    askToPersist();
    const parts = [];
    let move = null;
    for (const group of classes()) {
      const slips = group.slips.filter(({ code }) => added.includes(code));
      if (slips.length === 0) continue;
      parts.push(`${count(slips.length, "slip")} to “${group.name}”`);
      if (slips.length < added.length) continue;
      move = button("Move to another class", () => showMove(slips, group, this.#apply));
    }
    const known = new Set(found).size - added.length;
    const sentences = [
      parts.length > 0 && `Added ${listOf(parts)}.`,
      known > 0 && `${count(known, "slip")} had been added before.`,
      unread > 0 && `${count(unread, "slip")} could not be read.`,
    ];
    const [code] = [...added, ...found];
    if (code) shownId = slipRecord(code).get().classId;
    await this.draw();
    this.#say(sentences.filter(Boolean).join(" "), move);
  }

  /**
   * @param {string} words
   * @param {Child} action
   */
  #say(words, action) {
    const close = button("Close", () => fill(this.#status), "quiet");
    fill(this.#status, h("div", { class: "bar" }, h("p", {}, words), action, close));
  }

  /** @param {Edit} edit */
  #apply = async ({ words, changes }) => {
    closeDialog();
    this.#undoings.push(change(changes));
    await this.#drawWithUndo(words);
  };

  async #undo() {
    change(this.#undoings.pop() ?? new Map());
    await this.#drawWithUndo("Undone.");
  }

  /** @param {string} words */
  async #drawWithUndo(words) {
    await this.draw();
    const canUndo = this.#undoings.length > 0;
    this.#say(words, canUndo && button("Undo", () => this.#undo()));
    // What had the focus has been drawn afresh.
    this.#status.querySelector("button")?.focus({ preventScroll: true });
  }

  async draw() {
    const drawing = ++this.#drawings;
    dropReplaced();
    const all = classes();
    const shown = all.find(({ id }) => id === shownId) ?? all.at(0);
    const panel = shown && (await classPanel(shown, this.#apply));
    if (drawing !== this.#drawings) return;
    fill(
      this.#problems,
      ...problems().map(({ key, words }) => this.#problemLine(words, key)),
      this.#oldBoxLine(),
    );
    fill(this.#list, ...all.map((group) => this.#classButton(group, group === shown, all)));
    fill(this.#panel, panel);
    this.#undoButton.hidden = this.#undoings.length === 0;
  }

  /**
   * @param {string} words
   * @param {string} key what dismissing it removes
   */
  #problemLine(words, key) {
    const close = button("Dismiss", () => this.#apply(dismiss(key)), "quiet");
    return h("div", { class: "row" }, h("p", { class: "problem" }, words), close);
  }

  #oldBoxLine() {
    const text = read(OLD_BOX);
    if (text === null) return null;
    return h(
      "div",
      { class: "row" },
      h("p", {}, "These tables have taken the place of the old box of slips."),
      button("Show what was in it", () => dialog("The old box", copyBox("Its text", text).element), "quiet"),
      button("Dismiss", () => this.#apply(dismiss(OLD_BOX)), "quiet"),
    );
  }

  /**
   * @param {Class} group
   * @param {boolean} isShown
   * @param {Class[]} all
   */
  #classButton(group, isShown, all) {
    const element = button(classLabel(group, all), async () => {
      shownId = group.id;
      await this.draw();
      /** @type {HTMLElement | null} */ (this.#list.querySelector('[aria-pressed="true"]'))?.focus();
    });
    element.ariaPressed = String(isShown);
    return element;
  }
}
