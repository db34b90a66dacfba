// Starts the game on the runtime that comes with this page, and gives it its later downloads.
const installed = new Set();
// The hub comes with the first game, so that the way back to it never waits.
const openedGames = new Set([host.firstGame, "hub"]);
// The state of the download that Python is polling: null, "waiting" or "cancelled".
let wait = null;

const packsOf = (games, code) => PACKS.filter(
  (pack) => (pack.language ?? code) === code && pack.games.some((game) => games.includes(game)));

function takeFiles(packs) {
  const fresh = packs.filter((pack) => pack !== PACKS[0] && !installed.has(pack));
  for (const pack of fresh) installed.add(pack);
  return fresh.flatMap(downloads.resultOf);
}

// Python asks in every frame. Answers with the state, and with whether any file is new.
function pollDownload(python, packs, game) {
  if (!wait && downloads.missing(packs).length) {
    wait = "waiting";
    downloads.waitFor(downloads.missing(packs), game, host.hasStarted).then((isReady) => {
      wait = isReady ? null : "cancelled";
      if (host.hasStarted) loadingScreen.hide();
    });
  }
  if (wait) {
    const state = wait;
    if (wait === "cancelled") wait = null;
    return [state, false];
  }
  const files = takeFiles(packs);
  python.install(files);
  return ["ready", files.length > 0];
}

// Keeps the build, in one language, for visits with no network.
async function registerWorker() {
  try {
    const isFolder = document.querySelector("meta[name=build]");
    if (isFolder) await navigator.serviceWorker.register(`worker.js?idioma=${language.current}`);
  } catch {
    // Forbidden over plain HTTP, in private windows and in some frames. The game needs none.
  }
}

async function fetchTheRest() {
  await downloads.prefetch(packsOf(Object.keys(GAMES), language.current));
  await registerWorker();
}

// Once the picture is finished, so that it takes nothing from the start.
function whenFinished(work) {
  const watcher = new MutationObserver(() => {
    if (document.body.dataset.picture !== "finished") return;
    watcher.disconnect();
    work();
  });
  watcher.observe(document.body, { attributeFilter: ["data-picture"] });
}

function addDownloadCalls(python) {
  host.addCalls({
    download(game) {
      const answer = pollDownload(python, packsOf([game], language.current), game);
      if (answer[0] === "ready") openedGames.add(game);
      return answer;
    },
    downloadLanguage(code, game) {
      const answer = pollDownload(python, packsOf([...openedGames], code), game ?? Object.keys(GAMES)[0]);
      if (answer[0] === "ready" && code !== language.current) {
        host.switchLanguage(code);
        fetchTheRest();
      }
      return answer;
    },
  });
}

async function start() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return loadingScreen.stop(tr("Este navegador é antigo demais para o jogo. Atualize-o ou use outro."), false);
  }
  if (location.protocol === "file:" && !document.getElementById(PACKS[0].name)) {
    return loadingScreen.stop(tr("Esta página precisa de um servidor. Para jogar sem um, abra clareira.html."), false);
  }
  const packs = packsOf([...openedGames], language.current);
  await downloads.waitFor(packs, host.firstGame, false);
  performance.mark("downloaded");
  loadingScreen.say(tr("Acendendo a clareira…"));
  const python = await startPython({
    module: downloads.resultOf(PACKS[0]),
    files: takeFiles(packs),
    canvas: document.getElementById("canvas"),
    functions: { page_call: (request) => host.call(request), page_poll: host.poll },
  });
  performance.mark("interpreter");
  const [begin, frame, takeInputs, runPython] = ["start", "frame", "take_inputs", "run_python"]
    .map((name) => python.imported("page_boot", name));
  // For the tests, the benchmarks and the browser's console.
  window.pyodide = { _module: python.runtime, runPython: (code) => JSON.parse(runPython(code)) };
  host.takeInputs = takeInputs;
  addDownloadCalls(python);
  whenFinished(fetchTheRest);
  begin();
  (function play() {
    frame();
    requestAnimationFrame(play);
  })();
}

start().catch(host.fail);
