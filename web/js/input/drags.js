// Drags become intents. This knows no game, only these attributes:
//   data-drops  on what can be dragged: JSON, from each target's name to the intent of a drop
//   data-drop   a target's name

import { all, closest } from "../dom.js";
import { continueFrom, glide, overlay } from "../effects/motion.js";
import { contains, distance } from "./controls.js";
import { SLIDE, SLOP } from "./sliding-taps.js";

export let dragged = 0; // how far the last press carried something, in px

/** @param {Send} send */
export function listenForDrags(send) {
  // Left alone, a quick drag ends in a fling, and Chrome swallows the tap that comes next.
  document.addEventListener(
    "touchmove",
    (event) => dragged && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  document.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    dragged = 0;
    const source = closest(event.target, "[data-drops]");
    if (source) track(source, event, send);
  });
}

/**
 * Follow one pointer from a press on `source` until it lifts.
 * @type {(source: HTMLElement, press: PointerEvent, send: Send) => void}
 */
function track(source, press, send) {
  const listeners = new AbortController();
  const scrollsSideways = getComputedStyle(source).touchAction === "pan-x";
  /** @type {Drag | null} */
  let drag = null;
  let furthest = 0;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
  const on = (type, act) =>
    document.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: listeners.signal,
    });

  on("pointermove", (event) => {
    const sideways = scrollsSideways ? 0 : event.clientX - press.clientX;
    if (Math.hypot(sideways, event.clientY - press.clientY) > SLOP) drag ??= new Drag(source);
    furthest = Math.max(furthest, distance(press, event));
    if (!drag) return;
    dragged = furthest;
    drag.moveTo(event);
  });
  on("pointerup", (event) => {
    listeners.abort();
    if (furthest > SLIDE) drag?.drop(event, send);
    else drag?.finish(); // it was a tap, and its click follows
  });
  on("pointercancel", () => {
    listeners.abort();
    drag?.snapBack();
  });
}

class Drag {
  /** @param {HTMLElement} source */
  constructor(source) {
    this.source = source;
    /** @type {Record<string, string>} */
    this.drops = JSON.parse(source.dataset.drops ?? "{}");
    this.targets = all("[data-drop]").filter((each) => this.intentOn(each));
    const { width, height } = source.getBoundingClientRect();
    this.ghost = /** @type {HTMLElement} */ (source.cloneNode(true));
    for (const name of this.ghost.getAttributeNames()) {
      if (name !== "class") this.ghost.removeAttribute(name);
    }
    this.ghost.classList.add("ghost");
    Object.assign(this.ghost.style, { width: `${width}px`, height: `${height}px` });
    overlay.append(this.ghost);
    source.classList.add("lifted");
    for (const target of this.targets) target.classList.add("can-drop");
  }

  /** @param {Element | undefined} target */
  intentOn(target) {
    return this.drops[target?.getAttribute("data-drop") ?? ""];
  }

  /** @param {PointerEvent} event */
  targetAt(event) {
    return this.targets.find((target) => contains(target.getBoundingClientRect(), event));
  }

  /** @param {PointerEvent} event */
  moveTo(event) {
    const over = this.targetAt(event);
    this.ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
    for (const target of this.targets) target.classList.toggle("over", target === over);
  }

  /** @type {(event: PointerEvent, send: Send) => void} */
  drop(event, send) {
    const intent = this.intentOn(this.targetAt(event));
    if (intent) {
      continueFrom(this.source, this.finish());
      send(intent);
      return;
    }
    this.snapBack();
    // What has nowhere to go is treated as tapped, so that it says why.
    if (!this.targets.length && this.source.dataset.do) send(this.source.dataset.do);
  }

  snapBack() {
    glide(this.source, this.finish());
  }

  /** Clear up, and give where the dragged thing was last seen. */
  finish() {
    const box = this.ghost.getBoundingClientRect();
    this.ghost.remove();
    this.source.classList.remove("lifted");
    for (const target of this.targets) target.classList.remove("can-drop", "over");
    return box;
  }
}
