// The service worker. It keeps one whole build of the site, and takes up a new one only when it has all of it.

/* global SITE_BUILD, SITE_FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the site in other folders of the host have caches of their own. */
const CACHE_PREFIX = `seesaw ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + SITE_BUILD;

async function cacheThisBuild() {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(SITE_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function deleteOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cached = await caches.match(request, { cacheName: CACHE_NAME, ignoreSearch: true });
  if (!cached) return fetch(request);
  // A host may have redirected index.html to its folder, and a browser will not open such a response.
  if (cached.redirected) return new Response(cached.body, cached);
  return cached;
}

worker.addEventListener("install", (event) => event.waitUntil(cacheThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
