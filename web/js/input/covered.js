// What a panel lies over is out of reach of keys and screen readers, until the next drawing.
// `inert` would do, but the browser then styles all within it anew, on the way in and out.

import { all, app } from "../dom.js";

export function shieldWhatIsCovered() {
  const panel = app.querySelector("#panel");
  if (!panel) return;
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  const controls = all("button");
  const covered = controls.filter((control) => {
    const box = control.getBoundingClientRect();
    const overlaps = box.left < right && box.right > left && box.top < bottom && box.bottom > top;
    return overlaps && !panel.contains(control) && !control.matches("[data-play], .notice");
  });
  for (const control of controls) shield(control, covered.includes(control));
}

/** `data-covered` keeps its own tab index. @type {(control: HTMLElement, is: boolean) => void} */
function shield(control, isCovered) {
  const own = control.dataset.covered;
  if (isCovered === (own !== undefined)) return;
  control.toggleAttribute("data-covered", isCovered);
  if (isCovered) control.dataset.covered = String(control.tabIndex);
  control.tabIndex = isCovered ? -1 : Number(own);
  control.ariaHidden = isCovered ? "true" : null;
}
