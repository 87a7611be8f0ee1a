// The dialog of settings and keys.

import { dialog } from "./dialog.js";
import { chips, h, toggle } from "./dom.js";
import { settings } from "./store.js";

const KEYS = [
  { key: "← →", use: "go along the row" },
  { key: "Enter", use: "pick up a card, or swap with it" },
  { key: "1 to 9, 0, J, Q, K", use: "the same, by the card’s number (0 is 10)" },
  { key: "Esc", use: "put the card down" },
  { key: "U, R", use: "undo, redo; so do Ctrl-Z and Ctrl-Y" },
  { key: "H", use: "hint" },
  { key: "N", use: "new deal" },
];

const THEMES = [
  { value: "auto", label: "As the system" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

/** Gives the page its colours, and the browser's own bars that of its paper. */
export function applyTheme() {
  const { theme } = settings.get();
  const isDark = theme === "dark" || (theme !== "light" && systemIsDark.matches);
  const root = document.documentElement;
  root.dataset.theme = isDark ? "dark" : "light";
  const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
}

export function showSettings() {
  const { partners, keys, theme } = settings.get();
  const themes = chips("Colours", THEMES, theme);
  themes.element.addEventListener("change", () => {
    settings.set({ theme: themes.chosen() });
    applyTheme();
  });
  const keyList = h("dl", { class: "keys" });
  for (const { key, use } of KEYS) keyList.append(h("dt", {}, key), h("dd", {}, use));
  dialog(
    "Settings",
    toggle("Show where a card may go when I pick it up", partners, (on) => settings.set({ partners: on })),
    toggle("Use letters and digits as shortcuts", keys, (on) => settings.set({ keys: on })),
    themes.element,
    h("p", {}, h("a", { href: "#backup" }, "Save or load a backup of your games")),
    h("h3", {}, "Keys"),
    keyList,
  );
}
