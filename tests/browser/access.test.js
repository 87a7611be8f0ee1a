// Everyone can play: axe-core on every view, a small phone, less motion, and paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import axe from "axe-core";
import { ADDRESSES, SEESAW, visit } from "./harness.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function audit({ page }, state) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ iframes: false, preload: false, rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html}`),
    [],
  );
  const widths = await page.evaluate(() => [document.querySelector("main").scrollWidth, innerWidth]);
  assert.ok(widths[0] <= widths[1], `${state} is wider than the screen`);
}

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  it(`no view has a violation on ${name}`, async (test) => {
    const player = await visit(test, `${ADDRESSES.server}#broken`, options);
    await audit(player, "first visit");
    await player.page.goto(`${ADDRESSES.server}#hands=52143&v=1`);
    await player.sees("5 2 1 4 3");
    await player.swap(5, 3);
    await player.card(2).click();
    await audit(player, "a card held");
    await player.card(2).click();
    for (const pair of [
      [2, 5],
      [2, 5],
      [3, 1],
    ])
      await player.swap(...pair);
    for (const dialog of ["Review", "New deal", "Records", "Settings", "Share hand"]) {
      await player.press(dialog);
      await player.page.getByRole("dialog").waitFor();
      await audit(player, dialog);
      await player.press("Close");
    }
    const views = {
      strategy: "Score",
      bet: "576",
      explore: "3 islands",
      teach: "Worksheets",
      "hands=321.3214&hints=off&v=1": "Hand 2",
    };
    for (const [view, text] of Object.entries(views)) {
      await player.page.goto(`${ADDRESSES.server}#${view}`);
      await player.reads(text);
      await audit(player, view);
    }
    const paper = await player.page.evaluate(
      () => getComputedStyle(document.documentElement).backgroundColor,
    );
    assert.equal(Number(paper.match(/\d+/)[0]) < 128, options.colorScheme === "dark");
  });
}

it("thirteen cards are played to the end at 360 pixels", async (test) => {
  const player = await visit(test, `${ADDRESSES.site}#hands=9-3-6-7-13-1-4-2-8-11-10-5-12&v=1`, PHONE);
  for (const slot of await player.page.locator(".slot").all()) {
    const { x, width } = await slot.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && width >= 24);
  }
  await player.card(9).tap();
  await player.card(1).tap();
  await player.hears("Swap 9 and 1 over 3");
  await player.followHints();
  await player.hears("Sorted in 13 moves");
});

it("cards swing on a plank, unless less motion is asked for", async (test) => {
  for (const [reducedMotion, swings] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const prepare = (page) =>
      page.addInitScript(() => {
        const { animate } = Element.prototype;
        window.animated = [];
        Element.prototype.animate = function (...details) {
          window.animated.push(this.className);
          return animate.apply(this, details);
        };
      });
    const player = await visit(test, `${ADDRESSES.server}#hands=314652&v=1`, { reducedMotion, prepare });
    await player.swap(3, 6);
    const animated = await player.page.evaluate(() => window.animated);
    assert.deepEqual([animated.includes("plank"), animated.length > 0], [swings, swings]);
  }
});

it("a worksheet is three pages on A4 and on Letter", async (test) => {
  for (const args of [["6", "--seed", "1"], ["8", "--seed", "1"], ["--islands"]]) {
    const html = execFileSync(SEESAW, ["worksheet", ...args]).toString("base64");
    const reader = await visit(test, `data:text/html;base64,${html}`);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await reader.page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 3, `${args} on ${format}`);
    }
    await audit(reader, "worksheet");
  }
});
