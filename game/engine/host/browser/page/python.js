// Starts the runtime's CPython. Only strings cross between it and JavaScript.
// The packer also runs this file, to compile with the same interpreter.
const LIBRARY = "/lib/python3.13/";
const METH_O = 8, REGULAR_FILE = 0o100666;

// [path, bytes] of each file in a bundle of game/packer/packs.py.
function unbundle(bytes) {
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return index.map(([path, size]) => [path, bytes.subarray(at, at += size)]);
}

// Straight into the in-memory file system's nodes. FS.writeFile looks up the whole path of each
// file several times, which for a game's hundreds of files holds the page for a tenth of a second.
function writeFiles(FS, files) {
  const folders = new Map();
  for (const [inBundle, bytes] of files) {
    const path = inBundle.startsWith("lib/") ? LIBRARY + inBundle.slice(4) : "/" + inBundle;
    const cut = path.lastIndexOf("/") + 1, where = path.slice(0, cut), name = path.slice(cut);
    if (!folders.has(where)) {
      FS.mkdirTree(where);
      folders.set(where, FS.lookupPath(where).node);
    }
    const folder = folders.get(where);
    const file = Object.hasOwn(folder.contents, name) ? folder.contents[name]
      : folder.node_ops.mknod(folder, name, REGULAR_FILE, 0);
    Object.assign(file, { contents: bytes, usedBytes: bytes.length });
  }
}

// `files` has Emscripten's script too. Each of the `functions` appears in Python's `sys`.
async function startPython({ module, files, options = [], canvas, functions = {} }) {
  const script = new TextDecoder().decode(files.find(([name]) => name === "python.js")[1]);
  // With `process` in sight, it would take Deno for Node.
  const create = new Function("process", "window", `${script}; return _createPyodideModule`)(undefined, globalThis);
  const marker = Symbol();
  const sentinel = { create_sentinel: () => marker, is_sentinel: (value) => value === marker };
  const runtime = await new Promise((resolve, reject) => create({
    API: {},
    canvas,
    arguments: ["-S", "-B", ...options],
    preRun: [({ FS, ENV }) => {
      // Or printing a SystemExit would end the interpreter.
      ENV.PYTHONINSPECT = "1";
      FS.mkdirTree(LIBRARY + "lib-dynload");
      writeFiles(FS, files.filter(([name]) => name !== "python.js"));
    }],
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, { ...imports, sentinel }).then((instance) => done(instance, module)).catch(reject);
    },
  }).then(resolve, reject));

  function withText(text, use) {
    const address = runtime.stringToNewUTF8(text), result = use(address);
    runtime._free(address);
    return result;
  }
  const toPython = (text) => withText(text, runtime._PyUnicode_FromString);
  const fromPython = (object) => runtime.UTF8ToString(runtime._PyUnicode_AsUTF8(object));

  function checked(object) {
    if (object) return object;
    runtime._PyErr_Print();
    throw new Error("Python raised an exception, which is printed above");
  }

  for (const [name, answer] of Object.entries(functions)) {
    const method = runtime.addFunction((_, argument) => {
      try {
        return toPython(answer(fromPython(argument)));
      } catch (error) {
        const kind = runtime.HEAPU32[runtime._PyExc_RuntimeError / 4];
        withText(`${error}\n${error.stack}`, (text) => runtime._PyErr_SetString(kind, text));
        return 0;
      }
    }, "iii");
    // A PyMethodDef, which is never freed.
    const title = runtime.stringToNewUTF8(name), definition = runtime.___libc_malloc(16);
    runtime.HEAPU32.set([title, method, METH_O, 0], definition / 4);
    runtime._PySys_SetObject(title, checked(runtime._PyCFunction_NewEx(definition, 0, 0)));
  }

  return {
    runtime,
    install: (more) => writeFiles(runtime.FS, more),
    // A Python function from a string to a string.
    imported(moduleName, name) {
      const owner = checked(withText(moduleName, runtime._PyImport_ImportModule));
      const callable = checked(withText(name, (text) => runtime._PyObject_GetAttrString(owner, text)));
      return (text = "") => {
        const argument = toPython(text), result = runtime._PyObject_CallOneArg(callable, argument);
        runtime._Py_DecRef(argument);
        const answer = fromPython(checked(result));
        runtime._Py_DecRef(result);
        return answer;
      };
    },
  };
}
