// What Python calls in the page. web/app/shell/entry.py is its other half.

import { Idiomorph } from "idiomorph";
import { showPictures, tables } from "./boot/extras.js";
import { fail } from "./boot/failure.js";
import * as lastTable from "./boot/last-table.js";
import { watchForChanges } from "./device/outside-changes.js";
import { browserLanguage, prefer } from "./device/preferences.js";
import { guarded, persist } from "./device/storage.js";
import { app, root } from "./dom.js";
import { announce } from "./effects/announcer.js";
import { animateChange, fadeWhatIsPassing } from "./effects/motion.js";
import { playCues } from "./effects/sound.js";
import { keepAwake } from "./effects/wake-lock.js";
import { keepHistory } from "./input/back-button.js";
import { shieldWhatIsCovered } from "./input/covered.js";
import { keepFocus } from "./input/focus.js";
import { publicAddress } from "./sharing/address.js";
import { download, shareFile } from "./sharing/files.js";
import { drawPicture } from "./sharing/picture.js";
import { drawCodes, standalone } from "./sharing/text.js";
import { cancelTick, scheduleTick } from "./ticks.js";

const MORPH = {
  morphStyle: /** @type {const} */ ("innerHTML"),
  callbacks: {
    /** Most of a screen is as it was. @type {(old: Node, fresh: Node) => boolean} */
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  },
};

// The classes of #app, by what it holds. As `:has()` in the styles, they would slow each tap.
const HOLDINGS = Object.entries({
  "has-strip": ".coach, .banner, .replay-bar, .unsaved ~ :is(.table, .board, .curtain)",
  "has-coach": ".coach",
  "has-replay-bar": ".replay-bar",
  "has-safeguards": ".setup ~ #offer:has(> .safeguards)",
});

const LEAVES = /^(start|play|open|arrive) /;

// As in wide.css. What only this layout shows is left out of the others, to keep taps quick.
const roomy = matchMedia(
  "(min-aspect-ratio: 1 / 1) and (min-width: 62rem) and (min-height: 37rem)",
);
const parser = document.createElement("template");

/** @type {((intent: string, isFollowed: boolean) => void) | null} */
let python = null;
/** @type {string[]} */
let early = []; // taps made before Python was up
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
function tell(intent, isFollowed = false) {
  try {
    python?.(intent, isFollowed);
  } catch (error) {
    cancelTick();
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
  /** @param {string} name */
  table: (name) => tables.get(name),
  download,
  shareFile,
  prefer,

  persist: () => void persist().then((isPromised) => isPromised || bridge.send("may-be-cleared")),

  /** @param {string} intent */
  send(intent) {
    if (python) return tell(intent);
    if (lastTable.isOnShow()) {
      if (intent === "refresh" || intent.startsWith("arrive ")) lastTable.hide();
      else return lastTable.holdTap(intent);
    }
    // Of several taps that would each leave the home screen, the last one counts.
    if (LEAVES.test(intent)) {
      early = early.filter((each) => !LEAVES.test(each) || each.startsWith("arrive "));
      root.dataset.asked = intent.split(" ")[0].replace("play", "start");
    }
    early.push(intent);
  },

  /** @param {NonNullable<typeof python>} handle */
  connect(handle) {
    python = handle;
    const held = lastTable.takeOver(() => tell("begin", early.length > 0));
    for (const intent of held ? [held] : early.splice(0)) tell(intent);
    announceStart();
  },

  /**
   * @param {string} html
   * @param {number | undefined} pause how long to be busy before asking for the next screen
   * @param {boolean} unsaved whether leaving the page would lose something
   * @param {string} [key] of the game on show, if a reload may show it before Python is up
   * @param {string} [save] what that key must then hold
   */
  show(html, pause, unsaved, key, save) {
    lastTable.notePosition(key, save);
    // This spares the caret in a field. It would also leave a focused button's label as it was.
    const ignoreActiveValue = document.activeElement instanceof HTMLInputElement;
    const patch = () => {
      Idiomorph.morph(app, parse(html), { ...MORPH, ignoreActiveValue });
      const parts = [...app.children];
      for (const [name, part] of HOLDINGS) {
        app.classList.toggle(
          name,
          parts.some((each) => each.matches(part)),
        );
      }
      announce(); // before anything is measured, or the page would be laid out once more
    };
    showPictures(html);
    keepFocus(() => animateChange(patch));
    fadeWhatIsPassing();
    playCues();
    keepAwake();
    drawCodes();
    drawPicture();
    root.toggleAttribute("data-unsaved", unsaved);
    window.onbeforeunload = unsaved ? askFirst : null;
    bridge.wait(pause);
    shieldWhatIsCovered(); // after `wait`, as a loading page has no layout to measure
    keepHistory();
  },

  /** @param {number | undefined} pause */
  wait(pause) {
    const state = pause === undefined ? "ready" : "busy";
    if (root.dataset.state !== state) root.dataset.state = state;
    cancelTick();
    if (pause !== undefined) scheduleTick(() => bridge.send("next"), pause);
  },
};

prefer(bridge.device.read("inky-table/settings/page"));
roomy.addEventListener("change", () => bridge.send("refresh"));
watchForChanges(() => python && tell("check"));
addEventListener("resize", shieldWhatIsCovered);
lastTable.keepOnLeaving(bridge.isRoomy);

// After a reload in a game the home screen would only be in the way.
if (bridge.tab.read("inky-table/open") && !location.hash) {
  root.dataset.returning = "";
  lastTable.show(roomy.matches);
  // Or the table would be laid out twice, first in a stand-in font.
  for (const font of ["Fraunces", "Atkinson Hyperlegible Next"]) {
    document.fonts.load(`700 1rem "${font}"`).catch(() => {});
  }
}
