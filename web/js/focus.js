// Keeping the focus on something useful as the screen changes, and marking what a guide points at.
//   data-first      where the focus goes first, before any data-play
//   data-returns-from  on a screen: the id of another, after which it is scrolled as it was
//   data-reveal     it is scrolled into view when it appears
//   data-points-at  a selector of what to mark

import { watchRedraw } from "./surprises.js";

const IN_A_PANEL = ["[data-play].primary", "[data-play]"];
const ON_A_SCREEN = [
  "#coach .primary",
  ".pointed[data-do]",
  ".pointed [data-play]",
  "[data-first]",
  "[data-play]",
];

let lastInput = ""; // before any, a moved focus would show a ring that nobody asked for
let hasPlayed = false; // the control last used advanced the game
/** @type {Element | null} */
let opener = null;
/** @type {Map<string | undefined, number>} */
const scrolled = new Map();

export function listenForFocus() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => {
        lastInput = type;
      },
      true,
    );
  }
  // Esc and Back close a panel with no click, and so with no move.
  for (const type of ["keydown", "popstate"]) {
    addEventListener(
      type,
      () => {
        hasPlayed = false;
      },
      true,
    );
  }
  // What shows of a covered control can be tapped. The focus would give it back to a screen reader.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-covered]")) {
      event.preventDefault();
    }
  });
  addEventListener(
    "click",
    ({ target }) => {
      lastInput ||= "click"; // a screen reader may send nothing else
      hasPlayed = target instanceof Element && !!target.closest("[data-play], #coach");
    },
    true,
  );
}

/**
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepFocus(root, change) {
  const [screen, title, was] = [screenOf(root), titleOf(root), document.activeElement];
  const [wasRevealed, wasAt] = [root.querySelector("[data-reveal]")?.textContent, scrollY];
  const pointer = () => root.querySelector("[data-points-at]")?.getAttribute("data-points-at");
  const wasPointedAt = pointer();
  watchRedraw(change);
  const pointedAt = pointer();
  for (const each of pointedAt ? root.querySelectorAll(pointedAt) : [])
    each.classList.add("pointed");
  const isNew = screenOf(root) !== screen;
  if (isNew) {
    scrolled.set(screen, wasAt);
    // A list that one of its entries was opened from is as it was left.
    scrollTo(
      0,
      (root.querySelector(`main[data-returns-from=${screen}]`) && scrolled.get(screenOf(root))) ||
        0,
    );
  }
  const revealed = root.querySelector("[data-reveal]");
  if (revealed?.textContent !== wasRevealed) revealed?.scrollIntoView({ block: "nearest" });
  if (pointedAt !== wasPointedAt)
    root.querySelector(".pointed")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!lastInput) return;
  const [panel, active] = [root.querySelector("#panel"), document.activeElement];
  const isLost = !active || !root.contains(active) || active.matches(":disabled");
  // The bar's button isn't drawn under a panel, and comes back as a new element.
  if (!panel && opener?.id) opener = document.getElementById(opener.id);
  if (panel) {
    if (!title) opener = was;
    if (isNew || isLost || titleOf(root) !== title) focus(first(panel, IN_A_PANEL) ?? panel);
  } else if (isNew) {
    focus(first(root, ON_A_SCREEN) ?? root.querySelector("h1"));
  } else if (title && !hasPlayed && opener?.isConnected && opener !== document.body) {
    focus(opener);
  } else if (isLost || (hasPlayed && (pointedAt || !active.matches("[data-play]")))) {
    focus(first(root, ON_A_SCREEN));
  }
}

/**
 * What a panel lies over is out of reach of keys and screen readers, until the next drawing.
 * `inert` would do, but the browser then styles all within it anew, on the way in and out.
 * @param {HTMLElement} root
 */
export function shieldWhatIsCovered(root) {
  const panel = root.querySelector("#panel");
  if (!panel) return;
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  const controls = [...root.querySelectorAll("button")];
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

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: lastInput !== "keydown" });
}

/** @type {(root: Element, selectors: string[]) => Element | undefined} */
const first = (root, selectors) =>
  selectors.map((selector) => root.querySelector(selector) ?? undefined).find(Boolean);

/** @param {HTMLElement} root */
const screenOf = (root) => root.querySelector("main")?.id;

/** @param {HTMLElement} root */
const titleOf = (root) => root.querySelector("#panel-title")?.textContent;
