// Finding elements, with the types that the other scripts need.

export const root = document.documentElement;

/** For an element that index.html always has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const app = byId("app");

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = app) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;
