// Run a Python script under the page's own Pyodide: node in-pyodide.mjs FOLDER SCRIPT [STDLIB]

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../web/package.json", import.meta.url));
/** @type {typeof import("../../web/node_modules/pyodide/pyodide.js")} */
const { loadPyodide } = require("pyodide");

const [folder, script, stdLibURL] = process.argv.slice(2);
// Bytecode without column numbers is a tenth smaller.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.runPython("import os; os.chdir('/folder')");
pyodide.runPython(readFileSync(script, "utf8"));
