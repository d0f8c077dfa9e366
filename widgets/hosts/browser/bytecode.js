// Runs in Node.js, in a folder that bytecode.py has filled. It imports what pages import, and
// writes out the bytecode of each module.

const { readFileSync, writeFileSync } = await import("node:fs");
const { loadPyodide } = await import("./pyodide.mjs");

const IMPORT_PAGES = `
from huntkit.widgets.hosts.browser.imports import import_pages
import_pages()`;

try {
  const sources = unpack(readFileSync("sources"));
  writeFileSync("empty.zip", EMPTY_ZIP);
  const pyodide = await loadPyodide({
    stdLibURL: "empty.zip",
    // The same sources give the same bytes, and a traceback's column numbers are left out.
    env: { ...ENVIRONMENT, PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    fsInit: (FS) => install(FS, sources),
  });
  const compiled = pyodide.runPython(IMPORT_PAGES).toJs();
  compiled.forEach(([, bytecode], index) => writeFileSync(`${index}.pyc`, bytecode));
  writeFileSync("compiled.json", JSON.stringify(compiled.map(([path]) => path)));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
