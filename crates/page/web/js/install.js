// The static site keeps itself for use offline, and takes up a new build when its host has one.

import { button } from "./dom.js";
import { showBanner } from "./notice.js";

/** The seconds to wait before each new try, when the host has failed to give some file. */
const RETRY_DELAYS = [2, 10, 60];

/** An installed app has no button of the browser's to reload it, so this offer stays from view to view. */
function offerReload() {
  const reload = button("Reload", () => location.reload());
  showBanner("upgrade", "A new version of Seesaw is ready. Your games are kept.", reload);
}

/**
 * Takes up the host's build if it is new, and says whether the site now has a copy of some build.
 * @param {string} script the service worker's
 */
async function install(script) {
  try {
    const registration = await navigator.serviceWorker.register(script);
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state !== "redundant" || registration.active !== null;
  } catch {
    return navigator.serviceWorker.controller !== null;
  }
}

/** Where a browser will not allow a service worker, the site still works online. */
export async function keepOffline() {
  const { offline } = document.documentElement.dataset;
  if (!offline || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;

  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadWorker) offerReload();
    hadWorker = true;
  });

  // An installed app may stay open for weeks, and a browser looks for a new build only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) install(offline);
  });
  for (const seconds of RETRY_DELAYS) {
    if (await install(offline)) return;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
  await install(offline);
}
