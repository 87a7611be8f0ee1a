// Worksheets to print, and a link to hand out.

import { address, button, chips, chosenChip, copyBox, field, fill, h, heading, toggle } from "./dom.js";
import { ask, menu, newSeed } from "./engine.js";
import { form, rulePicker } from "./pickers.js";

/** The pixels across a sheet's page, with a little of the desk on each side. */
const PAGE_WIDTH = 830;

/** @returns {Promise<import("./main.js").View>} */
export async function teachView() {
  const [{ least, variations }, picker] = [await menu, await rulePicker()];
  const kind = chips(
    "Sheet",
    [
      ["worksheet", "Hands to sort"],
      ["islands", "Map four cards"],
    ],
    "worksheet",
  );
  const cards = h("input", { type: "number", min: least, max: variations[0].most, value: 6, required: true });
  const count = h("input", { type: "number", min: 1, value: 4, required: true });
  const seed = h("input", { inputmode: "numeric", value: newSeed(), required: true });
  const own = h("textarea", { rows: 2, placeholder: "3 1 4 6 5 2" });
  let hints = false;
  const details = h(
    "div",
    { class: "stack" },
    h("div", { class: "row even" }, field("Cards", cards), field("Hands", count), field("Seed", seed)),
    field("Or your own hands, one to a line", own),
    toggle("Allow hints in the link", hints, (checked) => (hints = checked)),
  );

  const frame = h("iframe", {
    title: "The worksheet",
    width: PAGE_WIDTH,
    sandbox: "allow-same-origin allow-modals",
  });
  const desk = h("div", { class: "desk" }, frame);
  new ResizeObserver(() => desk.style.setProperty("--zoom", String(desk.clientWidth / PAGE_WIDTH))).observe(
    desk,
  );
  const link = h("div", { class: "stack tight" });

  /** @type {Promise<unknown>} */
  let loaded;
  const make = async () => {
    const rule = picker.rule();
    details.hidden = chosenChip(kind) === "islands";
    const wish = {
      rule,
      cards: Number(cards.value),
      count: Number(count.value),
      seed: seed.value,
      hands: own.value,
      hints,
    };
    const sheet = details.hidden
      ? { ...(await ask("islands", { rule })), link: "" }
      : await ask("worksheet", wish);
    if (frame.srcdoc !== sheet.html) {
      loaded = new Promise((resolve) => (frame.onload = resolve));
      frame.srcdoc = sheet.html;
    }
    const local = location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
    const warning =
      "This address works on this computer only. For a class, put the page on a web host, or have pupils add the part from # on to the address of their own copy.";
    fill(
      link,
      sheet.link && copyBox("A link that opens these hands", address(sheet.link)),
      sheet.link && local && h("p", { class: "aside" }, warning),
    );
  };
  // A click on either button may be what ends an edit, so each makes the sheet afresh.
  const print = async () => {
    await make();
    await loaded;
    frame.contentWindow?.print();
  };
  const download = async () => {
    await make();
    const href = `data:text/html;charset=utf-8,${encodeURIComponent(frame.srcdoc)}`;
    h("a", { href, download: "seesaw-worksheet.html" }).click();
  };
  const actions = h("div", { class: "row" }, button("Print", print, "primary"), button("Download", download));
  const controls = form(make, kind, picker.element, details, actions);
  controls.addEventListener("change", () => controls.requestSubmit());
  // The static site has the one-file page beside it.
  const oneFile =
    "offline" in document.documentElement.dataset &&
    h("a", { href: "seesaw.html", download: true }, "Save the game as one file, to play without a network");
  await make();
  const element = h(
    "section",
    { class: "stack" },
    heading("For teachers", "Worksheets"),
    h(
      "p",
      { class: "lede" },
      "Graded hands with room to work, cards to cut out, and an answer key on its own page. They print on A4 and on Letter.",
    ),
    h("div", { class: "workbench" }, h("div", { class: "stack" }, controls, link, oneFile), desk),
  );
  return { element };
}
