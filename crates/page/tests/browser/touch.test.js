// A clumsy thumb on a small phone. The touches go through the browser's own handling of gestures.

import assert from "node:assert/strict";
import { it } from "node:test";
import { ADDRESSES, PHONE, visit } from "./harness.js";

const HAND = "2 5 6 9 13 1 4 3 8 11 10 7 12";
const SWAPPED = "9 5 6 2 13 1 4 3 8 11 10 7 12";

class Thumb {
  static async on(test, fragment) {
    const player = await visit(test, `${ADDRESSES.site}#${fragment}`, { ...PHONE, isMobile: true });
    const thumb = new Thumb();
    thumb.session = await player.page.context().newCDPSession(player.page);
    thumb.player = player;
    return { player, thumb };
  }

  static onThirteenCards(test) {
    return Thumb.on(test, `hands=${HAND.replaceAll(" ", "-")}&v=1`);
  }

  send(type, ...touchPoints) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A point near the foot of a card, this share of the way across it. */
  async pointOn(card, across = 0.5) {
    const { x, y, width, height } = await this.player.card(card).boundingBox();
    return { x: x + width * across, y: y + height - 30, width };
  }

  /** Goes down at a point, and then through these offsets from it. */
  async slide({ x, y }, ...offsets) {
    await this.send("touchStart", { x, y });
    for (const [right, down] of offsets) await this.send("touchMove", { x: x + right, y: y + down });
  }

  lift() {
    return this.send("touchEnd");
  }

  /** `meanwhile` waits for what the first tap does. */
  async doubleTap(control, meanwhile) {
    const { x, y, width, height } = await control.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    // The times are given, so that a slow machine still sees one double tap.
    const start = Date.now() / 1000;
    for (const delay of [0, 0.4]) {
      const timestamp = start + delay;
      await this.session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        timestamp,
      });
      await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await meanwhile();
    }
  }
}

async function assertUntouched(player) {
  await player.hears("Pick a card.");
  assert.equal(await player.row(), HAND);
  assert.equal(await player.page.locator('.slot:is([aria-pressed="true"], .target, .dragged)').count(), 0);
}

it("a drag that starts upwards and curves over the row is a move", async (test) => {
  const { player, thumb } = await Thumb.onThirteenCards(test);
  const start = await thumb.pointOn(2);
  const far = 3 * start.width;
  await thumb.slide(start, [0, -25], [3, -70], [far / 2, -120], [far, -70], [far, -15]);
  await thumb.lift();
  await player.sees(SWAPPED);
  assert.equal(await player.page.evaluate(() => scrollY), 0);
});

it("a card that is held by its edge lands where the card is, and that place is marked", async (test) => {
  const { player, thumb } = await Thumb.onThirteenCards(test);
  const start = await thumb.pointOn(2, 0.1);
  // The finger ends over the 6, and most of the card over the 9.
  await thumb.slide(start, [20, 0], [2.7 * start.width, 0]);
  await player.card(9).and(player.page.locator(".target")).waitFor();
  await thumb.lift();
  await player.sees(SWAPPED);
});

it("a card is dropped on the top of a tall neighbour, whatever a second finger does", async (test) => {
  const { player, thumb } = await Thumb.onThirteenCards(test);
  const start = await thumb.pointOn(6);
  const end = { x: start.x + 2 * start.width, y: start.y - 85 };
  const stray = await thumb.pointOn(11);
  await thumb.slide(start, [10, -60]);
  await thumb.send(
    "touchStart",
    { x: start.x + 10, y: start.y - 60, id: 0 },
    { x: stray.x, y: stray.y, id: 1 },
  );
  await thumb.send("touchMove", { ...end, id: 0 }, { x: stray.x + 60, y: stray.y, id: 1 });
  await thumb.lift();
  await player.hears("You swapped 6 and 13");
  assert.equal(await player.page.evaluate(() => visualViewport.scale), 1);
});

it("a drag that is interrupted, taken back or meant as a scroll leaves no card held", async (test) => {
  const { player, thumb } = await Thumb.onThirteenCards(test);
  const start = await thumb.pointOn(2);
  const onTheNine = [3 * start.width, 0];
  const endings = [
    () => thumb.send("touchCancel"),
    async () => {
      await player.page.keyboard.press("Escape");
      await thumb.lift();
    },
    async () => {
      await thumb.send("touchMove", { x: start.x + 2, y: start.y });
      await thumb.lift();
    },
    async () => {
      await thumb.send("touchMove", { x: start.x + onTheNine[0], y: start.y - 200 });
      await thumb.lift();
    },
  ];
  for (const end of endings) {
    await thumb.slide(start, [20, -20], onTheNine);
    await player.hears("The 2 can take");
    await end();
    await assertUntouched(player);
  }
  await player.card(9).tap();
  await player.hears("The 9 can take");
  assert.equal(await player.row(), HAND);
});

it("a tap that wobbles is still a tap", async (test) => {
  const { player, thumb } = await Thumb.onThirteenCards(test);
  for (const card of [2, 9]) {
    await thumb.slide(await thumb.pointOn(card), [6, 4], [13, -5]);
    await thumb.lift();
  }
  await player.sees(SWAPPED);
});

it("a double tap on Next hand takes no hint and skips no lesson", async (test) => {
  const { player, thumb } = await Thumb.on(test, "rule");
  await player.play("31");
  await thumb.doubleTap(player.control("Next hand"), () => player.reads("2 of 3"));
  await player.hears("The pivot can lie anywhere");

  await player.page.goto(`${ADDRESSES.site}#hands=146253&v=1`);
  await player.sees("1 4 6 2 5 3");
  await player.play("63 42");
  await thumb.doubleTap(player.control("Next hand"), () => player.hears("Sort the row"));
  // A card that is picked up shows that any step before it is done.
  await player.play("1");
  await player.hears("The 1 can");
  const { rounds } = JSON.parse(await player.page.evaluate(() => localStorage["seesaw.v1.game"]));
  assert.deepEqual(
    rounds.map(({ hints }) => hints),
    [0, 0],
  );
});

it("the move that is tapped in a review stays in view, and so does the board", async (test) => {
  const { player } = await Thumb.on(test, "hands=52143&v=1");
  await player.play(`${"53 ".repeat(13)} 31`);
  await player.press("Review");
  const lastMove = player.page.locator(".moves button").last();
  await lastMove.tap();
  await player.hears("Swapped 3 and 1 over 2. No move is better.");
  for (const part of [lastMove, player.page.locator("dialog .board")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  }
});

it("a tall card that is taken by its numeral is dropped on the middle of a short one", async (test) => {
  const { player, thumb } = await Thumb.on(test, "hands=13-2-1-4-3-5-6-7-8-9-10-11-12&v=1");
  const tall = await player.card(13).locator(".card").boundingBox();
  const short = await player.card(1).locator(".card").boundingBox();
  const from = { x: tall.x + tall.width / 2, y: tall.y + 10 };
  const [right, down] = [short.x - tall.x, short.y + short.height / 2 - from.y];
  await thumb.slide(from, [right / 2, down / 2], [right, down]);
  await thumb.lift();
  await player.sees("1 2 13 4 3 5 6 7 8 9 10 11 12");
});

it("a double tap on the second card of a swap picks nothing up", async (test) => {
  const { player, thumb } = await Thumb.on(test, "hands=52143&v=1");
  await player.card(5).tap();
  await thumb.doubleTap(player.page.locator("main .slot").last(), () => player.sees("3 2 1 4 5"));
  await player.card(3).tap();
  await player.hears("The 3 can take the place of");
  assert.equal(await player.row(), "3 2 1 4 5");
});
