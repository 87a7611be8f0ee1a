// Free play: any hand under any rule, in one history that Undo goes back through.

import { recordWin } from "./bests.js";
import { RECENT, dateOf, isDate, today } from "./daily/dates.js";
import { newDealButton, randomDeal, showDealer } from "./dealer.js";
import { button, count, fill, h, heading } from "./dom.js";
import { ask, handText, menu, sameHand } from "./engine.js";
import { showRecords } from "./records.js";
import { showReview } from "./review.js";
import { goTo, playDeal, takeRequestedDeal } from "./navigation.js";
import { ruleTitle, shownRule } from "./rules.js";
import { showSettings } from "./settings.js";
import { address, share } from "./share.js";
import { record, settings, visits } from "./store.js";
import { CardTable } from "./table.js";

/** @import { GameState, Grade, Hand } from "seesaw/protocol" */
/** @import { View } from "./dom.js" */
/** @import { RequestedDeal } from "./navigation.js" */

/**
 * The last random deal, and how it was drawn. It is `veiled` while the player has yet to find out whether it
 * can be won.
 */
const lastDraw = record("drawn", { hand: "", rule: "", seed: "", pick: "", veiled: false });

const table = new CardTable({
  saveAs: "game",
  isSecret: (state) => drawOf(state)?.veiled === true,
  onFoundLost: () => lastDraw.set({ veiled: false }),
  onStep: notePlay,
  onWin: recordWin,
  onChange: drawSurroundings,
});
const newDeal = newDealButton(() => table.state?.rule);
table.tools.append(newDeal);

const title = h("div");
const origin = h("p", { class: "aside origin" });
const element = h(
  "section",
  { class: "game" },
  h("div", { class: "bar" }, title, table.score),
  table.element,
  h(
    "div",
    { class: "row centred" },
    button("Share hand", shareHand, "quiet"),
    button("Records", showRecords, "quiet"),
    button("Settings", showSettings, "quiet"),
  ),
  origin,
);

/** The deal last played, for views that speak of it. There is none while they would give its secret away. */
export async function presentDeal() {
  const { lastGame } = visits.get();
  if (isDate(lastGame)) {
    const { hand } = await ask("daily", { date: lastGame });
    return ask("grade", { hand: handText(hand) });
  }
  await table.refresh();
  return table.isSecret ? null : table.grade;
}

/** Whether a returning player should find this game, and not the daily deal. */
export async function isInProgress() {
  const { lastGame, lastPlayed } = visits.get();
  const isFresh = dateOf(new Date(lastPlayed)) === today() || Date.now() - lastPlayed < RECENT;
  if (lastGame !== "free" || !isFresh) return false;
  await table.refresh();
  return table.state !== null && !table.state.won;
}

/**
 * @param {RequestedDeal} [linked] the deal that a link names
 * @returns {Promise<View>}
 */
export async function playView(linked) {
  const requested = linked ?? takeRequestedDeal();
  // The saved game is opened even before another deal, so that Undo can go back to it.
  const resumed = await table.resume();
  if (requested && !(await isOnTable(requested))) await layOut(requested);
  else if (!resumed) await dealFirstHand();
  notePlay();
  return { element, press, refresh: () => table.refresh() };
}

/**
 * Whether a hand that is asked for by name is the unfinished game on the table.
 * @param {RequestedDeal} deal
 */
async function isOnTable({ hand, rule, draw }) {
  const { state } = table;
  if (draw || !state || state.won || !sameHand(state.deal, hand)) return false;
  return state.rule === (rule ?? (await menu()).variations[0].rule);
}

/**
 * Plays a hand. If it is the daily deal that was last played, that game goes on.
 * @param {Hand} hand
 * @param {string} rule
 */
export async function playHand(hand, rule) {
  const { lastGame } = visits.get();
  const daily = isDate(lastGame) && (await ask("daily", { date: lastGame }));
  if (daily && daily.rule === rule && sameHand(daily.hand, hand)) goTo(`day/${lastGame}`);
  else playDeal({ hand, rule });
}

function notePlay() {
  visits.set({ lastGame: "free", lastPlayed: Date.now() });
}

/** @param {string} key */
function press(key) {
  if (key === "n") newDeal.click();
  else table.press(key);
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
 * @param {RequestedDeal} deal
 */
function layOut({ hand, rule, draw }) {
  if (draw) lastDraw.set({ ...draw, hand: handText(hand), rule, veiled: draw.pick === "any" });
  return table.deal({ hand, rule });
}

async function dealFirstHand() {
  const { variations } = await menu();
  const { cards, pick } = settings.get();
  const deal = await randomDeal(variations[0].rule, cards, pick);
  if (deal) await layOut(deal);
}

/**
 * What to deal after this game: the same again after a random deal, and otherwise any winnable hand, unless
 * the player last asked for this game's difficulty.
 * @param {GameState} state
 * @param {Grade} grade
 */
function nextPick(state, { difficulty }) {
  const draw = drawOf(state);
  if (draw) return draw.pick;
  return difficulty !== null && difficulty === settings.get().pick ? difficulty : "winnable";
}

/** Deals another hand like the one on the table. If its rule has none, the player chooses. */
async function dealAnother() {
  const { state, grade } = table;
  if (!state || !grade) return;
  const deal = await randomDeal(state.rule, state.deal.length, nextPick(state, grade));
  if (!deal) {
    await showDealer(state.rule);
    return;
  }
  await layOut(deal);
  table.board.focus();
}

async function shareHand() {
  if (table.grade) await share("Share this hand", "A link that opens this deal", address(table.grade.link));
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
 * Draws all that lies around the table: the heading, what follows the game, and where the deal came from.
 * @param {GameState} state
 * @param {Grade} grade
 */
async function drawSurroundings(state, grade) {
  const rule = await shownRule(state.rule);
  fill(title, heading(`${count(state.deal.length, "card")} · ${outlook(grade)}`, ruleTitle(rule)));

  const isKnownLost = grade.lost !== null && !table.isSecret;
  fill(
    table.ending,
    state.won && state.moves > 0 && button("Review", () => showReview(state)),
    (state.won || isKnownLost) && button("Next hand", dealAnother, "primary"),
  );

  const draw = drawOf(state);
  const facts = [];
  if (!rule.name) facts.push(`Rule ${rule.rule}`);
  if (draw) facts.push(`Seed ${draw.seed}`);
  fill(origin, facts.join(" · "));
}
