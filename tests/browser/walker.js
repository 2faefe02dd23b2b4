// Chooses controls from a seed, on a page whose clock, timers and random numbers are all its own.
// Two pages that are given the same scenes then store the same, byte for byte.
() => {
  const CONTROLS = "button:enabled, [data-do]:not(main, input, :disabled), label:has([data-do])";
  const OUTSIDE = "[data-command], [data-copy], [data-share]"; // they answer in their own time
  const [root, app] = [document.documentElement, document.getElementById("app")];
  const stream = (seed) => (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const digest = (text) => {
    let sum = 0;
    for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
    return sum;
  };
  const stored = () => Object.entries(localStorage).sort(([a], [b]) => (a < b ? -1 : 1));
  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim().replace(/\s+/g, " ");
  let [now, bytes, pick, scene, trail, chosen, afterEnd] = [Date.UTC(2027, 2, 1, 12), stream(1)];

  Date.now = () => now;
  crypto.getRandomValues = (array) => {
    array.set(array.map(() => bytes(256)));
    return array;
  };
  window.setTimeout = MessagePort.prototype.postMessage = () => 0;
  window.AudioContext = undefined; // sound takes time

  /** A point at which a finger would hit it. */
  function pointOn(control) {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return document.elementFromPoint(x, y)?.closest(CONTROLS) === control ? { x, y } : null;
  }

  function choose(selectors) {
    for (const selector of selectors) {
      const found = [...app.querySelectorAll(selector)].filter((each) => !each.matches(OUTSIDE));
      while (found.length) {
        const [control] = found.splice(pick(found.length), 1);
        const point = pointOn(control);
        if (point) return { control, ...point };
      }
    }
    return null;
  }

  function waitForAPerson() {
    while (root.dataset.state === "busy" && !app.querySelector("#reel")) {
      app.querySelector("#skip")?.click();
      if (root.dataset.state === "busy") inkyTable.send("next");
    }
  }

  window.walker = {
    begin(given, stage) {
      [scene, trail, chosen, afterEnd] = [given, [], null, 0];
      [pick, bytes] = [stream(scene.seed), stream(scene.seed)];
      stage(scene.staging);
    },

    /** Note what the last gesture led to, and choose the next control. */
    next() {
      if (chosen) {
        trail.push([chosen.name, digest(app.textContent), digest(JSON.stringify(stored()))]);
      }
      now += 1000;
      const skips = chosen?.control.id !== "skip" && app.querySelector("#skip") && !pick(3);
      if (!skips) waitForAPerson();
      if (app.querySelector(scene.until) || afterEnd) afterEnd++;
      if (trail.length >= scene.most || afterEnd > 1) return null;
      const wanted = skips ? ["#skip"] : afterEnd ? [".primary"] : scene.prefers;
      const path = scene.path.slice(trail.length, trail.length + 1);
      chosen = choose(path.length ? path : [...wanted, CONTROLS]);
      if (!chosen) throw new Error(`Nothing to tap at ${path}: ${app.textContent}`);
      const { control, x, y } = chosen;
      Object.assign(chosen, { name: nameOf(control), repeats: control.dataset.repeats });
      return { x, y, isButton: control.matches("button"), repeats: "repeats" in control.dataset };
    },

    focus: () => chosen.control.focus({ preventScroll: true }),

    /** Whether a second go at this place would be a repeat, as on a "+". */
    wouldRepeat(byKey) {
      const at = byKey ? document.activeElement : document.elementFromPoint(chosen.x, chosen.y);
      const control = at?.closest("[data-repeats]");
      return (
        !!control && nameOf(control) === chosen.name && control.dataset.repeats === chosen.repeats
      );
    },

    outcome: () => ({ trail, hasEnded: afterEnd > 0, stored: stored() }),

    /** Use each control once, as a program does, which always counts. One promise for each scene. */
    walkSingly(scenes, stage) {
      let last = scheduler.postTask(() => {});
      return scenes.map((each) => {
        last = last.then(async () => {
          walker.begin(each, stage);
          while (walker.next()) {
            chosen.control.click();
            await scheduler.postTask(() => {});
          }
          return walker.outcome();
        });
        return last;
      });
    },
  };
};
