// The controls that choose a worksheet.

import { button, chips, field, h, toggle } from "../dom.js";
import { Refusal, menu, newSeed } from "../engine.js";
import { rulePicker } from "../pickers.js";
import { publicAddress } from "../share.js";
import { record } from "../store.js";

/**
 * @typedef {object} Choices
 * @property {string} kind
 * @property {boolean} isDealt whether the hands come from the seed, and not from the teacher
 * @property {{rule: string, title: string, address: string, key: boolean}} look what any kind of sheet has
 * @property {{cards: number, count: number, seed: string, hands: string, hints: boolean}} hands
 */

const KINDS = [
  { value: "worksheet", label: "Hands to sort" },
  { value: "islands", label: "Map four cards" },
];

/** What a teacher has chosen, so that the link still matches the paper on the next visit. */
const draft = record("draft", {
  kind: "worksheet",
  rule: "",
  cards: 6,
  count: 4,
  seed: "",
  hands: "",
  hints: false,
  title: "",
  address: "",
  key: true,
});

/**
 * The number in a box. The engine checks its range, and names the limit.
 * @param {HTMLInputElement} box
 * @param {string} noun what it is the number of
 */
function wholeNumberIn(box, noun) {
  if (box.value === "") throw new Refusal(`type the number of ${noun}`);
  const number = Number(box.value);
  if (Number.isSafeInteger(number) && number >= 0 && number < 2 ** 32) return number;
  throw new Refusal(`there cannot be ${box.value} ${noun}`);
}

/**
 * The controls, filled in from the draft.
 * @param {HTMLElement} status the place for remarks on the hands
 */
export async function sheetControls(status) {
  const stored = draft.get();
  const { least, variations } = await menu();
  const picker = await rulePicker(stored.rule);
  const kinds = chips("Sheet", KINDS, stored.kind);
  const cards = h("input", { type: "number", min: least, max: variations[0].most, value: stored.cards });
  const count = h("input", { type: "number", min: 1, value: stored.count });
  const seed = h("input", { inputmode: "numeric", value: stored.seed || newSeed() });
  const ownHands = h("textarea", { rows: 2, placeholder: "3 1 4 6 5 2" }, stored.hands);
  const title = h("input", { value: stored.title, autocomplete: "off" });
  const address = h("input", {
    type: "url",
    value: stored.address,
    placeholder: publicAddress() ?? "https://",
  });

  function dealAgain() {
    seed.value = newSeed();
    seed.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const dealing = h(
    "fieldset",
    { class: "stack tight dealing", "aria-label": "Dealt hands" },
    h("div", { class: "row even" }, field("Cards", cards), field("Hands", count), field("Seed", seed)),
    h("div", { class: "row" }, button("Deal other hands", dealAgain)),
  );
  const handControls = h(
    "div",
    { class: "stack" },
    dealing,
    field("Or your own hands, one to a line", ownHands),
  );
  const hintsToggle = toggle("Allow hints in the link", stored.hints, (hints) => draft.set({ hints }));
  const keyToggle = toggle("Include the answer key", stored.key, (key) => draft.set({ key }));
  const element = h(
    "div",
    { class: "stack" },
    kinds.element,
    picker.element,
    h("div", { class: "stack tight" }, handControls, status),
    field("Title, such as the class’s name", title),
    field("The game’s address, for a QR code", address),
    h("div", { class: "stack tight" }, hintsToggle, keyToggle),
  );

  /** Stores what is chosen, and switches off the controls that do not apply to it. */
  function save() {
    draft.set({
      kind: kinds.chosen(),
      rule: picker.text(),
      cards: Number(cards.value),
      count: Number(count.value),
      seed: seed.value,
      hands: ownHands.value,
      title: title.value,
      address: address.value,
    });
    handControls.hidden = kinds.chosen() === "islands";
    hintsToggle.hidden = handControls.hidden;
    dealing.disabled = ownHands.value.trim() !== "";
  }

  /**
   * What is chosen. It fails, with the reason, if a box that is in use holds nothing that can be asked for.
   * @returns {Promise<Choices>}
   */
  async function chosen() {
    const kind = kinds.chosen();
    const hands = ownHands.value;
    const isDealt = kind === "worksheet" && hands.trim() === "";
    const { rule } = await picker.chosen();
    const ownAddress = withScheme(address.value.split("#")[0].trim());
    return {
      kind,
      isDealt,
      look: {
        rule,
        title: title.value,
        address: ownAddress || (publicAddress() ?? ""),
        key: isOn(keyToggle),
      },
      hands: {
        cards: isDealt ? wholeNumberIn(cards, "cards") : 0,
        count: isDealt ? wholeNumberIn(count, "hands") : 0,
        seed: seed.value,
        hands,
        hints: isOn(hintsToggle),
      },
    };
  }

  element.addEventListener("input", save);
  save();
  return { element, chosen };
}

/** @param {HTMLElement} label from `toggle` */
const isOn = (label) => label.querySelector(":checked") !== null;

/** @param {string} typed an address, which people often type without https:// */
const withScheme = (typed) => (typed === "" || typed.includes("://") ? typed : `https://${typed}`);
