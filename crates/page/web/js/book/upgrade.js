// Files the slips that the second release kept as text: in the class box, under "New pupil", and with each set.

import { Refusal } from "../engine.js";
import { allWork } from "../set/work.js";
import { changeIfAllFit, read, remove } from "../store.js";
import { addSlips } from "./records.js";

/** Holds the text of the class box, which may have the teacher's own notes, until it is dismissed. */
export const OLD_BOX = "book.box";

export async function upgradeSlips() {
  const box = read("class");
  if (box !== null) await upgradeBox(box);

  const kept = read("slips");
  if (kept !== null && (await addSlips(kept)).isSaved) remove("slips");

  for (const work of allWork()) {
    const { code, handedIn, steps } = work.pupil.get();
    if (code === "" || !(await addSlips(code)).isSaved) continue;
    work.pupil.set({ code: "" });
    if (handedIn) work.slip.set({ code, text: code, steps, handedIn, isFiled: true });
  }
}

/** @param {string} text */
async function upgradeBox(text) {
  try {
    const { isSaved } = await addSlips(text);
    if (!isSaved) return;
  } catch (error) {
    // Text that is too long for the engine gave no table in that release either. It can still be shown.
    if (!(error instanceof Refusal)) throw error;
  }
  const whole = `${read(OLD_BOX) ?? ""}\n${text}`.trim();
  changeIfAllFit(
    new Map([
      ["class", null],
      [OLD_BOX, whole || null],
    ]),
  );
}
