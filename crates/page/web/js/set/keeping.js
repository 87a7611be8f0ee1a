// Putting a pupil's work into this device's mark book.

import { addSlips, dropReplaced, slipRecord } from "../book/records.js";
import { Refusal, ask } from "../engine.js";
import { report } from "../notice.js";
import { ensureSaved } from "../store.js";
import { allWork } from "./work.js";

/** @import { SetWork } from "./work.js" */

/**
 * Files a slip of the work as it stands, and says whether the mark book has stored it. A slip that the teacher
 * has removed is filed again only if the pupil hands in.
 * @param {SetWork} work
 * @param {boolean} handsIn whether the pupil asks for this
 */
export async function keepWork(work, handsIn) {
  const last = work.slip.get();
  const isOutOfDate = last.steps !== work.pupil.get().steps || (handsIn && !last.handedIn);
  if (isOutOfDate) await makeSlip(work, handsIn || work.pupil.get().handedIn);

  const { code, replaces, isFiled } = work.slip.get();
  if (isFiled && !handsIn) return true;
  const outcome = await addSlips(code);
  slipRecord(code).set({ replaces });
  const isSaved = outcome.isSaved && ensureSaved(slipRecord(code).key);
  dropReplaced();
  if (work.slip.get().code === code) work.slip.set({ isFiled: isSaved });
  return isSaved;
}

/**
 * @param {SetWork} work
 * @param {boolean} handedIn
 */
async function makeSlip(work, handedIn) {
  const whose = work.whose();
  const { steps } = work.pupil.get();
  const { code, text } = await ask("hand_in", work.forSlip(handedIn));
  if (work.whose() !== whose) throw new Refusal("another pupil has taken over this set in another tab");
  const last = work.slip.get();
  const replaces = last.handedIn ? last.replaces : `${last.replaces} ${last.code}`.trim();
  work.slip.set({ code, text, steps, handedIn, replaces, isFiled: false });
}

/** Brings the mark book up to date with every set that has been begun on this device, as far as it can. */
export async function keepAllWork() {
  for (const work of allWork()) {
    if (work.pupil.get().begun) await keepWork(work, false).catch(report);
  }
}
