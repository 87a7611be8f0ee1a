// Files the slips that release 0.1 kept as text: in the class box, under "New pupil", and with each set.

import { Refusal } from "../engine.js";
import { allWork } from "../set/work.js";
import { read, remove, write } from "../store.js";
import { addSlips } from "./records.js";

/** Holds the text of the class box, which may have the teacher's own notes, until it is dismissed. */
export const OLD_BOX = "book.box";

export async function upgradeSlips() {
  const box = read("class");
  if (box !== null && (await isFiled(box)) && keepBox(box)) remove("class");

  const kept = read("slips");
  if (kept !== null && (await isFiled(kept))) remove("slips");

  for (const { pupil } of allWork()) {
    const { code, handedIn, steps } = pupil.get();
    if (code === "" || !(await isFiled(code))) continue;
    pupil.set({ code: "" });
    if (handedIn) pupil.set({ slip: code, slipSteps: steps, isKept: true });
  }
}

/**
 * Text that is too long for the engine was too long for that release as well.
 * @param {string} text
 */
async function isFiled(text) {
  try {
    return (await addSlips(text)).isSaved;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** @param {string} text */
function keepBox(text) {
  const earlier = read(OLD_BOX) ?? "";
  return earlier.includes(text.trim()) || write(OLD_BOX, `${earlier}\n${text}`.trim());
}
