// Files that the player takes out of the game and brings into it. Their bytes cross as base64.
const files = (() => {
  // As MAX_FILE_BYTES in game/engine/host/base.py.
  const MAX_BYTES = 16000001;
  const FETCH_MS = 120000;
  let chosen = null;

  function read(file) {
    // A folder can't be read. The game then tells the player that it holds nothing.
    file?.slice(0, MAX_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0)).then((buffer) => { chosen = buffer; });
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    read(event.dataTransfer.files[0]);
  }, true);

  // Kept, since Safari forgets a picker whose input is collected.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    read(input.files[0]);
    input.value = "";
  };

  return {
    offerFile(name, base64) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
    askForFile() { input.click(); },
    hasFile: () => chosen !== null,
    takeFile() {
      const taken = chosen;
      chosen = null;
      return taken && transfers.of(taken);
    },
    servedContent: () => document.querySelector("meta[name=clareira-content]")?.content,
    fetchFile: (name) => transfers.promised(fetch(name, { signal: AbortSignal.timeout(FETCH_MS) })
      .then((answer) => (answer.ok ? answer.arrayBuffer() : null)).catch(() => null)),
  };
})();
