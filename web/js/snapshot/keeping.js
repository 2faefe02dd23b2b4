// A snapshot of Python's memory, with the page's modules imported, spares most of a start.
// It is made on the device, and kept beside the site's files.
//   <html data-snapshot>  "restored", "made" or "refused". Until then it is missing

import { moduleOf } from "../../patches/loader.js";
import { root } from "../dom.js";
import { findKept, openCache } from "../offline/file-cache.js";
import { unpacked } from "./format.js";

const IDLE_MS = 1000;

const scope = new URL(".", location.href).href;
const key = `${scope}snapshot`;
// Pyodide takes another path on iOS, and asks each browser what it can do.
const madeFor = encodeURI(
  `${root.dataset.version} ${navigator.userAgent} ${navigator.maxTouchPoints}`,
);

/** One that is missing, damaged or made for something else is as good as none. */
export async function readSnapshot() {
  if ("single" in root.dataset) return;
  try {
    const kept = await findKept(scope, key);
    if (kept?.headers.get("Refused") === madeFor) root.dataset.snapshot = "refused";
    const snapshot = kept && (await unpacked(kept, madeFor));
    if (snapshot) root.dataset.snapshot = "restored";
    return snapshot;
  } catch {
    return undefined;
  }
}

/** @type {Promise<boolean> | undefined} */
let dropped;

/**
 * After a start from it has failed. Say whether another start would now be an ordinary one.
 * A note takes its place, so that this build makes no other in this browser.
 */
export async function dropSnapshot() {
  if (root.dataset.snapshot !== "restored") return false;
  dropped ??= openCache(scope).then(async (cache) => {
    await cache.delete(key);
    await cache.put(key, new Response("", { headers: { Refused: madeFor } })).catch(() => {});
    return true;
  });
  return dropped.catch(() => false);
}

/** @param {import("../boot/download.js").Files} files */
export async function makeSnapshot(files) {
  if ("single" in root.dataset || root.dataset.snapshot || !(await whenIdle())) return;
  const arrived = await Promise.all([...files].map(async ([name, file]) => [name, await file]));
  const isMade = await new Promise((resolve) => {
    const maker = new Worker(moduleOf(SNAPSHOT_MAKER), { type: "module" });
    maker.onmessage =
      maker.onerror =
      maker.onmessageerror =
        (/** @type {Event} */ event) => {
          event.preventDefault();
          maker.terminate();
          resolve("data" in event && event.data);
        };
    const { maxTouchPoints } = navigator;
    maker.postMessage({ files: arrived, maxTouchPoints, madeFor, scope, key });
  }).catch(() => false);
  root.dataset.snapshot = isMade ? "made" : "refused";
}

/** No bot is thinking, and the site is stored, which clears the cache of all else. Say if it is. */
async function whenIdle() {
  do await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  while (root.dataset.state !== "ready" || root.dataset.offline === "pending");
  return root.dataset.offline === "ready";
}
