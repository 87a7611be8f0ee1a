// A rule from above: the map of its five-card game, the spread of par, and its islands at each size.

import { ranked } from "./art.js";
import { count, fill, h, heading } from "./dom.js";
import { ask } from "./engine.js";
import { mapPanel } from "./map.js";
import { form, rulePicker } from "./pickers.js";
import { presentGame } from "./play.js";

/** @import { Grade } from "./engine.js" */

/** The size of the histogram when no game is in progress. */
const USUAL_CARDS = 6;
/** The most bars that have room for all their labels. */
const LABELLED = 11;

/** @type {number[] | null} the hand that another view has asked to see */
let wanted = null;

/**
 * Goes to this view from another, standing on this hand of the five-card see-saw game.
 * @param {number[]} hand
 */
export function exploreHand(hand) {
  wanted = hand;
  location.hash = "explore";
}

/** @returns {Promise<import("./main.js").View>} */
export async function exploreView() {
  const present = wanted ? await ask("grade", { hand: wanted.join(" ") }) : await presentGame();
  wanted = null;
  const [picker, panels] = [await rulePicker(present?.rule), h("div", { class: "stack" })];
  const draw = async () => {
    const rule = picker.rule();
    const cards = Math.min(present?.hand.length ?? USUAL_CARDS, picker.most());
    const deal =
      present?.hand.length === cards ? await ask("grade", { hand: present.hand.join(" "), rule }) : null;
    const [map, pars, classes] = await Promise.all([
      mapPanel(rule, deal?.hand),
      parPanel(cards, rule, deal),
      classPanel(rule),
    ]);
    if (rule === picker.rule()) fill(panels, map, h("div", { class: "halves" }, pars, classes));
  };
  const controls = form(draw, picker.element);
  controls.addEventListener("change", () => controls.requestSubmit());
  await draw();
  const top = h("div", { class: "halves" }, heading("Explore", "Every hand at once"), controls);
  return { element: h("section", { class: "stack" }, top, panels) };
}

/**
 * @param {number} cards
 * @param {string} rule
 * @param {Grade | null} deal
 */
async function parPanel(cards, rule, deal) {
  const { counts, lost, sampled } = await ask("pars", { cards, rule });
  const [total, tallest] = [counts.reduce((sum, hands) => sum + hands, lost), Math.max(...counts)];
  const every = Math.ceil(counts.length / (LABELLED + 5));
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  const bars = counts.map((hands, par) => {
    const marked = par === deal?.par;
    const label = `Par ${par}: ${count(hands, "hand")}${marked ? ", with your deal" : ""}`;
    const style = `--share: ${hands / tallest}; ${ranked(par / (counts.length - 1 || 1))}`;
    return h(
      "div",
      { role: "img", "aria-label": label, title: label, class: marked && "marked", style },
      marked && h("span", { class: "tag" }, "your deal"),
      counts.length <= LABELLED && h("span", { class: "share" }, short.format(hands)),
      par % every === 0 && h("span", { class: "par" }, par),
    );
  });
  const source = sampled ? `A sample of ${count(total, "hand")}` : `All ${count(total, "hand")}`;
  const rest = lost
    ? ` Another ${lost.toLocaleString("en")} cannot be won${deal?.lost ? ", and your deal is one" : ""}.`
    : "";
  return h(
    "div",
    { class: "panel stack tight" },
    h("h2", {}, `Par with ${cards} cards`),
    h(
      "p",
      { class: "aside" },
      `${lost ? `The ${count(total - lost, "winnable hand")}` : source}, by the length of the shortest game.${rest}`,
    ),
    h("div", { class: "bars" }, ...bars),
    h("p", { class: "aside axis" }, "Par, in moves"),
  );
}

/** @param {string} rule */
async function classPanel(rule) {
  const figure = (/** @type {string | number} */ digits) => h("td", {}, BigInt(digits).toLocaleString("en"));
  const rows = (await ask("classes", { rule })).map(({ n, hands, classes, identity }) =>
    h("tr", {}, h("th", { scope: "row" }, n), figure(hands), figure(classes), figure(identity)),
  );
  const head = ["Cards", "Hands", "Islands", "Winnable"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "div",
    { class: "panel stack tight" },
    h("h2", {}, "Counting islands"),
    h("p", { class: "aside" }, "Mathematicians call an island an equivalence class."),
    h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...rows)),
  );
}
