"""The backdrops and platforms."""

from game.jokenghost.art.catalog import BACKDROP_SIZE, PLATFORMS
from tools.art.pixels import png
from tools.art.scenery import arena, indoors, land, outdoors
from tools.art.scenery.canvas import Canvas

_PAINTERS = {
    "floresta": outdoors.floresta,
    "patio": outdoors.patio,
    "interior": indoors.interior,
    "camara": indoors.camara,
    "cemiterio": outdoors.cemiterio,
    "catacumbas": indoors.catacumbas,
    "torre": indoors.torre,
    "portal": outdoors.portal,
    "cripta": indoors.cripta,
    "arena": arena.arena,
    "menu": outdoors.menu,
    "mapa": land.mapa,
}


def backdrop_png(name: str) -> bytes:
    canvas = Canvas(BACKDROP_SIZE, BACKDROP_SIZE, seed=sum(name.encode()))
    _PAINTERS[name](canvas)
    return png(canvas.width, canvas.height, canvas.indexes())


def platforms_png(size: tuple[int, int]) -> bytes:
    width, height = size
    canvas = Canvas(width * len(PLATFORMS), height)
    for i, stage in enumerate(PLATFORMS):
        land.platform(canvas, stage, i * width, width)
    return png(canvas.width, canvas.height, canvas.indexes())
