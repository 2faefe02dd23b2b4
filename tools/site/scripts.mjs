// Bundle the page's script, the service worker and PyScript: node scripts.mjs FOLDER

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
/** @type {typeof import("../../web/node_modules/esbuild/lib/main.js")} */
const { build } = createRequire(web)("esbuild");

const shared = {
  absWorkingDir: fileURLToPath(web),
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  logLevel: /** @type {const} */ ("error"),
};

/** Of PyScript's plugins, only `error` is ever loaded, and that just to be turned off. */
const unusedPlugins = /^\.\/(?!core-|error-)[\w-]+-[\w-]{8}\.js$/;

await Promise.all([
  build({ ...shared, entryPoints: ["js/boot.js", "js/worker.js"], format: "iife" }),
  build({
    ...shared,
    entryPoints: { pyscript: "node_modules/@pyscript/core/dist/core.js" },
    format: "esm",
    inject: ["js/no-database.js"],
    plugins: [
      {
        name: "leave out",
        setup: (it) =>
          it.onResolve({ filter: /-.{8}\.js$/ }, ({ path }) =>
            unusedPlugins.test(path) ? { external: true } : null,
          ),
      },
    ],
  }),
]);
