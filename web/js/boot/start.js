// Download the runtime behind a progress bar, start Python, and offer another try if either fails.

import { byId, root } from "../dom.js";
import { keepOffline } from "../offline/updates.js";
import { dropSnapshot, makeSnapshot, readSnapshot } from "../snapshot/keeping.js";
import { Download, distrustWhatIsKept, WrongFile } from "./download.js";
import { fetchExtras } from "./extras.js";
import { fail } from "./failure.js";
import { startPython } from "./python.js";

const START_MS = 90_000;
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const amount = byId("amount");

/** @type {(() => void) | null} */
let resume = null; // goes on with a download that dropped out

export async function retry() {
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

/** @param {Promise<void>} started settles once Python has connected */
export async function start(started) {
  addEventListener("online", () => resume?.());
  const listing = byId("downloads");
  const { runtime, extras } = JSON.parse(listing.textContent);
  const download = new Download(runtime, showProgress);
  // Where they are already on the device, they hold nothing up.
  const fetched = navigator.serviceWorker?.controller && fetchExtras(extras);
  listing.remove(); // in the single file it is large
  /** @param {unknown} cause */
  const giveUp = async (cause) => {
    if (root.dataset.state !== "loading") return;
    if (!(await dropSnapshot())) return fail("start", cause);
    console.warn("Python didn't start from its snapshot.", cause);
    location.reload();
  };
  addEventListener("unhandledrejection", (event) => giveUp(event.reason));
  addEventListener("error", (event) => giveUp(event.message));
  addEventListener("py:done", () => giveUp("The page's Python ended early"));
  addEventListener("py:ready", () => progress.setAttribute("value", "0.97"));
  const downloaded = finish(download);
  startPython(download.files, readSnapshot(), started, giveUp).catch(giveUp);
  await downloaded;
  setTimeout(giveUp, START_MS, "Timed out");
  await started;
  await Promise.all([fetched || fetchExtras(extras), download.keep()]);
  keepOffline();
  await makeSnapshot(download.files);
  download.files.clear();
}
