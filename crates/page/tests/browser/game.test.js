// Whole games. The server and the static site run the same code, so only the first games are played on both.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";

const MARKUP = '<img src=x onerror="document.title=1">';
const CLAIM = "I think it can’t be won";
const SPOILERS = /cannot be won|island|Par/;

for (const [name, address] of Object.entries(ADDRESSES)) {
  const dealt = (hand) => `${address}#hands=${hand}&v=1`;

  describe(`on the ${name}`, () => {
    it("a first visit teaches three hands, and the next opens on the daily deal", async (test) => {
      const player = await visit(test, address);
      await player.swap(3, 1);
      await player.press("Next hand");
      await player.sees("5 2 1 4 3");
      await player.swap(5, 3);
      await player.swap(3, 1);
      await player.press("Next hand");
      await player.sees("5 4 6 2 1 3");
      await player.swap(5, 1);
      await player.swap(6, 3);
      await player.swap(4, 2);
      await player.reads("Start the journey");
      await player.page.reload();
      await player.page.getByRole("heading", { name: "Daily deal" }).waitFor();
    });

    it("a game is won by taps and drags, through a reload, and reviewed", async (test) => {
      const player = await visit(test, dealt("52143"), { reducedMotion: "no-preference" });
      await player.drag(5, 3);
      await player.hears("You swapped 5 and 3 over 4. The row is 3 2 1 4 5.");
      await player.swap(2, 5);
      await player.page.reload();
      await player.sees("3 5 1 4 2");
      await player.swap(2, 5);
      await player.drag(1, 3);
      await player.hears("Sorted in 4 moves, 2 over par.");
      await player.press("Review");
      await player.hears("it was better to swap 3 and 1 over 2");
      assert.deepEqual(await player.page.locator(".moves button > b").allTextContents(), [
        "best",
        "cost 2",
        "best",
        "best",
      ]);
      await player.page.locator(".moves [aria-current]", { hasText: "cost 2" }).waitFor();
      await player.press("Shortest game");
      await player.page.getByRole("button", { name: "Shortest game", pressed: true }).waitFor();
      await player.hears("Move 2 of 2");
    });
  });
}

const address = ADDRESSES.site;
const dealt = (hand) => `${address}#hands=${hand}&v=1`;

