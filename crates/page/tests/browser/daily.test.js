// The daily deal: its result, its link, midnight, past days, and what the first release stored of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { FIRST_GAMES, PAR_GAMES } from "./games.js";
import { ADDRESSES, visit } from "./harness.js";

const DAILY = `${ADDRESSES.site}#daily`;
const NOON = "2012-03-29T12:00Z";

const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.share = async ({ text }) => (window.shared = text);
  });

async function sharedText(player) {
  await player.page.getByRole("img", { name: /were best moves/ }).waitFor();
  await player.press("Share");
  return player.page.evaluate(() => window.shared);
}

const showsStreak = (player, days) => player.reads(`Streak${days}Longest`);

it("a flawless win is shared with a link, which counts for a friend who is still in yesterday", async (test) => {
  const player = await visit(test, DAILY, { now: "2012-03-29T01:00Z", prepare: withShareSheet });
  await player.play(PAR_GAMES["2012-03-29"]);
  await player.page.getByRole("heading", { name: "Flawless" }).waitFor();
  await player.reads("Next deal23:00:00");
  await player.control("29 March, flawless").waitFor();
  const link = `${ADDRESSES.site}#daily=2012-03-29&v=1`;
  assert.equal(await sharedText(player), `Seesaw 2012-03-29: 8 moves, par 8 ⭐\n${"🟢".repeat(8)}\n${link}`);

  const friend = await visit(test, link, { now: "2012-03-29T01:00Z", timezoneId: "America/Chicago" });
  await friend.sees("8 7 5 3 4 1 6 2");
  await friend.hears("Sort the row");
  await friend.play(`36 u ${PAR_GAMES["2012-03-29"]}`);
  await friend.page.getByRole("heading", { name: "Par", exact: true }).waitFor();
  await showsStreak(friend, 1);
  await friend.press("Share");
  assert.match(
    await friend.page.getByLabel("Your first win").inputValue(),
    /^Seesaw 2012-03-29: 8 moves, par 8\n/,
  );

  await friend.page.goto(ADDRESSES.site);
  await friend.reads("28 March");
  await friend.page.goto(`${ADDRESSES.site}#daily=2012-03-31&v=1`);
  await friend.reads("The deal of 31 March is not out yet");
});

it("a link counts for a friend who is in tomorrow, while its day lasts somewhere", async (test) => {
  const link = `${ADDRESSES.site}#daily=2012-03-29&v=1`;
  const friend = await visit(test, link, { now: NOON, timezoneId: "Pacific/Auckland" });
  await friend.play(PAR_GAMES["2012-03-29"]);
  await showsStreak(friend, 1);
  await friend.page.goto(`${ADDRESSES.site}#daily=2012-03-28&v=1`);
  await friend.hears("no longer counts");
});

it("at midnight an open tab offers the new day, and the game in hand still counts", async (test) => {
  const player = await visit(test, DAILY, { now: "2012-03-28T23:58+13:00", timezoneId: "Pacific/Auckland" });
  await player.play("51 14");
  await player.hears("2 moves made");
  await player.setClock("2012-03-29T00:02+13:00");
  await player.hears("A new day has begun. This game still counts");
  await player.page.reload();
  await player.reads("28 March · 7 cards");
  await player.play("46 37 63 72 31 53");
  await showsStreak(player, 1);

  await player.press("Today’s deal");
  await player.reads("29 March · 8 cards");
  await player.play("36 uuu");
  await player.hears("You took back a move. The row is 8 7 5 3 4 1 6 2.");
  assert.equal(await player.control("Undo").getAttribute("aria-disabled"), "true");
  await player.play(PAR_GAMES["2012-03-29"]);
  await showsStreak(player, 2);

  await player.setClock("2012-03-31T09:00+13:00");
  await player.reads("Streak0Longest2");
});

it("a past day is played from the calendar, and mends no streak", async (test) => {
  const player = await visit(test, DAILY, { now: NOON });
  await player.play(PAR_GAMES["2012-03-29"]);
  await showsStreak(player, 1);
  await player.press(/^Past days/);
  const calendar = player.page.getByRole("dialog");
  assert.ok(await calendar.getByRole("button", { name: "30 March" }).isDisabled());
  await calendar.getByRole("button", { name: "28 March, not played" }).click();
  await player.hears("no longer counts for your streak");
  await player.play(PAR_GAMES["2012-03-28"]);
  await player.control("28 March, flawless, on a later day").waitFor();
  await player.reads("Streak1Longest1");
});

it("other deals leave the day's game and its hints alone", async (test) => {
  const player = await visit(test, DAILY, { now: NOON, prepare: withShareSheet });
  await player.play("h 36");
  await player.hears("You swapped");
  await player.page.goto(`${ADDRESSES.site}#hands=321&v=1`);
  await player.sees("3 2 1");
  assert.equal(await player.control("Undo").getAttribute("aria-disabled"), "true");
  await player.swap(3, 1);
  await player.press("Next hand");
  await player.press("Daily");
  await player.sees("8 7 5 6 4 1 3 2");
  await player.play("36 36 61 81 53 72 47 75 84");
  assert.match(await sharedText(player), /: 10 moves, par 8, 1 hint\n🟢🔶(🟢){8}\n/u);
});

it("a win is kept when its review fails, and a second tab shows its result", async (test) => {
  const address = `${ADDRESSES.server}#daily`;
  const player = await visit(test, address, { now: NOON });
  const other = await player.newTab(address);
  await other.sees("8 7 5 3 4 1 6 2");
  const failReviews = (route) =>
    route.request().postData().includes('"ask":"review"') ? route.abort() : route.continue();
  await player.page.context().route("**/request", failReviews);
  await player.play(PAR_GAMES["2012-03-29"]);
  await showsStreak(player, 1);
  await showsStreak(other, 1);
  await other.control("Share").waitFor();

  await player.page.reload();
  await showsStreak(player, 1);

  await player.page.context().unroute("**/request");
  await player.page.reload();
  for (const tab of [player, other]) await tab.page.getByRole("img", { name: "8 of 8 moves" }).waitFor();
});

