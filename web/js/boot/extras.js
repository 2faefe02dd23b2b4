// What a game can start without: the pictures, and the tables of cases, puzzles and daily deals.
// Each comes as one file, which tools/site/joining.py describes.

import { app, root } from "../dom.js";
import { Download } from "./download.js";

const NEWLINE = 10;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [2000, 60_000];

/** @typedef {import("./download.js").Wanted} Wanted */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Parts */

/** Each table by its file's name, still packed. @type {Parts} */
export const tables = new Map();

/** Each picture by its name, as WebP. @type {Parts} */
export const pictures = new Map();
/** Those that have no style rule yet. @type {Set<string>} */
const unstyled = new Set();
const { sheet } = document.head.appendChild(document.createElement("style"));

/** @param {{content: Wanted, pictures: Wanted}} wanted */
export function fetchExtras(wanted) {
  return Promise.all([obtain(wanted.content, keepTables), obtain(wanted.pictures, keepPictures)]);
}

/** @param {Parts} parts */
function keepTables(parts) {
  for (const [name, data] of parts) tables.set(name, data);
}

/** @param {Parts} parts */
function keepPictures(parts) {
  for (const [name, data] of parts) {
    pictures.set(name, data);
    unstyled.add(name);
  }
  const isOnShow = "lastTable" in root.dataset || !("returning" in root.dataset);
  if (root.dataset.state !== "loading" || isOnShow) showPictures(app.innerHTML);
  root.dataset.pictures = "";
}

/**
 * Make each picture the background of whatever has the class `pic-NAME`. Each costs a round trip
 * to another process, so only the sky and those that this markup names are made.
 * @param {string} markup
 */
export function showPictures(markup) {
  if (!unstyled.size) return;
  style(["sky", ...Array.from(markup.matchAll(/pic-([\w-]+)/g), ([, name]) => name)]);
}

/** @param {string[]} names */
function style(names) {
  for (const name of names) {
    const data = unstyled.delete(name) && pictures.get(name);
    if (!data) continue;
    const address = URL.createObjectURL(new Blob([data], { type: "image/webp" }));
    sheet?.insertRule(`.pic-${name}{background-image:url(${address})!important}`);
  }
}

/**
 * After a failure it tries again by itself: ever more seldom, and when the connection returns.
 * @type {(wanted: Wanted, use: (parts: Parts) => void, pause?: number) => Promise<void>}
 */
async function obtain(wanted, use, pause = FIRST_PAUSE_MS) {
  const download = new Download({ wanted }, () => {});
  try {
    await download.run();
  } catch {
    new Promise((resolve) => {
      addEventListener("online", resolve, { once: true });
      setTimeout(resolve, pause);
    }).then(() => obtain(wanted, use, Math.min(2 * pause, LONGEST_PAUSE_MS)));
    return;
  }
  const file = new Uint8Array(/** @type {ArrayBuffer} */ (await download.files.get("wanted")));
  let end = file.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(file.subarray(0, end)));
  /** @type {Parts} */
  const parts = new Map();
  for (const [name, size] of index) {
    parts.set(name, file.subarray(end, end + size));
    end += size;
  }
  use(parts);
  await download.keep();
}
