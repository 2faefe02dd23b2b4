// Text in and out of the page. This knows no game, only these attributes:
//   data-share, data-copy  on a button: the id of the field whose text it shares or copies
//   data-then              on that field: the intent to send once its text has gone out
//   data-qr                on a canvas: the text to draw
//   data-file              on a file field: the intent that the file's text follows
//   data-bytes             on that field: send the file's name, a line break, and a character for
//                          each byte, as it is
//   data-most              on that field: of a longer text, only one character more is sent

import { correction, generate } from "lean-qr";

/** @typedef {(intent: string) => void} Send */

/** @param {Send} send */
export function listenForExchanges(send) {
  if ("share" in navigator) document.documentElement.dataset.canShare = "";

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

  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.file || !target.files?.[0]) return;
    const tooMany = Number(target.dataset.most) + 1;
    const file = target.files[0].slice(0, 3 * tooMany + 3); // bytes, for as many characters
    const [isRaw, { name }] = ["bytes" in target.dataset, target.files[0]];
    const text = await (isRaw ? bytesOf(file) : textOf(file)).catch(() => null);
    const before = isRaw ? `${name.replace(/\s/g, " ")}\n` : "";
    target.value = ""; // so that the same file can be chosen again
    send(
      text === null ? "unreadable" : `${target.dataset.file} ${before}${text.slice(0, tooMany)}`,
    );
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

/**
 * An editor may have saved the file again as UTF-16.
 * @param {Blob} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Blob} file */
async function bytesOf(file) {
  return Array.from(new Uint8Array(await file.arrayBuffer()), (n) => String.fromCharCode(n)).join(
    "",
  );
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

/** The address that links begin with, or nothing if no friend could open this one. */
export function publicAddress() {
  const { protocol, hostname, origin, pathname } = location;
  const isLocal = /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
  const own = protocol.startsWith("http") && !isLocal ? origin + pathname : "";
  return document.documentElement.dataset.baseUrl || own;
}
