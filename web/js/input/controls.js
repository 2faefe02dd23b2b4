// What the input scripts ask about a control.

import { all, closest } from "../dom.js";

const CONTROL = "button, a, label, input, select, textarea, [data-do]";
export const TEXT_FIELD = "textarea, input:not([type=radio], [type=range], [type=file])";

/** @param {EventTarget | null} target */
export const controlAt = (target) => closest(target, CONTROL);

export const allControls = () => all(CONTROL, document);

/** @typedef {{clientX: number, clientY: number}} Point */

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** @type {(box: DOMRect, point: Point) => boolean} */
export const contains = (box, { clientX: x, clientY: y }) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * A key as printed, in capitals. One of another alphabet is the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (key === "؟") return "?";
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return isOtherAlphabet && code.startsWith("Key") ? code.slice(3) : key.toUpperCase();
}
