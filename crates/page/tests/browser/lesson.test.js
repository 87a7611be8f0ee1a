// The lesson, as a class sees it on a projector.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, visit } from "./harness.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
/** The least size of type, in pixels, of anything that the class must read. */
const LEAST_TYPE = 26;

const TRUE_ISLANDS = [
  "1234 1432 3214 4231",
  "1243 3241 4213",
  "1324 2341 4123 4321",
  "1342 2314 4312",
  "1423 3124 3421",
  "2134 2431 4132",
  "2143",
  "2413",
  "3142",
  "3412",
];

async function assertReadable({ page }) {
  assert.ok(await page.evaluate("document.documentElement.scrollHeight <= innerHeight"), await page.title());
  const sizes = await page
    .locator(".question, .answer, .lesson-talk, .hand-tile, td")
    .evaluateAll((elements) => elements.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  assert.ok(Math.min(...sizes) >= LEAST_TYPE, `${await page.title()}: ${sizes}`);
}

async function nextStep(teacher, title) {
  await assertReadable(teacher);
  await teacher.page.keyboard.press("PageDown");
  await teacher.page.getByRole("heading", { name: title }).waitFor();
}

/** The hands of each island on the screen. */
function islands({ page }, selector = ".isle") {
  return page
    .locator(selector)
    .evaluateAll((isles) =>
      isles.map((isle) => isle.textContent.replaceAll(" ", "").match(/\d{4}/g).sort().join(" ")),
    );
}

it("a class goes through the lesson, and nothing answers early", async (test) => {
  const teacher = await visit(test, `${ADDRESSES.site}#lesson`, PROJECTOR);
  const { page } = teacher;
  await teacher.press("Start the lesson");
  await teacher.swap(4, 2);
  await teacher.hears("You swapped 4 and 2 over 3. Sorted!");
  await nextStep(teacher, "Allowed or not?");
  await teacher.play("42");
  await teacher.hears("Not allowed");
  await teacher.swap(1, 3);
  await teacher.press("Show the answer");
  for (const title of ["The first row", "The second row", "The third row"]) await nextStep(teacher, title);
  await teacher.swap(1, 4);
  assert.doesNotMatch(await page.locator("body").innerText(), /cannot|impossible|island|par\b/i);

  await nextStep(teacher, "How can we be sure?");
  await teacher.play("14");
  await teacher.hears("You swapped");
  await teacher.press("Is this island whole?");
  await teacher.hears("a bridge is missing");
  await teacher.press("1 2 4 3");
  await teacher.play("13");
  await teacher.sees("3 2 4 1");
  await teacher.press("Is this island whole?");
  await teacher.hears("A whole island of 3 hands.");

  await nextStep(teacher, "The map");
  await teacher.press("1 4 3 2");
  await teacher.press("3 2 1 4");
  assert.deepEqual(await islands(teacher), ["1243 3241 4213", "1432", "3214"]);
  await teacher.play("31 42");
  await teacher.sees("1 4 3 2");
  await page.reload();
  await teacher.reads("What islands form?");
  assert.deepEqual(await islands(teacher), ["1243 3241 4213", "1234 1432 3214"]);
  for (let island = 0; island < 9; island++) {
    await teacher.control("Reveal an island").click();
    await assertReadable(teacher);
  }
  await teacher.hears("The map is finished!");
  assert.deepEqual((await islands(teacher, ".isle.whole")).sort(), TRUE_ISLANDS);
  assert.equal(await page.locator(".bridge").count(), 14);

  await nextStep(teacher, "Read the map");
  assert.deepEqual(await islands(teacher, ".winnable"), []);
  await teacher.press("Show the answer");
  assert.deepEqual(await islands(teacher, ".winnable"), [TRUE_ISLANDS[0]]);
  await nextStep(teacher, "Is the map right?");
  await nextStep(teacher, "More cards");
  await page.getByRole("row", { name: "5 120 ? ?" }).waitFor();
  await teacher.press("Show the answer");
  for (const name of ["5 120 3 24", "6 720 1 720"]) await page.getByRole("row", { name }).waitFor();
  await assertReadable(teacher);
});

it("a stored map opens without any bridge that does not exist", async (test) => {
  const stored = { lesson: '{"placed":[1,0,99],"bridges":[[0,5],[0,1]],"whole":[7]}' };
  const pupil = await visit(test, `${ADDRESSES.site}#lesson/map.`, { stored });
  assert.deepEqual(await islands(pupil), ["1243", "1234 1432", "2143"]);
});

it("pupils cannot reveal an island, and a class's map is cleared only when the teacher agrees", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#lesson/map`);
  await player.swap(1, 3);
  assert.equal(await player.control("Reveal an island").count(), 0);
  const bridges = () =>
    player.page.evaluate(() => JSON.parse(localStorage["seesaw.v1.lesson"] ?? "{}").bridges?.length);
  await player.page.goto(`${ADDRESSES.site}#lesson`);
  await player.press("Start the lesson");
  await player.press("Close");
  assert.equal(await bridges(), 1);
  await player.press("Start the lesson");
  await player.press("Clear it and start");
  await player.reads("1 of 10");
  assert.equal(await bridges(), undefined);
});
