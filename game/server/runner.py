"""The application on a socket, in a thread with an event loop of its own."""

import socket
import sys
import threading
from functools import partial
from typing import Any

import uvicorn

from game.server import health
from game.server.app import create_app
from game.server.clock import Clock, wall_clock
from game.server.connections import ConnectionLimit, HttpConnection, WebSocketConnection
from game.server.database import UNAVAILABLE
from game.server.json_limits import MAX_BODY
from game.server.operator_errors import ServerError
from game.server.schema import open_database, unusable
from game.server.services import Services
from game.server.settings import Settings

_BACKLOG = 2048
_UNREAD_MS = 60_000


class Server:
    """The constructor returns once the server is answering. Raises ServerError."""

    def __init__(self, settings: Settings, clock: Clock = wall_clock) -> None:
        # The port first: a second server, started by mistake, must not migrate under the first.
        self._socket = _listen(settings.host, settings.port)
        self.port: int = self._socket.getsockname()[1]
        try:
            database = open_database(settings.database_url, checks_integrity=True)
            self.services = Services(settings, database, clock)
        except ServerError:
            self._socket.close()
            raise
        try:
            self._start()
        except UNAVAILABLE as error:
            self._release()
            raise unusable(database, error) from error
        except ServerError:
            self._release()
            raise

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """Lets the requests in hand finish."""
        self._uvicorn.should_exit = True
        self._thread.join()
        self._release()

    def _start(self) -> None:
        # Probed here, so that a full disk or a damaged table is a one-line error, not a traceback.
        with self.services.database.writing() as connection:
            health.read_probe(connection)
            health.write_probe(connection)
        self.app = create_app(self.services)
        http: Any = partial(HttpConnection, ConnectionLimit())
        config = uvicorn.Config(
            self.app,
            lifespan="on",
            loop=event_loop(sys.platform),
            http=http,
            ws=WebSocketConnection,
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            backlog=_BACKLOG,
            # Longer than a proxy's, which would otherwise send a request down a closing connection.
            timeout_keep_alive=125,
            timeout_graceful_shutdown=5,
            ws_max_size=MAX_BODY,
            ws_ping_interval=10,
            ws_ping_timeout=10,
            # A compressor for each socket would take more memory than all the rest.
            ws_per_message_deflate=False,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._uvicorn.run, args=([self._socket],), name="server", daemon=True
        )
        self._thread.start()
        while not self._uvicorn.started:
            self._thread.join(0.005)
            if not self.is_running:
                raise ServerError("the server failed to start")

    def _release(self) -> None:
        self._socket.close()
        self.services.database.close()


def event_loop(platform: str) -> str:
    """Windows' default loop stops accepting for good after one reset (CPython's bug 93821).

    Its other loop holds only 512 sockets.
    """
    return "winloop:new_event_loop" if platform == "win32" else "auto"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise ServerError(f"can't listen on {host}, port {port}: {cause}") from error
    # Inherited by each connection. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Closing waits for unsent data, and so for ever on a client that has stopped reading.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MS)
    return listener
