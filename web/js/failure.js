// The screen for when Python can't start, or has stopped. It is part of index.html.

const root = document.documentElement;

/**
 * @param {"download" | "start" | "run"} stage
 * @param {unknown} cause
 */
export function fail(stage, cause) {
  if (root.dataset.state === "failed") return;
  root.dataset.state = "failed";
  root.dataset.failure = stage;
  const report = /** @type {HTMLTextAreaElement} */ (document.getElementById("failure-report"));
  report.value = `${String(cause).trim()}\nInky Table ${root.dataset.version}`;
}
