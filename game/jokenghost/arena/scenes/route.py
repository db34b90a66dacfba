"""Which screen the player is on. Outside Treino, the server says where they are."""

from collections.abc import Callable

from game.engine.ui.scene import Scene
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.local_match import LESSON, TWO_PLAYERS
from game.jokenghost.arena.scenes.connect import ConnectScreen
from game.jokenghost.arena.scenes.fight.king import KingScreen
from game.jokenghost.arena.scenes.fight.lesson import LessonScreen
from game.jokenghost.arena.scenes.fight.screen import FightScreen
from game.jokenghost.arena.scenes.fight.teams import BossScreen, PairsScreen
from game.jokenghost.arena.scenes.fight.tournament import TournamentScreen
from game.jokenghost.arena.scenes.fight.two_players import TwoPlayersScreen
from game.jokenghost.arena.scenes.lobby import LobbyScreen
from game.jokenghost.arena.scenes.match_result import MatchResultScreen
from game.jokenghost.arena.scenes.queue import QueueScreen
from game.jokenghost.arena.scenes.room import RoomScreen, WatchRoomScreen
from game.jokenghost.arena.scenes.sign_in import SignInScreen
from game.jokenghost.arena.scenes.training import TrainingScreen
from game.jokenghost.scenes.shell import JokenGhostShell

Maker = Callable[[Client], Scene]
_FIGHTS: dict[str, Maker] = {
    "duplas": PairsScreen,
    "chefe": BossScreen,
    "torneio": TournamentScreen,
    "rei": KingScreen,
}
_PLACES: dict[str, Maker] = {"queue": QueueScreen, "room": RoomScreen}
_TRAININGS: dict[str, Maker] = {LESSON: LessonScreen, TWO_PLAYERS: TwoPlayersScreen}


def enter(shell: JokenGhostShell, dialog: str | None = None) -> None:
    client = Client(shell, screen_for)
    client.wanted_dialog = dialog
    if dialog is None:
        client.resume()
    shell.show(screen_for(client)(client))


def screen_for(client: Client) -> Maker:
    if training := client.training.match:
        return _screen_of(training, _TRAININGS.get(training.host.setup.kind))
    if client.training.is_menu_open:
        return TrainingScreen
    if client.is_closed_for_good or not client.has_greeted_server:
        return ConnectScreen
    if client.player is None:
        return SignInScreen
    if client.server_match:
        return _screen_of(client.server_match)
    if client.spectator.room:
        return WatchRoomScreen
    return _PLACES.get(client.place["at"], LobbyScreen)


def _screen_of(match: Match, special: Maker | None = None) -> Maker:
    if match.is_played_out:
        return MatchResultScreen
    return special or _FIGHTS.get(match.mode, FightScreen)
