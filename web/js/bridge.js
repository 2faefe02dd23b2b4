// What Python calls in the page. web/app/browser.py is its other half.

import { Idiomorph } from "idiomorph";
import { animateChange } from "./motion.js";

const MORPH = {
  morphStyle: /** @type {const} */ ("innerHTML"),
  ignoreActiveValue: true, // leave the caret alone in a field that is being typed in
  callbacks: {
    /** Most of a screen is as it was. @type {(old: Node, fresh: Node) => boolean} */
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  },
};

// As in wide.css. What only this layout shows is left out of the others, to keep taps quick.
const roomy = matchMedia(
  "(min-aspect-ratio: 1 / 1) and (min-width: 62rem) and (min-height: 37rem)",
);
const root = document.documentElement;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {((intent: string) => void) | null} */
let python = null;
/** @type {string[]} */
const early = []; // taps made before Python was up
let timer = 0;
let announceStart = () => {};

/** @type {Promise<void>} */
export const started = new Promise((resolve) => {
  announceStart = resolve;
});

/**
 * Web storage that never throws. Even naming it does where it is blocked.
 * @param {() => Storage} storage
 */
function guarded(storage) {
  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @param {T} otherwise
   */
  const attempt = (use, otherwise) => {
    try {
      return use(storage());
    } catch {
      return otherwise;
    }
  };
  return {
    names: () => attempt((store) => JSON.stringify(Object.keys(store)), "[]"),
    /** @param {string} key */
    read: (key) => attempt((store) => store.getItem(key), null),
    /** @type {(key: string, value: string) => boolean} */
    write: (key, value) =>
      attempt((store) => {
        store.setItem(key, value);
        return true;
      }, false),
    /** @param {string} key */
    remove: (key) => attempt((store) => store.removeItem(key), undefined),
  };
}

export const bridge = {
  device: guarded(() => localStorage),
  tab: guarded(() => sessionStorage),
  isRoomy: () => roomy.matches,

  /** @param {string} intent */
  send(intent) {
    if (python) return python(intent);
    early.push(intent);
    if (intent.startsWith("start ")) root.dataset.asked = "";
  },

  /** @param {(intent: string) => void} handle */
  connect(handle) {
    python = handle;
    for (const intent of ["begin", ...early.splice(0)]) handle(intent);
    announceStart();
  },

  /**
   * @param {string} html
   * @param {number | undefined} pause how long to be busy before asking for the next screen
   */
  show(html, pause) {
    const screen = app.firstElementChild?.id;
    animateChange(app, () => Idiomorph.morph(app, html, MORPH));
    if (app.firstElementChild?.id !== screen) scrollTo(0, 0);
    bridge.wait(pause);
  },

  /** @param {number | undefined} pause */
  wait(pause) {
    root.dataset.state = pause === undefined ? "ready" : "busy";
    clearTimeout(timer);
    if (pause !== undefined) timer = window.setTimeout(() => bridge.send("next"), pause);
  },
};

roomy.addEventListener("change", () => bridge.send("dismiss"));

// After a reload in a game the home screen would only be in the way.
if (bridge.tab.read("inky-table/open")) root.dataset.returning = "";
