// A teacher's week: two classes, two sets that share a hand, a shared tablet, late slips, full storage and a backup.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";
import { textOf } from "./paper.js";
import * as school from "./school.js";

const { claim, downloadBy, handIn, openClass, openHand, paste, rows, slipOf, start } = school;
const SITE = ADDRESSES.site;
const MONDAY = "2012-03-26T09:00Z";
const TUESDAY = "2012-03-27T18:00Z";
const FRIDAY = "2012-03-30T08:00Z";

async function linkFor(teacher, title, hands) {
  await teacher.page.getByLabel("Or your own hands").fill(hands);
  await teacher.page.getByLabel(/^Title/).fill(title);
  const box = teacher.page.getByLabel("A link that opens these hands");
  const end = new URLSearchParams({ title, v: 2 }).toString();
  await teacher.page.waitForFunction(
    ([box, end]) => box.value.endsWith(end),
    [await box.elementHandle(), end],
  );
  return box.inputValue();
}

async function submit(teacher, label, text) {
  await teacher.page.getByLabel(label).fill(text);
  await teacher.page.keyboard.press("Enter");
}

async function lessonOnTheTablet(test, links) {
  const tablet = await visit(test, links.a, { now: MONDAY });
  await tablet.reads("7A · 2 hands");
  await start(tablet, "Ann");
  await tablet.swap(3, 1);
  await tablet.press("Next hand");
  await claim(tablet);
  await handIn(tablet);

  // Ben's wrong claim must not reach Ann's slip, and he never hands in.
  await start(tablet, "Ben");
  await claim(tablet);
  await tablet.press("New pupil");
  await tablet.page.goto(`${SITE}#class`);
  await tablet.press("Go on anyway");
  await tablet.reads("2 slips on 2 hands");

  // The teacher's look was no help to Cy. With storage full, her work is not cleared until it is kept.
  await tablet.page.goto(links.a);
  await start(tablet, "Cy");
  await tablet.swap(3, 1);
  await school.fillStorage(tablet);
  await tablet.press("New pupil");
  await submit(tablet, "The new pupil’s name", "Di");
  await tablet.reads("This device has no room to keep the last pupil’s work.");
  await school.freeStorage(tablet);
  await tablet.page.reload();
  await tablet.press("I am Cy");
  await tablet.sees("1 2 3");

  // The other class's set shares a hand with Cy's, which is unfinished.
  await tablet.page.goto(links.eight);
  await tablet.reads("Year 8 · 2 hands");
  await start(tablet, "Eve");
  await tablet.swap(3, 1);
  await openHand(tablet, 2);
  await tablet.swap(5, 3);
  await tablet.press("Restart");

  await tablet.page.goto(`${SITE}#backup`);
  return downloadBy(tablet, "Save a backup");
}

