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
  const response = await plainFetch(BUILD.addresses[name]);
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
  const module = await import(`./${BUILD.addresses[name]}`);
  count(BUILD.sizes[name]);
  return module;
}

// The browser's own inflater, while Python is still starting: far quicker than its zipfile.
function unzip(zip, folder = "") {
  const view = new DataView(zip.buffer);
  const short = (at) => view.getUint16(at, true), long = (at) => view.getUint32(at, true);
  const files = [];
  for (let at = 0; long(at) === 0x04034b50;) {
    const path = folder + new TextDecoder().decode(zip.subarray(at + 30, at + 30 + short(at + 26)));
    const start = at + 30 + short(at + 26) + short(at + 28), isStored = short(at + 8) === 0;
    const data = zip.subarray(start, at = start + long(at + 18));
    files.push(isStored ? [path, data] : inflated(data).then((bytes) => [path, bytes]));
  }
  if (!files.length) throw new Error("a download is not a zip");
  return Promise.all(files);
}

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
const inflated = (data) => bytesOf(
  new Response(new Response(data).body.pipeThrough(new DecompressionStream("deflate-raw"))));
const archive = async (name) => bytesOf(await download(name));
const innerArchive = async (name) => (await unzip(await archive(name)))[0][1];

async function startPython() {
  // Pyodide asks for these two only once its scripts have run, and if either is damaged it warns
  // and waits for ever. So they are begun here, and handed over when it asks.
  const module = WebAssembly.compileStreaming(download("pyodide.asm.wasm"));
  const stdlib = innerArchive("stdlib.zip");
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (address) => new Response(String(address).endsWith(".zip") ? await stdlib : "");
  WebAssembly.instantiateStreaming = async (_, imports) => (
    { module: await module, instance: await WebAssembly.instantiate(await module, imports) });
  const here = new URL(".", location.href).href;
  const settings = { indexURL: here, stdLibURL: here + "stdlib.zip", lockFileContents: BUILD.lock };
  const scripts = Promise.all([script("pyodide.js"), script("pyodide.asm.js")]);
  const [pyodide] = await Promise.all([scripts.then(([{ loadPyodide }]) => loadPyodide(settings)), module, stdlib]);
  window.fetch = plainFetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

// Once the picture is finished, so that keeping the files takes nothing from the start.
function keepForNextVisit() {
  const watcher = new MutationObserver(async () => {
    if (document.body.dataset.picture !== "finished") return;
    watcher.disconnect();
    try {
      await navigator.serviceWorker.register("worker.js");
    } catch {
      // Forbidden over plain HTTP, in private windows and in some frames. The game needs none.
    }
  });
  watcher.observe(document.body, { attributeFilter: ["data-picture"] });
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
    innerArchive("pygame.zip").then((zip) => unzip(zip, "/game/assets/pygame/")),
    archive(BUILD.archive).then((zip) => unzip(zip, "/game/")),
    innerArchive("bytecode.zip").then((zip) => unzip(zip, "/game/assets/")),
  ]);
  for (const [path, data] of archives.flat()) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
  }
  loadingScreen.progress(0.95);
  window.pyodide = pyodide;
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  keepForNextVisit();
  pyodide.runPython(BUILD.boot);
  const step = pyodide.globals.get("step");
  (function frame() {
    if (step()) requestAnimationFrame(frame);
  })();
}

start().catch(host.fail);
