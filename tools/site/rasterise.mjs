// Draw each SVG in a folder as a PNG beside it: node rasterise.mjs FOLDER FONT…

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(new URL("../../web/", import.meta.url));
/** @type {typeof import("../../web/node_modules/@resvg/resvg-wasm/index.js")} */
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

const [folder, ...fonts] = process.argv.slice(2);
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
const font = { fontBuffers: fonts.map((path) => readFileSync(path)) };
for (const name of readdirSync(folder)) {
  const picture = new Resvg(readFileSync(join(folder, name), "utf8"), { font }).render();
  writeFileSync(join(folder, name.replace(/svg$/, "png")), picture.asPng());
}
