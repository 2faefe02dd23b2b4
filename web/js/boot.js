// Start Python: download it with progress, and say so when that fails.

import { bridge, started } from "./bridge.js";
import { listen } from "./input.js";

const STALL_MS = 60_000;
const DOWNLOAD_SHARE = 0.85; // of the progress bar; the rest is Python starting

const root = document.documentElement;
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
let watchdog = 0;

/**
 * @param {"download" | "start"} stage
 * @param {unknown} cause
 */
function fail(stage, cause) {
  if (root.dataset.state !== "loading") return;
  root.dataset.state = "failed";
  root.dataset.failure = stage;
  const detail = document.getElementById("failure-detail");
  if (detail) detail.textContent = String(cause).trim().split("\n").at(-1) ?? "";
}

/**
 * @param {number} share
 * @param {"download" | "start"} stage what to blame if nothing more happens
 */
function advance(share, stage) {
  progress.value = share;
  clearTimeout(watchdog);
  watchdog = window.setTimeout(() => fail(stage, "Timed out"), STALL_MS);
}

/**
 * @param {string} path
 * @param {number} size
 * @param {(bytes: number) => void} received
 */
async function download(path, size, received) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received(part.value.length);
  }
  // Some hosts send the wrong type for WebAssembly, so it is set here.
  const file = new Blob(chunks, { type: path.endsWith(".wasm") ? "application/wasm" : "" });
  if (file.size !== size) throw new Error(`${path}: ${file.size} of ${size} bytes`);
  return file;
}

/** Fetch the large files, and answer Pyodide's requests for them from memory. */
async function downloadAll() {
  /** @type {[string, number][]} */
  const wanted = Object.entries(
    JSON.parse(document.getElementById("downloads")?.textContent ?? ""),
  );
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  /** @type {Map<string, Blob>} */
  const files = new Map();
  await Promise.all(
    wanted.map(async ([path, size]) => {
      const file = await download(path, size, (bytes) => {
        done += bytes;
        advance((DOWNLOAD_SHARE * done) / total, "download");
      });
      files.set(new URL(path, location.href).href, file);
    }),
  );
  const network = window.fetch;
  window.fetch = async (input, options) => {
    const file = files.get(
      new URL(input instanceof Request ? input.url : input, location.href).href,
    );
    return file ? new Response(file) : network(input, options);
  };
  started.then(() => {
    window.fetch = network;
  });
}

/** Pyodide only warns when its WebAssembly can't be instantiated, and then waits for ever. */
function noticeBadWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => {
      fail("start", error);
      throw error;
    });
}

/** @param {string} path */
const load = (path) => import(new URL(path, location.href).href);

async function boot() {
  Object.assign(window, { inkyTable: bridge });
  listen(bridge.send);
  advance(0, "download");
  try {
    await Promise.all([
      downloadAll(),
      load("pyodide/pyodide.mjs"),
      load("pyodide/pyodide.asm.mjs"),
    ]);
  } catch (error) {
    return fail("download", error);
  }
  advance(DOWNLOAD_SHARE + 0.05, "start");
  addEventListener("unhandledrejection", (event) => fail("start", event.reason));
  addEventListener("error", (event) => fail("start", event.message));
  addEventListener("py:ready", () => advance(0.97, "start"));
  addEventListener("py:done", () => fail("start", "The page's Python ended early"));
  noticeBadWebAssembly();
  await load("pyscript/core.js").catch((error) => fail("download", error));
}

boot();
