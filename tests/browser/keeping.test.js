// What the page keeps: from day to day, without storage, without a network, and in one file.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ADDRESSES, SITE, hostSite, serve, visit } from "./harness.js";

const stored = (entries) => (page) =>
  page.addInitScript((entries) => {
    for (const [key, text] of Object.entries(entries)) localStorage[`seesaw.v1.${key}`] ??= text;
  }, entries);

it("the daily deal turns over at local midnight, keeps a streak, and shares no card", async (test) => {
  const prepare = (page) => page.clock.setFixedTime("2030-03-28T23:58:00+13:00");
  const player = await visit(test, `${ADDRESSES.site}#play`, { timezoneId: "Pacific/Auckland", prepare });
  await player.reads("28 March · 7 cards");
  await player.followHints();
  await player.page.clock.setFixedTime("2030-03-29T00:02:00+13:00");
  await player.page.reload();
  await player.reads("29 March · 8 cards");
  await player.followHints();
  await player.press("Share result");
  const result = await player.page.getByLabel("Your first win").inputValue();
  assert.match(result, /^Seesaw 2030-03-29: (\d+) moves, par \1, \1 hints\n🟢+\nStreak: 2 days$/u);
  await player.page.clock.setFixedTime("2030-03-31T09:00:00+13:00");
  await player.page.reload();
  await player.press("Records");
  await player.reads("Daily streak: 0 days. Longest: 2 days.");
});

it("two tabs share one history, so neither loses the other's game", async (test) => {
  const first = await visit(test, `${ADDRESSES.server}#hands=314652&v=1`);
  await first.swap(3, 6);
  const second = await first.newTab(`${ADDRESSES.server}#hands=52143&v=1`);
  await second.swap(5, 3);
  await first.page.bringToFront();
  await first.sees("3 2 1 4 5");
  await first.press("Undo");
  await first.sees("5 2 1 4 3");
  await first.press("Undo");
  await first.sees("6 1 4 3 5 2");
  await second.page.bringToFront();
  await second.sees("6 1 4 3 5 2");
});

it("what version 1 stored still opens", async (test) => {
  const prepare = stored({
    game: '{"version":1,"rounds":[{"rule":"123=321 anywhere","hands":[[3,1,4,6,5,2],[6,1,4,3,5,2]],"hints":0}],"round":0,"moves":1}',
    visits: `{"firstHands":3,"taught":true,"lastPlayed":${Date.now()}}`,
    settings: '{"partners":false,"keys":true,"theme":"dark","cards":9,"pick":"hard"}',
    drawn: '{"hand":"3 1 4 6 5 2","rule":"123=321 anywhere","seed":"77","pick":"any","veiled":true}',
    daily: '{"date":"2012-03-29","streak":3,"longest":5,"result":"x"}',
    "best.6.123=321 anywhere": '{"won":4,"atPar":0,"over":2,"last":"2 1 3 4 5 6"}',
  });
  const player = await visit(test, ADDRESSES.server, { prepare });
  await player.sees("6 1 4 3 5 2");
  await player.reads("Seed 77");
  await player.reads("may be lost");
  await player.card(6).click();
  await player.hears("You hold the 6.");
  await player.press("Records");
  await player.reads("Longest: 5 days.");
  await player.page.getByRole("row", { name: "See-saw 6 4 0 2 over" }).waitFor();
});

it("a set that version 1 stored still opens", async (test) => {
  const set = "set.3 2 1,2 1 3,5 2 1 4 3.123=321 anywhere";
  const prepare = stored({
    [`${set}.fewest`]: '{"0":1,"1":-1,"2":0}',
    [`${set}.opened`]: '{"index":2}',
    [`${set}.game`]:
      '{"version":1,"rounds":[{"rule":"123=321 anywhere","hands":[[5,2,1,4,3],[3,2,1,4,5]],"hints":0}],"round":0,"moves":1}',
  });
  const pupil = await visit(test, `${ADDRESSES.server}#hands=321.213.52143&hints=off&v=1`, { prepare });
  await pupil.sees("3 2 1 4 5");
  for (const name of ["Hand 1 1 move", "Hand 2 done"])
    await pupil.page.getByRole("button", { name }).waitFor();
  await pupil.swap(3, 1);
  await pupil.reads("That is the whole set.");
});

it("a teacher's sheet that version 1 stored still opens", async (test) => {
  const prepare = stored({
    draft:
      '{"kind":"worksheet","rule":"12=21 adjacent","cards":7,"count":6,"seed":"2012","hands":"321\\n213","hints":true}',
  });
  const { page } = await visit(test, `${ADDRESSES.server}#teach`, { prepare });
  assert.match(
    await page.getByLabel("A link that opens").inputValue(),
    /#hands=321\.213&rule=12%3D21\+adjacent&v=1$/,
  );
  const values = ["Cards", "Hands", "Seed"].map((label) =>
    page.getByLabel(label, { exact: true }).inputValue(),
  );
  assert.deepEqual(await Promise.all(values), ["7", "6", "2012"]);
});

