// Noticing a tap or a key that comes too late for its control. While bots play, the page redraws by
// itself, and a tap meant for "Skip" must not press the "End turn" that has just taken its place.

import { root } from "../dom.js";
import { allControls, contains } from "./controls.js";

const REACTION_MS = 250; // nobody answers what they see any sooner

export let redraws = 0;
/** @type {{box: DOMRect, keys: (string | null)[]}[]} */
let gone = []; // the controls that the last redraw of a busy page took away
let goneAt = 0;

const isBusy = () => root.dataset.state === "busy";

/** @param {HTMLElement} control */
const nameOf = (control) => `${control.id || control.dataset.do} ${control.ariaLabel}`;

/** @param {() => void} redraw */
export function watchRedraw(redraw) {
  const before = (isBusy() ? allControls() : []).map((each) => ({
    name: nameOf(each),
    box: each.getBoundingClientRect(),
    keys: [each.getAttribute("aria-keyshortcuts"), each.matches(":focus") ? "ENTER" : null],
  }));
  redraw();
  redraws++;
  if (!before.length) return;
  const names = new Set(allControls().map(nameOf));
  gone = before.filter(({ name }) => !names.has(name));
  goneAt = performance.now();
}

/** @param {number} time */
const justGone = (time) => (!isBusy() && time - goneAt < REACTION_MS ? gone : []);

/** @param {PointerEvent} press */
export const isReplaced = (press) =>
  justGone(press.timeStamp).some(({ box }) => contains(box, press));

/** @type {(key: string, time: number) => boolean} */
export const isKeyReplaced = (key, time) => justGone(time).some(({ keys }) => keys.includes(key));
