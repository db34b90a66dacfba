// localStorage, as game/host/page_storage.py asks for it.
const storage = (() => {
  // On itch.io every game shares one localStorage.
  const PREFIX = "clareira:";
  let isPersistent = false;
  navigator.storage?.persisted?.().then((answer) => { isPersistent = answer; }, () => {});

  function attempt(action) {
    try {
      return { value: action() ?? null };
    } catch (error) {
      return { error: error.name === "QuotaExceededError" ? "full" : "blocked" };
    }
  }

  return {
    load: (key) => attempt(() => localStorage.getItem(PREFIX + key)),
    save: (key, text) => attempt(() => localStorage.setItem(PREFIX + key, text)),
    remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
    keys: () => attempt(() => Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))),
    isStorageShared: () => top !== window,
    isStoragePersistent: () => isPersistent,
  };
})();
