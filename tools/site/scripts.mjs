// Bundle the page's scripts, the service worker and PyScript: node scripts.mjs FOLDER BROWSER...

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { patches } from "../../web/patches/pyscript.mjs";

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

const maker = await build({
  ...shared,
  entryPoints: ["js/snapshot/maker.js"],
  format: "esm",
  write: false,
});

await Promise.all([
  build({ ...shared, entryPoints: ["js/boot/browser-check.js"], format: "iife", target: "es5" }),
  build({
    ...shared,
    entryPoints: ["js/main.js", "js/offline/service-worker.js"],
    format: "iife",
    define: { SNAPSHOT_MAKER: JSON.stringify(maker.outputFiles[0].text) },
  }),
  build({
    ...shared,
    ...patches,
    entryPoints: { pyscript: "node_modules/@pyscript/core/dist/core.js" },
    format: "esm",
  }),
]);
