// The service worker: it keeps one whole version of the site, and a new one waits to be asked.

import { matchesItsName, openStash } from "./stash.js";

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
  const stash = await openStash(scope);
  for (const [url, key] of keys) {
    if (await stash.match(key)) continue;
    // Some hosts send index.html on to the folder.
    const redirect = url === page ? "follow" : "error";
    const response = await fetch(url, { cache: "no-cache", redirect });
    if (!response.ok || !(await isOurs(url, response.clone()))) {
      throw new Error(`${url} isn't of version ${version}`);
    }
    await stash.put(key, new Response(response.body, response)); // a redirected one can't be a page
  }
}

/** @type {(url: string, file: Response) => Promise<boolean>} */
async function isOurs(url, file) {
  if (url === page) return (await file.text()).includes(version);
  return keys.get(url) !== url || matchesItsName(url, await file.arrayBuffer());
}

async function dropOtherVersions() {
  const stash = await openStash(scope);
  const ours = new Set(keys.values());
  for (const { url } of await stash.keys()) if (!ours.has(url)) await stash.delete(url);
}

/** @type {(request: Request, key: string) => Promise<Response>} */
async function answer(request, key) {
  const kept = await openStash(scope)
    .then((stash) => stash.match(key, { ignoreVary: true }))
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
  /** @param {boolean} whole */
  const reply = (whole) => event.ports[0].postMessage({ version, whole });
  event.waitUntil(
    fill().then(
      () => reply(true),
      () => reply(false),
    ),
  );
});
