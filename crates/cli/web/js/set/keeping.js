// Putting a pupil's work into this device's mark book.

import { addSlips, slipRecord, supersede } from "../book/records.js";
import { ask } from "../engine.js";
import { isSaved } from "../store.js";
import { allWork } from "./work.js";

/** @import { SetWork } from "./work.js" */

/**
 * Makes a slip of the work as it stands, unless there is one, and says whether the mark book has stored it.
 * @param {SetWork} work
 * @param {boolean} handsIn whether the pupil asks for this
 */
export async function keepWork(work, handsIn) {
  const { steps, slipSteps, draft } = work.pupil.get();
  const isOutOfDate = slipSteps !== steps || (handsIn && draft !== "");
  if (isOutOfDate) {
    const { code, text } = await ask("hand_in", work.forSlip(handsIn));
    await addSlips(code);
    if (draft !== "" && draft !== code) supersede(draft, code);
    const isKept = isSaved(slipRecord(code).key);
    work.pupil.set({ slip: text, slipSteps: steps, draft: handsIn ? "" : code, isKept });
  } else if (!work.pupil.get().isKept) {
    const outcome = await addSlips(work.pupil.get().slip);
    work.pupil.set({ isKept: outcome.isSaved });
  }
  return work.pupil.get().isKept;
}

/** Brings the mark book up to date with every set that has been begun on this device. */
export async function keepAllWork() {
  for (const work of allWork()) {
    if (work.pupil.get().begun) await keepWork(work, false);
  }
}
