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
    from game.cartas.art.hub_icon import emblem

    return emblem(side)


def _stored_keys() -> "StoredKeys":
    from game.cartas.backup_parts import EXPORTS, PARTS

    return PARTS, EXPORTS


def _package_folder(text: str) -> "Path":
    from game.cartas.cli.check import package_folder

    return package_folder(text)


def _check_options(options: Mapping[str, Any]) -> None:
    from game.cartas.cli.check import check_playable

    check_playable(options)


def _deck(text: str) -> list[str]:
    from game.cartas.authoring.single_fight import parse_deck

    return parse_deck(text)


def _pack_content(folder: "Path") -> bytes:
    from game.cartas.cli.pack import page_content

    return page_content(folder)


GAME = Game(
    "cartas",
    "Cartas",
    _load,
    Card(msg("Monte um baralho e defenda a clareira, carta a carta."), _emblem),
    options=(
        Option(
            "content",
            "DIR",
            "a mod's folder or zip to play, which is read again whenever a file is saved",
            _package_folder,
        ),
        Option("encounter", "ID", "open this fight at once, and save nothing", str),
        Option("deck", "LIST", "play with these cards, as in strike*4,guard,sting+keen_eye", _deck),
        Option("hero", "ID", "play as this hero, and save nothing", str),
    ),
    check_options=_check_options,
    commands=tuple(
        Command(name, purpose, f"game.cartas.cli.{name}", is_nested=True)
        for name, purpose in {
            "new": "write a small mod that works",
            "check": "validate a package of content, and name each error",
            "simulate": "have the bots play some content, and report win and pick rates",
            "pack": "check a mod, and write it as one zip",
            "schemas": "write the JSON Schemas of a mod's files",
        }.items()
    ),
    pack_content=_pack_content,
    desktop_only=("game.cartas.authoring", "game.cartas.cli", "game.cartas.simulator"),
    stored_keys=_stored_keys,
    about=msg(
        "Escolha um herói e atravesse três mundos do folclore brasileiro. Itens modificadores "
        "refazem suas cartas por dentro, e nenhum baralho termina como começou."
    ),
    credits=(msg("O motor de Cartas segue uma página do manual do HeroScript, de GuiMayer."),),
    files=("cartas", "cartas-art", "music"),
)
