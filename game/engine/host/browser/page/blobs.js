// IndexedDB, as game/engine/host/browser/blobs.py asks for it. Each call answers with a transfer.
const blobs = (() => {
  const DATABASE = "clareira", STORE = "blobs";
  // Safari sometimes never answers.
  const OPENING_MS = 15000;

  // For each call, since a browser may close a connection while the page is hidden.
  const opened = () => new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, OPENING_MS);
  });

  async function transact(mode, act) {
    const database = await opened();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode), request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }

  const change = (act) => transfers.promised(transact("readwrite", act).then(() => null));

  return {
    loadBlob: (key) => transfers.promised(transact("readonly", (store) => store.get(key))),
    saveBlob(key, upload) {
      // An ArrayBuffer, since Safari's private windows store no Blob.
      const buffer = transfers.takeUpload(upload);
      return change((store) => store.put(buffer, key));
    },
    removeBlob: (key) => change((store) => store.delete(key)),
    blobKeys: () => transfers.promised(transact("readonly", (store) => store.getAllKeys())
      .then((keys) => new Response(JSON.stringify(keys)).arrayBuffer())),
  };
})();
