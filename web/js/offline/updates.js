// The page's side of the service worker, and installing. The style sheet shows what is set here:
//   <html data-offline>      "ready", "pending", or "unavailable"
//   <html data-update>       a new version waits: "offered", or "later"
//   <html data-installable>
//   <html data-unreachable>  the host doesn't answer, so only what is stored can be had

import { root } from "../dom.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt?: () => void}) | undefined} */
let invitation;
let wantsUpdate = false;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // no banner over a game
  invitation = event;
  root.dataset.installable = "";
});

noteHost(true);
for (const event of ["online", "offline"]) addEventListener(event, () => noteHost(true));

export const commands = {
  install() {
    delete root.dataset.installable;
    invitation?.prompt?.();
  },
  update() {
    wantsUpdate = true;
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else location.reload(); // another tab has let it in
  },
  later() {
    root.dataset.update = "later";
  },
};

export async function keepOffline() {
  if ("single" in root.dataset) return;
  try {
    await register();
  } catch {
    root.dataset.offline = navigator.onLine ? "unavailable" : "pending";
  }
}

async function register() {
  const workers = navigator.serviceWorker;
  registration = await workers.register("sw.js");
  const watch = () => registration?.installing?.addEventListener("statechange", review);
  registration.addEventListener("updatefound", watch);
  watch();
  workers.oncontrollerchange = async () => {
    if (wantsUpdate) location.reload();
    else if (workers.controller && !(await isThisVersion(workers.controller))) offerUpdate();
  };
  if (workers.controller) askHost(); // the page came from the cache, which says nothing of the host
  await review();
}

export function watchForUpdates() {
  for (const event of ["online", "hashchange"]) addEventListener(event, lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

/** Also mends a first attempt that the network cut short. */
function lookForUpdate() {
  if (root.dataset.offline === "ready") askHost();
  else keepOffline();
}

/** A device can be on a network and still not reach the host. Asking for a new version shows it. */
function askHost() {
  registration?.update().then(
    () => noteHost(true),
    () => noteHost(false),
  );
}

/** @param {boolean} mayAnswer */
function noteHost(mayAnswer) {
  root.toggleAttribute("data-unreachable", !mayAnswer || !navigator.onLine);
}

async function review() {
  const { active, waiting } = registration ?? {};
  if (active) root.dataset.offline = (await ask(active)).whole ? "ready" : "pending";
  if (!active || !waiting) return;
  // A page that came straight from the network is the new version already.
  if (await isThisVersion(waiting)) waiting.postMessage("take over");
  else offerUpdate();
}

function offerUpdate() {
  root.dataset.update ??= "offered";
}

/** @param {ServiceWorker} worker */
async function isThisVersion(worker) {
  return (await ask(worker)).version === root.dataset.version;
}

/** @type {(worker: ServiceWorker) => Promise<{version: string, whole: boolean}>} */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("status", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
