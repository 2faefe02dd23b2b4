// The browser's back button closes what is open, and leaves the site only from the home screen.
//   data-back  on what Back uses, where the last one counts. A value is its intent, else data-do is

import { all, root } from "../dom.js";

// Browsers skip an entry that was added without a gesture, so a few are always kept in hand.
const RESERVE = 4;

let depth = history.state?.depth ?? 0; // how many of our entries lie behind this one
let isOurs = false; // the next traversal

/** @param {string} selector */
export function backIntent(selector = "[data-back]") {
  const control = all(selector, document).at(-1);
  return control && (control.dataset.back || control.dataset.do);
}

/** @param {Send} send */
export function listenForBack(send) {
  addEventListener("popstate", ({ state }) => {
    const [before, wasOurs] = [depth, isOurs];
    isOurs = false;
    if (location.hash) return history.replaceState({ depth: ++depth }, ""); // a link has come
    depth = state?.depth ?? 0;
    const intent = backIntent();
    if (intent && depth < before && !wasOurs) send(intent);
    else keepHistory(false);
  });
  for (const gesture of ["click", "keyup", "pointerup"]) {
    addEventListener(gesture, () => setTimeout(keepHistory, 60, true));
  }
}

/** @param {boolean} mayAdd */
export function keepHistory(mayAdd = navigator.userActivation?.isActive && !depth) {
  if (isOurs || location.hash || root.dataset.state === "loading") return;
  if (backIntent()) {
    while (mayAdd && depth < RESERVE) history.pushState({ depth: ++depth }, "");
  } else if (depth) {
    isOurs = true;
    history.go(-depth);
  }
}
