// Keep the screen on while anything on it has `data-awake`.

/** @type {WakeLockSentinel | undefined} */
let lock;
let isAsking = false;

const isWanted = () => Boolean(document.querySelector("[data-awake]")) && !document.hidden;

export async function keepAwake() {
  if (isAsking) return;
  if (isWanted() && (!lock || lock.released)) {
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!isWanted()) {
    lock?.release();
    lock = undefined;
  }
}

// A browser lets go of the lock whenever the page is hidden, and may grant one only to a gesture.
for (const event of ["visibilitychange", "pointerup", "keydown"]) {
  document.addEventListener(event, keepAwake, true);
}
