// What a game can start without: the pictures, and the tables of cases, puzzles and daily deals.
// Each comes as one file, which tools/site/joining.py describes.

import { root } from "../dom.js";
import { Download } from "./download.js";

const NEWLINE = 10;

/** @typedef {import("./download.js").Wanted} Wanted */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Parts */

/** Each table by its file's name, still packed. @type {Parts} */
export const tables = new Map();

/** @param {{content: Wanted, pictures: Wanted}} wanted */
export function fetchExtras({ content, pictures }) {
  return Promise.all([obtain(content, keepTables), obtain(pictures, showPictures)]);
}

/** @param {Parts} parts */
function keepTables(parts) {
  for (const [name, data] of parts) tables.set(name, data);
}

/**
 * Each becomes the background of whatever has the class `pic-NAME`.
 * @param {Parts} parts
 */
function showPictures(parts) {
  const all = new Blob([...parts.values()]);
  let end = 0;
  const rules = [...parts].map(([name, { length }]) => {
    end += length;
    const address = URL.createObjectURL(all.slice(end - length, end, "image/webp"));
    return `.pic-${name}{background-image:url(${address})!important}`;
  });
  document.head.appendChild(document.createElement("style")).textContent = rules.join("");
  root.dataset.pictures = "";
}

/**
 * After a failure it only waits for a better connection.
 * @type {(wanted: Wanted, use: (parts: Parts) => void) => Promise<void>}
 */
async function obtain(wanted, use) {
  const download = new Download({ wanted }, () => {});
  try {
    await download.run();
  } catch {
    addEventListener("online", () => obtain(wanted, use), { once: true });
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
