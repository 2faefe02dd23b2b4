// Keep the screen on while anything on it has `data-awake`.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

export function keepAwake() {
  if (document.querySelector("[data-awake]") && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", keepAwake);
