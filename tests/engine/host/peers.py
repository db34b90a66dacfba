"""Small servers on loopback, for each host's network to talk to."""

import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


@contextmanager
def http_peer():
    """Answers a POST with its body in capitals, and never answers at /mute."""
    released = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            if self.path == "/mute":
                released.wait(60)
                return
            answer = body.upper().encode()
            self.send_response(int(self.path[1:]))
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Type", self.headers["Content-Type"])
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        released.set()
        server.shutdown()


@contextmanager
def socket_peer():
    """Echoes in capitals, and hangs up with 4001 on "tchau". Also yields the codes it was sent."""
    codes = []

    def echo(peer):
        with suppress(ConnectionClosed):
            while (text := peer.recv()) != "tchau":
                peer.send(text.upper())
            peer.close(4001)
        codes.append(peer.close_code)

    with serve(echo, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}", codes


def eventually(look):
    for _ in range(6000):
        if found := look():
            return found
        time.sleep(0.005)
    raise AssertionError("it never happened")
