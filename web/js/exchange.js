// Text in and out of the page. This knows no game, only these attributes:
//   data-share, data-copy  on a button: the id of the field whose text it shares or copies
//   data-then              on that field: the intent to send once its text has gone out
//   data-qr                on a canvas: the text to draw
//   data-file              on a file field: its intent, which the file's name follows, then a line
//                          break, and then a character for each byte
//   data-most              on that field: of a longer file, only one byte more is sent
//   data-paste             on a button: open the link that is on the clipboard

import { correction, generate } from "lean-qr";

/** Only iOS has it: true in the installed app, which no link reaches, and false in the browser. */
export const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

/** @typedef {(intent: string) => void} Send */

/** @param {Send} send */
export function listenForExchanges(send) {
  const root = document.documentElement;
  const files = [new File([], "a.txt", { type: "text/plain" })];
  root.toggleAttribute("data-can-share", "share" in navigator);
  root.toggleAttribute("data-can-share-files", !!navigator.canShare?.({ files }));
  root.toggleAttribute("data-needs-pasting", standalone === true);

  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("[data-share], [data-copy]");
    if (!(button instanceof HTMLElement)) return;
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
    if (!(target instanceof Element && target.closest("[data-paste]"))) return;
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text) send(`arrive ${text}`);
  });

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.file || !target.files?.[0]) return;
    const [file, reader] = [target.files[0], new FileReader()];
    const intent = `${target.dataset.file} ${file.name.replace(/\s/g, " ")}\n`;
    reader.onload = () => send(intent + reader.result);
    reader.onerror = () => send("unreadable");
    reader.readAsBinaryString(file.slice(0, Number(target.dataset.most) + 1));
    target.value = ""; // so that the same file can be chosen again
  });
}

/** @param {HTMLTextAreaElement} field */
async function share(field) {
  try {
    await navigator.share(
      /^https?:/.test(field.value) ? { url: field.value } : { text: field.value },
    );
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copy(field);
  }
}

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    field.select(); // plain HTTP has only the old way
    return document.execCommand("copy") ? "copied" : "uncopied";
  }
}

/** Share sheets take only some types of file, and JSON isn't one. @type {typeof download} */
export function shareFile(name, text) {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  const files = [new File([text], name.replace(/\.json$/, ".txt"), { type })];
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(name, text));
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {HTMLElement} root */
export function drawCodes(root) {
  for (const canvas of root.querySelectorAll("canvas")) {
    const code = generate(canvas.dataset.qr ?? "", { minCorrectionLevel: correction.L });
    code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  }
}
