// The loading screen, which also carries the message when something fails.
const loadingScreen = (() => {
  const [screen, bar, words, retry] = ["", "-bar", "-words", "-retry"].map(
    (suffix) => document.getElementById("loading" + suffix));
  const PATIENCE_MS = 45000;
  let hasFailed = false, slow = 0;
  retry.onclick = () => location.reload();

  function waitPatiently() {
    clearTimeout(slow);
    // Under pygbag a failed download raises nothing that the page can see.
    slow = setTimeout(() => {
      words.textContent = "Está demorando. Se nada acontecer, confira a conexão e tente de novo.";
      retry.hidden = false;
    }, PATIENCE_MS);
  }
  waitPatiently();

  return {
    get isShown() { return !screen.hidden; },
    progress(share, message) {
      if (hasFailed || screen.hidden || share <= bar.value) return;
      bar.value = share;
      if (message && words.textContent !== message) words.textContent = message;
      waitPatiently();
    },
    hide() {
      clearTimeout(slow);
      screen.hidden = !hasFailed;
    },
    // The first failure is the cause; those after it are its echoes.
    fail(message, canRetry = true) {
      if (hasFailed) return;
      hasFailed = true;
      clearTimeout(slow);
      words.setAttribute("role", "alert");
      words.textContent = message;
      screen.hidden = false;
      bar.hidden = true;
      retry.hidden = !canRetry;
      document.getElementById("mirror").replaceChildren();
    },
  };
})();
