// localStorage, as game/engine/host/browser/storage.py asks for it.
const storage = (() => {
  // On itch.io every game shares one localStorage.
  const PREFIX = "clareira:";
  // These hosts serve everybody's games from one origin, and a game's frame can be opened alone.
  const PORTALS = /(^|\.)(itch\.zone|hwcdn\.net|ungrounded\.net|gamejolt\.net)\.?$/;
  let isPersistent = false, hasAsked = false;
  const note = (promise) => promise?.then((answer) => { isPersistent ||= answer; }, () => {});
  note(navigator.storage?.persisted?.());

  // Firefox puts the question to the player, so it waits until there is something to keep.
  function askToPersist() {
    if (!hasAsked && !isPersistent) note(navigator.storage?.persist?.());
    hasAsked = true;
  }

  function attempt(action) {
    try {
      return { value: action() ?? null };
    } catch (error) {
      return { error: error.name === "QuotaExceededError" ? "full" : "blocked" };
    }
  }

  return {
    load: (key) => attempt(() => localStorage.getItem(PREFIX + key)),
    save: (key, text) => attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      askToPersist();
    }),
    remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
    keys: () => attempt(() => Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))),
    // A framed page can't tell who else its host serves, so every frame counts as shared.
    // Chromium gives every HTML file on the device one storage.
    isStorageShared: () => top !== window || location.protocol === "file:" || PORTALS.test(location.hostname),
    isStoragePersistent: () => isPersistent,
  };
})();
