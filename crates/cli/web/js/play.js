// The main game: the daily deal, and any other.

import { icon } from "./art.js";
import { showDealer, storedPick } from "./dealer.js";
import { address, button, copyBox, count, dialog, fill, h, heading } from "./dom.js";
import { ask, handText, menu, newSeed } from "./engine.js";
import { dailyResult, dateOf, noonOn, recordWin, showRecords, streak, today } from "./records.js";
import { showReview } from "./review.js";
import { showSettings } from "./settings.js";
import { record, settings, visits } from "./store.js";
import { CardTable } from "./table.js";

/** @import { Deal, GameState, Grade, Hand } from "seesaw/protocol" */
/** @import { Draw } from "./dealer.js" */
/** @import { View } from "./dom.js" */

/** A game that was touched within this many milliseconds is still in progress after midnight. */
const RECENT = 60 * 60 * 1000;
/** The milliseconds between checks for a new day. */
const MIDNIGHT_CHECK = 30_000;

/**
 * The last random deal, and how it was drawn. It is `veiled` while the player has yet to find out whether it
 * can be won.
 */
const lastDraw = record("drawn", { hand: "", rule: "", seed: "", pick: "", veiled: false });

const table = new CardTable({
  saveAs: "game",
  isSecret: (state) => drawOf(state)?.veiled === true,
  onFoundLost: () => lastDraw.set({ veiled: false }),
  onWin: (state, { par }) => recordWin(state, par ?? 0),
  onChange: drawSurroundings,
});
const newDeal = button([icon("deal"), "New deal"], () => showDealer(table.state?.rule, layOut), "tool");
table.tools.append(newDeal);

const title = h("div");
const seedLine = h("p", { class: "aside origin" });
const dailyButton = button("", dealDaily, "quiet");
const element = h(
  "section",
  { class: "game" },
  h("div", { class: "bar" }, title, table.score),
  table.element,
  h(
    "div",
    { class: "row centred" },
    dailyButton,
    button("Share hand", shareHand, "quiet"),
    button("Records", () => showRecords(table.state?.rule), "quiet"),
    button("Settings", showSettings, "quiet"),
  ),
  seedLine,
);

/** @type {(() => Promise<unknown>) | null} makes the deal that another view has asked for */
let requestedDeal = null;
/** Whether this view has been shown since the page was loaded. */
let hasOpened = false;

/**
 * Goes to this view from another, with this deal on the table.
 * @param {{hand: Hand, rule?: string}} deal
 */
export function playDeal(deal) {
  requestedDeal = () => table.deal(deal);
  location.hash = "play";
}

/** Goes to this view from another, with the daily deal on the table. */
export function playDaily() {
  requestedDeal = dealDaily;
  location.hash = "play";
}

/** The deal in progress, for views that speak of it. There is none while they would give its secret away. */
export async function presentDeal() {
  if (!table.state) await table.resume();
  return table.isSecret ? null : table.grade;
}

/**
 * @param {{hand: Hand, rule?: string}} [linked] the deal that a link names
 * @returns {Promise<View>}
 */
export async function playView(linked) {
  const requested = requestedDeal;
  requestedDeal = null;
  // The saved game is opened even before another deal, so that Undo can go back to it.
  if (!table.state) await table.resume();
  if (linked) {
    await table.deal(linked);
  } else if (requested) {
    await requested();
  } else if (!table.state || (!hasOpened && !isInProgress(table.state))) {
    await dealDaily();
  }
  hasOpened = true;
  visits.set({ taught: true, lastPlayed: Date.now() });
  return { element, press };
}

/** @param {string} key */
function press(key) {
  if (key === "n") newDeal.click();
  else table.press(key);
}

/**
 * Whether a returning player should find this game, and not the daily deal.
 * @param {GameState} state
 */
function isInProgress({ won, moves, daily }) {
  if (daily === today() || dailyResult(today())) return true;
  const isUntouchedDaily = daily !== null && moves === 0;
  if (won || isUntouchedDaily) return false;
  const { lastPlayed } = visits.get();
  return dateOf(new Date(lastPlayed)) === today() || Date.now() - lastPlayed < RECENT;
}

/**
 * How this game was drawn, if it is the last random deal.
 * @param {GameState} state
 */
