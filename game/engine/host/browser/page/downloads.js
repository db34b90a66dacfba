// Fetches the packs of game/packer/packs.py, and shows how far they have come. PACKS lists them.
const downloads = (() => {
  const STALL_MS = 15000;
  const started = new Map();
  let lastByteAt = 0;

  const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());
  // Compiled while it arrives.
  const compiled = (stream) => WebAssembly.compileStreaming(
    new Response(stream, { headers: { "Content-Type": "application/wasm" } }));

  async function read(pack, download, options) {
    // The single HTML file carries its packs inside.
    const inside = document.getElementById(pack.name);
    const address = inside ? `data:;base64,${inside.textContent}` : pack.name;
    const response = await fetch(address, { ...options, signal: download.stopper.signal });
    download.isGone = response.status === 404;
    if (!response.ok) throw new Error(`${pack.name}: HTTP ${response.status}`);
    const byteCounter = new TransformStream({
      transform(chunk, output) {
        download.received += chunk.length;
        lastByteAt = performance.now();
        output.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(byteCounter).pipeThrough(new DecompressionStream("deflate"));
    return pack === PACKS[0] ? compiled(stream) : unbundle(await bytesOf(stream));
  }

  // `ended` never rejects. After it the download has either a `result` or an `error`.
  function start(pack, options = {}) {
    const download = { received: 0, stopper: new AbortController() };
    download.ended = read(pack, download, options).then(
      (result) => { download.result = result; }, (error) => { download.error = error; });
    started.get(pack)?.stopper.abort();
    started.set(pack, download);
    lastByteAt = performance.now();
    return download;
  }

  const resultOf = (pack) => started.get(pack)?.result;
  const missing = (packs) => packs.filter((pack) => !resultOf(pack));

  // Resolves with true once all have arrived, or with false if the player goes back.
  function waitFor(packs, game, canGoBack) {
    loadingScreen.show(game);
    for (const pack of packs) if (!started.has(pack) || started.get(pack).error) start(pack);
    const total = packs.reduce((sum, pack) => sum + pack.size, 0);
    return new Promise((resolve) => {
      const timer = setInterval(update, 100);
      const watch = () => packs.forEach((pack) => started.get(pack).ended.then(update));
      const onBack = canGoBack ? () => end(false) : null;
      let hasEnded = false;

      function end(isReady) {
        hasEnded = true;
        clearInterval(timer);
        resolve(isReady);
      }

      function onRetry() {
        // The host has a newer build, whose packs have other names.
        if (packs.some((pack) => started.get(pack).isGone)) return location.reload();
        for (const pack of missing(packs)) start(pack, { cache: "reload" });
        watch();
        update();
      }

      function update() {
        if (hasEnded) return;
        const states = packs.map((pack) => started.get(pack));
        const error = states.find((state) => state.error)?.error;
        loadingScreen.showBytes(Math.min(total, states.reduce((sum, state) => sum + state.received, 0)), total);
        if (!missing(packs).length) {
          end(true);
        } else if (error instanceof WebAssembly.CompileError) {
          loadingScreen.stop(tr("Este navegador é antigo demais para o jogo. Atualize-o ou use outro."), false);
        } else if (error) {
          const message = tr("Não foi possível carregar o jogo. Confira a conexão e tente de novo.");
          loadingScreen.say(message, { isAlert: true, onRetry, onBack });
        } else if (performance.now() - lastByteAt > STALL_MS) {
          loadingScreen.say(tr("O download parou. Confira a conexão e tente de novo."), { onRetry, onBack });
        } else {
          loadingScreen.say(tr("Carregando…"), { onBack });
        }
      }

      watch();
      update();
    });
  }

  return {
    resultOf,
    missing,
    waitFor,
    // One at a time and in silence. Whatever fails is tried again when it is needed.
    async prefetch(packs) {
      for (const pack of packs) await (started.get(pack) ?? start(pack, { priority: "low" })).ended;
    },
  };
})();
