"""The screen of each phase of a run."""

from collections.abc import Callable

from game.cartas.scenes.fight.screen import FightScreen
from game.cartas.scenes.kit.screen import Screen
from game.cartas.scenes.plain import PlainScreen
from game.cartas.scenes.reward import RewardScreen
from game.cartas.scenes.shell import TITLE, Shell
from game.cartas.scenes.title import TitleScreen

SCREENS: dict[str, Callable[[Shell], Screen]] = {
    TITLE: TitleScreen,
    "combat": FightScreen,
    "reward": RewardScreen,
    "map": PlainScreen,
    "shop": PlainScreen,
    "workshop": PlainScreen,
    "rest": PlainScreen,
    "ended": PlainScreen,
}