// The release wrote this sample. It won 28 and 29 March, left 314652 after a move, and began 30 March with a hint.
const RELEASED = JSON.parse(
  readFileSync(new URL("samples/storage-of-first-release.json", import.meta.url), "utf8"),
);

it("what the first release stored comes apart into its days, whole", async (test) => {
  const stored = RELEASED;
  const player = await visit(test, ADDRESSES.site, {
    stored,
    now: "2012-03-30T15:00Z",
    prepare: withShareSheet,
  });
  await player.reads("30 March");
  await player.reads("2-day streak");
  await player.hears("2 moves made");
  await player.play("uuuu rr 73 41 15 61 52");
  assert.match(await sharedText(player), /^Seesaw 2012-03-30: 7 moves, par 7, 1 hint\n.*\nStreak: 3 days\n/u);

  await player.press("29 March, won");
  await player.reads("10 moves, par 8, 1 hint");
  await player.press("28 March, won");
  await player.reads("8 moves, par 8");
  await player.page.getByRole("img", { name: "8 of 8 moves" }).waitFor();

  await player.press("Play");
  await player.sees("6 1 4 3 5 2");
  await player.page.reload();
  await player.press("Records");
  await player.reads("Won3Flawless0Streak3Longest3");
  await player.page.getByRole("row", { name: "See-saw 7 2 1 par" }).waitFor();
});

it("moves that an old copy of the page makes after the upgrade are kept, and no hand counts twice", async (test) => {
  const player = await visit(test, DAILY, { stored: RELEASED, now: "2012-03-30T15:00Z" });
  await player.hears("2 moves made");
  const game = JSON.parse(RELEASED.game);
  game.rounds.at(-1).hands.push([6, 4, 3, 1, 2, 5, 7]);
  game.moves += 1;
  await player.page.evaluate((game) => (localStorage["seesaw.v1.game"] = game), JSON.stringify(game));
  await player.page.reload();
  await player.hears("3 moves made");

  await player.page.goto(`${ADDRESSES.site}#day/2012-03-28`);
  await player.press("Restart");
  await player.play(PAR_GAMES["2012-03-28"]);
  await player.press("Records");
  await player.page.getByRole("row", { name: "See-saw 7 1 1 par" }).waitFor();
});

it("a win that the first release failed to put into the streak is counted on its day", async (test) => {
  const game = JSON.parse(RELEASED.game);
  game.rounds.length = 2;
  const stored = {
    game: JSON.stringify({ ...game, round: 1, moves: 10 }),
    daily: '{"date":"2012-03-28","streak":9,"longest":9,"result":""}',
  };
  await showsStreak(await visit(test, DAILY, { stored, now: NOON }), 10);
});

it("a friend's link from tomorrow says so, and offers today's deal", async (test) => {
  const options = { now: "2012-03-30T03:00Z", timezoneId: "America/Los_Angeles" };
  const player = await visit(test, `${ADDRESSES.site}#daily=2012-03-30&v=1`, options);
  await player.hears("This is tomorrow’s deal. Today’s is waiting.");
  await player.play(PAR_GAMES["2012-03-30"]);
  await player.reads("Flawless");
  await player.press("Today’s deal");
  await player.reads("29 March");
  await player.play(PAR_GAMES["2012-03-29"]);
  await player.reads("Flawless");
  await player.setClock("2012-03-30T09:00Z");
  await player.reads("2-day streak");
});

it("a hint keeps a sitting going past midnight, and counts once through a reload", async (test) => {
  const [first, ...rest] = PAR_GAMES["2012-03-29"].split(" ");
  const player = await visit(test, `${ADDRESSES.site}#daily`, { now: "2012-03-29T23:00Z" });
  await player.swap(...first);
  await player.setClock("2012-03-29T23:55Z");
  await player.press("Hint");
  await player.control("Show").waitFor();
  await player.setClock("2012-03-30T00:02Z");
  await player.page.reload();
  await player.press("Hint");
  await player.control("Show").waitFor();
  await player.play(rest.join(" "));
  await player.reads("8 moves, par 8, 1 hint");
  await player.reads("1-day streak");
});

it("a second win of a day is shown beside the first, which is labelled", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#daily`, { now: "2012-03-29T12:00Z" });
  await player.play(`36 36 ${PAR_GAMES["2012-03-29"]}`);
  await player.reads("2 over par");
  await player.press("Restart");
  await player.play(PAR_GAMES["2012-03-29"]);
  await player.reads("This time: Sorted in 8 moves.");
  assert.match(await player.page.getByLabel("Your result").textContent(), /^Your first win2 over par/);
});

it("a newcomer with last night's link is offered the lesson first, and it leads back to that deal", async (test) => {
  const options = { now: "2012-03-30T08:00Z", viewport: { width: 390, height: 720 } };
  const player = await visit(test, `${ADDRESSES.site}#daily=2012-03-29&v=1`, options);
  const lesson = player.control("Learn it in three hands");
  assert.ok((await lesson.boundingBox()).y < (await player.card(8).boundingBox()).y);
  await lesson.click();
  for (const hand of [1, 2, 3]) {
    await player.reads(`How to play · ${hand} of 3`);
    await player.play(FIRST_GAMES[hand - 1]);
    await player.press(hand < 3 ? "Next hand" : "Play what you were sent");
  }
  await player.reads("29 March");
  await player.hears("This game still counts for your streak.");
});
