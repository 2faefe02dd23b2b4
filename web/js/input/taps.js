// Taps and typing become intents. This knows no game, only these attributes:
//   data-do     the intent of a tap
//   data-field  on a field or a menu: the intent that each edit sends, followed by the text
//   data-enter  on a text field: the intent of the Enter key

import { closest } from "../dom.js";
import { stopDoubleTaps } from "./double-taps.js";
import { dragged, listenForDrags } from "./drags.js";
import { listenForSlides, SLIDE } from "./sliding-taps.js";

/** @param {Send} send */
export function listenForTaps(send) {
  stopDoubleTaps();
  listenForSlides();
  listenForDrags(send);

  document.addEventListener("click", (event) => {
    const intent = closest(event.target, "[data-do]")?.dataset.do;
    // A drag by mouse ends in a click. One from the keyboard has no detail.
    if (intent && !(dragged > SLIDE && event.detail)) send(intent);
  });

  document.addEventListener("input", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target.dataset.field) send(`${target.dataset.field} ${target.value}`);
  });

  document.addEventListener("keydown", (event) => {
    const intent = event.key === "Enter" && closest(event.target, "[data-enter]")?.dataset.enter;
    if (!intent || event.isComposing) return;
    event.preventDefault(); // or the same key would press what has the focus next
    send(intent);
  });
}
