"""Ânima do Cristal, as the rest of the program sees it."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.descriptor import Animation, Card, Game, Launch, Option, SceneFactory
from game.engine.text import msg

if TYPE_CHECKING:
    from pygame import Surface

    from game.engine.raster.camera import Camera

MAX_ESSENCE = 999


def _load(launch: Launch) -> SceneFactory:
    from game.anima.scene import AnimaScene
    from game.clearing.clearing import Clearing

    return partial(AnimaScene, launch, launch.shared(Clearing))


def _emblem(side: int) -> "Surface":
    from game.engine.icon import icon

    return icon(side)


def _mascot(camera: "Camera", samples: int) -> Animation:
    from game.anima.entity import Entity
    from game.anima.sprite_painter import SpritePainter

    return partial(Entity(SpritePainter(camera, samples)).light, size=1, is_steady=True)


def _parse_essence(text: str) -> int:
    digits = text.strip()
    is_number = digits.isascii() and digits.isdigit() and len(digits) < 10
    if not is_number or int(digits) > MAX_ESSENCE:
        raise ValueError(f"must be a whole number from 0 to {MAX_ESSENCE}, not {text!r}")
    return int(digits)


_ESSENCE = Option(
    "essence",
    "N",
    f"what coupling grants in Ânima do Cristal, 0 to {MAX_ESSENCE} (default: 8)",
    _parse_essence,
    address_name="essencia",
    refusal=msg(
        "No endereço, “essencia” deve ser um número inteiro de 0 a {most}.", most=MAX_ESSENCE
    ),
)
GAME = Game(
    "anima",
    msg("Ânima do Cristal"),
    _load,
    Card(msg("Acople um cristal vivo à luz e purifique a clareira."), _emblem, _mascot),
    options=(_ESSENCE,),
    about=msg(
        "Uma menina oferece um cristal vivo a uma entidade de luz. Aceite o pacto, escolha um "
        "sigilo e lance seu raio, numa clareira em 3D desenhada polígono a polígono."
    ),
    credits=(msg("Ânima do Cristal segue o desenho de um jogo de mesmo nome, feito em Three.js."),),
)
