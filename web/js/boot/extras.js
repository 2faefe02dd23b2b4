// What a game can start without: the pictures, and the tables of cases, puzzles and daily deals.
// Each comes as one file, which tools/site/joining.py describes.

import { app, root } from "../dom.js";
import { Download } from "./download.js";

const NEWLINE = 10;
const CHUNK = 8192; // bytes, as a call takes only so many arguments

/** @typedef {import("./download.js").Wanted} Wanted */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Parts */

/** Each table by its file's name, still packed. @type {Parts} */
export const tables = new Map();

/** Each picture by its name, as WebP. @type {Parts} */
export const pictures = new Map();
/** Those that have no style rule yet. @type {Set<string>} */
const unstyled = new Set();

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
  if (root.dataset.state !== "loading") showPictures();
  else if ("lastTable" in root.dataset || !("returning" in root.dataset))
    showPictures(app.innerHTML);
  root.dataset.pictures = "";
}

/**
 * Make each picture the background of whatever has the class `pic-NAME`. That would slow a start,
 * so at first only the sky and those that some markup names are made.
 * @param {string} [markup] or nothing, for all
 */
export function showPictures(markup) {
  const wanted = [...unstyled].filter(
    (name) => markup === undefined || name === "sky" || markup.includes(`pic-${name}`),
  );
  if (!wanted.length) return;
  const rules = wanted.map((name) => {
    unstyled.delete(name);
    return `.pic-${name}{background-image:url(${addressOf(name)})!important}`;
  });
  document.head.appendChild(document.createElement("style")).textContent = rules.join("");
}

/** A `blob:` address for each would cost a round trip to another process. @param {string} name */
function addressOf(name) {
  const data = pictures.get(name) ?? new Uint8Array();
  let text = "";
  for (let at = 0; at < data.length; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, data.subarray(at, at + CHUNK));
  }
  return `data:image/webp;base64,${btoa(text)}`;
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
