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

/** @typedef {{element: HTMLElement, press?: (key: string) => unknown}} View */

/** @type {Map<string, () => Promise<View>>} */
const VIEWS = new Map([
  ["play", () => playView()],
  ["rule", welcomeView],
  ["strategy", strategyView],
  ["bet", betView],
  ["explore", exploreView],
  ["teach", teachView],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {View | null} */
let view = null;

/**
 * Two addresses lead where the visitor has got to.
 * @param {string} fragment
 */
function viewName(fragment) {
  const { taught, firstHands } = visits.get();
  if (fragment === "learn") return firstHands < FIRST_HANDS ? "rule" : "strategy";
  return fragment || (taught ? "play" : "rule");
}

/**
 * @param {string} fragment the address after the `#`
 * @returns {Promise<[tab: string, view: View]>}
 */
async function open(fragment) {
  const name = viewName(fragment);
  const named = VIEWS.get(name);
  if (named) return [["rule", "strategy"].includes(name) ? "learn" : name, await named()];
  try {
    const link = await ask("link", { link: fragment });
    if (link.hands.length > 1 || !link.hints) return ["", await setView(link)];
    // Once it is dealt the hand is the saved game, and a reload must not deal it again.
    history.replaceState(null, "", "#play");
    return ["play", await playView({ hand: link.hands[0], rule: link.rule })];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(`That link did not open. ${sentence(error)}`);
    history.replaceState(null, "", "#");
    return open("");
  }
}

async function route() {
  const first = !view;
  notify();
  const [tab, opened] = await open(location.hash.slice(1));
  view = opened;
  fill(main, view.element);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${tab}` ? "page" : null;
  }
  document.title = `${main.querySelector("h1")?.textContent} · Seesaw`;
  if (first) return;
  document.querySelector("dialog")?.close();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (typing || event.altKey || document.querySelector("dialog")) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") view?.press?.(event.shiftKey ? "r" : "u");
  } else if (key === "escape" || settings.get().keys) {
    view?.press?.(key);
  }
}

const report = (/** @type {unknown} */ error) => notify(sentence(error));

applyTheme();
let routing = route().catch(report);
addEventListener("hashchange", () => (routing = routing.then(route).catch(report)));
addEventListener("keydown", press);
addEventListener("unhandledrejection", ({ reason }) => report(reason));

// The static site keeps itself for use offline. Where a browser will not allow that, it works as ever online.
const { offline } = document.documentElement.dataset;
if (offline) navigator.serviceWorker?.register(offline).catch(() => {});
