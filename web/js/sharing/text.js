// Sharing, copying and pasting text. This knows no game, only these attributes:
//   data-share, data-copy  on a button: the id of the field whose text it shares or copies
//   data-then              on that field: the intent to send once its text has gone out
//   data-message           on that field: words that go out before its text
//   data-qr                on a canvas: the text to draw
//   data-paste             on a button: open the link that is on the clipboard

import { correction, generate } from "lean-qr";
import { app, closest, root } from "../dom.js";

/** Only iOS has it: true in the installed app, which no link reaches, and false in the browser. */
export const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

/** @param {Send} send */
export function listenForSharing(send) {
  root.toggleAttribute("data-can-share", "share" in navigator);
  root.toggleAttribute("data-needs-pasting", standalone === true);

  document.addEventListener("click", async ({ target }) => {
    const button = closest(target, "[data-share], [data-copy]");
    if (!button) return;
    const field = document.getElementById(button.dataset.share ?? button.dataset.copy ?? "");
    if (!(field instanceof HTMLTextAreaElement)) return;
    const outcome = button.dataset.share ? await share(field) : await copy(field);
    if (outcome === "cancelled") return;
    if (outcome !== "uncopied" && field.dataset.then) send(field.dataset.then);
    if (outcome !== "shared") send(outcome);
    if (outcome === "uncopied") field.select();
  });

  // Copied by hand, it has gone out too.
  document.addEventListener("copy", () => {
    const field = document.activeElement;
    if (field instanceof HTMLTextAreaElement && field.dataset.then) {
      setTimeout(send, 0, field.dataset.then);
    }
  });

  document.addEventListener("click", async ({ target }) => {
    if (!closest(target, "[data-paste]")) return;
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text) send(`arrive ${text}`);
  });
}

/** @param {HTMLTextAreaElement} field */
const whole = (field) => [field.dataset.message, field.value].filter(Boolean).join("\n");

/** @param {HTMLTextAreaElement} field */
async function share(field) {
  try {
    const { message } = field.dataset;
    const isAddress = /^https?:\S+$/.test(field.value);
    await navigator.share(
      isAddress ? { url: field.value, ...(message && { text: message }) } : { text: whole(field) },
    );
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copy(field);
  }
}

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(whole(field));
    return "copied";
  } catch {
    field.select(); // plain HTTP has only the old way
    return document.execCommand("copy") ? "copied" : "uncopied";
  }
}

export function drawCodes() {
  for (const canvas of app.querySelectorAll("canvas")) {
    if (!canvas.dataset.qr) continue;
    const code = generate(canvas.dataset.qr, { minCorrectionLevel: correction.L });
    code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  }
}
