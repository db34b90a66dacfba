// Requests and sockets live here because a hidden tab gets no frames, and so runs no Python.
const network = (() => {
  // As in game/engine/host/network.py.
  const DROPPED = 1006, MAX_UNREAD = 10000;
  const requests = new Map(), sockets = new Map();
  let lastId = 0;

  function silence(socket) {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  return {
    request(method, url, body, headers, seconds) {
      const entry = { reply: null, stopper: new AbortController() };
      const timer = setTimeout(() => entry.stopper.abort(), 1000 * seconds);
      const options = { method, body, headers, cache: "no-store", signal: entry.stopper.signal };
      fetch(url, options)
        .then(async (answer) => [answer.status, await answer.text(), Object.fromEntries(answer.headers)])
        .catch(() => [0, "", {}])
        .then((reply) => {
          clearTimeout(timer);
          entry.reply = reply;
        });
      requests.set(++lastId, entry);
      return lastId;
    },
    takeReply(id) {
      const reply = requests.get(id)?.reply;
      if (reply) requests.delete(id);
      return reply;
    },
    cancelRequest(id) {
      requests.get(id)?.stopper.abort();
      requests.delete(id);
    },

    connect(url) {
      const events = [];
      let socket = null;
      try {
        socket = new WebSocket(url);
        socket.onopen = () => events.push(["open"]);
        socket.onclose = (event) => events.push(["close", event.code]);
        socket.onmessage = ({ data }) => {
          if (typeof data === "string" && events.push(["message", data]) >= MAX_UNREAD) {
            silence(socket);
            events.push(["close", DROPPED]);
          }
        };
      } catch {
        events.push(["close", DROPPED]);
      }
      sockets.set(++lastId, { socket, events });
      return lastId;
    },
    send(id, text) {
      const socket = sockets.get(id)?.socket, isOpen = socket?.readyState === WebSocket.OPEN;
      if (isOpen) socket.send(text);
      return isOpen;
    },
    receive(id) {
      const events = sockets.get(id)?.events.splice(0) ?? [];
      if (events.at(-1)?.[0] === "close") sockets.delete(id);
      return events;
    },
    disconnect(id) {
      silence(sockets.get(id)?.socket);
      sockets.delete(id);
    },
  };
})();
