// The dialog that chooses the next hand.

import { smallHand } from "./art.js";
import { button, chips, chosenChip, dialog, field, h } from "./dom.js";
import { ask, menu, newSeed } from "./engine.js";
import { form, handForm, rulePicker, submitButton } from "./pickers.js";
import { settings } from "./store.js";

/** @import { Deal } from "./engine.js" */
/** @typedef {{pick: string, seed: string}} Draw how a random deal was drawn */

/** @type {[string, string][]} */
const PICKS = [
  ["winnable", "Any winnable"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["any", "May be lost"],
];

/**
 * The challenges, as buttons.
 * @param {(deal: Deal) => unknown} play
 */
export async function challenges(play) {
  const offer = async (/** @type {{name: string, hand: string}} */ { name, hand }) => {
    const deal = await ask("grade", { hand });
    return button(
      [smallHand(deal.hand), h("span", {}, name, h("small", {}, ` par ${deal.par}`))],
      () => play(deal),
      "tile",
    );
  };
  return h("div", { class: "tiles" }, ...(await Promise.all((await menu).challenges.map(offer))));
}

/**
 * @param {string | undefined} rule the rule on the table
 * @param {(deal: Deal, draw?: Draw) => unknown} play
 */
export async function showDealer(rule, play) {
  const [{ least, variations }, picker, usual] = [await menu, await rulePicker(rule), settings.get()];
  const sizes = Array.from({ length: variations[0].most - least + 1 }, (_, step) => String(least + step));
  const cards = chips(
    "Cards",
    sizes.map((size) => [size, size]),
    sizes.find((size) => +size === usual.cards) ?? "7",
  );
  const pick = chips("Difficulty", PICKS, PICKS.find(([pick]) => pick === usual.pick)?.[0] ?? "winnable");
  const seed = h("input", { inputmode: "numeric", placeholder: "random", autocomplete: "off" });

  const limitCards = () => {
    for (const chip of cards.querySelectorAll("input")) {
      chip.disabled = Number(chip.value) > picker.most();
      if (chip.disabled && chip.checked)
        cards.querySelectorAll("input")[picker.most() - least].checked = true;
    }
  };
  picker.element.addEventListener("change", limitCards);
  limitCards();

  /** @type {typeof play} */
  const start = (deal, draw) => {
    shown.close();
    return play(deal, draw);
  };
  const deal = async () => {
    const choice = { cards: Number(chosenChip(cards)), pick: chosenChip(pick) };
    const draw = { pick: choice.pick, seed: seed.value.trim() || newSeed() };
    start(await ask("deal", { ...choice, ...draw, rule: picker.rule() }), draw);
    settings.set(choice);
  };
  const shown = dialog(
    "New deal",
    form(
      deal,
      cards,
      pick,
      picker.element,
      h("div", { class: "row ends" }, field("Seed", seed), submitButton("Deal")),
    ),
    h("hr"),
    handForm("Or type a hand", "3 1 4 6 5 2", "Play it", async (hand) =>
      start(await ask("grade", { hand, rule: picker.rule() })),
    ),
    h("h3", {}, "Challenges"),
    await challenges(start),
  );
}
