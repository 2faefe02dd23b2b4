// Keeping the focus on something useful as the screen changes, and marking what is pointed at.
//   data-first      where the focus goes first, before any data-play
//   data-returns-from  on a screen: the id of another, after which it is scrolled as it was
//   data-reveal     it is scrolled into view when it appears
//   data-points-at  a selector of what to mark; the last on the page holds

import { all, app, closest } from "../dom.js";
import { watchRedraw } from "./late-taps.js";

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
  /** @param {Event} event */
  const note = ({ type, target }) => {
    if (type === "pointerdown" || type === "keydown") lastInput = type;
    if (type === "click") lastInput ||= type; // a screen reader may send nothing else
    // Esc and Back close a panel with no click, and so with no move.
    if (type !== "pointerdown")
      hasPlayed = type === "click" && !!closest(target, "[data-play], #coach");
  };
  for (const type of ["pointerdown", "keydown", "click", "popstate"])
    addEventListener(type, note, true);
  // What shows of a covered control can be tapped. The focus would give it back to a screen reader.
  addEventListener("mousedown", (event) => {
    if (closest(event.target, "[data-covered]")) event.preventDefault();
  });
}

/** @param {() => void} change */
export function keepFocus(change) {
  const [screen, title, was] = [screenId(), panelTitle(), document.activeElement];
  const [wasRevealed, wasAt] = [app.querySelector("[data-reveal]")?.textContent, scrollY];
  const pointer = () => all("[data-points-at]").at(-1)?.dataset.pointsAt;
  const wasPointedAt = pointer();
  watchRedraw(change);
  const pointedAt = pointer();
  for (const each of pointedAt ? all(pointedAt) : []) each.classList.add("pointed");
  const isNew = screenId() !== screen;
  if (isNew) {
    scrolled.set(screen, wasAt);
    // A list that one of its entries was opened from is as it was left.
    const isReturning = app.querySelector(`main[data-returns-from=${screen}]`);
    scrollTo(0, (isReturning && scrolled.get(screenId())) || 0);
  }
  const revealed = app.querySelector("[data-reveal]");
  if (revealed?.textContent !== wasRevealed) revealed?.scrollIntoView({ block: "nearest" });
  if (pointedAt !== wasPointedAt)
    app.querySelector(".pointed")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!lastInput) return;
  // A redraw takes away the tab index by which a heading had the focus.
  if (!isNew && was?.matches("h1") && was.isConnected) focus(was);
  const [panel, active] = [app.querySelector("#panel"), document.activeElement];
  const isLost = !active || !app.contains(active) || active.matches(":disabled");
  // The bar's button isn't drawn under a panel, and comes back as a new element.
  if (!panel && opener?.id) opener = document.getElementById(opener.id);
  if (panel) {
    if (!title) opener = was;
    if (isNew || isLost || panelTitle() !== title) focus(first(panel, IN_A_PANEL) ?? panel);
  } else if (isNew) {
    focus(first(app, ON_A_SCREEN) ?? app.querySelector("h1"));
  } else if (title && !hasPlayed && opener?.isConnected && opener !== document.body) {
    focus(opener);
  } else if (isLost || (hasPlayed && (pointedAt || !active.matches("[data-play]")))) {
    focus(first(app, ON_A_SCREEN));
  }
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: lastInput !== "keydown" });
}

/** @type {(within: Element, selectors: string[]) => Element | undefined} */
const first = (within, selectors) =>
  selectors.map((selector) => within.querySelector(selector) ?? undefined).find(Boolean);

const screenId = () => app.querySelector("main")?.id;
const panelTitle = () => app.querySelector("#panel-title")?.textContent;
