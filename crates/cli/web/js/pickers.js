// Controls that several views share.

import { field, h, sentence } from "./dom.js";
import { menu } from "./engine.js";

/** @import { Child } from "./dom.js" */

/** The value of the option for a rule of one's own. */
const OWN_RULE = "";
const OWN_RULE_HELP =
  "Join patterns with =. Cards in the order of one may be put in the order of another. End with “adjacent” if they must be neighbours.";

/** Every number of cards that some rule is played with, in rising order. */
export async function cardCounts() {
  const { least, variations } = await menu;
  const counts = [];
  for (let cards = least; cards <= variations[0].most; cards++) counts.push(cards);
  return counts;
}

/**
 * A choice of the named rules, or of one's own.
 * @param {string} [initial] the rule that is chosen at first
 */
export async function rulePicker(initial) {
  const { variations, most_of_own_rule } = await menu;
  const options = variations.map(({ name, rule }) => h("option", { value: rule }, name));
  const select = h("select", {}, ...options, h("option", { value: OWN_RULE }, "Your own rule…"));
  const own = h("input", { placeholder: "123=132=213 anywhere", autocapitalize: "off", spellcheck: "false" });
  const ownField = field("Your rule", own);
  const line = h("p", { class: "aside" });

  if (initial) {
    const isNamed = variations.some(({ rule }) => rule === initial);
    select.value = isNamed ? initial : OWN_RULE;
    own.value = isNamed ? "" : initial;
  }

  const namedRule = () => variations.find(({ rule }) => rule === select.value);
  const explain = () => {
    ownField.hidden = select.value !== OWN_RULE;
    line.textContent = namedRule()?.line ?? OWN_RULE_HELP;
  };
  select.addEventListener("change", explain);
  explain();
  return {
    element: h("div", { class: "stack tight" }, field("Rule", select), ownField, line),
    /** The rule that is chosen. An empty box stands for the example in it. */
    rule: () => namedRule()?.rule ?? (own.value || own.placeholder),
    /** The most cards that the rule is played with. */
    mostCards: () => namedRule()?.most ?? most_of_own_rule,
  };
}

/**
 * A form that stays as it is, and shows the reason, when what it does fails.
 * @param {() => Promise<unknown>} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = "";
    try {
      await submit();
    } catch (error) {
      problem.textContent = sentence(error);
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  return h("form", { class: "stack", onsubmit }, ...children, problem);
}

/** @param {string} label */
export const submitButton = (label, look = "primary") => h("button", { class: `button ${look}` }, label);

/**
 * A box for a hand, with its button.
 * @param {string} label
 * @param {string} example
 * @param {string} verb the label of the button
 * @param {(text: string) => Promise<unknown>} submit
 */
export function handForm(label, example, verb, submit) {
  const box = h("input", { placeholder: example, required: true, autocomplete: "off", maxlength: 200 });
  return form(
    () => submit(box.value),
    h("div", { class: "row ends" }, field(label, box), submitButton(verb, "")),
  );
}
