// The one wait that Python has asked for: a scene's pause, or a breath between a bot's thoughts.

import { pace } from "./device/preferences.js";

// A chain of timers waits at least 4 ms each, which would slow a bot by a third. A message doesn't.
const channel = new MessageChannel();
let timer = 0;
let ticket = 0;

export function cancelTick() {
  clearTimeout(timer);
  ticket += 1;
}

/** @param {() => void} tick @param {number} pause in ms */
export function scheduleTick(tick, pause) {
  if (pause) {
    timer = window.setTimeout(tick, pause * pace());
    return;
  }
  channel.port1.onmessage = ({ data }) => data === ticket && tick();
  channel.port2.postMessage(ticket);
}
