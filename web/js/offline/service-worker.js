// The service worker: it keeps one whole version of the site, and a new one waits to be asked.

import { matchesItsName, openCache } from "./file-cache.js";

/** @typedef {{version: string, fixed: string[], hashed: string[]}} Build */
const worker = /** @type {ServiceWorkerGlobalScope & {build: Build}} */ (
  /** @type {unknown} */ (self)
);
const { version, fixed, hashed } = worker.build;
const { scope } = worker.registration;

/** @param {string} path */
const addressOf = (path) => new URL(path, scope).href;
const page = addressOf("index.html");

/** Each file's key in the cache. The two whose names never change get one for each version. */
const keys = new Map();
for (const path of hashed) keys.set(addressOf(path), addressOf(path));
for (const path of fixed) keys.set(addressOf(path), addressOf(`${path}?${version}`));

/** Fetch what the cache lacks, and throw unless it then has everything. */
async function fill() {
  const cache = await openCache(scope);
  for (const [url, key] of keys) {
    if (await cache.match(key)) continue;
    // Some hosts send index.html on to the folder.
    const redirect = url === page ? "follow" : "error";
    const response = await fetch(url, { cache: "no-cache", redirect });
    if (!response.ok || !(await isOurs(url, response.clone()))) {
      throw new Error(`${url} isn't of version ${version}`);
    }
    await cache.put(key, new Response(response.body, response)); // a redirected one can't be a page
  }
}

/** @type {(url: string, file: Response) => Promise<boolean>} */
async function isOurs(url, file) {
  if (url === page) return (await file.text()).includes(version);
  return keys.get(url) !== url || matchesItsName(url, await file.arrayBuffer());
}

async function dropOtherVersions() {
  const cache = await openCache(scope);
  const ours = new Set(keys.values());
  for (const { url } of await cache.keys()) if (!ours.has(url)) await cache.delete(url);
}

/** @type {(request: Request, key: string) => Promise<Response>} */
async function answer(request, key) {
  const kept = await openCache(scope)
    .then((cache) => cache.match(key, { ignoreVary: true }))
    .catch(() => undefined);
  if (!kept) return fetch(request);
  // `build.py play` sends this, so that it always shows the code as it now is.
  const wantsFresh = request.mode === "navigate" && kept.headers.has("Inky-Table-Fresh");
  return wantsFresh ? fetch(request).catch(() => kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = keys.get(origin + pathname.replace(/\/$/, "/index.html"));
  if (key && event.request.method === "GET") event.respondWith(answer(event.request, key));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(worker.skipWaiting());
  const filled = fill().then(
    () => true,
    () => false,
  );
  event.waitUntil(filled.then((whole) => event.ports[0].postMessage({ version, whole })));
});
