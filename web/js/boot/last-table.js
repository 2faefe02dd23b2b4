// After a reload, the table as it was left, until Python is up to draw it.
//   <html data-last-table>  it is on show

import { guarded } from "../device/storage.js";
import { all, app, root } from "../dom.js";

const KEY = "inky-table/last-table"; // in the tab's storage

/** @typedef {{key: string, save: string}} Position the game on show, and its place in storage */

const [device, tab] = [guarded(() => localStorage), guarded(() => sessionStorage)];

/** @type {Position | undefined} */
let position;
/** The tap that waits for Python, and the controls that it was chosen from. */
let held = { intent: "", controls: "" };

/** Any of these would draw the same game another way. @param {boolean} isRoomy */
const looks = (isRoomy) =>
  [root.dataset.version, isRoomy, device.read("inky-table/settings/page")].join();

const isCurrent = () => !!position && device.read(position.key) === position.save;

const controls = () =>
  all("[data-do], [data-drops]")
    .map(({ dataset }) => `${dataset.do} ${dataset.drops}`)
    .join();

/** With each drawing. Python names no position for a table that must not be shown unasked. */
export function notePosition(key = "", save = "") {
  position = key ? { key, save } : undefined;
}

/** @param {() => boolean} isRoomy */
export function keepOnLeaving(isRoomy) {
  const keep = () => {
    tab.remove(KEY);
    if (!position) return;
    const table = { position, looks: looks(isRoomy()), html: app.innerHTML, style: app.className };
    tab.write(KEY, JSON.stringify(table));
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => (document.hidden ? keep() : tab.remove(KEY)));
}

/** @param {boolean} isRoomy */
export function show(isRoomy) {
  try {
    const table = JSON.parse(tab.read(KEY) ?? "");
    position = table.position;
    if (table.looks !== looks(isRoomy) || !isCurrent()) return notePosition();
    app.innerHTML = table.html;
    app.className = table.style;
  } catch {
    return notePosition();
  } finally {
    tab.remove(KEY);
  }
  app.querySelector("[data-fades]")?.remove();
  app.querySelector(".awaited")?.classList.remove("awaited");
  root.dataset.lastTable = "";
  addEventListener("storage", () => isCurrent() || hide());
}

export const isOnShow = () => "lastTable" in root.dataset;

export function hide() {
  if (!isOnShow()) return;
  delete root.dataset.lastTable;
  app.replaceChildren();
  held.intent = "";
  notePosition();
}

/** Nothing changes while it waits, so of several taps the last one counts. @param {string} intent */
export function holdTap(intent) {
  held = { intent, controls: controls() };
  for (const each of all("[data-do]")) each.classList.toggle("awaited", each.dataset.do === intent);
}

/**
 * Let Python draw the table, and give the tap that waited, if it is still the same table.
 * @param {() => void} draw
 */
export function takeOver(draw) {
  const wasCurrent = isCurrent();
  delete root.dataset.lastTable;
  draw();
  const isSame = wasCurrent && position && held.intent && held.controls === controls();
  return isSame ? held.intent : "";
}
