// PyScript, less what the page never uses: options for esbuild.

import { readFileSync } from "node:fs";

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

/** @type {import("esbuild").BuildOptions} */
export const patches = {
  inject: ["patches/empty-indexeddb.js"],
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
};
