// The screen for when Python can't start, or has stopped. It is part of index.html.

import { byId, root } from "../dom.js";

/** @type {(stage: "download" | "start" | "run", cause: unknown) => void} */
export function fail(stage, cause) {
  if (root.dataset.state === "failed") return;
  root.dataset.state = "failed";
  root.dataset.failure = stage;
  const report = /** @type {HTMLTextAreaElement} */ (byId("failure-report"));
  report.value = `${String(cause).trim()}\nInky Table ${root.dataset.version}`;
}
