"""Cartas, as the rest of the program sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.engine.descriptor import Card, Command, Game, Launch, Option, SceneFactory
from game.engine.text import msg

if TYPE_CHECKING:
    from pathlib import Path

    from pygame import Surface

    from game.engine.host.stored_keys import StoredKeys


def _load(launch: Launch) -> SceneFactory:
    from game.cartas.start import prepare
    from game.clearing.clearing import Clearing

    return prepare(launch, launch.shared(Clearing))


def _emblem(side: int) -> "Surface":
    from game.cartas.art.emblem import emblem

    return emblem(side)


def _stored_keys() -> "StoredKeys":
    from game.cartas.backup_parts import EXPORTS, PARTS

    return PARTS, EXPORTS


def _package_folder(text: str) -> "Path":
    from game.cartas.commands.check import package_folder

    return package_folder(text)


def _check_options(options: Mapping[str, Any]) -> None:
    from game.cartas.commands.check import check_playable

    if "content" in options:
        check_playable(options["content"], options.get("server"))


GAME = Game(
    "cartas",
    "Cartas",
    _load,
    Card(msg("Monte um baralho e defenda a clareira, carta a carta."), _emblem),
    options=(
        Option(
            "content",
            "DIR",
            "a package of content to play in place of the game's own",
            _package_folder,
        ),
    ),
    check_options=_check_options,
    commands=tuple(
        Command(name, purpose, f"game.cartas.commands.{name}", is_nested=True)
        for name, purpose in {
            "new": "write a small mod that works",
            "check": "validate a package of content, and name each error",
            "simulate": "have the bots play some content, and report win and pick rates",
            "pack": "check a mod, and write it as one zip",
            "schemas": "write the JSON Schemas of a mod's files",
        }.items()
    ),
    desktop_only=("game.cartas.commands", "game.cartas.simulator"),
    stored_keys=_stored_keys,
    about=msg(
        "Escolha um herói e atravesse três mundos do folclore brasileiro. Itens modificadores "
        "refazem suas cartas por dentro, e nenhum baralho termina como começou."
    ),
    credits=(msg("O motor de Cartas segue uma página do manual do HeroScript, de GuiMayer."),),
    files=("cartas", "cartas-art", "music"),
)