it("the daily deal comes back as it was left, hints and all", async (test) => {
  const prepare = (page) => page.clock.setFixedTime("2012-03-29T12:00:00Z");
  const player = await visit(test, `${ADDRESSES.server}#play`, { timezoneId: "UTC", prepare });
  await player.press("Hint");
  await player.hears("Look at the");
  await player.swap(8, 2);
  await player.page.goto(`${ADDRESSES.server}#hands=321&v=1`);
  await player.sees("3 2 1");
  await player.swap(3, 1);
  await player.page.reload();
  await player.press("Daily deal");
  await player.sees("2 7 5 3 4 1 6 8");
  await player.followHints();
  await player.press("Share result");
  // One hint for each move: the first before the other deal, and the rest after it.
  assert.match(await player.page.getByLabel("Your first win").inputValue(), /: (\d+) moves, par 8, \1 hints/);
});

it("settings and bests survive a reload", async (test) => {
  const player = await visit(test, `${ADDRESSES.server}#hands=321&v=1`);
  await player.swap(3, 1);
  await player.press("Review");
  await player.press("Close");
  await player.press("Settings");
  await player.page.getByLabel("Show where a card may go").uncheck();
  await player.page.reload();
  await player.press("Records");
  await player.page.getByRole("row", { name: "See-saw 3 1 1 par" }).waitFor();
  await player.press("Close");
  await player.press("Settings");
  assert.equal(await player.page.getByLabel("Show where a card may go").isChecked(), false);
});

it("damaged storage does not stop play", async (test) => {
  const prepare = stored({
    game: '{"version":1,"rou',
    visits: '{"firstHands":-7}',
    settings: "[",
    daily: '{"date":7}',
  });
  const player = await visit(test, `${ADDRESSES.server}#hands=321&v=1`, { prepare });
  await player.reads("could not be read");
  await player.swap(3, 1);
  await player.hears("Sorted in 1 move");
});

it("nor does storage that is switched off", async (test) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => window.missing.storage });
  const player = await visit(test, `${ADDRESSES.site}#play`, {
    prepare: (page) => page.addInitScript(refuse),
  });
  await player.followHints();
  await player.reads("1-day streak");
});

it("a server that has stopped is named, and the game is kept", async (test) => {
  const server = await serve();
  test.after(server.stop);
  const player = await visit(test, `${server.address}#hands=321&v=1`);
  server.stop();
  await player.page.keyboard.type("31");
  await player.reads("server does not answer");
  assert.match(await player.page.evaluate(() => localStorage["seesaw.v1.game"]), /\[3,2,1]/);
});

it("the static site reloads and plays once its host has gone", async (test) => {
  const host = await hostSite();
  test.after(host.stop);
  const player = await visit(test, `${host.address}#hands=52143&v=1`);
  await player.swap(5, 3);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await player.page.reload();
  await player.swap(3, 1);
  await player.hears("Sorted in 2 moves");
});

it("the one-file page plays from disk", async (test) => {
  const player = await visit(test, `${pathToFileURL(join(SITE, "seesaw.html"))}#hands=52143&v=1`, {
    offline: true,
  });
  await player.swap(5, 3);
  await player.page.reload();
  await player.swap(3, 1);
  await player.hears("Sorted in 2 moves");
  await player.page.getByRole("link", { name: "Teach" }).click();
  await player.page.frameLocator("iframe").getByText("Answer key").waitFor();
});

it("the one-file page's policy allows its own script and no other", () => {
  const html = readFileSync(join(SITE, "seesaw.html"), "utf8");
  assert.match(html, /default-src 'none'; script-src 'sha256-[\w+/=]+' 'wasm-unsafe-eval';/);
});

it("the static site is under 500 KB compressed", (test) => {
  const files = readdirSync(SITE, { recursive: true }).filter(
    (name) => name.includes(".") && name !== "seesaw.html",
  );
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
  test.diagnostic(`${bytes} bytes`);
  assert.ok(files.includes("engine.wasm") && bytes < 500_000, `${bytes} bytes`);
});

it("a hand of a set is found as it was left", async (test) => {
  const player = await visit(test, `${ADDRESSES.server}#hands=52143.321&v=1`);
  await player.swap(5, 3);
  await player.press(/^Hand 2/);
  await player.sees("3 2 1");
  await player.press(/^Hand 1/);
  await player.sees("3 2 1 4 5");
});

it("a teacher's hands survive a reload, and Copy takes them as they now stand", async (test) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await visit(test, `${ADDRESSES.server}#teach`, { permissions });
  await player.page.getByLabel("Or your own hands").fill("321\n4231");
  await player.page.getByRole("button", { name: "Copy" }).click({ delay: 200 });
  await player.hears("Copied.");
  assert.match(await player.page.evaluate("navigator.clipboard.readText()"), /#hands=321\.4231&/);
  await player.page.reload();
  assert.equal(await player.page.getByLabel("Or your own hands").inputValue(), "321\n4231");
});

it("a teacher comes back to the sheet that was printed", async (test) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const teacher = await visit(test, `${ADDRESSES.server}#teach`, { permissions });
  const { page } = teacher;
  const link = () => page.getByLabel("A link that opens").inputValue();
  await page.getByRole("combobox").selectOption({ label: "Tangle" });
  await page.getByLabel("Cards", { exact: true }).fill("7");
  await page.getByLabel("Allow hints").check();
  await teacher.press("Copy");
  await teacher.hears("Copied.");
  const printed = await link();
  assert.match(printed, /#hands=\d{7}\..*rule=/);
  await page.reload();
  assert.equal(await link(), printed);

  await teacher.press("Copy");
  await teacher.hears("Copied.");
  await teacher.press("Deal other hands");
  await page.getByText("Copied.").waitFor({ state: "hidden" });
  assert.notEqual(await link(), printed);
});
