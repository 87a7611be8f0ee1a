// Worksheets to print, and a link to hand out.

import { address, button, chips, chosenChip, copyBox, field, fill, h, heading, toggle } from "./dom.js";
import { ask, menu, newSeed } from "./engine.js";
import { form, rulePicker, submitButton } from "./pickers.js";

/** The pixels across a sheet's page, with a little of the desk on each side. */
const PAGE_WIDTH = 830;

/** @returns {Promise<import("./main.js").View>} */
export async function teachView() {
  const [{ least, variations }, picker] = [await menu, await rulePicker()];
  const kind = chips("Sheet", [["worksheet", "Hands to sort"], ["islands", "Map four cards"]], "worksheet");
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

  const frame = h("iframe", { title: "The worksheet", width: PAGE_WIDTH, sandbox: "allow-same-origin allow-modals" });
  const desk = h("div", { class: "desk" }, frame);
  new ResizeObserver(() => desk.style.setProperty("--zoom", String(desk.clientWidth / PAGE_WIDTH))).observe(desk);
  const download = h("a", { class: "button", download: "seesaw-worksheet.html" }, "Download");
  const link = h("div", { class: "stack tight" });

  const make = async () => {
    const rule = picker.rule();
    details.hidden = chosenChip(kind) === "islands";
    const wish = { rule, cards: Number(cards.value), count: Number(count.value), seed: seed.value, hands: own.value, hints };
    const sheet = details.hidden ? { ...(await ask("islands", { rule })), link: "" } : await ask("worksheet", wish);
    frame.srcdoc = sheet.html;
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([sheet.html], { type: "text/html" }));
    const local = location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
    const warning = "This address works on this computer only. For a class, put the page on a web host, or have pupils add the part from # on to the address of their own copy.";
    fill(
      link,
      sheet.link && copyBox("A link that opens these hands", address(sheet.link)),
      sheet.link && local && h("p", { class: "aside" }, warning),
    );
  };
  const print = button("Print", () => frame.contentWindow?.print(), "primary");
  const controls = form(make, kind, picker.element, details, h("div", { class: "row" }, print, download, submitButton("Update", "")));
  controls.addEventListener("change", () => controls.requestSubmit());
  await make();
  const element = h(
    "section",
    { class: "stack" },
    heading("For teachers", "Worksheets"),
    h("p", { class: "lede" }, "Graded hands with room to work, cards to cut out, and an answer key on its own page. They print on A4 and on Letter."),
    h("div", { class: "workbench" }, h("div", { class: "stack" }, controls, link), desk),
  );
  return { element };
}
