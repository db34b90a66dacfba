// Files that the player takes out of the game and brings into it. Their bytes cross as base64.
const files = (() => {
  // As MAX_FILE_BYTES in game/engine/host/base.py.
  const MAX_BYTES = 12000001;
  let brought = null;

  function read(file) {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => { brought = reader.result.split("base64,")[1] ?? ""; };
    reader.onerror = () => { brought = ""; };
    reader.readAsDataURL(file.slice(0, MAX_BYTES));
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
    takeFile() {
      const taken = brought;
      brought = null;
      return taken;
    },
  };
})();
