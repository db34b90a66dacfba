"""The screen of each phase of a run."""

from collections.abc import Callable

from game.cartas.scenes.fight.screen import FightScreen
from game.cartas.scenes.journey.end import EndScreen
from game.cartas.scenes.journey.event import EventScreen
from game.cartas.scenes.journey.map import MapScreen
from game.cartas.scenes.journey.rest import RestScreen
from game.cartas.scenes.journey.shop import ShopScreen
from game.cartas.scenes.journey.workshop import WorkshopScreen
from game.cartas.scenes.journey.world_arrival import ArrivalScreen
from game.cartas.scenes.mods.screen import ModsScreen
from game.cartas.scenes.reward import RewardScreen
from game.cartas.scenes.shell import MODS, TITLE, CartasShell
from game.cartas.scenes.title import TitleScreen
from game.engine.ui.scene import Scene


def _map(shell: CartasShell) -> Scene:
    if any(event["type"] == "WorldEntered" for event in shell.arrival):
        return ArrivalScreen(shell, shell.arrival)
    return MapScreen(shell)


SCREENS: dict[str, Callable[[CartasShell], Scene]] = {
    TITLE: TitleScreen,
    MODS: ModsScreen,
    "combat": FightScreen,
    "reward": RewardScreen,
    "map": _map,
    "shop": ShopScreen,
    "workshop": WorkshopScreen,
    "rest": RestScreen,
    "event": EventScreen,
    "ended": EndScreen,
}
