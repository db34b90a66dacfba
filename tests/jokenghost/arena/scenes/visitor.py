"""Playing the Arena's screens against a real server, whose clock waits for every choice."""

import time

from tests.jokenghost.scenes.player import SIDEWAYS, Player
from tests.steady import PATIENCE_SECONDS

SPEED = 20


def patiently(explain=str):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        yield
    raise TimeoutError(explain())


class Visitor(Player):
    def __init__(self, address, viewport=SIDEWAYS, storage=None, host=None):
        super().__init__(viewport, storage=storage, host=host)
        self.host.server = address

    def until(self, words):
        """Waits for a button with that key, or for those words."""
        for _ in patiently(lambda: f"no {words!r} in:\n{self.text}"):
            self.breathe()
            if words in self.buttons or words in self.text:
                break
        self.wait(0.6)
        return self

    def breathe(self):
        time.sleep(0.003)
        self.wait(0.01, frames=1)

    def sign_up(self, name):
        self.press("Arena")
        self.until("Basta um nome").write(name)
        self.until("Perfil criado").press("done")
        return self.until("Online: ")

    def choose(self, weapon):
        """Passes the cards or plays that weapon, if asked to."""
        self.breathe()
        for key in ("card0", f"weapon{weapon}"):
            if key in self.buttons and "Feito!" not in self.text:
                self.wait(0.6, frames=1)
                if key in self.buttons:
                    self.tap(key, wait=0)
                return

    @property
    def has_result(self):
        return "Voltar" in self.buttons


def play_out(server, *players, until=bool):
    """Each plays their own weapon: the first one's beats the second's."""
    for _ in patiently(lambda: [player.text for player in players]):
        for player, weapon in zip(players, (1, 3, 2), strict=False):
            player.choose(weapon)
        if until() or all(player.has_result for player in players):
            return
        server.nudge()
