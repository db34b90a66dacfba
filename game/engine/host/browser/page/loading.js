// The loading screen, which also carries the message when something fails.
const loadingScreen = (() => {
  const [screen, name, bar, bytes, words, retry, back] = ["", "-name", "-bar", "-bytes", "-words", "-retry", "-back"]
    .map((suffix) => document.getElementById("loading" + suffix));
  const mirrorRoot = document.getElementById("mirror");
  // Not toLocaleString, whose first call takes longer than a frame.
  const megabytes = (size) => (size / 1e6).toFixed(1).replace(/(\d+)\.(\d)/, (_, whole, tenths) => (
    tr("{whole},{tenths}", { whole, tenths })));
  let hasStopped = false;

  // Without `onRetry` or `onBack`, that button is hidden.
  function say(message, { isAlert = false, onRetry = null, onBack = null } = {}) {
    if (hasStopped) return;
    const isNew = words.textContent !== message;
    if (isNew) words.textContent = message;
    if (isNew) [retry.textContent, back.textContent] = [tr("Tentar de novo"), tr("Voltar")];
    words.setAttribute("role", isAlert ? "alert" : "status");
    screen.classList.toggle("failed", isAlert);
    for (const [button, onclick] of [[retry, onRetry], [back, onBack]]) Object.assign(button, { onclick, hidden: !onclick });
    if (isNew && isAlert && onRetry) retry.focus();
  }

  function show(game) {
    name.textContent = language.translated(GAMES[game].title);
    bar.setAttribute("aria-label", tr("Carregando"));
    screen.hidden = false;
    mirrorRoot.inert = true;
  }

  return {
    get isShown() { return !screen.hidden; },
    show,
    say,
    showShare(share) { bar.value = share; },
    showBytes(received, total) {
      bar.value = received / total;
      bytes.textContent = tr("{received} de {total} MB", { received: megabytes(received), total: megabytes(total) });
    },
    hide() {
      screen.hidden = !hasStopped;
      say("");
      mirrorRoot.inert = false;
      // Nothing inert could take the focus that the game asked for.
      mirror.restoreFocus();
      // Later it fades in, so that a short wait doesn't flash.
      screen.classList.add("later");
    },
    // Shows a fatal error. Only the first is shown, since it caused any that follow.
    stop(message, canRetry = true) {
      screen.hidden = false;
      say(message, { isAlert: true, onRetry: canRetry ? () => location.reload() : null });
      hasStopped = true;
      mirrorRoot.replaceChildren();
    },
  };
})();