it("every row is right after a teacher's week", async (test) => {
  const teacher = await visit(test, `${SITE}#teach`, { now: MONDAY });
  const links = {
    a: await linkFor(teacher, "7A", "321\n21345"),
    eight: await linkFor(teacher, "Year 8", "321\n52143"),
  };
  const fromTablet = await lessonOnTheTablet(test, links);
  await teacher.page.goto(`${SITE}#backup`);
  await school.loadBackup(teacher, fromTablet);
  await teacher.page.goto(`${SITE}#class`);

  // The same hands go to 7B, at home. Sam hands in twice, there are two Jos, and Kit has used 7A's link.
  await teacher.setClock(TUESDAY);
  const atHome = (name, title, minute, ...games) => slipOf(name, title, `2012-03-27T17:${minute}Z`, games);
  const mail = [
    await atHome("Sam", "7B", 10, "321", "21345"),
    await atHome("sam", "7B", 20, "321 123", "21345!"),
    await atHome("Jo", "7B", 30, "321 123", "21345"),
    await atHome("Jo", "7B", 40, "321", "21345!"),
    await atHome("Kit", "7A", 50, "321 123", "21345"),
    "Seesaw slip from Lee\nHand 1: won in 1 move, par 1",
  ].join("\n\n");
  await paste(teacher, mail);
  await teacher.hears("Added 4 slips to “7B” and 1 slip to “7A”. 1 slip could not be read.");
  assert.equal(await teacher.page.getByLabel("Paste slips here").inputValue(), "");
  await teacher.page
    .getByRole("row", { name: /^sam/ })
    .getByRole("button", { name: "Count this one" })
    .click();
  await teacher.hears("One slip of “Sam” is not counted.");
  await teacher.press("They are different pupils");
  await teacher.press("sam");
  await submit(teacher, "The pupil’s name", "Sam");
  await teacher.hears("“sam” is now “Sam”.");
  await teacher.press("Rename or remove");
  await submit(teacher, "The class’s name", "7 Blue");
  await openClass(teacher, /^7A/);
  await teacher.press("Kit");
  await teacher.press("Move to “7 Blue”");
  await teacher.press("Ann");
  await teacher.press("Remove this pupil");
  await teacher.press("Rename or remove");
  await teacher.press("Remove this class");
  await teacher.press("Undo");
  await teacher.press("Undo");

  // On Friday the whole thread is pasted again, with late slips. At first there is no room for them.
  await teacher.setClock(FRIDAY);
  await teacher.page.reload();
  await teacher.reads("The slip of “Lee” came without its code.");
  const late = [await slipOf("Lee", "7B", FRIDAY, ["321 123", "21345!"]), mail].join("\n> ");
  await school.fillStorage(teacher);
  await paste(teacher, late);
  await teacher.reads("This browser could not store these slips");
  assert.equal(await teacher.page.getByLabel("Paste slips here").inputValue(), late);
  await school.freeStorage(teacher);
  await teacher.press("Add");
  await teacher.page.getByText("storage is full or blocked").waitFor({ state: "detached" });
  assert.equal(await teacher.page.getByLabel("Paste slips here").inputValue(), "");

  await teacher.page.reload();
  await teacher.press("Save a backup");
  const backup = await downloadBy(teacher, "Save a backup");
  const fresh = await visit(test, `${SITE}#backup`, { now: FRIDAY });
  await school.loadBackup(fresh, backup);
  await school.loadBackup(fresh, fromTablet);

  const tables = {
    "7A": [
      "Ann 2 of 2 done | 1 move, par | found lost",
      "Ben 0 of 2 done not handed in | unfinished wrong claim | not tried",
      "Cy 1 of 2 done not handed in | 1 move, par | not tried",
    ],
    "7 Blue": [
      "Jo 1 of 2 done | 1 move, par | not tried",
      "Jo 1 of 2 done | not tried | found lost",
      "Kit 1 of 2 done | 1 move, par | not tried",
      "Lee 2 of 2 done | 1 move, par | found lost",
      "Sam 2 of 2 done | 1 move, par | found lost",
    ],
    "Year 8": ["Eve 1 of 2 done not handed in | 1 move, par | unfinished"],
  };
  for (const device of [teacher, fresh]) {
    await device.page.goto(`${SITE}#class`);
    for (const [name, expected] of Object.entries(tables)) {
      await openClass(device, name);
      assert.deepEqual(await rows(device), expected, name);
    }
    assert.equal(
      await device.page.getByRole("group", { name: "The classes" }).getByRole("button").count(),
      3,
    );
    assert.deepEqual((await device.page.locator(".problem").allTextContents()).filter(Boolean), []);
  }

  await openClass(fresh, "7 Blue");
  const csv = await downloadBy(fresh, "Download CSV");
  assert.equal(csv.name, "seesaw-7-Blue-2012-03-27.csv");
  assert.deepEqual(String(csv.buffer).match(/^\w+(?=,\d)/gm), ["Jo", "Jo", "Kit", "Lee", "Sam"]);
  const paper = textOf(await fresh.page.pdf());
  assert.match(paper, /^7 Blue[^]*Kit/);
  assert.doesNotMatch(paper, /7A|Ann|Year 8/);
});

it("slips that came by one link can go to a class of their own, and a choice of slip can be changed", async (test) => {
  const teacher = await visit(test, `${SITE}#class`);
  await paste(teacher, await slipOf("Ann", "", MONDAY, ["321"]));
  await teacher.hears("Added 1 slip");
  const twice = [await slipOf("Bo", "", MONDAY, ["321"]), await slipOf("Bo", "", FRIDAY, ["321 123"])];
  await paste(teacher, twice.join("\n"));
  await teacher.hears("Added 2 slips");
  await teacher.press("Move to another class");
  await submit(teacher, "A new class for these hands", "7B");
  await openClass(teacher, "7B");
  await teacher.control("Count this one").first().click();
  await teacher.hears("is not counted");
  assert.deepEqual(await rows(teacher), ["Bo 0 of 1 done | not tried"]);
  await teacher.press("Bo");
  await teacher.press("Count this one instead");
  assert.deepEqual(await rows(teacher), ["Bo 1 of 1 done | 1 move, par"]);
  await openClass(teacher, "Untitled set");
  assert.deepEqual(await rows(teacher), ["Ann 0 of 1 done | not tried"]);
});

it("a third slip of one name never costs either of two pupils a row", async (test) => {
  const teacher = await visit(test, `${SITE}#class`);
  await paste(
    teacher,
    (await slipOf("Jo", "", MONDAY, ["321"])) + (await slipOf("Jo", "", TUESDAY, ["321!"])),
  );
  await teacher.press("They are different pupils");
  await paste(teacher, await slipOf("Jo", "", FRIDAY, ["321 123"]));
  await teacher.hears("Added 1 slip");
  await teacher.control("Leave this one out").first().click();
  await teacher.hears("is not counted");
  await teacher.press("They are different pupils");
  assert.deepEqual(await rows(teacher), [
    "Jo 0 of 1 done | unfinished wrong claim",
    "Jo 1 of 1 done | 1 move, par",
  ]);
});

