// The pictures. They come as one file, which tools/site/art/pack.py describes, and each becomes
// the background of whatever has the class `pic-NAME`. Then <html> gets `data-pictures`.

import { root } from "../dom.js";
import { Download } from "./download.js";

const NEWLINE = 10;

/**
 * The game needs none of them, so after a failure this only waits for a better connection.
 * @param {import("./download.js").Wanted} wanted
 */
export async function showPictures(wanted) {
  const download = new Download({ pictures: wanted }, () => {});
  try {
    await download.run();
  } catch {
    addEventListener("online", () => showPictures(wanted), { once: true });
    return;
  }
  const file = new Uint8Array(/** @type {ArrayBuffer} */ (await download.files.get("pictures")));
  let end = file.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(file.subarray(0, end)));
  const all = new Blob([file]);
  const rules = index.map(([name, size]) => {
    end += size;
    const address = URL.createObjectURL(all.slice(end - size, end, "image/webp"));
    return `.pic-${name}{background-image:url(${address})!important}`;
  });
  document.head.appendChild(document.createElement("style")).textContent = rules.join("");
  root.dataset.pictures = "";
  await download.keep();
}
