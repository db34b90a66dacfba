// The one object that Python talks to (game/engine/host/browser/bridge.py), on either runtime.
window.host = (() => {
  const canvas = document.getElementById("canvas");
  // Read now, since pygbag's page hides the address for a while.
  const query = { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.search)) };
  // Never from the query: a link must not be able to send a player to another server.
  const server = document.querySelector("meta[name=clareira-server]").content;
  const addresses = [
    server ? new URL(server, location.href).href.replace(/\/$/, "") : null,
    // No link leads to a frame, or to a file on this device.
    top === window && location.protocol !== "file:" ? location.origin + location.pathname : null,
    `${location.protocol}//${location.host}`,
  ];
  // As `read_address` in game/engine/launcher.py will choose, so that its download can start now.
  const firstGame = [
    query.jogo?.trim().toLowerCase(),
    query.sala?.trim() && Object.keys(GAMES).find((game) => GAMES[game].hasRooms),
    pageHistory.calls.lastGame(),
    Object.keys(GAMES)[0],
  ].find((game) => Object.hasOwn(GAMES, game ?? ""));
  loadingScreen.show(firstGame);
  loadingScreen.say(tr("Carregando…"));
  document.title = language.translated(GAMES[firstGame].title);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // While a window is being dragged to size, CSS stretches the old picture, which plays on.
  const SETTLE_MS = 60;
  let seenWindow = "", seenAt = 0, reportedWindow = "";
  let hasStarted = false, hasGesture = false;

  const ascii = (value) => JSON.stringify(value ?? null).replace(
    /[\u0080-\uffff]/g, (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0"));

  const measure = () => ({
    width: innerWidth, height: innerHeight, ratio: devicePixelRatio, reducedMotion: reducedMotion.matches,
  });

  function fail(why) {
    console.error("failed:", why);
    loadingScreen.stop(hasStarted
      ? tr("O jogo encontrou um erro e parou. Tente de novo.")
      : tr("Não foi possível carregar o jogo. Confira a conexão e tente de novo."));
  }

  // navigator.clipboard is missing over plain HTTP, and refused in most frames.
  function copy(text) {
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.style = "position: fixed; top: 0; opacity: 0";
    document.body.append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    mirror.refocus(focused);
    if (!isCopied) navigator.clipboard?.writeText(text).catch(() => {});
    return isCopied;
  }

  // The address would otherwise bring the old language back at the next reload.
  function switchLanguage(code) {
    language.use(code);
    pageHistory.dropFromAddress("idioma");
  }

  const audioContext = () => (window.pyodide?._module ?? window.Module)?.SDL2?.audioContext;

  const calls = {
    ...blobs,
    ...files,
    ...network,
    ...storage,
    ...transfers.calls,
    ...pageHistory.calls,
    copy,
    addresses: () => addresses,
    hasSound: () => audioContext()?.state === "running" && hasGesture,
    query: () => query,
    descriptors: () => Object.values(GAMES).map((game) => game.descriptor),
    languages: () => [language.current, navigator.language ?? ""],
    // pygbag's page has every file from the start. The offline page replaces these two.
    download: () => ["ready", false],
    downloadLanguage(code) {
      switchLanguage(code);
      return ["ready", false];
    },
    window: measure,
    hasFullScreen: () => Boolean(document.fullscreenEnabled),
    toggleFullScreen() {
      // The whole page, so that the mirror comes too. A browser may refuse, and play goes on.
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(() => {});
    },
    title(text) { document.title = text; },
    warnBeforeLeaving(isUnsaved) { window.onbeforeunload = isUnsaved ? (event) => event.preventDefault() : null; },
    setCursor(isOnButton) { canvas.classList.toggle("pointing", isOnButton); },
    mirror: (nodes) => mirror.show(nodes),
    reportMilestone(milestone) {
      if (!hasStarted) {
        loadingScreen.hide();
        // A cross-origin iframe gets no keys until it takes the focus.
        window.focus();
        performance.mark("playable");
      }
      hasStarted = true;
      if (milestone === "finished" && !performance.getEntriesByName("finished").length) {
        performance.mark("finished");
      }
      document.body.dataset.picture = milestone;
    },
    refuse: (message) => loadingScreen.stop(message, false),
    crash(report) {
      hasStarted = true;
      fail(report);
    },
  };

  // Registered before the listeners of pythons.js, which would open alert().
  // Capturing also sees a script that failed to download.
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      event.stopImmediatePropagation();
      if (event.target.tagName !== "LINK") fail(event.reason || event.message || event.target.src);
    }, true);
  }

  // SDL swallows every key. Keep the browser's shortcuts, and the loading screen's keys, from it.
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
      const isForBrowser = isShortcut && type !== "keyup";
      if (isForBrowser || loadingScreen.isShown) event.stopImmediatePropagation();
    }, true);
  }
  // If SDL heard of it, it would leave the full screen again when the canvas is next resized.
  addEventListener("fullscreenchange", (event) => event.stopImmediatePropagation(), true);
  canvas.addEventListener("pointerdown", () => window.focus());

  // SDL tries once, on touchstart, which browsers do not count as a gesture: phones would stay silent.
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => {
      hasGesture = true;
      const audio = audioContext();
      if (audio && audio.state !== "running") audio.resume().catch(() => {});
    }, true);
  }

  return {
    fail,
    firstGame,
    switchLanguage,
    get hasStarted() { return hasStarted; },
    addCalls(more) { Object.assign(calls, more); },
    takeInputs: null,
    call(request) {
      const [name, ...values] = JSON.parse(request);
      return ascii(gestures.fromGame(() => calls[name](...values)));
    },
    // Called in every frame, so it returns an empty string unless something changed.
    poll() {
      const changes = {
        assists: mirror.takeAssists(), touches: touches.take(), backs: pageHistory.takeBacks(),
        gamepad: gamepads.takeChange(), hasFile: files.hasFile(),
      };
      const size = measure(), text = JSON.stringify(size);
      if (text !== seenWindow) [seenWindow, seenAt] = [text, performance.now()];
      if (text !== reportedWindow && performance.now() - seenAt > SETTLE_MS) {
        [reportedWindow, changes.window] = [text, size];
      }
      const hasInputs = changes.gamepad || changes.backs || changes.assists.length || changes.touches.length;
      return changes.window || changes.hasFile || hasInputs ? ascii(changes) : "";
    },
  };
})();
