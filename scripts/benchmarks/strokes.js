// Usage: strokes.js PYODIDE_URL PYODIDE_FOLDER ROOT SCRIPT
// Runs a Python script's `timings()` in Pyodide, with the engines under ROOT, and prints its answer.

const [pyodide, folder, root, script] = Deno.args;
const { loadPyodide } = await import(pyodide);
const python = await loadPyodide({ indexURL: folder });
python.mountNodeFS("/checkout", root);
python.runPython("import sys; sys.path.insert(0, '/checkout'); sys.dont_write_bytecode = True");
const globals = python.toPy({ __name__: "strokes" });
console.log(python.runPython(`${await Deno.readTextFile(script)}\ntimings()`, { globals }));
