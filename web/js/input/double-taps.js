// A double tap, click or key press acts once. Its second half, the duplicate, is stopped on its way
// down from the window, before any listener or the browser acts on it.
//   data-repeats  on a control such as "+": each tap counts, while its label and this value last
//
// Times are the events' own, which a slow redraw doesn't stretch.

import { closest } from "../dom.js";
import { allControls, contains, controlAt, distance, letterOf, TEXT_FIELD } from "./controls.js";
import { isKeyReplaced, isReplaced, redraws } from "./late-taps.js";

const DOUBLE_MS = 350; // from the last tap or key that counted, so a stream is never locked out
const WOBBLE = 10; // in px: this near is the same place, even across the edge of a control
const REACH = 36; // in px: this near, only what was already there takes a tap

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {number} liftedAt
 * @property {boolean} isDuplicate
 * @property {number} redraws how many there had been
 * @property {string} intent of the control under it
 * @property {string | null} repeats
 * @property {{meaning: string, box: DOMRect}[]} neighbours
 */

/** @type {Press | null} */
let press = null; // the one under way
/** @type {Press | null} */
let lastTap = null;
/** @type {{name: string, at: number, repeats: string | null} | null} */
let lastKey = null;
let isKeyDuplicate = false;

export function stopDoubleTaps() {
  const first = { capture: true, passive: false };
  addEventListener("pointerdown", onPress, first);
  addEventListener("pointerup", onLift, first);
  addEventListener("pointercancel", onLift, first);
  addEventListener("mousedown", stopIfDuplicate, first); // it would focus a field, or open a menu
  addEventListener("touchend", stopIfDuplicate, first);
  for (const type of ["touchstart", "touchmove"]) {
    // A slider follows the finger. Anywhere else it may still scroll.
    addEventListener(
      type,
      (event) => closest(event.target, "input") && stopIfDuplicate(event),
      first,
    );
  }
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKey, first);
  addEventListener("keyup", (event) => isKeyDuplicate && event.key === " " && stop(event), first);
}

/** @param {PointerEvent} down */
function onPress(down) {
  if (!down.isPrimary) return;
  press = lastKey = null;
  // A screen reader may act out a mouse's press, where no mouse is.
  const isActed = down.pointerType === "mouse" && !closest(down.target, ":hover");
  if (down.button !== 0 || isActed) return;
  const control = controlAt(down.target);
  press = {
    down,
    liftedAt: Infinity,
    isDuplicate: isReplaced(down) || (!!lastTap && duplicates(lastTap, down, control)),
    redraws,
    intent: intentOf(control),
    repeats: repeatsOf(control),
    neighbours: neighboursOf(control, down),
  };
  if (press.isDuplicate) down.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onLift({ pointerId, timeStamp }) {
  if (press?.down.pointerId === pointerId) press.liftedAt = timeStamp;
}

/** @type {(tap: Press, down: PointerEvent, control: HTMLElement | null) => boolean} */
function duplicates(tap, down, control) {
  if (down.timeStamp - tap.liftedAt >= DOUBLE_MS) return false;
  if (tap.repeats && tap.repeats === repeatsOf(control)) return false;
  const [apart, meaning] = [distance(tap.down, down), meaningOf(control)];
  if (apart > REACH) return false;
  const wasThere = tap.neighbours.some((it) => it.meaning === meaning && contains(it.box, down));
  return apart <= WOBBLE || !wasThere;
}

/** @param {MouseEvent} click */
function onClick(click) {
  const own = pressOf(click);
  if (!click.detail || !own) return; // from a key, a program or a screen reader
  press = null;
  const control = controlAt(click.target);
  const hasChanged = redraws !== own.redraws && intentOf(control) !== own.intent;
  if (own.isDuplicate || hasChanged) stop(click);
  else if (control) lastTap = own;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  isKeyDuplicate = false;
  // Autofill sends one with no key.
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const name = event.key === " " ? "ENTER" : letterOf(event);
  const isTyped = !!closest(event.target, TEXT_FIELD) && !["Enter", "Escape"].includes(event.key);
  const control = name === "ENTER" ? controlAt(event.target) : shortcut(name);
  const acts = !isTyped && (!!control || name === "ESCAPE");
  const repeats = event.key === "Enter" && closest(control, TEXT_FIELD) ? null : repeatsOf(control);
  const isDoubled = lastKey?.name === name && event.timeStamp - lastKey.at < DOUBLE_MS;
  isKeyDuplicate =
    (isDoubled && !(repeats && repeats === lastKey?.repeats)) ||
    (acts && isKeyReplaced(name, event.timeStamp)) ||
    (acts && event.repeat && event.key !== " "); // Space acts only as it comes up
  if (isKeyDuplicate) return stop(event);
  lastTap = null;
  lastKey = acts ? { name, at: event.timeStamp, repeats } : null;
}

/** @param {string} letter */
const shortcut = (letter) =>
  allControls().find((each) => each.getAttribute("aria-keyshortcuts") === letter) ?? null;

/** @param {Event} event */
const pressOf = ({ timeStamp }) => (press && timeStamp - press.liftedAt < DOUBLE_MS ? press : null);

/** @param {Event} event */
function stopIfDuplicate(event) {
  if (!pressOf(event)?.isDuplicate) return;
  stop(event);
  if (event.type === "touchend") press = null; // no click follows
}

/** @param {Event} event */
function stop(event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {HTMLElement | null} control */
const intentOf = (control) => control?.dataset.do ?? "";

/** @param {HTMLElement | null} control */
const labelOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent ?? "";

/** A redraw reuses elements for other things, so they are told apart by this. */
const meaningOf = (/** @type {HTMLElement | null} */ control) =>
  `${intentOf(control)}\n${labelOf(control)}`;

/**
 * What must stay the same for a repeat to count. In a field, a double tap selects a word.
 * @param {HTMLElement | null} control
 */
function repeatsOf(control) {
  if (!control?.matches(`[data-repeats], [type=range], ${TEXT_FIELD}`)) return null;
  const heading = document.getElementById("panel-title")?.textContent;
  const place = [document.querySelector("main")?.id, control.closest("#panel") && heading];
  return JSON.stringify([...place, labelOf(control), control.dataset.repeats]);
}

/**
 * The other controls that show within reach of a press.
 * @param {HTMLElement | null} control
 * @param {PointerEvent} down
 */
function neighboursOf(control, down) {
  /** @type {(value: number, least: number, most: number) => number} */
  const inside = (value, least, most) => Math.max(least + 4, Math.min(value, most - 4));
  return allControls().flatMap((each) => {
    const box = each.getBoundingClientRect();
    const clientX = inside(down.clientX, box.left, box.right);
    const clientY = inside(down.clientY, box.top, box.bottom);
    const isNear = each !== control && distance(down, { clientX, clientY }) <= REACH;
    const shows = isNear && controlAt(document.elementFromPoint(clientX, clientY)) === each;
    return shows ? [{ meaning: meaningOf(each), box }] : [];
  });
}