function drawOf({ deal, rule }) {
  const draw = lastDraw.get();
  return draw.hand === handText(deal) && draw.rule === rule ? draw : null;
}

/**
 * Puts a deal on the table, and notes how it was drawn if it is a random one.
 * @param {Deal} deal
 * @param {Draw} [draw]
 */
function layOut(deal, draw) {
  if (draw)
    lastDraw.set({ ...draw, hand: handText(deal.hand), rule: deal.rule, veiled: draw.pick === "any" });
  return table.deal(deal);
}

/** Deals the day's hand, or goes back to it as it was left. */
async function dealDaily() {
  const date = today();
  if (table.state?.daily === date) return;
  await table.deal(await ask("daily", { date }), date);
}

/**
 * What to deal after this game: the same again after a random deal, and otherwise any winnable hand, unless
 * the player last asked for this game's difficulty.
 * @param {GameState} state
 * @param {Grade} grade
 */
function nextPick(state, { difficulty }) {
  const draw = drawOf(state);
  if (draw) return storedPick(draw.pick);
  return difficulty !== null && difficulty === settings.get().pick ? difficulty : "winnable";
}

/** Deals another hand like the one on the table. */
async function dealAnother() {
  const { state, grade } = table;
  if (!state || !grade) return;
  const pick = nextPick(state, grade);
  const seed = newSeed();
  const deal = await ask("deal", { cards: grade.hand.length, rule: grade.rule, pick, seed });
  await layOut(deal, { pick, seed });
  table.board.focus();
}

function shareHand() {
  if (!table.grade) return;
  const box = copyBox("A link that opens this deal", address(table.grade.link));
  dialog("Share this hand", box.element);
}

/** @param {string} result */
function shareResult(result) {
  const days = streak() > 1 ? `\nStreak: ${count(streak(), "day")}` : "";
  const box = copyBox("Your first win of this deal. It gives no move away.", result + days);
  dialog("Share your result", box.element);
}

/**
 * A deal's difficulty in a word or three.
 * @param {Grade} grade
 */
function outlook({ lost, par, difficulty }) {
  if (table.isSecret) return "may be lost";
  if (lost) return "cannot be won";
  return par ? difficulty : "sorted";
}

/**
 * @param {GameState} state
 * @param {Grade} grade
 */
async function gameHeading(state, grade) {
  const { variations } = await menu;
  const facts = `${count(state.deal.length, "card")} · ${outlook(grade)}`;
  if (state.daily) {
    const day = noonOn(state.daily).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    return heading(`${day} · ${facts}`, "Daily deal");
  }
  const named = variations.find(({ rule }) => rule === state.rule);
  return heading(facts, named?.name ?? state.rule);
}

/**
 * Draws all that lies around the table: the heading, what follows the game, the seed and the streak.
 * @param {GameState} state
 * @param {Grade} grade
 */
async function drawSurroundings(state, grade) {
  fill(title, await gameHeading(state, grade));

  const result = state.daily ? dailyResult(state.daily) : "";
  const isKnownLost = grade.lost !== null && !table.isSecret;
  fill(
    table.ending,
    state.won && state.moves > 0 && button("Review", () => showReview(state)),
    state.won && result && button("Share result", () => shareResult(result)),
    (state.won || isKnownLost) && button("Next hand", dealAnother, "primary"),
  );

  const draw = drawOf(state);
  fill(seedLine, draw && `Seed ${draw.seed}`);
  fill(dailyButton, "Daily deal", streak() > 0 && h("small", {}, ` ${streak()}-day streak`));
  if (element.isConnected) visits.set({ lastPlayed: Date.now() });
}

/** On a page that was left open, replaces an old daily deal that is done or untouched with the new day's. */
function checkForNewDay() {
  const { state } = table;
  if (!element.isConnected || !state?.daily || state.daily === today()) return;
  // A player who has come back to the old deal by Undo wants to see it.
  if (state.can_redo) return;
  const isIdle = Date.now() - visits.get().lastPlayed > RECENT;
  if (state.moves === 0 || (state.won && isIdle)) dealDaily();
}

setInterval(checkForNewDay, MIDNIGHT_CHECK);
document.addEventListener("visibilitychange", checkForNewDay);
