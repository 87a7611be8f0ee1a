// Controls that several views share.

import { field, h, sentence } from "./dom.js";
import { menu } from "./engine.js";

/**
 * A choice of the named rules, or of one's own.
 * @param {string} [present] the rule chosen at first
 */
export async function rulePicker(present) {
  const { variations, most_of_own_rule } = await menu;
  const named = variations.map(({ name, rule }) => h("option", { value: rule }, name));
  const select = h("select", {}, ...named, h("option", { value: "" }, "Your own rule…"));
  const own = h("input", { placeholder: "123=132=213 anywhere", autocapitalize: "off", spellcheck: "false" });
  const [ownField, line] = [field("Your rule", own), h("p", { class: "aside" })];
  if (present && variations.some(({ rule }) => rule === present)) select.value = present;
  else if (present) [select.value, own.value] = ["", present];

  const chosen = () => variations.find(({ rule }) => rule === select.value);
  const explain = () => {
    ownField.hidden = Boolean(chosen());
    line.textContent =
      chosen()?.line ??
      "Join patterns with =. Cards in the order of one may be put in the order of another. End with “adjacent” if they must be neighbours.";
  };
  select.addEventListener("change", explain);
  explain();
  return {
    element: h("div", { class: "stack tight" }, field("Rule", select), ownField, line),
    rule: () => select.value || own.value || own.placeholder,
    /** The most cards that the rule is played with. */
    most: () => chosen()?.most ?? most_of_own_rule,
  };
}

/**
 * A form that stays as it is, and shows the reason, when what it does fails.
 * @param {() => Promise<unknown>} submit
 * @param {import("./dom.js").Child[]} children
 */
export function form(submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = "";
    await submit().catch((error) => {
      problem.textContent = sentence(error);
      problem.scrollIntoView({ block: "nearest" });
    });
  };
  return h("form", { class: "stack", onsubmit }, ...children, problem);
}

/** @param {string} label */
export const submitButton = (label, look = "primary") => h("button", { class: `button ${look}` }, label);

/**
 * A box for a hand, with its button.
 * @param {string} label
 * @param {string} example
 * @param {string} verb
 * @param {(text: string) => Promise<unknown>} submit
 */
export function handForm(label, example, verb, submit) {
  const box = h("input", { placeholder: example, required: true, autocomplete: "off", maxlength: 200 });
  return form(
    () => submit(box.value),
    h("div", { class: "row ends" }, field(label, box), submitButton(verb, "")),
  );
}
