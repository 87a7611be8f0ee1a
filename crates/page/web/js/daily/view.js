// The daily deal. Each day has a game of its own, so Undo never leaves it.

import { recordWin } from "../bests.js";
import { newDealButton } from "../dealer.js";
import { button, count, fill, h, heading } from "../dom.js";
import { ask } from "../engine.js";
import { report } from "../notice.js";
import { showRecords } from "../records.js";
import { showReview } from "../review.js";
import { showSettings } from "../settings.js";
import { askToPersist, visits } from "../store.js";
import { CardTable } from "../table.js";
import { openDay, showCalendar } from "./calendar.js";
import { resultCard } from "./card.js";
import { addDays, dayName, timeLeftToday, today } from "./dates.js";
import { day, gameKey, isOnTime, markFirstWin, recordFirstWin, streak, touch, wonDays } from "./results.js";

/** @import { GameState, Grade } from "seesaw/protocol" */
/** @import { View } from "../dom.js" */
/** @import { Step } from "../words.js" */

/** After a win, the result is scrolled into view this many milliseconds later, when the last tap is over. */
const SCROLL_DELAY = 600;

/**
 * What to say about the deal of another day, or "" on the day itself.
 * @param {string} date
 */
function otherDayLine(date) {
  if (date === today()) return "";
  if (date > today()) {
    const whose = date === addDays(today(), 1) ? "tomorrow’s deal" : `the deal of ${dayName(date)}`;
    const waiting = day(today()).get().won ? "" : " Today’s is waiting.";
    return `This is ${whose}.${waiting}`;
  }
  const isOpen = !day(date).get().won;
  if (isOpen && isOnTime(date)) return "A new day has begun. This game still counts for your streak.";
  if (isOpen) return "This day no longer counts for your streak.";
  return day(today()).get().won ? "This is an earlier day’s deal." : "Today’s deal is waiting.";
}

/**
 * @param {string} date
 * @returns {Promise<View>}
 */
export async function dailyView(date) {
  const deal = await ask("daily", { date });
  const table = new CardTable({ saveAs: gameKey(date), onStep, onHint, onWin, onChange });
  const newDeal = newDealButton(() => deal.rule);
  const offer = h("div", { role: "status" });
  const countdown = h("span", { role: "timer" });
  /** Where the result stays while the deal is played again. */
  const earlierResult = h("div", { class: "row centred" });
  const streakLine = h("p", { class: "aside origin" });
  /** The date on which the surroundings were drawn. */
  let drawnOn = today();
  /** All that the result card was last drawn from. */
  let cardFacts = "";

  function notePlay() {
    touch(date);
    visits.set({ lastGame: date, lastPlayed: Date.now() });
  }

  /** @param {Step} step */
  function onStep(step) {
    notePlay();
    if (step === "move") day(date).set({ begun: true });
    if (step === "undo" || step === "restart") day(date).set({ mayHaveUndone: true });
  }

  function onHint() {
    day(date).set({ begun: true });
  }

  /**
   * @param {GameState} state
   * @param {Grade} grade
   */
  function onWin(state, grade) {
    askToPersist();
    recordFirstWin(date, state, grade.par ?? 0);
    recordWin(state, grade);
    setTimeout(() => table.ending.scrollIntoView({ block: "nearest" }), SCROLL_DELAY);
  }

  /** The result is shown at once, and its marks follow when the engine has them. */
  function onChange() {
    drawSurroundings();
    markFirstWin(date).then(drawSurroundings, report);
  }

  /** The card is drawn only when it has changed, so that its buttons keep the focus. */
  function drawCard() {
    const { state } = table;
    const result = day(date).get();
    const facts = JSON.stringify([
      today(),
      state?.game,
      result.won,
      result.marks,
      streak(),
      wonDays().length,
    ]);
    if (facts === cardFacts) return;
    cardFacts = facts;
    const review = state?.won && button("Review", () => showReview(state));
    const card = result.won && resultCard(date, deal.link, state, review, countdown);
    fill(table.ending, state?.won && card);
    fill(earlierResult, !state?.won && card);
  }

  function drawOffer() {
    const line = otherDayLine(date);
    if (line === (offer.querySelector("p")?.textContent ?? "")) return;
    // Last night's game is not pushed aside while it still counts: the offer goes under it.
    const stillCounts = date < today() && isOnTime(date) && !day(date).get().won;
    const openToday = button("Today’s deal", () => openDay(today()), stillCounts ? "" : "primary");
    fill(offer, line && h("div", { class: "bar offer" }, h("p", {}, line), openToday));
    offer.classList.toggle("below", stillCounts);
  }

  function drawSurroundings() {
    drawnOn = today();
    drawCard();
    fill(streakLine, streak() > 0 && `${streak()}-day streak`);
    tick();
  }

  function tick() {
    if (drawnOn !== today()) drawSurroundings();
    drawOffer();
    const isWaiting = date !== today() && !day(today()).get().won;
    fill(countdown, isWaiting ? "now" : timeLeftToday());
  }

  async function refresh() {
    await table.refresh();
    drawSurroundings();
  }

  /** @param {string} key */
  function press(key) {
    touch(date);
    if (key === "n") newDeal.click();
    else table.press(key);
  }

  table.tools.append(newDeal);
  // A hint or a try is as much a sign of the same sitting as a move is.
  for (const type of ["pointerdown", "click"]) table.element.addEventListener(type, () => touch(date));
  const resumed = await table.resume();
  if (!resumed) await table.deal(deal, date);
  notePlay();

  const title = heading(`${dayName(date)} · ${count(deal.hand.length, "card")}`, "Daily deal");
  const element = h(
    "section",
    { class: "game daily" },
    offer,
    h("div", { class: "bar" }, title, table.score),
    table.element,
    earlierResult,
    h(
      "div",
      { class: "row centred" },
      button("Past days", () => showCalendar(date), "quiet"),
      button("Records", showRecords, "quiet"),
      button("Settings", showSettings, "quiet"),
    ),
    streakLine,
  );
  return { element, press, refresh, tick };
}
