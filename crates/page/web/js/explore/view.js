// A rule as a whole: the map of a small game, the spread of par, and its islands at each size.

import { button, count, dataTable, fill, h, heading } from "../dom.js";
import { ask, handText, remembered } from "../engine.js";
import { takeRequestedMap } from "../navigation.js";
import { form, handForm, rulePicker } from "../pickers.js";
import { playHand, presentDeal } from "../play.js";
import { MapPanel } from "./map.js";
import { parPanel } from "./pars.js";

/** @import { Grade, Hand } from "seesaw/protocol" */
/** @import { View } from "../dom.js" */

/** The number of cards that the chart is of, when no hand is named. */
const DEFAULT_CARDS = 6;
/** The most cards that a map has. */
const MAPPED_CARDS = 5;

// The figures of a rule are worked out once, however many hands are looked up.
const mapOf = remembered((question) => ask("map", JSON.parse(question)));
const parsOf = remembered((question) => ask("pars", JSON.parse(question)));
const classesOf = remembered((rule) => ask("classes", { rule }));

/** @returns {Promise<View>} */
export async function exploreView() {
  const requested = takeRequestedMap();
  const first = requested?.hand
    ? await ask("grade", { hand: handText(requested.hand) })
    : await presentDeal();
  const picker = await rulePicker(requested?.rule ?? first?.rule);
  const verdictLine = h("div", { class: "row verdict", role: "status" });
  const mapPlace = h("div");
  const figures = h("div", { class: "halves" });
  /** @type {Hand | undefined} the hand that the view names */
  let named = first?.hand;
  /** @type {MapPanel | null} */
  let mapPanel = null;
  let latestDrawing = 0;

  async function draw() {
    latestDrawing += 1;
    const drawing = latestDrawing;
    const { rule, most } = await picker.chosen();
    const cards = Math.min(named?.length ?? DEFAULT_CARDS, most);
    // The named hand is graded afresh under the chosen rule, unless it is too large for that rule.
    const deal = named?.length === cards ? await ask("grade", { hand: handText(named), rule }) : null;
    const [map, pars, classes] = await Promise.all([
      mapOf(JSON.stringify({ rule, cards: Math.min(cards, MAPPED_CARDS) })),
      parsOf(JSON.stringify({ rule, cards })),
      classPanel(rule),
    ]);
    // Another rule or hand may have been chosen meanwhile.
    if (drawing !== latestDrawing) return;

    if (mapPanel?.map !== map) {
      mapPanel = new MapPanel(map, rule, name);
      fill(mapPlace, mapPanel.element);
    }
    mapPanel.standOn(deal?.hand);
    const isOnMap = deal !== null && cards <= MAPPED_CARDS;
    const seeOnMap = button("See it on the map", () => mapPanel?.scrollToHand(), "link");
    fill(verdictLine, ...verdict(deal), isOnMap && seeOnMap);
    fill(figures, parPanel(cards, pars, deal), classes);
  }

  /** @param {Hand} hand */
  function name(hand) {
    named = hand;
    return draw();
  }

  /** @param {string} text */
  async function find(text) {
    fill(verdictLine);
    const { rule } = await picker.chosen();
    const { hand } = await ask("grade", { hand: text, rule });
    await name(hand);
    mapPanel?.centre();
  }

  const controls = form(draw, picker.element);
  controls.addEventListener("change", () => controls.requestSubmit());
  await draw();
  const finder = handForm("Find a hand", "3 1 4 6 5 2", "Find it", find);
  const top = h(
    "div",
    { class: "halves" },
    controls,
    h("div", { class: "stack tight" }, finder, verdictLine),
  );
  const element = h(
    "section",
    { class: "stack" },
    heading("Explore", "Every hand at once"),
    top,
    figures,
    mapPlace,
  );
  // Whoever asked to see a hand's island is taken to it.
  const shown = () => {
    if (requested?.hand) mapPanel?.scrollToHand();
  };
  return { element, shown };
}

/** @param {Grade | null} deal */
function verdict(deal) {
  if (!deal) return [];
  const { hand, rule, par } = deal;
  let words = " cannot be won.";
  if (par === 0) words = " is the sorted hand.";
  else if (par !== null) words = ` can be won in ${count(par, "move")}.`;
  const line = h("p", {}, h("b", {}, handText(hand)), words);
  return [line, par !== 0 && button("Play this hand", () => playHand(hand, rule), "link")];
}

/**
 * A count with commas. The engine sends counts that may be huge as text, and null for one that it lacks.
 * @param {string | number | null} digits
 */
const figure = (digits) => (digits === null ? "" : BigInt(digits).toLocaleString("en"));

/** @param {string} rule */
async function classPanel(rule) {
  const counts = await classesOf(rule);
  const rows = counts.map((row) => [row.n, figure(row.hands), figure(row.classes), figure(row.identity)]);
  return h(
    "div",
    { class: "panel stack tight" },
    h("h2", {}, "Counting islands"),
    h("p", { class: "aside" }, "Mathematicians call an island an equivalence class."),
    dataTable(["Cards", "Hands", "Islands", "Winnable"], rows),
  );
}
