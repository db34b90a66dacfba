"""The Arena's small pictures, and avatars. A name from a newer server gets a stand-in."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Rect, Surface

from game.engine.host.picture_caches import registered
from game.engine.raster.color import Color
from game.engine.raster.images import opaque_surface
from game.engine.text import msg_in
from game.jokenghost.art import catalog, pictures
from game.jokenghost.art import palette as p
from game.jokenghost.art.cache import Frames, SurfaceCache
from game.jokenghost.art.catalog import FRAME_BORDER, FRAME_SIZE, HUNTER, RIVALS

DRAWING_SIZE = 16
# Drawings are stored as indices into this list, so it must never be reordered.
# fmt: off
PAINTS: dict[str, Color] = {
    msg_in("color", "fundo"): p.NIGHT[2], msg_in("color", "preto"): p.INK,
    msg_in("color", "chumbo"): p.STONE[3], msg_in("color", "cinza"): p.STONE[5],
    msg_in("color", "branco"): p.WHITE, msg_in("color", "creme"): p.BONE[6],
    msg_in("color", "pêssego"): p.SKIN[6], msg_in("color", "canela"): p.SKIN[4],
    msg_in("color", "marrom"): p.WOOD[3], msg_in("color", "vinho"): p.BLOOD[2],
    msg_in("color", "vermelho"): p.BLOOD[4], msg_in("color", "laranja"): p.EMBER[5],
    msg_in("color", "amarelo"): p.GOLD[6], msg_in("color", "lima"): p.MOSS[6],
    msg_in("color", "verde"): p.MOSS[4], msg_in("color", "petróleo"): p.TEAL[3],
    msg_in("color", "turquesa"): p.TEAL[5], msg_in("color", "celeste"): p.AZURE[6],
    msg_in("color", "azul"): p.AZURE[4], msg_in("color", "anil"): p.NIGHT[4],
    msg_in("color", "roxo"): p.VIOLET[3], msg_in("color", "lilás"): p.VIOLET[6],
    msg_in("color", "magenta"): p.ROSE[4], msg_in("color", "rosa"): p.ROSE[6],
}
# fmt: on
_BEHIND = {"luna": p.TEAL, "bento": p.GOLD, "helga": p.AZURE, "ze": p.MOSS, "sombra": p.ROSE}
# The middle of a standing hunter's face, and the parts of a frame that are never cut.
_FACE = 31, 17
_CORNER, _CREST, _FILLER = 8, 14, 4
_cache = registered(SurfaceCache(4 << 20))


def card(name: str, scale: int, solid: Color | None = None) -> Surface:
    return _badge("cards", catalog.CARDS, name, scale, solid)


def league(name: str, scale: int, solid: Color | None = None) -> Surface:
    return _badge("leagues", catalog.LEAGUES, name, scale, solid)


def emote(name: str, scale: int, solid: Color | None = None) -> Surface:
    return _badge("emotes", catalog.EMOTES, name, scale, solid)


def drawing(paints: Sequence[int], side: int) -> Surface:
    """A new picture from 256 indices into PAINTS, row by row."""
    small = pygame.image.frombytes(bytes(paints), (DRAWING_SIZE, DRAWING_SIZE), "P")
    small.set_palette(list(PAINTS.values()))
    opaque = opaque_surface(small.size)
    opaque.blit(small, (0, 0))
    return pygame.transform.scale(opaque, (side, side))


def avatar(face: str | Sequence[int], frame: str | None, side: int) -> Surface:
    """A hunter's face or a drawing, framed, on a square of exactly that many pixels."""
    shown = face if isinstance(face, str) else bytes(face)
    name = frame if frame in catalog.FRAMES else catalog.FRAMES[0]

    def make() -> Frames:
        scale = max(1, round(side / FRAME_SIZE - 0.1))
        inner = max(1, side - 2 * FRAME_BORDER * scale)
        image = opaque_surface((side, side), p.INK)
        picture = _face(shown, inner) if isinstance(shown, str) else drawing(shown, inner)
        image.blit(picture, (FRAME_BORDER * scale, FRAME_BORDER * scale))
        _surround(image, _badge("frames", catalog.FRAMES, name, scale), scale)
        return (image,)

    return _cache.made((shown, name, side), make)[0]


def _badge(
    sheet: str, names: tuple[str, ...], name: str | None, scale: int, solid: Color | None = None
) -> Surface:
    if name not in names:
        return pictures.icon("question", 2 * scale, solid)
    return pictures.cells(sheet, names.index(name), 1, scale, solid=solid)[0]


def _face(name: str, side: int) -> Surface:
    """From the portrait at even scales, and otherwise from the sprite, which is half as fine."""
    name = name if name in RIVALS else HUNTER
    image = opaque_surface((side, side), _BEHIND.get(name, p.NIGHT)[3])
    scale = max(1, ceil(side / 32 - 0.2))
    if scale % 2:
        corner = [side // 2 - middle * scale for middle in _FACE]
        image.blit(pictures.frames(name, "idle", scale)[0], corner)
    else:
        portrait = pictures.portrait(name, scale // 2)
        spare = side - portrait.width
        image.blit(portrait, (spare // 2, max(spare, spare // 2)))
    return image


def _surround(image: Surface, frame: Surface, scale: int) -> None:
    """Draws the frame around a square of any size, by repeating the plain parts of its sides."""
    side, whole, corner, filler = image.width, frame.width, _CORNER * scale, _FILLER * scale
    ends = (0, 0), (side - corner, whole - corner)
    for place, source in ends:
        for along in range(corner, side - corner, filler):
            image.blit(frame, (along, place), Rect(corner, source, filler, corner))
            image.blit(frame, (place, along), Rect(source, corner, corner, filler))
    crest = Rect((whole - _CREST * scale) // 2, 0, _CREST * scale, corner)
    image.blit(frame, ((side - crest.w) // 2, 0), crest)
    for x, left in ends:
        for y, top in ends:
            image.blit(frame, (x, y), Rect(left, top, corner, corner))
