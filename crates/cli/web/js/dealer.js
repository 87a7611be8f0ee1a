// The dialog that chooses the next hand.

import { smallHand } from "./art.js";
import { button, chips, dialog, field, h } from "./dom.js";
import { ask, menu, newSeed } from "./engine.js";
import { cardCounts, form, handForm, rulePicker, submitButton } from "./pickers.js";
import { settings } from "./store.js";

/** @import { Challenge, Deal, Pick } from "seesaw/protocol" */
/** @typedef {{pick: Pick, seed: string}} Draw how a random deal was drawn */

const DEFAULT_CARDS = 7;

/** @type {{value: Pick, label: string}[]} */
const PICKS = [
  { value: "winnable", label: "Any winnable" },
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
  { value: "any", label: "May be lost" },
];

/**
 * The pick that was stored under this name. Storage may be damaged, so the name may be anything.
 * @param {string} name
 */
export const storedPick = (name) => PICKS.find(({ value }) => value === name)?.value ?? "winnable";

/**
 * @param {Challenge} challenge
 * @param {(deal: Deal) => unknown} play
 */
async function challengeButton({ name, hand }, play) {
  const deal = await ask("grade", { hand });
  const label = [smallHand(deal.hand), h("span", {}, name, h("small", {}, ` par ${deal.par}`))];
  return button(label, () => play(deal), "tile");
}

/**
 * A button for each of the hands that have names.
 * @param {(deal: Deal) => unknown} play
 */
export async function challengeButtons(play) {
  const { challenges } = await menu;
  const buttons = await Promise.all(challenges.map((challenge) => challengeButton(challenge, play)));
  return h("div", { class: "tiles" }, ...buttons);
}

/**
 * The choice of a number of cards.
 * @param {number} stored the number that was chosen last time
 */
async function cardChips(stored) {
  const counts = await cardCounts();
  const options = counts.map((cards) => ({ value: String(cards), label: String(cards) }));
  const initial = counts.includes(stored) ? stored : DEFAULT_CARDS;
  return chips("Cards", options, String(initial));
}

/**
 * Switches off the numbers above `most`. If one of those was chosen, `most` is chosen instead.
 * @param {HTMLInputElement[]} inputs
 * @param {number} most
 */
function limitCards(inputs, most) {
  const tooMany = inputs.some((input) => input.checked && Number(input.value) > most);
  for (const input of inputs) {
    const cards = Number(input.value);
    input.disabled = cards > most;
    if (tooMany && cards === most) input.checked = true;
  }
}

/**
 * @param {string | undefined} rule the rule on the table
 * @param {(deal: Deal, draw?: Draw) => unknown} play
 */
export async function showDealer(rule, play) {
  const stored = settings.get();
  const picker = await rulePicker(rule);
  const sizes = await cardChips(stored.cards);
  const picks = chips("Difficulty", PICKS, storedPick(stored.pick));
  const seedBox = h("input", { inputmode: "numeric", placeholder: "random", autocomplete: "off" });
  limitCards(sizes.inputs, picker.mostCards());
  picker.element.addEventListener("change", () => limitCards(sizes.inputs, picker.mostCards()));

  /**
   * @param {Deal} deal
   * @param {Draw} [draw]
   */
  function start(deal, draw) {
    shown.close();
    play(deal, draw);
  }

  async function dealRandomHand() {
    const cards = Number(sizes.chosen());
    const pick = picks.chosen();
    const seed = seedBox.value.trim() || newSeed();
    const deal = await ask("deal", { cards, pick, seed, rule: picker.rule() });
    start(deal, { pick, seed });
    settings.set({ cards, pick });
  }

  /** @param {string} hand */
  async function dealTypedHand(hand) {
    start(await ask("grade", { hand, rule: picker.rule() }));
  }

  const lastRow = h("div", { class: "row ends" }, field("Seed", seedBox), submitButton("Deal"));
  const shown = dialog(
    "New deal",
    form(dealRandomHand, sizes.element, picks.element, picker.element, lastRow),
    h("hr"),
    handForm("Or type a hand", "3 1 4 6 5 2", "Play it", dealTypedHand),
    h("h3", {}, "Challenges"),
    await challengeButtons(start),
  );
}
