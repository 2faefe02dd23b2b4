// A tap that slides a little is a tap. Browsers give up on one sooner than a thumb does.

import { closest } from "../dom.js";
import { distance } from "./controls.js";

export const SLOP = 8; // in px: up to here, every browser sends a click
export const SLIDE = 24; // in px: up to here, it is still a tap
const SLIDE_ALONG = 19; // in px: the same where the page can scroll, which it has hardly begun to

export function listenForSlides() {
  /** @type {{down: PointerEvent, control: HTMLElement, furthest: number} | null} */
  let press = null;

  document.addEventListener("pointerdown", (down) => {
    const control = down.isPrimary && closest(down.target, "button, a, label, [data-do]");
    press = control ? { down, control, furthest: 0 } : null;
  });

  // Touch events go on once the browser has taken the pointer for scrolling.
  document.addEventListener("touchmove", ({ changedTouches: [finger] }) => {
    if (press) press.furthest = Math.max(press.furthest, distance(press.down, finger));
  });

  document.addEventListener("touchend", (event) => {
    if (!press) return;
    const [{ down, control }, [finger]] = [press, event.changedTouches];
    const furthest = Math.max(press.furthest, distance(down, finger));
    press = null;
    if (furthest <= SLOP || furthest > SLIDE || control.matches(":disabled")) return;
    const isSideways =
      Math.abs(finger.clientX - down.clientX) > Math.abs(finger.clientY - down.clientY);
    if (furthest > SLIDE_ALONG && scrolls(control, isSideways)) return;
    if (event.cancelable) event.preventDefault(); // in case the browser would click too
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  });
}

/**
 * Whether a finger that moves this way from `control` scrolls something.
 * @param {HTMLElement} control
 * @param {boolean} isSideways
 */
function scrolls(control, isSideways) {
  const { touchAction } = getComputedStyle(control);
  if (touchAction === "none" || (touchAction === "pan-x" && !isSideways)) return false;
  for (let /** @type {Element | null} */ each = control; each; each = each.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(each);
    const [overflow, hidden] = isSideways
      ? [overflowX, each.scrollWidth - each.clientWidth]
      : [overflowY, each.scrollHeight - each.clientHeight];
    const isScroller = each === document.scrollingElement || /auto|scroll/.test(overflow);
    if (isScroller && hidden > 1) return true;
  }
  return false;
}
