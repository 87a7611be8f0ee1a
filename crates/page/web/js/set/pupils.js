// One device, and many pupils: who is playing a set.

import { isSameName } from "../book/records.js";
import { confirmed } from "../dialog.js";
import { button, count, h, heading } from "../dom.js";
import { nameForm } from "../pickers.js";
import { keepWork } from "./keeping.js";
import { slipBox } from "./slip.js";

/** @import { Child } from "../dom.js" */
/** @import { SetWork } from "./work.js" */

/** After this many milliseconds, ten minutes, the device may have changed hands. */
export const BREAK = 10 * 60 * 1000;
const NAME_BOX = { verb: "Start", most: 40, look: "primary" };
const HINTS_WARNING =
  "This link has hints. If the same pupil goes on by it, the slip will say that help was open.";

/**
 * Whether whoever is there now may be another pupil, who should not see the results so far.
 * @param {SetWork} work
 */
export function mayBeAnotherPupil(work) {
  const { handedIn, isAway, touched } = work.pupil.get();
  return handedIn || isAway || (work.hasWork() && Date.now() - touched > BREAK);
}

/**
 * @param {SetWork} work
 * @param {Child[]} children
 */
function frame(work, ...children) {
  const set = [work.title, count(work.hands.length, "hand")].filter(Boolean).join(" · ");
  return h("section", { class: "stack who" }, heading(set, "Who is playing?"), ...children);
}

/**
 * Asks the name of a pupil who has given none.
 * @param {SetWork} work
 * @param {() => Promise<void>} done
 */
export function namePanel(work, done) {
  /** @param {string} name */
  async function start(name) {
    const { begun, steps } = work.pupil.get();
    work.pupil.set({ name, touched: Date.now(), steps: steps + 1 });
    // Whatever was open before the first look at the hands was no help with them.
    if (!begun) work.pupil.set({ sawHelp: false });
    await done();
  }

  return frame(work, nameForm({ ...NAME_BOX, label: "Your name" }, start));
}

/**
 * Asks whether the last pupil is still there, and shows nothing of the work.
 * @param {SetWork} work
 * @param {boolean} hints whether the link allows them
 * @param {() => Promise<void>} done
 */
export function whoIsTherePanel(work, hints, done) {
  const { name, handedIn, sawHelp } = work.pupil.get();

  async function goOn() {
    work.pupil.set({ handedIn: false, isAway: false, touched: Date.now() });
    await done();
  }

  /** @param {string} newName */
  async function startAfresh(newName) {
    if (isSameName(newName, name) && !(await isAnother(name))) return;
    if (!(await mayBeCleared(work))) return;
    work.clear();
    work.pupil.set({ name: newName, started: Date.now(), touched: Date.now() });
    await done();
  }

  const did = handedIn ? " has handed in." : " has been working here.";
  const last = h("p", { class: "lede" }, h("bdi", {}, name || "Someone"), did, " A new pupil starts afresh.");
  const same = button(name ? ["I am ", h("bdi", {}, name)] : "That is me", goOn);
  return frame(
    work,
    last,
    nameForm({ ...NAME_BOX, label: "The new pupil’s name" }, startAfresh),
    hints && !sawHelp && h("p", { class: "problem" }, HINTS_WARNING),
    h("div", { class: "row" }, same),
  );
}

/** @param {string} name */
function isAnother(name) {
  const words = `If the work here is yours, close this and press “I am ${name}”.`;
  return confirmed(`Are you another ${name}?`, words, "Yes: start afresh");
}

/**
 * Work is cleared only once its slip is stored, or someone says that the teacher has it.
 * @param {SetWork} work
 */
async function mayBeCleared(work) {
  if (!work.pupil.get().begun && work.slip.get().code === "") return true;
  if (await keepWork(work, false)) return true;
  const words = "This device has no room to keep the last pupil’s work. Take it to your teacher now.";
  return confirmed("Ask your teacher", words, "The teacher has this slip", slipBox(work));
}
