import httpx

from game.server.clock import wall_clock
from game.server.runner import Server
from game.server.settings import Settings


class Served(Server):
    """A real server in a thread of the test, and a client of it."""

    def __init__(self, database_url, clock=wall_clock, **settings):
        super().__init__(Settings(database_url, **{"port": 0, "rate": 0, **settings}), clock)
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.http = client_of(self)

    def stop(self):
        self.http.close()
        super().stop()


def client_of(server):
    # With no TLS to check, loading the certificates would be most of a short test.
    return httpx.Client(base_url=server.url, timeout=120, trust_env=False, verify=False)


def refusal(reply):
    """The status and code of a reply, which must be a problem."""
    assert reply.headers["Content-Type"] == "application/problem+json", reply.text
    assert reply.json()["status"] == reply.status_code
    return reply.status_code, reply.json()["code"]
