// Noticing what changes while nobody touches the page: another tab's doings, and the date.

const SETTLE_MS = 100; // another tab changes several entries at a time

/** @param {() => void} check */
export function watchForChanges(check) {
  let timer = 0;
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("storage", ({ newValue }) => {
    if (newValue !== null || document.hidden) return;
    clearTimeout(timer);
    timer = window.setTimeout(check, SETTLE_MS);
  });
  const untilMidnight = () => new Date().setHours(24, 0, 1) - Date.now();
  setTimeout(function atMidnight() {
    check();
    setTimeout(atMidnight, untilMidnight());
  }, untilMidnight());
}
