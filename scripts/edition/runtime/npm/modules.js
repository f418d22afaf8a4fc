// Usage: modules.js OUTPUT MODULE...
// Zips, as bytecode, what Pyodide loads of its standard library to start and to import the modules.

const SURVEY = `
import importlib, sys
# The library comes in a zip, whose names are read with this codec.
for name in [*wanted, "encodings.cp437"]:
    importlib.import_module(name)
# A frozen module names a file too, but its spec does not, and it needs none.
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
paths = [spec.origin for spec in specs if spec and spec.origin]
used = sorted({path.partition(".zip/")[::2] for path in paths if ".zip/" in path})

import py_compile, zipfile
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH
with zipfile.ZipFile(used[0][0] + ".zip") as whole, zipfile.ZipFile("/used.zip", "w") as kept:
    for _, name in used:
        source = whole.extract(name, "/tmp")
        kept.write(py_compile.compile(source, "/tmp/made", name, True, 2, UNCHECKED), name + "c")
`;

const [output, ...wanted] = Deno.args;
const { loadPyodide } = await import(
  import.meta.resolve("./node_modules/pyodide/pyodide.mjs")
);
const python = await loadPyodide({
  env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
});
python.runPython(SURVEY, { globals: python.toPy({ wanted }) });
await Deno.writeFile(output, python.FS.readFile("/used.zip"));
