// Animation, as the difference between two screens. This knows no game, only these attributes:
//   data-spot           a name for a thing or a place, kept from screen to screen
//   data-glides         it glides when it moves; a value names the spot that it first comes from
//   data-via            the ids of what it glides over on its way; a panel waits until it is there
//   data-count          a number that pulses when it changes; it needs an id
//   data-from, data-to  a copy of it flies once between these spots
//   data-flourish       a copy of it is shown over the screen, for as long as its CSS animation,
//                       which gets the way to the spot that it names as --to-x and --to-y;
//                       a panel waits for it, and a tap or a key then only cuts it short
//   data-lights         the spot that it names lights up, after those before it
//   data-fades          it leaves after a few seconds

import { isStill, pace } from "../device/preferences.js";
import { all, app, byId } from "../dom.js";

const MOVE = { duration: 200, easing: "ease-out" };
const FLIGHT = { duration: 360, easing: "ease-in-out", fill: /** @type {const} */ ("both") };
const FLIGHT_GAP_MS = 45;
const FADE_MS = 3000;
const UNVEIL_MS = 350; // no tap this soon is meant for the panel that has just appeared
export const LIGHT_GAP_MS = 240;

export const overlay = byId("overlay");

/** @type {Map<string | undefined, DOMRect>} */
const dropped = new Map();
let fading = 0;
let unveil = () => {};

/**
 * Let the next change move this element from where a drag left it.
 * @type {(element: HTMLElement, box: DOMRect) => void}
 */
export function continueFrom(element, box) {
  dropped.set(element.dataset.spot, box);
}

/** @type {(element: HTMLElement, from: DOMRect, to?: DOMRect) => Animation | undefined} */
export function glide(element, from, to = element.getBoundingClientRect()) {
  if (isStill()) return;
  const ids = element.dataset.via?.split(" ") ?? [];
  const over = ids.flatMap((id) => document.getElementById(id)?.getBoundingClientRect() ?? []);
  const way = [from, ...over].map((box) => [
    centre(box).x - centre(to).x,
    centre(box).y - centre(to).y,
  ]);
  if (Math.hypot(...way[0]) < 2) return;
  const transform = [...way.map(([x, y]) => `translate(${x}px, ${y}px)`), "none"];
  const duration = MOVE.duration * pace() * (1 + over.length * 0.6);
  // A tap is meant for what it glides over, unless it only shifts along, as a card in a hand does.
  const goesFar = "via" in element.dataset || Math.hypot(...way[0]) > Math.max(to.width, to.height);
  const passing = goesFar ? { pointerEvents: ["none", "none"] } : {};
  return element.animate({ transform, zIndex: [5, 5], ...passing }, { ...MOVE, duration });
}

/** @param {() => void} change */
export function animateChange(change) {
  unveil();
  if (isStill()) return change();
  const before = new Map([...spots(), ...dropped]);
  const counts = new Map(all("[data-count]").map((each) => [each.id, each.textContent]));
  const wereDropped = new Set(dropped.keys());
  dropped.clear();
  for (const element of all("[data-glides]")) {
    for (const animation of element.getAnimations()) animation.finish();
  }
  change();
  const after = spots();
  for (const element of all("[data-glides]")) {
    const from = before.get(element.dataset.spot) ?? before.get(element.dataset.glides);
    if (wereDropped.has(element.dataset.spot)) delete element.dataset.via;
    const moving = from && glide(element, from, after.get(element.dataset.spot));
    if (moving && "via" in element.dataset) {
      const duration = Number(moving.effect?.getTiming().duration); // a panel would hide it
      app.querySelector("#panel")?.animate({ opacity: [0, 0, 0, 1] }, duration * 1.4);
    }
  }
  for (const count of all("[data-count]")) {
    if (counts.has(count.id) && counts.get(count.id) !== count.textContent) {
      count.animate({ transform: ["scale(1.6)", "none"] }, { ...MOVE, duration: 320 });
    }
  }
  all("[data-from]").forEach((flyer, index) => {
    const from = before.get(flyer.dataset.from) ?? after.get(flyer.dataset.from);
    const to = after.get(flyer.dataset.to) ?? before.get(flyer.dataset.to);
    if (from && to) fly(flyer, from, to, index * FLIGHT_GAP_MS * pace());
  });
  const lights = all("[data-lights]");
  lights.forEach((each, index) => {
    light(after.get(each.dataset.lights), index * LIGHT_GAP_MS * pace());
  });
  for (const each of all("[data-flourish]")) {
    flourish(each, after.get(each.dataset.flourish), lights.length * LIGHT_GAP_MS * pace());
  }
}

export function fadeWhatIsPassing() {
  clearTimeout(fading);
  const passing = app.querySelector("[data-fades]");
  if (passing) fading = window.setTimeout(() => passing.remove(), FADE_MS);
}

/** @type {(box: DOMRect | undefined, delay: number) => void} */
function light(box, delay) {
  if (!box) return;
  const halo = overlay.appendChild(document.createElement("i"));
  halo.className = "halo";
  halo.style.cssText = `translate: ${box.x}px ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  const frames = { opacity: [0, 1, 0.9, 0], scale: [1, 1.15, 1.2, 1.5] };
  halo.animate(frames, { ...FLIGHT, delay, duration: 600 * pace() }).onfinish = () => halo.remove();
}

/** @type {(element: HTMLElement, home: DOMRect | undefined, delay: number) => void} */
function flourish(element, home, delay) {
  const copy = overlay.appendChild(/** @type {HTMLElement} */ (element.cloneNode(true)));
  const { x, y } = centre(home ?? overlay.getBoundingClientRect());
  copy.style.cssText = `--to-x: ${x}px; --to-y: ${y}px; --wait: ${delay}ms`;
  const panel = app.querySelector("#panel");
  const end = panel ? holdBack(panel, copy) : () => copy.remove();
  copy.addEventListener("animationend", ({ target }) => target === copy && end());
}

/**
 * Keep a panel out of sight and reach behind a flourish. It gives the function that ends both.
 * @type {(panel: Element, copy: HTMLElement) => () => void}
 */
function holdBack(panel, copy) {
  unveil();
  const veil = overlay.appendChild(document.createElement("i"));
  veil.className = "veil";
  const showing = panel.animate({ opacity: [0, 1, 1] }, UNVEIL_MS);
  showing.pause();
  const end = () => {
    if (!copy.isConnected) return;
    copy.remove();
    showing.play();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    end();
    const acts = event.key?.length === 1 || event.key === "Enter";
    if (acts && !(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
  };
  veil.onclick = end;
  addEventListener("keydown", onKey, true);
  unveil = showing.onfinish = () => {
    unveil = () => {};
    removeEventListener("keydown", onKey, true);
    showing.cancel();
    veil.remove();
    copy.remove();
  };
  return end;
}

/** @type {(flyer: HTMLElement, from: DOMRect, to: DOMRect, delay: number) => void} */
function fly(flyer, from, to, delay) {
  const copy = /** @type {HTMLElement} */ (flyer.cloneNode(true));
  overlay.append(copy);
  const translate = [centre(from), centre(to)].map(({ x, y }) => `${x}px ${y}px`);
  const flight = copy.animate(
    { translate, opacity: [0, 1, 1, 1, 0.3] },
    { ...FLIGHT, delay, duration: FLIGHT.duration * pace() },
  );
  flight.onfinish = () => copy.remove();
}

const spots = () =>
  new Map(all("[data-spot]").map((each) => [each.dataset.spot, each.getBoundingClientRect()]));

/** @param {DOMRect} box */
const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
