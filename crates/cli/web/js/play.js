// The main game: the daily deal, and any other.

import { icon } from "./art.js";
import { showDealer } from "./dealer.js";
import { address, button, copyBox, count, dialog, fill, h, heading } from "./dom.js";
import { ask, menu, newSeed, spelt } from "./engine.js";
import { dailyResult, dateOf, recordWin, showRecords, streak } from "./records.js";
import { showReview } from "./review.js";
import { showSettings } from "./settings.js";
import { record, settings, visits } from "./store.js";
import { Table } from "./table.js";

/** @import { Draw } from "./dealer.js" */
/** @import { Deal, Grade, Hand, State } from "./engine.js" */
/** @import { View } from "./main.js" */

/** A game that was touched this many milliseconds ago is still in progress after midnight. */
const RECENT = 60 * 60 * 1000;

/** The last random deal: how it was drawn, and whether the player has yet to find out if it can be won. */
const drawn = record("drawn", { hand: "", rule: "", seed: "", pick: "", veiled: false });

const title = h("div");
const origin = h("p", { class: "aside origin" });
const dailyButton = button("", dealDaily, "quiet");
const table = new Table({
  saveAs: "game",
  changed,
  won: (state, { par }) => recordWin(state, par ?? 0),
  veiled: (state) => Boolean(drawOf(state)?.veiled),
  seenThrough: () => drawn.set({ veiled: false }),
});
const newDeal = button([icon("deal"), "New deal"], () => showDealer(table.state?.rule, lay), "tool");
table.tools.append(newDeal);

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
  origin,
);

/**
 * How this game was drawn, if it is the last random deal.
 * @param {State} state
 */
function drawOf({ deal, rule }) {
  const draw = drawn.get();
  return draw.hand === spelt(deal) && draw.rule === rule ? draw : null;
}

/**
 * @param {Deal} deal
 * @param {Draw} [draw] for a random deal
 */
function lay(deal, draw) {
  if (draw) drawn.set({ ...draw, hand: spelt(deal.hand), rule: deal.rule, veiled: draw.pick === "any" });
  return table.deal(deal);
}

/** @type {(() => Promise<unknown>) | null} the deal that another view has asked for */
let wanted = null;

/**
 * Goes to this view from another, with this deal on the table.
 * @param {{hand: Hand, rule?: string}} deal
 */
export function playDeal(deal) {
  wanted = () => table.deal(deal);
  location.hash = "play";
}

/** Likewise, with the daily deal. */
export function playDaily() {
  wanted = dealDaily;
  location.hash = "play";
}

/** The game in progress, for views that speak of it; none while they would give its secret away. */
export async function presentGame() {
  if (!table.state) await table.resume();
  return table.veiled ? null : table.grade;
}

/**
 * @param {{hand: Hand, rule?: string}} [linked] the deal that a link names
 * @returns {Promise<View>}
 */
export async function playView(linked) {
  const deal = linked ? () => table.deal(linked) : wanted;
  const opening = !element.dataset.opened;
  wanted = null;
  await presentGame();
  if (deal) await deal();
  else if (!table.state || (opening && !inProgress(table.state))) await dealDaily();
  element.dataset.opened = "true";
  visits.set({ taught: true, lastPlayed: Date.now() });
  return { element, press: (key) => (key === "n" ? newDeal.click() : table.press(key)) };
}

/**
 * Whether a returning player should find this game, and not the daily deal.
 * @param {State} state
 */
function inProgress({ won, moves, daily }) {
  const { lastPlayed } = visits.get();
  if (daily === dateOf() || dailyResult(dateOf())) return true;
  if (won || (daily && !moves)) return false;
  return dateOf(new Date(lastPlayed)) === dateOf() || Date.now() - lastPlayed < RECENT;
}

/** Deals the day's hand, or goes back to it as it was left. */
async function dealDaily() {
  const date = dateOf();
  if (table.state?.daily !== date) await table.deal(await ask("daily", { date }), date);
}

/** Another hand like the one on the table. */
async function dealAnother() {
  if (!table.state || !table.grade) return;
  const { hand, rule, difficulty } = table.grade;
  const usual = settings.get().pick === difficulty ? difficulty : "winnable";
  const draw = { pick: drawOf(table.state)?.pick ?? usual, seed: newSeed() };
  await lay(await ask("deal", { cards: hand.length, rule, ...draw }), draw);
  table.board.focus();
}

function shareHand() {
  if (!table.grade) return;
  dialog("Share this hand", copyBox("A link that opens this deal", address(table.grade.link)));
}

/** @param {string} result */
function shareResult(result) {
  const days = streak() > 1 ? `\nStreak: ${count(streak(), "day")}` : "";
  dialog("Share your result", copyBox("Your first win of this deal. It gives no move away.", result + days));
}

/**
 * @param {State} state
 * @param {Grade} grade
 */
async function changed(state, grade) {
  const { variations } = await menu;
  const name = variations.find(({ rule }) => rule === state.rule)?.name ?? state.rule;
  const outlook = grade.lost ? "cannot be won" : grade.par ? grade.difficulty : "sorted";
  const facts = [count(state.deal.length, "card"), table.veiled ? "may be lost" : outlook];
  const day = new Date(`${state.daily}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  fill(
    title,
    state.daily ? heading([day, ...facts].join(" · "), "Daily deal") : heading(facts.join(" · "), name),
  );

  const result = state.daily ? dailyResult(state.daily) : "";
  fill(
    table.ending,
    state.won && state.moves > 0 && button("Review", () => showReview(state)),
    state.won && result && button("Share result", () => shareResult(result)),
    (state.won || (grade.lost && !table.veiled)) && button("Next hand", dealAnother, "primary"),
  );
  const draw = drawOf(state);
  fill(origin, draw && `Seed ${draw.seed}`);
  fill(dailyButton, "Daily deal", streak() > 0 && h("small", {}, ` ${streak()}-day streak`));
  if (element.isConnected) visits.set({ lastPlayed: Date.now() });
}

/** Turns a daily deal that is done or untouched over to the new day's, on a page that was left open. */
function turnOver() {
  const { state } = table;
  if (!element.isConnected || !state?.daily || state.daily === dateOf() || state.can_redo) return;
  const idle = Date.now() - visits.get().lastPlayed > RECENT;
  if (!state.moves || (state.won && idle)) dealDaily();
}

setInterval(turnOver, 30_000);
document.addEventListener("visibilitychange", turnOver);
