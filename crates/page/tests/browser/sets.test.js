// Pupils work through a set on one tablet, and hand it in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { ADDRESSES, PHONE, visit } from "./harness.js";
import { textOf } from "./paper.js";
import { claim, downloadBy, handIn, handLabels, openHand, paste, rows, start } from "./school.js";

const SITE = ADDRESSES.site;
const SET = `${SITE}#hands=321.21345.52143&hints=off&v=1`;
const STORED_SET = "set.3 2 1,2 1 3,5 2 1 4 3.123=321 anywhere";

it("three pupils hand in a set, and the teacher's table and CSV are right", async (test) => {
  const tablet = await visit(test, SET, { now: "2012-03-29T09:00Z" });
  await start(tablet, "Careful");
  await tablet.swap(3, 1);
  await tablet.press("Next hand");
  assert.doesNotMatch(await tablet.page.locator("main").textContent(), /island|cannot be won|Par/);
  await claim(tablet);
  await tablet.hears("You are right. You are on an island of 16 hands.");
  await tablet.press("Next hand");
  await tablet.play("53 31");
  await tablet.reads("That is the whole set.");
  assert.equal(await tablet.control(/Hint|Review/).count(), 0);
  const careful = await handIn(tablet);
  assert.match(careful, /^Seesaw slip from Careful\nseesaw2-[^]*Hand 3: won in 2 moves, par 2$/);

  await start(tablet, "Guesser");
  assert.deepEqual(await handLabels(tablet), ["Hand 1 ", "Hand 2 ", "Hand 3 "]);
  await claim(tablet);
  await tablet.hears("It can be won.");
  await openHand(tablet, 2);
  await claim(tablet);
  await tablet.control("Hand 2 guessed").waitFor();
  const guesser = await handIn(tablet);

  await start(tablet, "=1+1 <b>");
  await tablet.page.goto(SET.replace("&hints=off", ""));
  await openHand(tablet, 3);
  await tablet.play("h 53 53 53 31");
  await tablet.hears("Sorted in 4 moves");
  await tablet.page.goto(SET);
  await tablet.reads("Your slip will say that help was open.");
  const joker = await handIn(tablet);

  const teacher = await visit(test, `${SITE}#class`);
  await paste(
    teacher,
    `Dear teacher,\n${careful.slice(0, 70)}\nBye\n${guesser.replace("wrong claim", "won")}\n> ${joker}`,
  );
  await teacher.reads("The slip of “Careful” is cut off");
  await teacher.page.reload();
  await teacher.reads("The slip of “Careful” is cut off");
  await paste(teacher, `${careful}\n> ${careful.slice(0, 70)}`);
  await teacher.hears("Added 1 slip to “Untitled set”.");
  assert.equal(await teacher.page.getByText("cut off").count(), 0);
  await teacher.reads("The hardest were hands 1 and 2, on each of which 1 pupil tried and did not finish.");
  const expected = [
    "=1+1 <b> 1 of 3 done help open | not tried | not tried | 4 moves, 2 over 1 hint",
    "Careful 3 of 3 done | 1 move, par | found lost | 2 moves, par",
    "Guesser 0 of 3 done | unfinished wrong claim | guessed lost | not tried",
  ];
  assert.deepEqual(await rows(teacher), expected);
  const totals = ["The class", "1 of 3 done 1 at par", "1 of 3 done", "2 of 3 done 1 at par"];
  assert.deepEqual(await teacher.page.locator("tfoot :is(th, td)").allTextContents(), totals);

  const csv = String((await downloadBy(teacher, "Download CSV")).buffer).split("\n");
  assert.ok(csv[0].startsWith("\uFEFFname,done,at par,hints,wrong claims,help open,hand 1 result,"));
  assert.deepEqual(csv.slice(1), [
    "'=1+1 <b>,1,0,1,0,yes,not tried,0,1,0,no,not tried,0,,0,no,won,4,2,1,no,yes,2012-03-29 09:00",
    "Careful,3,2,0,0,no,won,1,1,0,no,found lost,0,,0,yes,won,2,2,0,no,yes,2012-03-29 09:00",
    "Guesser,0,0,0,1,no,unfinished,0,1,0,yes,guessed lost,0,,0,yes,not tried,0,2,0,no,yes,2012-03-29 09:00",
    "",
  ]);
  assert.match(textOf(await teacher.page.pdf()), /3 slips on 3 hands[^]*=1\+1 <b>[^]*not tamper-proof/);
  await teacher.press("4 moves, 2 over");
  await teacher.page.getByRole("dialog", { name: "=1+1 <b>, hand 3" }).getByText("Move 1 of 4").waitFor();

  await tablet.page.goto(`${SITE}#class`);
  await tablet.reads("3 slips on 3 hands");
  assert.deepEqual(await rows(tablet), expected);
});

