// Bytes cross to and from Python in pieces of base64 (game/engine/host/browser/transfers.py).
const transfers = (() => {
  // Well under any browser's limit on the arguments of a call.
  const ARGUMENTS = 16384;
  const open = new Map();
  let lastId = 0;

  function add(transfer) {
    open.set(++lastId, transfer);
    return lastId;
  }

  function base64(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += ARGUMENTS) {
      text += String.fromCharCode.apply(null, bytes.subarray(at, at + ARGUMENTS));
    }
    return btoa(text);
  }

  // `buffer` is an ArrayBuffer, or nothing.
  const filled = (buffer) => ({ bytes: buffer ? new Uint8Array(buffer) : null, at: 0 });

  return {
    of: (buffer) => add(filled(buffer)),
    promised(promise) {
      const transfer = {};
      promise.then(
        (buffer) => Object.assign(transfer, filled(buffer)),
        (error) => { transfer.error = error?.name === "QuotaExceededError" ? "full" : "blocked"; });
      return add(transfer);
    },
    takeUpload(id) {
      const { bytes } = open.get(id);
      open.delete(id);
      return bytes.buffer;
    },
    calls: {
      takePiece(id, size) {
        const transfer = open.get(id), { bytes, error } = transfer;
        if (error) return { error };
        if (bytes === undefined) return null;
        const piece = bytes && base64(bytes.subarray(transfer.at, transfer.at += size));
        return { piece, isLast: !bytes || transfer.at >= bytes.length };
      },
      beginUpload: (size) => add(filled(new ArrayBuffer(size))),
      putPiece(id, piece) {
        const transfer = open.get(id), text = atob(piece);
        for (let index = 0; index < text.length; index++) transfer.bytes[transfer.at++] = text.charCodeAt(index);
      },
      endTransfer(id) { open.delete(id); },
    },
  };
})();
