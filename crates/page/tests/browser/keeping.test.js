// What the page keeps: from one visit, tab and release to the next, and when storage or the server fails.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";
import { serve } from "./hosts.js";

it("two tabs share one history, so neither loses the other's game", async (test) => {
  const first = await visit(test, `${ADDRESSES.site}#hands=314652&v=1`);
  await first.swap(3, 6);
  const second = await first.newTab(`${ADDRESSES.site}#hands=52143&v=1`);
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
  const stored = {
    game: '{"version":1,"rounds":[{"rule":"123=321 anywhere","hands":[[3,1,4,6,5,2],[6,1,4,3,5,2]],"hints":0}],"round":0,"moves":1}',
    visits: `{"firstHands":3,"taught":true,"lastPlayed":${Date.now()}}`,
    settings: '{"partners":false,"keys":true,"theme":"dark","cards":9,"pick":"hard"}',
    drawn: '{"hand":"3 1 4 6 5 2","rule":"123=321 anywhere","seed":"77","pick":"any","veiled":true}',
    daily: '{"date":"2012-03-29","streak":3,"longest":5,"result":"x"}',
    "best.6.123=321 anywhere": '{"won":4,"atPar":0,"over":2,"last":"2 1 3 4 5 6"}',
    "best.3.123=321 anywhere": '{"won":1,"atPar":0,"over":0,"last":"3 2 1"}',
  };
  const player = await visit(test, ADDRESSES.site, { stored });
  await player.sees("6 1 4 3 5 2");
  await player.reads("Seed 77");
  await player.reads("may be lost");
  await player.card(6).click();
  await player.hears("You hold the 6.");
  await player.press("Records");
  await player.reads("Longest5");
  await player.page.getByRole("row", { name: "See-saw 6 4 0 2 over" }).waitFor();
  await player.page.getByRole("row", { name: "See-saw 3 1 1 par" }).waitFor();
});

it("settings and bests survive a reload", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#hands=321&v=1`);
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
  const stored = {
    game: '{"version":1,"rou',
    visits: '{"firstHands":-7}',
    settings: "[",
    daily: '{"date":"2012-03-29","streak":1e99}',
    "wins.3.123=321 anywhere": '{"3 2 1":"x"}',
  };
  const player = await visit(test, `${ADDRESSES.site}#hands=321&v=1`, { stored });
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
  await server.stop();
  await player.page.keyboard.type("31");
  await player.reads("server does not answer");
  assert.match(await player.page.evaluate(() => localStorage["seesaw.v1.game"]), /\[3,2,1]/);
});

it("the message that the server does not answer goes when it does", async (test) => {
  const player = await visit(test, `${ADDRESSES.server}#hands=321&v=1`);
  await player.page.route("**/request", (route) => route.abort(), { times: 1 });
  await player.play("31");
  await player.reads("server does not answer");
  await player.swap(3, 1);
  await player.hears("Sorted in 1 move");
  assert.equal(await player.page.getByText("server does not answer").count(), 0);
});

it("a deal that fails can be tried again", async (test) => {
  const player = await visit(test, `${ADDRESSES.server}#rule`, { now: "2012-03-29T12:00Z" });
  const failMoves = (route) =>
    route.request().postData().includes('"ask":"play"') ? route.abort() : route.continue();
  await player.page.route("**/request", failMoves);
  await player.press("Daily");
  await player.reads("server does not answer");
  await player.page.unroute("**/request");
  await player.press("Try again");
  await player.sees("8 7 5 3 4 1 6 2");
});

it("a hand counts once in the records, at its best", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#hands=52143&v=1`);
  await player.play("53 25 25 31");
  await player.hears("2 over par");
  await player.page.goto(`${ADDRESSES.site}#hands=14325&v=1`);
  await player.sees("1 4 3 2 5");
  await player.play("h 42");
  await player.hears("Sorted in 1 move");
  await player.page.goto(`${ADDRESSES.site}#hands=52143&v=1`);
  await player.sees("5 2 1 4 3");
  await player.play("53 31");
  await player.hears("That is par");
  await player.press("Records");
  for (const name of ["See-saw 5 2 1 par", "Par 1", "1–2 over 0", "With hints 1"]) {
    await player.page.getByRole("row", { name, exact: true }).waitFor();
  }
});

it("the records of days, hands and the journey open as they were first stored", async (test) => {
  const stored = {
    "day.2012-03-28":
      '{"touched":0,"begun":true,"mayHaveUndone":false,"won":true,"onTime":true,"late":false,"moves":6,"par":6,"hints":0,"flawless":true,"marks":"🟢🟢🟢🟢🟢🟢","unmarkedGame":""}',
    "wins.5.123=321 anywhere": '{"5 2 1 4 3":2,"1 4 3 2 5":-1}',
    "journey.42513": '{"stars":2}',
  };
  const player = await visit(test, `${ADDRESSES.site}#daily`, { stored, now: "2012-03-29T12:00Z" });
  await player.press("Records");
  await player.reads("Won1Flawless1Streak1Longest1");
  await player.page.getByRole("row", { name: "See-saw 5 2 0 2 over" }).waitFor();
  await player.page.goto(`${ADDRESSES.site}#journey`);
  await player.control("Hand 1 2 of 3 stars").waitFor();
});
