// Files in and out of the page. This knows no game, only these attributes:
//   data-file  on a file field: its intent, which the file's name follows, then a line break, and
//              then a character for each byte
//   data-most  on that field: of a longer file, only one byte more is sent

import { root } from "../dom.js";

/** @param {Send} send */
export function listenForFiles(send) {
  const files = [new File([], "a.txt", { type: "text/plain" })];
  root.toggleAttribute("data-can-share-files", !!navigator.canShare?.({ files }));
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

/** Share sheets take only some types of file, and JSON isn't one. @type {typeof download} */
export function shareFile(name, text) {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  const files = [new File([text], name.replace(/\.json$/, ".txt"), { type })];
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(name, text));
}

/** @type {(name: string, contents: BlobPart) => void} */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
