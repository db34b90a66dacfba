// The browser's Back, and an address that follows the game.
//
// The page has two entries in the history, and plays on the inner one. Back lands on the outer one:
// the game goes up a step, and the page returns to the inner entry. It is never pushed again for
// that, since browsers skip the entries of a page that pushes without a gesture.
const pageHistory = (() => {
  // A frame's address starts afresh when the page around it is reloaded.
  const LAST_GAME = `clareira-game:${location.pathname}`;
  let canGoBack = false, mayPush = false, backs = 0;
  let address = new URL(location.href);

  // A sandboxed frame may be denied its history or its storage, and play goes on without.
  function attempt(work) {
    try {
      return work();
    } catch {
      return null;
    }
  }

  const entry = () => history.state?.clareira;

  function pushInnerEntry() {
    if (!canGoBack || !mayPush || entry() === "inner") return;
    // The outer entry can't be changed from the inner one, so it must not keep what may change.
    const outer = new URL(address);
    for (const name of ["sala", "idioma"]) outer.searchParams.delete(name);
    attempt(() => {
      history.replaceState({ clareira: "outer" }, "", outer);
      history.pushState({ clareira: "inner" }, "", address);
    });
  }

  const showAddress = () => attempt(() => history.replaceState(history.state, "", address));

  addEventListener("popstate", () => {
    if (!entry()) return;
    mayPush = false;
    showAddress();
    if (entry() === "inner") return;
    // The game is on its first screen, so this Back leaves the page.
    if (!canGoBack || loadingScreen.isShown) return history.back();
    backs += 1;
    gestures.wakeGame();
    if (canGoBack) history.forward();
  });

  return {
    calls: {
      updateAddress(game, room, handlesBack) {
        const next = new URL(address);
        for (const [name, value] of [["jogo", game === DEFAULTS.jogo ? null : game], ["sala", room]]) {
          if (value) next.searchParams.set(name, value);
          else if (next.searchParams.has(name)) next.searchParams.delete(name);
        }
        if (next.href !== address.href) {
          address = next;
          showAddress();
        }
        if (top !== window) attempt(() => sessionStorage.setItem(LAST_GAME, game ?? ""));
        canGoBack = handlesBack;
        pushInnerEntry();
      },
      lastGame: () => (top === window ? null : attempt(() => sessionStorage.getItem(LAST_GAME))),
    },
    dropFromAddress(name) {
      if (!address.searchParams.has(name)) return;
      address.searchParams.delete(name);
      showAddress();
    },
    noteGesture() {
      // Esc and the modifier keys are no gesture to a browser.
      mayPush ||= navigator.userActivation?.isActive ?? true;
      pushInnerEntry();
    },
    takeBacks() {
      const taken = backs;
      backs = 0;
      return taken;
    },
  };
})();
