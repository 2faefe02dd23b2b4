// What a screen reader is told. This knows no game, only one attribute:
//   data-say  its text is said when it changes, or with "always", at every drawing. It needs an id

import { all, app, byId } from "../dom.js";

const KEPT_LINES = 12;

const announcer = byId("announcer");
/** @type {Map<string, string>} */
let said = new Map();
let screen = "";

export function announce() {
  // The device may be changing hands, and what was said may be secret.
  const now = app.querySelector("main")?.id ?? "";
  if (now !== screen) announcer.replaceChildren();
  screen = now;
  const before = said;
  said = new Map();
  const speakers = all("[data-say]");
  const isNews = (/** @type {Element} */ each) => each.getAttribute("data-say") === "always";
  // What has happened comes before what to do about it.
  for (const each of [...speakers.filter(isNews), ...speakers.filter((each) => !isNews(each))]) {
    const text = spoken(each).replace(/\s+/g, " ").trim();
    said.set(each.id, text);
    if (!text || (!isNews(each) && before.get(each.id) === text)) continue;
    announcer.appendChild(document.createElement("p")).textContent = text;
  }
  while (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild?.remove();
}

/** @type {(node: Node) => string} */
function spoken(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.hasAttribute("aria-hidden") ? "" : [...node.childNodes].map(spoken).join(" ");
}
