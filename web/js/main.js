// The page's entry: listen at once, and start Python.

import { retry, start } from "./boot/start.js";
import { bridge, started } from "./bridge.js";
import { closest } from "./dom.js";
import { listenForSound } from "./effects/sound.js";
import { listenForBack } from "./input/back-button.js";
import { listenForFocus } from "./input/focus.js";
import { listenForKeys } from "./input/keyboard.js";
import { listenForTaps } from "./input/taps.js";
import { commands, watchForUpdates } from "./offline/updates.js";
import { listenForFiles } from "./sharing/files.js";
import { pictureCommands } from "./sharing/picture.js";
import { listenForSharing } from "./sharing/text.js";

const LONGEST_FRAGMENT = 200_000; // past the limit for a link, so that Python still refuses it

/** What a `data-command` does, with no help from Python. @type {Record<string, () => void>} */
const COMMANDS = { ...commands, ...pictureCommands, licences: showLicences, retry };

/** They are long, so they are a file of their own. */
async function showLicences() {
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=license]"));
  const text = await fetch(href).then((response) => response.text(), String);
  document.getElementById("licences")?.replaceChildren(text);
}

/** @param {ErrorEvent} event */
function reportFault({ error, filename }) {
  const isOurs = filename.split("#")[0] === location.href.split("#")[0]; // not an extension's
  if (isOurs) bridge.send(`fault ${error}\n${error?.stack}`);
}

function followLink() {
  if (location.hash) bridge.send(`arrive ${location.hash.slice(0, LONGEST_FRAGMENT)}`);
}

Object.assign(window, { inkyTable: bridge });
listenForTaps(bridge.send);
listenForKeys(bridge.send);
listenForBack(bridge.send);
listenForSharing(bridge.send);
listenForFiles(bridge.send);
listenForFocus();
listenForSound();
document.addEventListener("click", ({ target }) => {
  COMMANDS[closest(target, "[data-command]")?.dataset.command ?? ""]?.();
});
addEventListener("hashchange", followLink);
followLink();
started.then(() => {
  addEventListener("error", reportFault);
  watchForUpdates();
});
start(started);
