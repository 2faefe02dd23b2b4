// Starting Pyodide from files in memory, and from a snapshot. The page and its worker share this.

export const PREFIX = "inky://runtime/";
export const WASM = "pyodide.asm.wasm";

// Only the stack and the heap are empty for this many bytes, and a fresh Python has nothing there.
const LONG_GAP = 1 << 17;

/**
 * @typedef {Map<string, Promise<ArrayBuffer | WebAssembly.Module>>} Files
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {object} Snapshot
 * @property {Uint8Array} header Pyodide's own
 * @property {number} size of the whole memory
 * @property {{start: number, bytes: Uint8Array}[]} parts of the memory
 */

/**
 * Answer Pyodide's and PyScript's requests for inky://runtime/NAME. It gives the way to stop.
 * @param {Files} files
 * @param {(cause: unknown) => void} fail
 */
export function serve(files, fail) {
  const compiled = Promise.resolve(files.get(WASM)).then((file) =>
    file instanceof ArrayBuffer ? WebAssembly.compile(file) : file,
  );
  files.set(WASM, /** @type {Promise<WebAssembly.Module>} */ (compiled));
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    try {
      const module = /** @type {WebAssembly.Module} */ (await compiled);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      fail(error); // Pyodide only warns, and then waits for ever
      throw error;
    }
  };
  const { fetch } = globalThis;
  globalThis.fetch = async (input, options) => {
    const name = String(input)
      .replace(PREFIX, "")
      .replace(/\.zip$/, ".pack");
    if (!files.has(name)) return fetch(input, options);
    return new Response(name === WASM ? null : await bytesOf(files, name));
  };
  return () => {
    globalThis.fetch = fetch;
  };
}

/**
 * As Pyodide's own `loadPyodide`. Nothing is asked of the network.
 * @param {Files} files
 * @returns {Promise<(options: object, snapshot?: Snapshot) => Promise<Pyodide>>}
 */
export async function loaderOf(files) {
  const [loader, glue] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(async (name) => import(await addressOf(files, name))),
  );
  return (options, snapshot) =>
    loader.loadPyodide({
      ...options,
      indexURL: PREFIX,
      _loadSnapshot: snapshot?.header,
      createPyodideModule: async (/** @type {object} */ settings) =>
        adapted(await glue.default(settings), snapshot),
    });
}

/** @type {(module: any, snapshot?: Snapshot) => unknown} */
function adapted(module, snapshot) {
  // What of JavaScript a snapshot may refer to. The rest is for modules that quick_start.py skips.
  const expected = module.API.getExpectedKeys;
  module.API.getExpectedKeys = () => expected().slice(0, 3);
  // Pyodide would copy the empty parts too, and wouldn't make room for a memory that has grown.
  if (snapshot && snapshot.size > module.HEAPU8.length) module.growMemory(snapshot.size);
  let end = 0;
  for (const { start, bytes } of snapshot?.parts ?? []) {
    if (start - end < LONG_GAP) module.HEAPU8.fill(0, end, start);
    module.HEAPU8.set(bytes, start);
    end = start + bytes.length;
  }
  return module;
}

/** @type {(files: Files, name: string) => Promise<string>} */
export const addressOf = async (files, name) => moduleOf(await bytesOf(files, name));

/** @param {BlobPart} source */
export const moduleOf = (source) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** @type {(files: Files, name: string) => Promise<ArrayBuffer>} */
export const bytesOf = async (files, name) => /** @type {ArrayBuffer} */ (await files.get(name));

/**
 * Python's memory, once `prepare` has run. This is for a worker.
 * @param {Files} files
 * @param {number} maxTouchPoints the page's. Pyodide knows an iPad by it, and a worker lacks it
 * @param {(pyodide: Pyodide) => Promise<void>} prepare
 * @returns {Promise<[Uint8Array, Uint8Array]>} the header and the memory
 */
export async function takeSnapshot(files, maxTouchPoints, prepare) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const pyodide = await (await loaderOf(files))({ _makeSnapshot: true });
  await prepare(pyodide);
  /** @type {Uint8Array} */
  const whole = /** @type {any} */ (pyodide).makeMemorySnapshot();
  const start = new DataView(whole.buffer).getUint32(4, true);
  return [whole.subarray(0, start), whole.subarray(start)];
}
