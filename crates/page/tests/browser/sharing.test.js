// Passing on a result or a slip: by the device's share sheet, and by a QR code.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, PHONE, visit } from "./harness.js";
import { qrCodeIn } from "./paper.js";
import { rows, start } from "./school.js";

const SITE = ADDRESSES.site;
/** How a share sheet fails, as the name and the message of its error. */
const SHEETS = {
  accepts: null,
  cancels: ["AbortError", "Share canceled"],
  refuses: ["NotAllowedError", "Permission denied"],
  "has no target": ["AbortError", "No share targets"],
};

for (const [what, failure] of Object.entries(SHEETS)) {
  it(`a hand and a slip can be passed on where the share sheet ${what}`, async (test) => {
    const prepare = (page) =>
      page.addInitScript((failure) => {
        navigator.share = async ({ text }) => {
          if (failure) throw new DOMException(failure[1], failure[0]);
          window.shared = text;
        };
      }, failure);
    const permissions = ["clipboard-read", "clipboard-write"];
    const player = await visit(test, `${SITE}#hands=321&v=1`, { prepare, permissions, ...PHONE });

    async function passedOn() {
      if (!failure) return player.page.evaluate(() => window.shared);
      await player.press("Copy");
      await player.hears("Copied.");
      return player.page.evaluate(() => navigator.clipboard.readText());
    }

    await player.press("Share hand");
    assert.equal(await passedOn(), `${SITE}#hands=321&v=1`);
    assert.equal(await player.page.getByRole("dialog").count(), failure ? 1 : 0);

    await player.page.goto(`${SITE}#hands=321&hints=off&title=7B&v=2`);
    await start(player, "Ann");
    await player.press("Hand in");
    await player.press("Share");
    await player.hears(failure ? "It was not shared." : "Shared.");
    assert.match(await passedOn(), /^Seesaw slip from Ann\nseesaw2-\S+\nSet: 7B\nHand 1: not tried$/);
  });
}

it("on a web host, the QR code of a slip adds it to the mark book of the phone that scans it", async (test) => {
  // Browsers take any name under localhost for this computer, and the page takes it for a web host.
  const host = SITE.replace("127.0.0.1", "school.localhost");
  const pupil = await visit(test, `${host}#hands=321.21345&hints=off&title=7B+%C3%A9t%C3%A9&v=2`);
  await start(pupil, "Zoë");
  await pupil.swap(3, 1);
  await pupil.press("Hand in");
  await pupil.press("Show as a code");
  const address = qrCodeIn(await pupil.page.screenshot());
  assert.ok(address.startsWith(`${host}#class/seesaw2-`), address);

  const teacher = await visit(test, address, PHONE);
  await teacher.hears("Added 1 slip to “7B été”.");
  await teacher.page.reload();
  await teacher.reads("1 slip on 2 hands");
  assert.deepEqual(await rows(teacher), ["Zoë 1 of 2 done | 1 move, par | not tried"]);
});
