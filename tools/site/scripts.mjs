// Bundle the page's scripts, the service worker and PyScript: node scripts.mjs FOLDER BROWSER...

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
/** @type {typeof import("../../web/node_modules/esbuild/lib/main.js")} */
const { build } = createRequire(web)("esbuild");

const shared = {
  absWorkingDir: fileURLToPath(web),
  outdir: process.argv[2],
  target: process.argv.slice(3),
  entryNames: "[name]",
  bundle: true,
  minify: true,
  logLevel: /** @type {const} */ ("error"),
};

/** Of PyScript's plugins, only `error` is ever loaded, and that just to be turned off. */
const unusedPlugins = /^\.\/(?!core-|error-)[\w-]+-[\w-]{8}\.js$/;

/**
 * PyScript writes its Python to disk at each start, and compiles it. We ship it as bytecode.
 * @param {string} path
 */
function withoutItsPython(path) {
  const source = readFileSync(path, "utf8");
  const contents = source.replace(
    '.push("import pyscript as _pyscript")',
    '.splice(0, Infinity, "import pyscript as _pyscript", "_Path = _path = _os = None")',
  );
  if (contents === source) throw new Error("PyScript no longer sets up its Python as it did");
  return { contents };
}

await Promise.all([
  build({ ...shared, entryPoints: ["js/boot/browser-check.js"], format: "iife", target: "es5" }),
  build({ ...shared, entryPoints: ["js/main.js", "js/offline/service-worker.js"], format: "iife" }),
  build({
    ...shared,
    entryPoints: { pyscript: "node_modules/@pyscript/core/dist/core.js" },
    format: "esm",
    inject: ["js/boot/empty-indexeddb.js"],
    plugins: [
      {
        name: "leave out",
        setup(it) {
          it.onResolve({ filter: /-.{8}\.js$/ }, ({ path }) =>
            unusedPlugins.test(path) ? { external: true } : null,
          );
          it.onLoad({ filter: /core-.{8}\.js$/ }, ({ path }) => withoutItsPython(path));
        },
      },
    ],
  }),
]);
