// The service worker. It keeps one whole build of the site, and takes up a new one only when it has all of it.
//
// The files are kept in IndexedDB, and not in the browser's caches. All the sites of one origin share those
// caches, and the usual service worker deletes every cache but its own. They also miss when a host's Vary
// header names one that differs between two requests.

/* global SITE_BUILD, SITE_HASHES */

import { createStore, del, get, keys, set } from "idb-keyval";

/** @typedef {{type: string, bytes: ArrayBuffer}} KeptFile */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const INDEX = "index.html";
/** Copies of the site in other folders of the host keep builds of their own. */
const PREFIX = `seesaw ${scope} `;
const THIS_BUILD = PREFIX + SITE_BUILD;
const store = createStore("seesaw", "builds");
/** @type {Promise<Map<string, KeptFile> | undefined> | null} */
let keptBuild = null;

/**
 * Fetches a file of this build, and fails if the host has another, as it does half way through an upload.
 * @param {string} name
 * @returns {Promise<KeptFile>}
 */
async function download(name) {
  // The query gets past any stale copy on the way.
  const address = `${name}?build=${encodeURIComponent(SITE_BUILD)}`;
  const response = await fetch(address, { cache: "no-cache", integrity: SITE_HASHES[name] });
  const bytes = await response.arrayBuffer();
  // Some hosts add lines to every page, so the index is known by the build that it names.
  const isThisBuild = name !== INDEX || new TextDecoder().decode(bytes).includes(SITE_BUILD);
  if (!response.ok || !isThisBuild) throw new Error(`the host does not have this build's ${name}`);
  return { type: response.headers.get("Content-Type") ?? "", bytes };
}

async function keepThisBuild() {
  const names = [INDEX, ...Object.keys(SITE_HASHES)];
  const files = await Promise.all(names.map(download));
  await set(THIS_BUILD, new Map(names.map((name, index) => [name, files[index]])), store);
}

async function install() {
  await keepThisBuild();
  await worker.skipWaiting();
}

async function deleteOtherBuilds() {
  for (const key of await keys(store)) {
    if (String(key).startsWith(PREFIX) && key !== THIS_BUILD) await del(key, store);
  }
  // The first release kept its build in a cache.
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX)) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} name one of the site's files
 */
async function respond(event, name) {
  // The build is read once for each visit, and not for each of its files.
  if (name === INDEX || !keptBuild) keptBuild = get(THIS_BUILD, store).catch(() => undefined);
  const file = (await keptBuild)?.get(name);
  if (file) return new Response(file.bytes, { headers: { "Content-Type": file.type } });
  // The build has been cleared away, so this visit fetches it again.
  if (name === INDEX) event.waitUntil(keepThisBuild());
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(scope)) return;
  const name = address.slice(scope.length) || INDEX;
  if (name === INDEX || name in SITE_HASHES) event.respondWith(respond(event, name));
});
