// Start PyScript and Pyodide as their files arrive. They ask for them as inky://runtime/NAME.

const PREFIX = "inky://runtime/";
const WASM = "pyodide.asm.wasm";

/**
 * @param {import("./download.js").Files} files
 * @param {Promise<void>} started
 * @param {(cause: unknown) => void} fail
 */
export async function startPython(files, started, fail) {
  const compiled = Promise.resolve(files.get(WASM)).then((file) =>
    file instanceof ArrayBuffer ? WebAssembly.compile(file) : file,
  );
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    try {
      const module = /** @type {WebAssembly.Module} */ (await compiled);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      fail(error); // Pyodide only warns, and then waits for ever
      throw error;
    }
  };
  const { fetch } = window;
  window.fetch = async (input, options) => {
    const name = String(input)
      .replace(PREFIX, "")
      .replace(/\.zip$/, ".pack");
    if (!files.has(name)) return fetch(input, options);
    return new Response(name === WASM ? null : await bytesOf(files, name));
  };
  await importModules(files);
  await started;
  window.fetch = fetch;
  files.clear();
}

/**
 * A browser takes an import map only before its first module, so the page's own script isn't one.
 * @param {import("./download.js").Files} files
 */
async function importModules(files) {
  /** @type {Record<string, string>} */
  const imports = {};
  for (const name of files.keys()) {
    if (!name.endsWith(".mjs")) continue;
    imports[PREFIX + name] = URL.createObjectURL(
      new Blob([await bytesOf(files, name)], { type: "text/javascript" }),
    );
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  await Promise.all(Object.keys(imports).map((name) => import(name)));
}

/** @type {(files: import("./download.js").Files, name: string) => Promise<ArrayBuffer>} */
const bytesOf = async (files, name) => /** @type {ArrayBuffer} */ (await files.get(name));
