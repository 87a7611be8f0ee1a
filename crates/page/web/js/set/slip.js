// The slip that a pupil passes on.

import { qrCode } from "../art.js";
import { dialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { ask } from "../engine.js";
import { copyBox, publicAddress } from "../share.js";

/** @import { SetWork } from "./work.js" */

const KEPT = "A copy stays on this device. Unless it is your teacher’s, send the slip too.";
const NOT_KEPT = "This device has no room to keep your slip. Send it or show it to your teacher now.";

/**
 * The last slip that was made of this work, with the ways to pass it on.
 * @param {SetWork} work
 */
export function slipBox(work) {
  const { name } = work.pupil.get();
  const { code, text } = work.slip.get();
  const box = copyBox("Send all of this to your teacher", text);
  const place = h("div", { class: "stack" }, box.element);
  box.actions.prepend(button("Show as a code", () => showCode(place, name, code)));
  box.offerSharing();
  return place;
}

/** @param {SetWork} work that has just been handed in */
export function showSlip(work) {
  const { isFiled } = work.slip.get();
  const note = h("p", { class: isFiled ? "aside" : "problem" }, isFiled ? KEPT : NOT_KEPT);
  return dialog("Your slip", note, slipBox(work), ...winsWithoutGames(work));
}

/**
 * A line for each win of which the first release kept the score but not the game.
 * @param {SetWork} work
 */
function winsWithoutGames(work) {
  const lines = [];
  for (const index of work.indices) {
    const { moves, bestMoves } = work.hand(index).get();
    if (moves === bestMoves) continue;
    const words = `Your best win of hand ${index + 1} was not kept move by move. Win it again to put it on the slip.`;
    lines.push(h("p", { class: "problem" }, words));
  }
  return lines;
}

/**
 * The code in large type, and as a QR code. Where the page has an address, that opens the teacher's mark book.
 * @param {HTMLElement} place
 * @param {string} name
 * @param {string} code
 */
async function showCode(place, name, code) {
  const page = publicAddress();
  const qr = await ask("qr", { text: page ? `${page}#class/${code}` : code });
  const contents = h("div", { class: "stack slip-code", tabindex: -1 });
  fill(contents, h("p", {}, h("bdi", {}, name)), qr && qrCode(qr), h("code", {}, code));
  fill(place, contents);
  contents.focus();
}
