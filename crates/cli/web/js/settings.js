// The dialog of settings and keys.

import { chips, chosenChip, dialog, h, toggle } from "./dom.js";
import { settings } from "./store.js";

const KEYS = [
  ["← →", "go along the row"],
  ["Enter", "pick up a card, or swap with it"],
  ["1 to 9, 0, J, Q, K", "the same, by the card’s number (0 is 10)"],
  ["Esc", "put the card down"],
  ["U, R", "undo, redo"],
  ["H", "hint"],
  ["N", "new deal"],
];

export function applyTheme() {
  document.documentElement.dataset.theme = settings.get().theme;
}

export function showSettings() {
  const { partners, keys, theme } = settings.get();
  const themes = chips(
    "Colours",
    [
      ["auto", "As the system"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    theme,
  );
  themes.addEventListener("change", () => {
    settings.set({ theme: chosenChip(themes) });
    applyTheme();
  });
  dialog(
    "Settings",
    toggle("Show where a card may go when I pick it up", partners, (partners) => settings.set({ partners })),
    toggle("Use letters and digits as shortcuts", keys, (keys) => settings.set({ keys })),
    themes,
    h("h3", {}, "Keys"),
    h("dl", { class: "keys" }, ...KEYS.flatMap(([key, use]) => [h("dt", {}, key), h("dd", {}, use)])),
  );
}
