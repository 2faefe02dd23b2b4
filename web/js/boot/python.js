// Start PyScript and Pyodide as their files arrive.

import { addressOf, loaderOf, moduleOf, PREFIX, serve } from "../../patches/loader.js";

/**
 * @param {import("./download.js").Files} files
 * @param {Promise<import("../../patches/loader.js").Snapshot | undefined>} snapshot
 * @param {Promise<void>} started
 * @param {(cause: unknown) => void} fail
 */
export async function startPython(files, snapshot, started, fail) {
  const stopServing = serve(files, fail);
  // PyScript passes no options on, so the `interpreter` of its config is this module of ours.
  // A browser takes an import map only before its first module, so the page's own script isn't one.
  const interpreter = moduleOf("export const loadPyodide = inkyTable.loadPyodide");
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports: { [`${PREFIX}pyodide.mjs`]: interpreter } });
  document.head.append(map);

  const loader = loaderOf(files);
  /** @param {object} options */
  const loadPyodide = async (options) => (await loader)(options, await snapshot);
  Object.assign(Reflect.get(window, "inkyTable"), { loadPyodide });
  const pyscript = await addressOf(files, "pyscript.mjs");
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  await import(pyscript);
  await started;
  stopServing();
}
