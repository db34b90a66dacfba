"""The games, and the options that they start with. A game's modules load when it is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.host.base import Host
    from game.ui.scene import Scene, SceneStack

MAX_ESSENCE = 999
DEFAULT_GAME = "anima"


class Options(NamedTuple):
    """`essence` replaces what coupling grants in Ânima do Cristal."""

    game: str = DEFAULT_GAME
    essence: int | None = None


class Game(NamedTuple):
    title: str
    first_scene: Callable[["Host", "SceneStack", Options], "Scene"]


def _anima(host: "Host", stack: "SceneStack", options: Options) -> "Scene":
    from game.anima.scene import AnimaScene

    return AnimaScene(options.essence)


def _jokenghost(host: "Host", stack: "SceneStack", options: Options) -> "Scene":
    from game.jokenghost.start import first_scene

    return first_scene(host, stack, stack.pop)


GAMES = {"anima": Game("Ânima do Cristal", _anima), "jokenghost": Game("JokenGhost", _jokenghost)}


def parse_essence(text: str) -> int:
    digits = text.strip()
    if (
        not (digits.isascii() and digits.isdigit() and len(digits) < 10)
        or int(digits) > MAX_ESSENCE
    ):
        raise ValueError(f"must be a whole number from 0 to {MAX_ESSENCE}, not {text!r}")
    return int(digits)
