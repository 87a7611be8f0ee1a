// Saving everything to one file, and loading it elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { PAR_GAMES } from "./games.js";
import { ADDRESSES, visit } from "./harness.js";
import { downloadBy, fillStorage, loadBackup, rows, storage } from "./school.js";

const SITE = ADDRESSES.site;
const SAMPLE = readFileSync(new URL("samples/backup-of-version-1.json", import.meta.url));

async function winDaily(player, date) {
  await player.setClock(`${date}T12:00Z`);
  await player.page.goto(`${SITE}#day/${date}`);
  await player.reads(`${date.slice(-2)} March ·`);
  await player.play(PAR_GAMES[date]);
  await player.reads("Flawless");
}

async function playFreely(player, hand, swap) {
  await player.page.goto(`${SITE}#hands=${hand}&v=1`);
  await player.sees([...hand].join(" "));
  await player.swap(...swap);
}

it("two devices' streaks, stars, wins and games are merged, and a second load changes nothing", async (test) => {
  const phone = await visit(test, `${SITE}#journey`, { stored: { "journey.14325": '{"stars":3}' } });
  await winDaily(phone, "2012-03-28");
  await winDaily(phone, "2012-03-29");
  await playFreely(phone, "321", [3, 1]);
  await phone.page.goto(`${SITE}#backup`);
  const backup = await downloadBy(phone, "Save a backup");

  const stored = { "journey.14325": '{"stars":1}', "journey.4231": '{"stars":2}' };
  const laptop = await visit(test, `${SITE}#day/2012-03-29`, { now: "2012-03-30T09:00Z", stored });
  await winDaily(laptop, "2012-03-30");
  await playFreely(laptop, "52143", [5, 3]);
  await laptop.press("Backup");
  await loadBackup(laptop, backup);
  await laptop.reads("This browser has 4 hands won, 3 daily deals and 0 slips.");
  const merged = await storage(laptop);
  assert.equal(merged["seesaw.v1.journey.14325"], '{"stars":3}');
  assert.equal(merged["seesaw.v1.journey.4231"], '{"stars":2}');
  await loadBackup(laptop, { ...backup, name: "again" });
  assert.deepEqual(await storage(laptop), merged);

  await laptop.page.goto(`${SITE}#day/2012-03-29`);
  await laptop.sees("1 2 3 4 5 6 7 8");
  await laptop.reads("3-day streak");
  await laptop.press("Play");
  await laptop.sees("3 2 1 4 5");
  await laptop.play("uu");
  await laptop.hears("Sorted in 1 move");
});

it("a backup of version 1 opens", async (test) => {
  const player = await visit(test, `${SITE}#backup`);
  await loadBackup(player, { name: "old.seesaw", buffer: gzipSync(SAMPLE) });
  await player.reads("1 hand won, 1 daily deal and 1 slip");
  await player.page.goto(`${SITE}#class`);
  await player.reads("7 Blue");
  assert.deepEqual(await rows(player), [
    "Zoë B 2 of 3 done not handed in help open | 2 moves, par 2 hints | found lost | unfinished",
  ]);
});

it("a file that is damaged, foreign or too large is named, and changes nothing", async (test) => {
  const player = await visit(test, `${SITE}#backup`, {
    stored: { "wins.3.123=321 anywhere": '{"3 2 1":2}' },
  });
  const whole = gzipSync(SAMPLE, { level: 0 });
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf("Blue")] ^= 1;
  const packed = (backup) => gzipSync(JSON.stringify({ ...JSON.parse(SAMPLE), ...backup }));
  const files = [
    [whole.subarray(0, -20), "is damaged or cut short"],
    [flipped, "is damaged or cut short"],
    [packed({ storage: { game: 7 } }), "is damaged"],
    [packed({ version: 2 }), "is from a later version"],
    [packed({ format: "other" }), "is not a backup"],
    [gzipSync("name,hand"), "is not a backup"],
    [Buffer.from("name,hand"), "is not a backup"],
    [Buffer.alloc(0), "is not a backup"],
    [gzipSync(Buffer.alloc(40 << 20)), "is too large"],
    [whole, "does not fit"],
  ];
  await fillStorage(player);
  const before = await storage(player);
  for (const [index, [buffer, cause]] of files.entries()) {
    await loadBackup(player, { name: `file ${index}`, buffer });
    await player.hears(`“file ${index}” ${cause}`);
  }
  assert.deepEqual(await storage(player), before);
  assert.equal(await player.page.getByText("storage is full").count(), 0);
});

it("the page asks to keep its storage, and says when it has none", async (test) => {
  const agree = (page) => page.addInitScript(() => (navigator.storage.persist = async () => true));
  await (await visit(test, `${SITE}#backup`, { prepare: agree })).reads("has agreed to keep them");

  const block = (page) =>
    page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null.blocked }));
  const player = await visit(test, `${SITE}#journey`, { prepare: block });
  await winDaily(player, "2012-03-29");
  await player.hears("storage is full or blocked");
  await player.press("Save a backup");
  await player.reads("1 daily deal");
});
