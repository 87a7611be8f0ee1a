// The journey: stars, progress that is kept, and what its chapters add to the table.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";

const CLAIM = "I think it can’t be won";

const isGiven = (player, stars) =>
  player.page
    .locator(".ending")
    .getByRole("img", { name: `${stars} of 3 stars` })
    .waitFor();

it("stars are for par without a hint, and the best are kept", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#strategy`);
  await player.press("Start the journey");
  await player.sees("4 2 5 1 3");
  await player.play("h 41 53");
  await isGiven(player, 2);
  await player.press("Try again");
  await player.play("41 53");
  await isGiven(player, 3);
  await player.press("Restart");
  await player.play("41 41 41 41 41 53");
  await isGiven(player, 1);
  await player.press("Next hand");
  await player.sees("3 5 1 4 2 6");

  await player.page.goto(`${ADDRESSES.site}#journey`);
  await player.page.reload();
  await player.control("Hand 1 3 of 3 stars").waitFor();
  await player.control("Go on with hand 2").waitFor();
  await player.page.goto(`${ADDRESSES.site}#journey/41`);
  await player.reads("The journey has the hands 1 to 40");
});

it("cycles and scores are written on the cards", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#journey/13`);
  const tags = () => player.page.locator(".table .tag").allTextContents();
  await player.sees("2 5 6 1 4 3");
  assert.deepEqual(await tags(), ["A", "A", "B", "A", "A", "B"]);

  await player.page.goto(`${ADDRESSES.site}#journey/16`);
  await player.page.getByText("Keep score, in five lines").click();
  await player.control("Card 6, place 1, +2").waitFor();
  assert.deepEqual(await tags(), ["+2", "+2", "+0", "+2", "+0", "+2"]);
});

it("a lost hand keeps its secret, and a wrong claim costs a star", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#journey/26`);
  await player.sees("1 2 4 3");
  assert.doesNotMatch(await player.page.locator("main").textContent(), /cannot be won|Par|Hint/);
  await player.press(CLAIM);
  await player.hears("You are right. You are on an island of 3 hands.");
  await isGiven(player, 3);
  await player.press("Next hand");
  await player.sees("4 1 3 5 2");
  await player.press(CLAIM);
  await player.hears("It can be won.");
  await player.play("15 41 52");
  await isGiven(player, 2);
});
