// Animation, as the difference between two screens. This knows no game, only these attributes:
//   data-spot           a name for a thing or a place, kept from screen to screen
//   data-glides         it glides when it moves; a value names the spot that it first comes from
//   data-count          a number that pulses when it changes; it needs an id
//   data-from, data-to  a copy of it flies once between these spots

const MOVE = { duration: 200, easing: "ease-out" };
const FLIGHT = { duration: 360, easing: "ease-in-out", fill: /** @type {const} */ ("both") };
const FLIGHT_GAP_MS = 45;

export const overlay = /** @type {HTMLElement} */ (document.getElementById("overlay"));

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string | undefined, DOMRect>} */
const dropped = new Map();

/**
 * Let the next change move this element from where a drag left it.
 * @param {HTMLElement} element
 * @param {DOMRect} box
 */
export function continueFrom(element, box) {
  dropped.set(element.dataset.spot, box);
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export function glide(element, from, to = element.getBoundingClientRect()) {
  const [x, y] = [centre(from).x - centre(to).x, centre(from).y - centre(to).y];
  if (reduced.matches || Math.hypot(x, y) < 2) return;
  element.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [5, 5] }, MOVE);
}

/**
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function animateChange(root, change) {
  if (reduced.matches) return change();
  const before = new Map([...spots(root), ...dropped]);
  const counts = new Map(all(root, "[data-count]").map((each) => [each.id, each.textContent]));
  dropped.clear();
  for (const element of all(root, "[data-glides]")) {
    for (const animation of element.getAnimations()) animation.finish();
  }
  change();
  const after = spots(root);
  for (const element of all(root, "[data-glides]")) {
    const from = before.get(element.dataset.spot) ?? before.get(element.dataset.glides);
    if (from) glide(element, from, after.get(element.dataset.spot));
  }
  for (const count of all(root, "[data-count]")) {
    if (counts.has(count.id) && counts.get(count.id) !== count.textContent) {
      count.animate({ transform: ["scale(1.6)", "none"] }, { ...MOVE, duration: 320 });
    }
  }
  all(root, "[data-from]").forEach((flyer, index) => {
    const [from, to] = [after.get(flyer.dataset.from), after.get(flyer.dataset.to)];
    if (from && to) fly(flyer, from, to, index * FLIGHT_GAP_MS);
  });
}

/**
 * @param {HTMLElement} flyer
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 */
function fly(flyer, from, to, delay) {
  const copy = /** @type {HTMLElement} */ (flyer.cloneNode(true));
  overlay.append(copy);
  const translate = [centre(from), centre(to)].map(({ x, y }) => `${x}px ${y}px`);
  const flight = copy.animate({ translate, opacity: [0, 1, 1, 1, 0.3] }, { ...FLIGHT, delay });
  flight.onfinish = () => copy.remove();
}

/** @param {HTMLElement} root */
function spots(root) {
  return new Map(
    all(root, "[data-spot]").map((each) => [each.dataset.spot, each.getBoundingClientRect()]),
  );
}

/** @param {DOMRect} box */
function centre(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * @param {HTMLElement} root
 * @param {string} selector
 */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}
