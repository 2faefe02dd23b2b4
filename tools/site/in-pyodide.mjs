// Run a Python script under the page's own Pyodide: node in-pyodide.mjs FOLDER SCRIPT

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../web/package.json", import.meta.url));
/** @type {typeof import("../../web/node_modules/pyodide/pyodide.js")} */
const { loadPyodide } = require("pyodide");

const [folder, script] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/folder", folder);
pyodide.runPython("import os; os.chdir('/folder')");
pyodide.runPython(readFileSync(script, "utf8"));
