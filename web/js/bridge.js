// What Python calls in the page. web/app/shell/entry.py is its other half.

import { Idiomorph } from "idiomorph";
import { publicAddress } from "./address.js";
import { announce } from "./announcer.js";
import { keepAwake } from "./awake.js";
import { keepHistory } from "./back.js";
import { watchForChanges } from "./changes.js";
import { download, drawCodes, shareFile, standalone } from "./exchange.js";
import { fail } from "./failure.js";
import { keepFocus, shieldWhatIsCovered } from "./focus.js";
import { animateChange } from "./motion.js";
import { browserLanguage, pace, prefer } from "./preferences.js";
import { playCues } from "./sound.js";
import { guarded, persist } from "./storage.js";

const MORPH = {
  morphStyle: /** @type {const} */ ("innerHTML"),
  callbacks: {
    /** Most of a screen is as it was. @type {(old: Node, fresh: Node) => boolean} */
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  },
};

const LEAVES = /^(start|learn|open|arrive) /;

// As in wide.css. What only this layout shows is left out of the others, to keep taps quick.
const roomy = matchMedia(
  "(min-aspect-ratio: 1 / 1) and (min-width: 62rem) and (min-height: 37rem)",
);
const root = document.documentElement;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const parser = document.createElement("template");

/** @type {((intent: string) => void) | null} */
let python = null;
/** @type {string[]} */
let early = []; // taps made before Python was up
let timer = 0;
let announceStart = () => {};

/** @type {Promise<void>} */
export const started = new Promise((resolve) => {
  announceStart = resolve;
});

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/** Idiomorph would make a whole document for it. @param {string} html */
function parse(html) {
  parser.innerHTML = html;
  return parser.content;
}

/** @param {string} intent */
function tell(intent) {
  try {
    python?.(intent);
  } catch (error) {
    clearTimeout(timer);
    fail("run", error);
  }
  // Left in the address, a link would open again with each reload, and not with a second tap.
  if (intent.startsWith("arrive "))
    history.replaceState(history.state, "", location.href.split("#")[0]);
}

export const bridge = {
  device: guarded(() => localStorage),
  tab: guarded(() => sessionStorage),
  address: publicAddress(),
  version: root.dataset.version,
  isRoomy: () => roomy.matches,
  language: browserLanguage,
  isBesideTheApp: standalone === false,
  download,
  shareFile,
  prefer,

  persist: () => void persist().then((isPromised) => isPromised || bridge.send("may-be-cleared")),

  /** @param {string} intent */
  send(intent) {
    if (python) return tell(intent);
    // Of several taps that would each leave the home screen, the last one counts.
    if (LEAVES.test(intent)) {
      early = early.filter((each) => !LEAVES.test(each) || each.startsWith("arrive "));
      root.dataset.asked = intent.split(" ")[0].replace("learn", "start");
    }
    early.push(intent);
  },

  /** @param {(intent: string) => void} handle */
  connect(handle) {
    python = handle;
    for (const intent of ["begin", ...early.splice(0)]) tell(intent);
    announceStart();
  },

  /**
   * @param {string} html
   * @param {number | undefined} pause how long to be busy before asking for the next screen
   * @param {boolean} unsaved whether leaving the page would lose something
   */
  show(html, pause, unsaved) {
    // This spares the caret in a field. It would also leave a focused button's label as it was.
    const ignoreActiveValue = document.activeElement instanceof HTMLInputElement;
    const patch = () => {
      Idiomorph.morph(app, parse(html), { ...MORPH, ignoreActiveValue });
      announce(app); // before anything is measured, or the page would be laid out once more
    };
    keepFocus(app, () => animateChange(app, patch));
    playCues(app);
    keepAwake();
    drawCodes(app);
    root.toggleAttribute("data-unsaved", unsaved);
    window.onbeforeunload = unsaved ? askFirst : null;
    bridge.wait(pause);
    shieldWhatIsCovered(app); // after `wait`, as a loading page has no layout to measure
    keepHistory();
  },

  /** @param {number | undefined} pause */
  wait(pause) {
    root.dataset.state = pause === undefined ? "ready" : "busy";
    clearTimeout(timer);
    if (pause !== undefined) timer = window.setTimeout(() => bridge.send("next"), pause * pace());
  },
};

prefer(bridge.device.read("inky-table/settings/page"));
roomy.addEventListener("change", () => bridge.send("refresh"));
watchForChanges(() => python && tell("check"));
addEventListener("resize", () => shieldWhatIsCovered(app));

// After a reload in a game the home screen would only be in the way.
if (bridge.tab.read("inky-table/open") && !location.hash) {
  root.dataset.returning = "";
  // Or the table would be laid out twice, first in a stand-in font.
  for (const font of ["Fraunces", "Atkinson Hyperlegible Next"]) {
    document.fonts.load(`700 1rem "${font}"`).catch(() => {});
  }
}
