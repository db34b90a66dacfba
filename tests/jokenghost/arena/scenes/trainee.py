"""Playing Treino's screens with no window and no server."""

from game.jokenghost.arena.rules.views import legal
from tests.jokenghost.arena.scenes.stand_in import Puppet
from tests.jokenghost.scenes.player import UPRIGHT


def trainee(viewport=UPRIGHT, storage=None):
    """At Treino's menu, on a device that knows no server."""
    player = Puppet(viewport, server=None, storage=storage).enter()
    player.press("training")
    return player


def reloaded(player):
    """The same device after a reload, once the Arena has opened by itself."""
    player = Puppet(player.host.viewport, server=None, storage=player.host.storage)
    for _ in range(200):
        if hasattr(player.scene, "client"):
            break
        player.wait(0, frames=1)
    player.wait(0.6)
    return player


def until(player, *keys):
    """Lets time pass until one of those buttons is on show, and returns its key."""
    for _ in range(600):
        if found := [key for key in keys if key in player.buttons]:
            return found[0]
        player.wait(0.25, frames=1)
    raise AssertionError(f"no {keys} in:\n{player.text}")


def choose(player, key):
    """Waits for the button, and presses it once it has settled."""
    until(player, key)
    player.wait(0.6, frames=1)
    player.tap(key, wait=0.05)


def play_to_the_end(player):
    """Plays the first thing allowed, straight on the match: only the result's screen matters."""
    client = player.scene.client
    match = client.match
    match.pace = 20
    for _ in range(3000):
        if "again" in player.buttons:
            return
        if match.next_seat is not None:
            match.hand_over()
        if commands := legal(match.view):
            client.play(commands[0])
        player.wait(0.25, frames=1)
    raise AssertionError(player.text)
