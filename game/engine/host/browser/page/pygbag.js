// Prepares the page for pygbag's loader, pythons.js, which runs after this.
(() => {
  // At http://localhost:8… the loader would look for pygame on localhost:8000, as pygbag's own
  // test server has it. The same server answers at 127.0.0.1.
  if (location.href.startsWith("http://localhost:8")) {
    location.replace(location.href.replace("localhost", "127.0.0.1"));
    return;
  }

  // The loader focuses the canvas when the window gets the focus, which would take it from a text
  // field or a screen reader. SDL listens on the window, so the canvas never needs it.
  document.getElementById("canvas").focus = () => {};

  // pythons.js reads the address as a command line (interpreter, environment, script to run).
  // Hide it while that happens; custom_onload is called right afterwards.
  const address = location.href;
  history.replaceState(history.state, "", location.pathname);
  window.custom_onload = () => history.replaceState(history.state, "", address);

  // The loader tells nothing of its progress, so count its downloads as they end, by their weight.
  const pending = new Map([
    [/pythons\.js/, 0.03], [/main\.js/, 0.07], [/main\.wasm/, 0.35], [/main\.data/, 0.3],
    [/\.whl/, 0.15], [/\.apk/, 0.05],
  ]);
  // A failed download raises nothing that the page can see, so a long pause is the only sign of one.
  const STALL_MS = 45000;
  let share = 0, stall = 0;
  function showProgress(weight) {
    loadingScreen.showShare(share += weight);
    loadingScreen.say(tr("Carregando…"));
    clearTimeout(stall);
    stall = setTimeout(() => loadingScreen.say(
      tr("O download parou. Confira a conexão e tente de novo."), { onRetry: () => location.reload() }), STALL_MS);
  }
  showProgress(0);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) {
      for (const [pattern, weight] of pending) {
        if (pattern.test(name) && pending.delete(pattern)) showProgress(weight);
      }
    }
  }).observe({ type: "resource", buffered: true });
})();
