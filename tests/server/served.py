import httpx

from game.jokenghost.arena.rules.match import deadline
from game.jokenghost.arena.rules.state import CARDS_PHASE, OVER, WEAPONS_PHASE
from game.server.clock import wall_clock
from game.server.runner import Server
from game.server.settings import Settings
from tests.steady import PATIENCE_SECONDS


class Served(Server):
    """A real server in a thread of the test, and a client of it."""

    def __init__(self, database_url, clock=wall_clock, **settings):
        super().__init__(Settings(database_url, **{"port": 0, "rate": 0, **settings}), clock)
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.http = client_of(self)

    def nudge(self):
        """Moves a manual clock on by a second of a match, unless that could cost anyone a turn.

        It stands while a player may choose, and from a deadline until the next phase is stored.
        """
        for live in list(self.app.state.arena.matches.loaded.values()):
            state = live.state
            phases = {fight.phase for fight in state.fights} - {OVER}
            is_choosing = phases & {CARDS_PHASE, WEAPONS_PHASE}
            if phases and not is_choosing and live.clock.now() < deadline(state):
                self.services.clock.advance(1000 // self.services.settings.arena_speed)

    def stop(self):
        self.http.close()
        super().stop()


def client_of(server):
    # With no TLS to check, loading the certificates would be most of a short test.
    return httpx.Client(
        base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
    )


def refusal(reply):
    """The status and code of a reply, which must be a problem."""
    assert reply.headers["Content-Type"] == "application/problem+json", reply.text
    assert reply.json()["status"] == reply.status_code
    return reply.status_code, reply.json()["code"]