it("a game is won by the keyboard alone", async (test) => {
  const { page } = await visit(test, dealt("546213"));
  for (const key of ["ArrowRight", "Enter", "End", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await page.keyboard.type("63urU");
  await page.keyboard.press("Control+y");
  await page.keyboard.type("42");
  await page.getByText("Sorted in 3 moves. That is par").waitFor();
});

it("an illegal try is explained, and costs no move", async (test) => {
  const player = await visit(test, dealt("314652"));
  await player.card(4).click();
  await player.card(2).click();
  await player.hears("4 and 2 need the 3 between them");
  await player.page.getByRole("button", { name: "Card 6, place 4, too high" }).waitFor();
  await player.swap(3, 6);
  await player.hears("1 move made");
});

it("undo takes back a restart and a new deal, and a shared link opens the deal", async (test) => {
  const player = await visit(test, dealt("314652"));
  await player.swap(3, 6);
  await player.press("Restart");
  await player.press("New deal");
  await player.page.getByRole("radio", { name: "13" }).check();
  await player.page.getByRole("radio", { name: "Hard" }).check();
  await player.page.getByLabel("Seed").fill("1");
  await player.press("Deal");
  await player.sees("5 1 9 3 2 7 6 8 4 10 13 11 12");
  await player.press("Share hand");
  const friend = await visit(test, await player.page.getByLabel("A link that opens").inputValue());
  await friend.sees("5 1 9 3 2 7 6 8 4 10 13 11 12");
  await player.press("Close");
  await player.press("Undo");
  await player.press("Undo");
  await player.sees("6 1 4 3 5 2");
});

it("broken links and markup are refused in words", async (test) => {
  const player = await visit(test, `${address}#hands=314`);
  await player.reads("The link was cut short");
  await player.page.goto(dealt(encodeURIComponent(MARKUP)));
  await player.page.getByRole("alert").getByText("<img").waitFor();
  await player.page.goto(`${address}#play`);
  await player.press("New deal");
  await player.page.getByLabel("Or type a hand").fill(MARKUP);
  await player.press("Play it");
  await player.page.getByRole("dialog").getByRole("alert").getByText("<img").waitFor();
  assert.equal(await player.page.locator("img[src=x]").count(), 0);
});

it("a rule of one's own is played, with a choice where a try could mean two moves", async (test) => {
  const player = await visit(test, `${address}#play`);
  await player.press("New deal");
  await player.page.getByRole("combobox").selectOption("Your own rule…");
  await player.page.getByLabel("Your rule").fill("123=132=321");
  await player.page.getByLabel("Or type a hand").fill("321");
  await player.press("Play it");
  await player.sees("3 2 1");
  await player.drag(1, 3);
  await player.press("1 2 3");
  await player.hears("Sorted in 1 move");
});

it("the explore view and the bet give the known answers", async (test) => {
  const player = await visit(test, `${address}#explore`);
  await player.reads("3 islands");
  await player.page.getByLabel("Find a hand").fill("21345");
  await player.press("Find it");
  await player.hears("island of 16 hands");
  await player.page.getByRole("link", { name: "Bar bet" }).click();
  await player.reads("576 times in 720, and 196 hands");
  await player.card(6).click();
  await player.hears("cannot be won. You are on an island of 16 hands.");
  await player.page.getByLabel("Six cards").fill("124365");
  await player.press("Lay them out");
  await player.sees("1 2 4 3 6 5");
  for (const card of [1, 2, 3, 4, 5, 6]) await player.card(card).click();
  await player.hears("You have answered the challenge");
  await player.press("See the island");
  await player.hears("1 2 4 3 5. You are on this island of 80 hands");
  await player.page.goBack();
  await player.sees("1 2 4 3 6 5");
  await player.hears("You have answered the challenge");
});

it("Explore names any hand on a chart with exact counts, and says that it is working", async (test) => {
  const player = await visit(test, `${ADDRESSES.server}#explore`);
  const { promise: held, release } = heldBack();
  await player.page.route("**/request", (route) => held.then(() => route.continue()));
  await player.page.getByLabel("Find a hand").fill("314652");
  await player.press("Find it");
  await player.hears("Working it out");
  release();
  await player.hears("3 1 4 6 5 2 can be won in 6 moves.");
  await player.page.getByRole("row", { name: /^6 \d+ 3 1 4 6 5 2$/ }).waitFor();
  await player.page.getByText("Working it out").waitFor({ state: "hidden" });

  await player.page.getByLabel("Find a hand").fill("1243");
  await player.press("Find it");
  await player.page.getByRole("row", { name: "lost 20 1 2 4 3" }).waitFor();
  await player.reads("24 hands on 10 islands");
});

/** A promise, and the function that fulfils it. */
function heldBack() {
  let release;
  const promise = new Promise((resolve) => {
    release = resolve;
  });
  return { promise, release };
}

it("a deal that may be lost shows its seed, and no verdict until it is asked for", async (test) => {
  const player = await visit(test, dealt("123"));
  await player.hears("This hand is already sorted.");
  await player.press("New deal");
  await player.page.getByRole("radio", { name: "5", exact: true }).check();
  await player.page.getByRole("radio", { name: "May be lost" }).check();
  await player.page.getByLabel("Seed").fill("1");
  await player.press("Deal");
  await player.reads("Seed 1");
  await player.page.reload();
  await player.reads("5 cards · may be lost");
  assert.doesNotMatch(await player.page.locator("main").textContent(), SPOILERS);
  await player.press(CLAIM);
  await player.hears("You are right.");
  await player.reads("5 cards · cannot be won");
});

it("someone who comes by a link is told the goal, and is taught on the next visit", async (test) => {
  const player = await visit(test, dealt("52143"));
  await player.hears("Sort the row, from 1 to 5.");
  await player.swap(5, 3);
  await player.reads("The goal is to put the cards in order");
  await player.page.goto(address);
  await player.reads("How to play · 1 of 3");
  await player.card(2).click();
  await player.hears("The 2 cannot move");
  await player.card(2).click();
  await player.hears("Tap the 3, then the 1.");
  await player.press("Skip the lesson");
  await player.sees("3 2 1 4 5");
  assert.equal(await player.page.getByText("New here?").count(), 0);
});

it("Explore's way to play the game in progress leads back to that game", async (test) => {
  const player = await visit(test, dealt("52143"), { now: "2012-03-29T12:00Z" });
  await player.swap(5, 3);
  await player.press("Explore");
  await player.press("Play this hand");
  await player.sees("3 2 1 4 5");
  await player.press("Daily");
  await player.swap(3, 6);
  await player.press("Explore");
  await player.press("Play this hand");
  await player.sees("8 7 5 6 4 1 3 2");
});

it("a variation is shown in pictures, on the table and in a refusal", async (test) => {
  const player = await visit(test, `${address}#free`);
  await player.press("New deal");
  await player.page.getByRole("combobox").selectOption("Your own rule…");
  await player.press("Deal");
  await player.reads("Type a rule, or choose one");
  await player.page.getByLabel("Your rule").fill("Tangle");
  await player.page.getByLabel("Or type a hand").fill("13254");
  await player.press("Play it");
  await player.page.getByRole("heading", { name: "Tangle" }).waitFor();
  await player.play("14");
  await player.hears("These are the moves:");
  const shapes = "These turn into each other: low middle high; middle high low";
  await player.page.locator(".highlighted").getByRole("img", { name: shapes }).waitFor();
  assert.doesNotMatch(await player.page.locator("main").textContent(), /231|312/);
});

it("only what can be dealt is offered", async (test) => {
  const player = await visit(test, `${address}#free`);
  const choice = (name, state) => player.page.getByRole("radio", { name, exact: true, ...state });
  await player.press("New deal");
  await choice("May be lost", { disabled: true }).waitFor();
  await choice("Hard").check();
  await choice("5").check();
  await choice("Hard", { disabled: true }).waitFor();
  await choice("Any winnable", { checked: true }).waitFor();

  await player.page.getByRole("combobox").selectOption("Your own rule…");
  await player.page.getByLabel("Your rule").fill("knuth");
  await player.hears("no hand can be won by it");
  assert.ok(await player.control("Deal").isDisabled());
  await player.press("See its islands in Explore");
  await player.reads("120 hands on 26 islands");
});

it("a pasted link is opened, and a tap outside a dialog closes it", async (test) => {
  const player = await visit(test, `${address}#free`);
  await player.press("Settings");
  await player.page.mouse.click(5, 5);
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.press("New deal");
  await player.page.getByLabel("Or type a hand").fill("Try this: #hands=52143&v=1.");
  await player.press("Play it");
  await player.sees("5 2 1 4 3");
});
