"""Serving a build on loopback."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.shell import ToolError, say


@contextmanager
def serving(folder: Path, port: int = 0, headers: Mapping[str, str] | None = None) -> Iterator[str]:
    """Yields the folder's address."""

    class Handler(SimpleHTTPRequestHandler):
        # Windows takes these from its registry, where they are often wrong.
        extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

        def __init__(self, *arguments: Any) -> None:
            with suppress(ConnectionError):
                super().__init__(*arguments, directory=str(folder))

        def end_headers(self) -> None:
            for name, value in {"Cache-Control": "no-cache", **(headers or {})}.items():
                self.send_header(name, value)
            super().end_headers()

        def log_message(self, format: str, *arguments: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        # A page asks for all its files at once, and a refused connection waits a second.
        request_queue_size = 64

    try:
        server = Server(("127.0.0.1", port), Handler)
    except OSError as error:
        raise ToolError(f"can't listen on port {port}: {error.strerror}") from error
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def serve_until_interrupted(folder: Path, port: int) -> None:
    with serving(folder, port) as address, suppress(KeyboardInterrupt):
        say(f"Serving build/{folder.name} at {address} (Ctrl+C stops it)")
        while not threading.Event().wait(1):
            pass