it("a pupil who leaves a set is offered the way back, and is warned before any answers", async (test) => {
  const pupil = await visit(test, SET);
  await start(pupil, "A");
  await pupil.swap(3, 1);
  await pupil.press("Journey");
  await pupil.press("Back to the set");
  await pupil.sees("1 2 3");
  for (const view of [
    "explore",
    "free",
    "bet",
    "teach",
    "lesson/map",
    "hands=21345&v=1",
    "hands=321.21345.52143&v=1",
  ]) {
    await pupil.page.goto(`${SITE}#${view}`);
    await pupil.reads("This could give answers away");
    await pupil.page.goBack();
    await pupil.sees("1 2 3");
  }
  await pupil.press("Explore");
  await pupil.press("Go on anyway");
  await pupil.reads("3 islands");
  await pupil.press("Back to the set");
  assert.doesNotMatch(await handIn(pupil), /Help was open/);
  await pupil.press("I am A");
  await openHand(pupil, 2);
  await claim(pupil);
  assert.match(await handIn(pupil), /Help was open/);
});

it("answers that are open in another tab are covered as soon as a pupil starts", async (test) => {
  const explorer = await visit(test, `${SITE}#explore`);
  await start(await explorer.newTab(SET), "Ann");
  await explorer.reads("This could give answers away");
});

it("a claim in another set is help with the same hand, for that pupil alone", async (test) => {
  const other = `${SITE}#hands=21345&hints=off&v=1`;
  const tablet = await visit(test, SET);
  await start(tablet, "Ann");
  for (const [name, warnings] of [
    ["Ben", 0],
    ["ann", 1],
  ]) {
    await tablet.page.goto(other);
    await start(tablet, name);
    await claim(tablet);
    await handIn(tablet);
    await tablet.page.goto(SET);
    await tablet.sees("3 2 1");
    assert.equal(await tablet.page.getByText("Help has been open").count(), warnings);
  }
});

it("a hand-in in one tab stops the play in another, and the same work gives the same slip", async (test) => {
  const first = await visit(test, SET, { now: "2012-03-29T09:00Z" });
  await start(first, "Ann");
  await first.swap(3, 1);
  const second = await first.newTab(SET);
  await second.sees("1 2 3");
  const slip = await handIn(first);
  await second.reads("Ann has handed in.");
  await first.setClock("2012-03-29T09:05Z");
  await first.page.getByLabel("The new pupil’s name").fill("Ann");
  await first.press("Start");
  await first.reads("Are you another Ann?");
  await first.press("Close");
  await first.press("I am Ann");
  assert.equal(await handIn(first), slip);
});

it("one hand with hints is a set, and all of a set is in view on a small laptop", async (test) => {
  const pupil = await visit(test, `${SITE}#hands=321&title=&v=2`, { viewport: { width: 1366, height: 650 } });
  await start(pupil, "A");
  await pupil.control("Hand in").waitFor();
  await pupil.page.goto(SET);
  await start(pupil, "A");
  for (const name of ["I think it can’t be won", "Hand 3", "Hand in"]) {
    const { y, height } = await pupil.control(name).boundingBox();
    assert.ok(y + height <= 650, `${name} ends at ${y + height}`);
  }
});

it("whoever opens a set after a break sees no results until they say who they are", async (test) => {
  const tablet = await visit(test, `${SET}!`, { now: "2012-03-29T09:00Z" });
  await start(tablet, "Ann");
  await tablet.swap(3, 1);
  await tablet.setClock("2012-03-29T10:00Z");
  await tablet.reads("Who is playing?");
  assert.doesNotMatch(await tablet.page.locator("main").textContent(), /Hand \d/);
  await start(tablet, "Ben");
  await tablet.sees("3 2 1");
});

