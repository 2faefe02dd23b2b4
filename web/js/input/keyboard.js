// The keyboard. Every control is a button, so this only adds quicker ways to reach one.
//   aria-keyshortcuts  the letter that presses a control

import { isOn } from "../device/preferences.js";
import { all } from "../dom.js";
import { backIntent } from "./back-button.js";
import { letterOf } from "./controls.js";
import { focus } from "./focus.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = ':is(button:enabled, [tabindex="0"]):not([tabindex="-1"])';
const SIDEWAYS_COST = 3;

/** @param {Send} send */
export function listenForKeys(send) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (use(event, send)) event.preventDefault();
  });
}

/** Say whether the key was ours. @type {(event: KeyboardEvent, send: Send) => boolean} */
function use(event, send) {
  const { key, repeat, shiftKey } = event;
  const active = document.activeElement ?? document.body;
  if (key === "Escape") {
    const intent = backIntent(".notice[data-do], :is(button, p)[data-back]");
    if (intent) send(intent);
    return !!intent;
  }
  if (key === "Tab") return !!document.getElementById("panel") && step(reachable(), shiftKey);
  if (active.matches("input, select, textarea")) return false;
  if (key in ARROWS) return moveFrom(active, ARROWS[key]);
  return isOn("keys") && !repeat && useLetter(letterOf(event), shiftKey, send);
}

/** @type {(letter: string, backwards: boolean, send: Send) => boolean} */
function useLetter(letter, backwards, send) {
  if (letter === "G") return step(reachable("[data-play]"), backwards);
  if (letter === "?") send("visit keys");
  const control = /^[A-Z]$/.test(letter) && reachable(`[aria-keyshortcuts=${letter}]`, false)[0];
  if (control) control.click();
  return letter === "?" || !!control;
}

/** An open panel keeps the focus, apart from the table's tools if it is the game that asks. */
function reachable(selector = CONTROLS, mustShow = true) {
  const panel = document.getElementById("panel");
  const withPanel = panel?.ariaModal ? "#panel" : "#panel, #bar, #pool, #coach, #others";
  const found = all(`:is(${panel ? withPanel : "#app"}) ${selector}`);
  return found.filter((each) => !mustShow || each.getClientRects().length);
}

/** @type {(ring: HTMLElement[], backwards: boolean) => boolean} */
function step(ring, backwards) {
  const at = ring.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  focus(ring.at(backwards ? Math.max(at, 0) - 1 : (at + 1) % ring.length));
  return ring.length > 0;
}

/** @type {(active: Element, way: [number, number]) => boolean} */
function moveFrom(active, [x, y]) {
  const scrolls = active.matches(".body, .log") && active.scrollHeight > active.clientHeight;
  if (scrolls || !document.querySelector(".table, .board")) return false;
  const from = active.getBoundingClientRect();
  const ranked = reachable().map((control) => {
    const to = control.getBoundingClientRect();
    const across = to.left + to.right - from.left - from.right;
    const down = to.top + to.bottom - from.top - from.bottom;
    const [ahead, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
    const isAhead = ahead > (x ? from.width : from.height) / 2;
    return { control, distance: isAhead ? ahead + SIDEWAYS_COST * aside : Infinity };
  });
  const [nearest] = ranked
    .filter((each) => each.distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  focus(active === document.body ? reachable("[data-play]")[0] : nearest?.control);
  return true;
}
