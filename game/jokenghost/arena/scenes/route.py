"""Which screen the player is on. The server says where they are, and this follows."""

from collections.abc import Callable

from game.engine.ui.scene import Scene
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.connection import State
from game.jokenghost.arena.scenes.fight.king import KingScreen
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.fight.teams import BossScreen, PairsScreen
from game.jokenghost.arena.scenes.fight.tournament import TournamentScreen
from game.jokenghost.arena.scenes.lobby import LobbyScreen
from game.jokenghost.arena.scenes.queue import QueueScreen
from game.jokenghost.arena.scenes.room import RoomScreen
from game.jokenghost.arena.scenes.sign_in import ConnectScreen, SignInScreen
from game.jokenghost.arena.scenes.verdict import VerdictScreen
from game.jokenghost.scenes.shell import JokenGhostShell

Maker = Callable[[Client], Scene]
_FIGHTS: dict[str, Maker] = {
    "duplas": PairsScreen,
    "chefe": BossScreen,
    "torneio": TournamentScreen,
    "rei": KingScreen,
}
_PLACES: dict[str, Maker] = {"queue": QueueScreen, "room": RoomScreen}


def enter(shell: JokenGhostShell, dialog: str | None = None) -> None:
    client = Client(shell, screen_for)
    client.wanted_dialog = dialog
    shell.show(ConnectScreen(client))


def screen_for(client: Client) -> Maker:
    if client.connection.state in (State.OUTDATED, State.ELSEWHERE) or not client.has_met_server:
        return ConnectScreen
    if client.player is None:
        return SignInScreen
    if match := client.match:
        return VerdictScreen if match.is_played_out else _FIGHTS.get(match.mode, FightScreen)
    return _PLACES.get(client.place["at"], LobbyScreen)
