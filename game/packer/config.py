"""What a page holds, and how it starts."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.engine.assets import assets_folder
from game.engine.descriptor import Games, Option, import_games
from game.engine.host.server_address import parse_server
from game.engine.text import languages
from game.games import BUILT_IN, DESCRIPTORS, GAMES, import_game_file
from game.packer import PackError


class PageConfig(NamedTuple):
    # The modules that describe the page's games.
    descriptors: tuple[str, ...] = DESCRIPTORS
    # Values for the options that the page's address leaves out.
    defaults: Mapping[str, str] = {}
    # Not among the defaults, so that no link can send a player to another server.
    server: str = ""
    # The folders in which modules are found.
    code: tuple[Path, ...] = (Path(__file__).parents[2],)
    # The folder with assets/, main.py and LICENSE.
    data: Path = assets_folder().parent
    # The zip of a mod to build in, by game.
    mods: Mapping[str, bytes] = {}

    @property
    def games(self) -> Games:
        return import_games(self.descriptors)


def address_options() -> list[Option]:
    """The options that a build can fix, since itch.io passes no address to the page."""
    language = Option("idioma", "CODE", "the language to start in", languages.parse_code, "idioma")
    own = (option for game in GAMES.values() for option in game.options if option.address_name)
    return [*own, language]


def page_config(settings: Mapping[str, str]) -> PageConfig:
    """From a build's settings: GAME, SERVER, CONTENT, and the `address_options` in capitals."""
    config, defaults = PageConfig(), {}
    try:
        for option in address_options():
            if (name := option.name.upper()) in settings:
                defaults[str(option.address_name)] = str(option.parse(settings[name]))
        if (name := "SERVER") in settings:
            config = config._replace(server=parse_server(settings[name]))
        if (name := "GAME") in settings:
            config = _of_one_game(config, settings[name])
            defaults["jogo"] = next(iter(config.games))
        if (name := "CONTENT") in settings:
            config = config._replace(mods=_packed_mods(config.games, Path(settings[name])))
    except ValueError as error:
        raise PackError(f"{name} {error}") from error
    return config._replace(defaults=defaults)


def _packed_mods(games: Games, path: Path) -> dict[str, bytes]:
    packers = {game.id: game.pack_content for game in games.values() if game.pack_content}
    if not packers:
        raise ValueError("is a mod of Cartas, which this page doesn't hold")
    try:
        return {game: pack(path) for game, pack in packers.items()}
    except ValueError as error:
        raise ValueError(f"can't be played:\n{error}") from error


def _of_one_game(config: PageConfig, game: str) -> PageConfig:
    if game in GAMES:
        return config._replace(descriptors=(DESCRIPTORS[list(BUILT_IN).index(game)],))
    if not game.endswith(".py"):
        raise ValueError(f"must be one of {', '.join(GAMES)}, or a Python file, not {game!r}")
    import_game_file(file := Path(game))
    return config._replace(descriptors=(file.stem,), code=(*config.code, file.resolve().parent))
