"""The games that come with Clareira, in the hub's order. To add one, list its descriptor here."""

import re
import sys
from importlib import import_module
from pathlib import Path

from game.engine.descriptor import HUB, Game, Games, import_games

DESCRIPTORS = (
    "game.hub.descriptor",
    "game.anima.descriptor",
    "game.jokenghost.descriptor",
    "game.cartas.descriptor",
)
BUILT_IN = import_games(DESCRIPTORS)
"""With the hub."""
GAMES = {name: game for name, game in BUILT_IN.items() if name != HUB}


def import_game_file(file: Path) -> Games:
    """A game in one Python file that defines `GAME`. Raises ValueError for any other file."""
    if not file.is_file():
        raise ValueError(f"{file}: there is no such file")
    if not (file.suffix == ".py" and file.stem.isidentifier()):
        rule = "with no spaces or hyphens, since Python imports it"
        raise ValueError(f"{file} needs a name such as my_game.py, {rule}")
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    module = import_module(file.stem)
    if Path(getattr(module, "__file__", None) or "").resolve() != file.resolve():
        raise ValueError(f"{file} has the name of another Python module: rename it")
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        raise ValueError(f"{file} has no descriptor: add GAME = Game(...)")
    if not re.fullmatch("[a-z]+", game.id) or game.id == HUB:
        raise ValueError(f"the id in {file} must be letters from a to z, not {game.id!r}")
    return {game.id: game}
