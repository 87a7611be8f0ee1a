// Shows the view that the address names.

import { betView } from "./bet.js";
import { fill, notify, sentence } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { exploreView } from "./explore.js";
import { playView } from "./play.js";
import { setView } from "./set.js";
import { applyTheme } from "./settings.js";
import { settings, visits } from "./store.js";
import { strategyView } from "./strategy.js";
import { teachView } from "./teach.js";
import { FIRST_HANDS, welcomeView } from "./welcome.js";

/** @import { View } from "./dom.js" */
/** @typedef {{tab: string | null, view: View}} Opened a view, and the tab of the navigation that it lies under */

/** @type {Map<string, {tab: string, open: () => Promise<View>}>} */
const VIEWS = new Map([
  ["play", { tab: "play", open: () => playView() }],
  ["rule", { tab: "learn", open: welcomeView }],
  ["strategy", { tab: "learn", open: strategyView }],
  ["bet", { tab: "bet", open: betView }],
  ["explore", { tab: "explore", open: exploreView }],
  ["teach", { tab: "teach", open: teachView }],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {View | null} */
let presentView = null;

/**
 * The bare address and #learn lead to different views, by how far the visitor has come.
 * @param {string} fragment
 */
function viewName(fragment) {
  const { taught, firstHands } = visits.get();
  if (fragment === "") return taught ? "play" : "rule";
  if (fragment === "learn") return firstHands < FIRST_HANDS ? "rule" : "strategy";
  return fragment;
}

/**
 * @param {string} fragment the address after the `#`
 * @returns {Promise<Opened>}
 */
async function open(fragment) {
  const named = VIEWS.get(viewName(fragment));
  if (named) return { tab: named.tab, view: await named.open() };
  try {
    return await openLink(fragment);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(`That link did not open. ${sentence(error)}`);
    history.replaceState(null, "", "#");
    return open("");
  }
}

/**
 * Opens a shared hand, or a teacher's set of hands.
 * @param {string} fragment
 * @returns {Promise<Opened>}
 */
async function openLink(fragment) {
  const link = await ask("link", { link: fragment });
  const isSet = link.hands.length > 1 || !link.hints;
  if (isSet) return { tab: null, view: await setView(link) };
  // Once it is dealt the hand is the saved game, and a reload must not deal it again.
  history.replaceState(null, "", "#play");
  return { tab: "play", view: await playView({ hand: link.hands[0], rule: link.rule }) };
}

async function showAddressedView() {
  const isFirstView = presentView === null;
  notify();
  const { tab, view } = await open(location.hash.slice(1));
  presentView = view;
  fill(main, view.element);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = tab !== null && link.getAttribute("href") === `#${tab}` ? "page" : null;
  }
  document.title = `${main.querySelector("h1")?.textContent} · Seesaw`;
  if (isFirstView) return;
  document.querySelector("dialog")?.close();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {KeyboardEvent} event */
function passKeyToView(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping || event.altKey || document.querySelector("dialog")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // Ctrl-Z is U for undo, and Ctrl-Shift-Z is R for redo.
    if (key === "z") presentView?.press?.(event.shiftKey ? "r" : "u");
  } else if (key === "escape" || settings.get().keys) {
    presentView?.press?.(key);
  }
}

/** @param {unknown} error */
function report(error) {
  notify(sentence(error));
}

applyTheme();
// Each view opens only after the one before it, so the last address always wins.
let opening = showAddressedView().catch(report);
addEventListener("hashchange", () => {
  opening = opening.then(showAddressedView).catch(report);
});
addEventListener("keydown", passKeyToView);
addEventListener("unhandledrejection", ({ reason }) => report(reason));

// The static site keeps itself for use offline. Where a browser will not allow that, it still works online.
const { offline } = document.documentElement.dataset;
if (offline) navigator.serviceWorker?.register(offline).catch(() => {});
