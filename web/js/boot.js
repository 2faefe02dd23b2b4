// The page's entry: listen at once, download Python with progress, and start it.

import { listenForBack } from "./back.js";
import { bridge, started } from "./bridge.js";
import { Download, distrustWhatIsKept, WrongFile } from "./download.js";
import { listenForExchanges } from "./exchange.js";
import { fail } from "./failure.js";
import { listenForFocus } from "./focus.js";
import { listen } from "./input.js";
import { listenForKeys } from "./keys.js";
import { showLicences } from "./licences.js";
import { commands, keepOffline, lookForUpdate } from "./offline.js";
import { startPython } from "./python.js";
import { listenForSound } from "./sound.js";

const START_MS = 90_000;
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting
const LONGEST_FRAGMENT = 200_000; // past the limit for a link, so that Python still refuses it

const root = document.documentElement;
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const amount = /** @type {HTMLElement} */ (document.getElementById("amount"));

/** @type {(() => void) | null} */
let resume = null; // goes on with a download that dropped out

/** @type {Record<string, () => void>} */
const COMMANDS = {
  ...commands,
  licences: showLicences,
  retry,
};

async function retry() {
  if (resume) return resume();
  if (root.dataset.failure === "start") await distrustWhatIsKept();
  location.reload();
}

/** @type {(done: number, total: number) => void} */
function showProgress(done, total) {
  progress.value = (DOWNLOAD_SHARE * done) / total;
  const [some, all] = [done, total].map((bytes) => (bytes / 1e6).toFixed(1));
  amount.textContent = done < total ? `${some} / ${all} MB` : "";
}

/** @param {Download} download */
async function finish(download) {
  for (;;) {
    try {
      return await download.run();
    } catch (error) {
      fail("download", error);
      await new Promise((resolve) => {
        resume = error instanceof WrongFile ? null : () => resolve(null);
      });
      resume = null;
      root.dataset.state = "loading";
    }
  }
}

async function boot() {
  const listing = /** @type {HTMLElement} */ (document.getElementById("downloads"));
  const download = new Download(JSON.parse(listing.textContent), showProgress);
  listing.remove(); // in the single file it is large
  /** @param {unknown} cause */
  const giveUp = (cause) => root.dataset.state === "loading" && fail("start", cause);
  addEventListener("unhandledrejection", (event) => giveUp(event.reason));
  addEventListener("error", (event) => giveUp(event.message));
  addEventListener("py:done", () => giveUp("The page's Python ended early"));
  addEventListener("py:ready", () => progress.setAttribute("value", "0.97"));
  const downloaded = finish(download);
  startPython(download.files, started, giveUp).catch(giveUp);
  await downloaded;
  setTimeout(giveUp, START_MS, "Timed out");
  await started;
  stayCurrent();
  await download.keep();
  keepOffline();
}

/** Once Python is up: pass it the page's errors, and notice new versions. */
function stayCurrent() {
  addEventListener("error", ({ error, filename }) => {
    const isOurs = filename.split("#")[0] === location.href.split("#")[0]; // not an extension's
    if (isOurs) bridge.send(`fault ${error}\n${error?.stack}`);
  });
  addEventListener("online", lookForUpdate);
  addEventListener("hashchange", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

function followLink() {
  if (location.hash) bridge.send(`arrive ${location.hash.slice(0, LONGEST_FRAGMENT)}`);
}

Object.assign(window, { inkyTable: bridge });
listen(bridge.send);
listenForKeys(bridge.send);
listenForBack(bridge.send);
listenForExchanges(bridge.send);
listenForFocus();
listenForSound();
document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element ? target.closest("[data-command]") : null;
  COMMANDS[control?.getAttribute("data-command") ?? ""]?.();
});
addEventListener("online", () => resume?.());
addEventListener("hashchange", followLink);
followLink();
boot();