it("a problem goes with its own pupil's slip, or when it is dismissed", async (test) => {
  const teacher = await visit(test, `${SITE}#class`);
  await paste(teacher, "Seesaw slip from Sam\nSet: 7A\nSeesaw slip from Al\nSet: 7A");
  await teacher.hears("2 slips could not be read.");
  for (const [title, left] of [
    ["9C", 2],
    ["7A", 1],
  ]) {
    await paste(teacher, await slipOf("Sam", title, MONDAY, ["321"]));
    await teacher.hears(`Added 1 slip to “${title}”.`);
    assert.equal(await teacher.page.getByText("came without its code").count(), left);
  }
  await teacher.press("Dismiss");
  await teacher.page.reload();
  await teacher.reads("1 slip on 1 hand");
  assert.equal(await teacher.page.getByText("came without its code").count(), 0);
});

it("work that is handed in replaces its earlier row on every device, under the teacher's name for it", async (test) => {
  const link = `${SITE}#hands=321.52143&hints=off&title=7A&v=2`;
  const tablet = await visit(test, link);
  await start(tablet, "ben");
  await tablet.swap(3, 1);
  await tablet.press("Backup");
  const early = await downloadBy(tablet, "Save a backup");
  const laptop = await visit(test, `${SITE}#backup`);
  await school.loadBackup(laptop, early);
  await laptop.page.goto(`${SITE}#class`);
  await laptop.press("ben");
  await submit(laptop, "The pupil’s name", "Ben K");

  await tablet.page.goto(link);
  await tablet.press("Next hand");
  await tablet.swap(5, 3);
  await handIn(tablet);
  await tablet.press("Backup");
  const late = { ...(await downloadBy(tablet, "Save a backup")), name: "late" };
  await laptop.page.goto(`${SITE}#backup`);
  await school.loadBackup(laptop, late);
  for (const [device, name] of [
    [tablet, "ben"],
    [laptop, "Ben K"],
  ]) {
    await school.loadBackup(device, early);
    await device.page.goto(`${SITE}#class`);
    await device.reads("1 slip on 2 hands");
    assert.deepEqual(await rows(device), [`${name} 1 of 2 done | 1 move, par | unfinished`]);
  }
});

it("a later slip follows a pupil who was renamed and moved, and Undo outlasts a paste", async (test) => {
  const teacher = await visit(test, `${SITE}#class`);
  await paste(teacher, await slipOf("kit", "7A", MONDAY, ["321"]));
  await teacher.press("kit");
  await submit(teacher, "The pupil’s name", "Kit L");
  await teacher.press("Kit L");
  await submit(teacher, "A new class for these hands", "7B");
  await paste(teacher, await slipOf("Kit", "7A", FRIDAY, ["321 123"]));
  await teacher.hears("Added 1 slip to “7B”.");
  await teacher.reads("“Kit L” has 2 slips.");
  await teacher.press("Undo the last change");
  await teacher.hears("Undone.");
  await openClass(teacher, "7B");
  assert.deepEqual(await rows(teacher), ["Kit L 1 of 1 done | 1 move, par"]);
});

it("a hand-in that storage has no room for still ends the pupil's turn, through a reload", async (test) => {
  const tablet = await visit(test, `${SITE}#hands=321&hints=off&v=1`);
  await start(tablet, "Ann");
  await tablet.swap(3, 1);
  await school.fillStorage(tablet);
  await tablet.press("Hand in");
  await tablet.reads("This device has no room to keep your slip.");
  await school.freeStorage(tablet);
  await tablet.page.reload();
  await tablet.reads("Ann has handed in.");
  await tablet.page.goto(`${SITE}#class`);
  await tablet.reads("1 slip on 1 hand");
  assert.deepEqual(await rows(tablet), ["Ann 1 of 1 done | 1 move, par"]);
});

it("with storage full, the next pupil starts once the teacher has the last one's slip", async (test) => {
  const tablet = await visit(test, `${SITE}#hands=321&hints=off&v=1`);
  await start(tablet, "Ann");
  await tablet.swap(3, 1);
  await tablet.press("New pupil");
  await tablet.page.reload();
  await school.fillStorage(tablet);
  await submit(tablet, "The new pupil’s name", "Ben");
  assert.match(await tablet.page.getByLabel("Send all of this").inputValue(), /from Ann[^]*won in 1 move/);
  await tablet.press("The teacher has this slip");
  await tablet.sees("3 2 1");
});
