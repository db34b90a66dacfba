"""The games, and the options that they start with. A game's modules load when it is chosen."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

MAX_ESSENCE = 999
HUB = "hub"


class Options(NamedTuple):
    """`game` may be HUB. `essence` replaces what coupling grants in Ânima do Cristal.

    `content` is a package for Cartas to play in place of its own.
    """

    game: str = HUB
    essence: int | None = None
    server: str | None = None
    room: str | None = None
    content: Path | None = None


class Game(NamedTuple):
    """`packages` hold its code, each after those that it imports."""

    title: str
    blurb: str
    packages: tuple[str, ...]


# Each is named after its package.
GAMES = {
    "anima": Game(
        "Ânima do Cristal", "Acople um cristal vivo à luz e purifique a clareira.", ("anima",)
    ),
    "jokenghost": Game(
        "JokenGhost",
        "Cace monstros em um RPG de pedra, papel e tesoura.",
        (
            "engine.core",
            "engine.audio",
            *(f"jokenghost.{name}" for name in ("rules", "content", "saves", "art", "scenes")),
        ),
    ),
    "cartas": Game(
        "Cartas",
        "Monte um baralho e defenda a clareira, carta a carta.",
        (
            "engine.core",
            "engine.audio",
            *(f"cartas.{name}" for name in ("engine", "session", "links", "art", "scenes")),
        ),
    ),
}


def packed(*names: str) -> list[str]:
    """Those of these games, or the hub, that this build has. A page may hold one game alone."""
    return [name for name in names if find_spec(f"game.{name}")]


# Imported first, since the first module of these packages would bring all the others at once.
_FOUNDATIONS = {
    "engine.audio": ("score", "instruments", "parser", "performance"),
    "cartas.engine": ("formats", "content", "composer", "battle", "commands", "views"),
    "cartas.scenes": ("kit.prose", "cards.frame", "kit.form", "kit.screen"),
}


def loading(name: str) -> Iterator[None]:
    """Import a game a module at a step: all at once would freeze a page for half a second."""
    root = Path(__file__).parent
    for package in GAMES[name].packages:
        for module in _FOUNDATIONS.get(package, ()):
            import_module(f"game.{package}.{module}")
            yield
        files = root.joinpath(*package.split(".")).rglob("[a-z]*.py")
        for file in sorted(files):
            import_module(".".join(("game", *file.relative_to(root).with_suffix("").parts)))
            yield


def title_of(name: str) -> str:
    return GAMES[name].title if name in GAMES else "Clareira"


def parse_essence(text: str) -> int:
    digits = text.strip()
    is_number = digits.isascii() and digits.isdigit() and len(digits) < 10
    if not is_number or int(digits) > MAX_ESSENCE:
        raise ValueError(f"must be a whole number from 0 to {MAX_ESSENCE}, not {text!r}")
    return int(digits)