it("each hand of a set is a game of its own, even one that comes twice", async (test) => {
  const hands = ["52143", "321", "321", ...Array(36).fill("4231"), "14325"];
  const pupil = await visit(test, `${SITE}#hands=${hands.join(".")}&v=1`, PHONE);
  await start(pupil, "Forty");
  await pupil.swap(5, 3);
  await openHand(pupil, 2);
  assert.equal(await pupil.control("Undo").getAttribute("aria-disabled"), "true");
  await pupil.swap(3, 1);
  await pupil.press("Next hand");
  await pupil.sees("3 2 1");
  assert.equal(await pupil.page.title(), "Hand 3 · Seesaw");
  await openHand(pupil, 40);
  assert.ok((await pupil.card(1).boundingBox()).y > 0);
  await pupil.swap(4, 2);
  await pupil.press("Back to hand 1");
  await pupil.sees("3 2 1 4 5");

  const [code] = (await handIn(pupil)).match(/seesaw2-\S+/);
  await pupil.page.goto(`${SITE}#class/${code}`);
  await pupil.reads("1 slip on 40 hands");
  const signs = await pupil.page
    .locator("tbody [data-sign]")
    .evaluateAll((all) => all.map((one) => one.dataset.sign));
  assert.deepEqual(signs, ["…", "✓", ...Array(37).fill(""), "✓"]);
});

it("a set that the first release stored opens, and can be handed in", async (test) => {
  const round = (hands) => `{"rule":"123=321 anywhere","hands":${hands},"hints":0}`;
  const rounds = ["[[3,2,1],[1,2,3]]", "[[2,1,3]]", "[[5,2,1,4,3],[3,2,1,4,5]]"].map(round);
  const stored = {
    [`${STORED_SET}.fewest`]: '{"0":1,"1":-1,"2":0}',
    [`${STORED_SET}.opened`]: '{"index":2}',
    [`${STORED_SET}.game`]: `{"version":1,"rounds":[${rounds}],"round":2,"moves":1}`,
  };
  const pupil = await visit(test, `${SITE}#hands=321.213.52143&hints=off&v=1`, { stored });
  await pupil.press("That is me");
  await start(pupil, "A");
  await pupil.sees("3 2 1 4 5");
  assert.deepEqual(await handLabels(pupil), ["Hand 1 1 move", "Hand 2 done", "Hand 3 "]);
  await pupil.swap(3, 1);
  await pupil.reads("That is the whole set.");
  assert.match(await handIn(pupil), /1: won in 1 move.*\n.*2: rightly claimed.*\n.*3: won in 2 moves/);
});

it("a released win that has left the history keeps its tick, and can be won again for the slip", async (test) => {
  const stored = { [`${STORED_SET}.fewest`]: '{"0":1,"1":-1,"2":0}' };
  const pupil = await visit(test, `${SITE}#hands=321.213.52143&v=1`, { stored });
  await pupil.press("That is me");
  await start(pupil, "A");
  await pupil.control("Hand 1 1 move").waitFor();
  assert.match(await handIn(pupil), /1: not tried\n.*2: was told that it cannot be won/);
  await pupil.press("I am A");
  await pupil.swap(3, 1);
  assert.match(await handIn(pupil), /1: won in 1 move/);
});

it("the sets, the kept slips and the class box of the second release open whole, and only once", async (test) => {
  const stored = JSON.parse(readFileSync(new URL("samples/storage-of-second-release.json", import.meta.url)));
  const tablet = await visit(test, `${SITE}#hands=321.21345.52143&hints=off&v=1`, { stored });
  await tablet.reads("Cy has handed in.");
  await tablet.page.goto(`${SITE}#class`);
  await tablet.reads("The slip of “Eve” is cut off");
  const table = () => tablet.page.getByRole("button", { name: /^Untitled set [34] slips/ }).click();
  await table();
  await tablet.reads("3 slips on 3 hands");
  assert.deepEqual(await rows(tablet), [
    "Ann 1 of 3 done | 1 move, par | not tried | not tried",
    "Cy 1 of 3 done | not tried | not tried | 2 moves, par",
    "No name 2 0 of 3 done not handed in | unfinished wrong claim | not tried | not tried",
  ]);
  await tablet.press(/^Untitled set 1 slip/);
  await tablet.reads("Zoë");
  await tablet.press("Show what was in it");
  assert.equal(await tablet.page.getByLabel("Its text").inputValue(), stored.class);
  await tablet.page.keyboard.press("Escape");

  await table();
  await tablet.press("Cy");
  await tablet.press("Remove this pupil");
  await tablet.page.reload();
  await tablet.control(/^Untitled set 2 slips/).waitFor();
});
