// WebKit opens a file picker, writes the clipboard or fills the screen only while a gesture's event
// is being handled. So the game takes its inputs inside that event, and doesn't wait for a frame.
const gestures = (() => {
  let isInGame = false;

  // What the game does to the page raises events too, and Python must not be entered twice.
  function fromGame(work) {
    const was = isInGame;
    isInGame = true;
    try {
      return work();
    } finally {
      isInGame = was;
    }
  }

  function wakeGame() {
    if (isInGame || loadingScreen.isShown) return;
    try {
      // Python sets this (game/engine/host/browser/bridge.py).
      fromGame(() => host.takeInputs?.());
    } catch (error) {
      // The runtime could not call back. The inputs are still queued, and the next frame takes them.
      console.warn("no input inside gestures:", error);
      host.takeInputs = null;
    }
  }

  function finish() {
    if (isInGame) return;
    wakeGame();
    pageHistory.noteGesture();
  }

  // Added again while the event is on its way down, so that it runs after SDL's own listener.
  for (const type of ["mouseup", "keydown"]) {
    addEventListener(type, () => {
      removeEventListener(type, finish);
      addEventListener(type, finish);
    }, true);
  }

  return { finish, fromGame, wakeGame };
})();
