// The worker that makes a snapshot. It runs a Python of its own, and a worker has no localStorage,
// so no game and nothing of the player's can get into it.

import { bytesOf, serve, takeSnapshot } from "../../patches/loader.js";
import { openCache } from "../offline/file-cache.js";
import { packed } from "./format.js";

const PREPARE = `
import sys
sys.path.insert(0, "/app.zip")
from app.shell.head_start import prepare
prepare("/app.zip")
del prepare
`;

/**
 * @typedef {object} Order
 * @property {[string, ArrayBuffer | WebAssembly.Module][]} files
 * @property {number} maxTouchPoints
 * @property {string} madeFor
 * @property {string} scope the site's folder
 * @property {string} key in the cache
 */

/** @param {Order} order */
async function make({ files: arrived, maxTouchPoints, madeFor, scope, key }) {
  const files = new Map(arrived.map(([name, file]) => [name, Promise.resolve(file)]));
  serve(files, giveUp);
  const [header, memory] = await takeSnapshot(files, maxTouchPoints, async (pyodide) => {
    pyodide.FS.writeFile("/app.zip", new Uint8Array(await bytesOf(files, "app.bin")));
    pyodide.runPython(PREPARE);
  });
  await (await openCache(scope)).put(key, await packed(header, memory, madeFor));
}

/** @param {unknown} cause */
function giveUp(cause) {
  console.warn("No snapshot was made.", cause);
  postMessage(false);
}

addEventListener("message", ({ data }) => make(data).then(() => postMessage(true), giveUp));
