// Starts the game on the runtime that lies beside this page. BUILD comes from tools/web/offline.py.
const DOWNLOAD_SHARE = 0.85;
const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
const plainFetch = window.fetch.bind(window);
let received = 0;

function count(bytes) {
  received += bytes;
  loadingScreen.progress(DOWNLOAD_SHARE * received / total, received < total ? "" : "Acendendo a clareira…");
}

async function download(name) {
  const response = await plainFetch(name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const reader = response.clone().body.getReader();
  (async () => {
    for (let chunk; !(chunk = await reader.read()).done;) count(chunk.value.length);
  })().catch(host.fail);
  // Browsers compile a download only under its proper type, which not every host sends.
  const isMistyped = name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return isMistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
}

async function script(name) {
  const module = await import(`./${name}`);
  count(BUILD.sizes[name]);
  return module;
}

// The browser's own inflater, while Python is still starting: far quicker than its zipfile.
async function unzip(name, folder) {
  const zip = await (await download(name)).arrayBuffer(), view = new DataView(zip);
  const short = (at) => view.getUint16(at, true), long = (at) => view.getUint32(at, true);
  const files = [];
  for (let at = 0; long(at) === 0x04034b50;) {
    const path = folder + new TextDecoder().decode(new Uint8Array(zip, at + 30, short(at + 26)));
    const start = at + 30 + short(at + 26) + short(at + 28);
    at = start + long(at + 18);
    const stream = new Response(new Uint8Array(zip, start, at - start)).body;
    const inflated = new Response(stream.pipeThrough(new DecompressionStream("deflate-raw")));
    files.push(inflated.arrayBuffer().then((data) => [path, new Uint8Array(data)]));
  }
  if (!files.length) throw new Error(`${name} is not a zip`);
  return Promise.all(files);
}

async function startPython() {
  // Pyodide fetches these itself, late and silently. It is handed the downloads already begun.
  const early = new Map(["pyodide.asm.wasm", "stdlib.zip"].map((name) => [name, download(name)]));
  window.fetch = (address, ...rest) => early.get(String(address).split("/").pop()) ?? plainFetch(address, ...rest);
  // A damaged module gets only a warning from Pyodide, which then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) => instantiate(...values).catch(host.fail);
  const [{ loadPyodide }] = await Promise.all([script("pyodide.js"), script("pyodide.asm.js"), ...early.values()]);
  const here = new URL(".", location.href).href;
  const pyodide = await loadPyodide({ indexURL: here, stdLibURL: here + "stdlib.zip", lockFileContents: BUILD.lock });
  window.fetch = plainFetch;
  WebAssembly.instantiateStreaming = instantiate;
  return pyodide;
}

async function start() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return loadingScreen.fail("Este navegador é antigo demais para o jogo. Atualize-o ou use outro.", false);
  }
  if (location.protocol === "file:") {
    return loadingScreen.fail("Esta página precisa de um servidor: publique a pasta, ou use make preview.", false);
  }
  const [pyodide, ...archives] = await Promise.all([
    startPython(),
    unzip("pygame.zip", "/game/assets/pygame/"),
    unzip(BUILD.archive, "/game/"),
    unzip("bytecode.zip", "/game/assets/"),
  ]);
  for (const [path, data] of archives.flat()) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  loadingScreen.progress(0.95);
  window.pyodide = pyodide;
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  pyodide.runPython(BUILD.boot);
  const step = pyodide.globals.get("step");
  (function frame() {
    if (step()) requestAnimationFrame(frame);
  })();
}

start().catch(host.fail);
