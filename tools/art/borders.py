"""The frames around avatars: a moulding, a motif along it, and ornaments."""

from itertools import product
from typing import NamedTuple

from game.engine.raster.pixel_art import Pixels, outlined
from game.jokenghost.art.catalog import FRAME_BORDER, FRAME_SIZE
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    GOLD,
    MOSS,
    NIGHT,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.pixels import PALETTE, cropped, moved, stamp


class _Design(NamedTuple):
    """`motif` repeats along every side, with its first row outermost. `crest` tops the frame."""

    ramp: Ramp
    motif: str = ""
    corner: str = ""
    crest: str = ""


_GEM = ".{0}{0}. {0}w{0}{1} {0}{0}{1}{1} .{1}{1}."
_DESIGNS = {
    "simples": _Design(NIGHT),
    "madeira": _Design(WOOD, "BBB..... ....BB..", "ssss swSS sSSd SSdd"),
    "ossos": _Design(BONE, "w#.....# w#wwww.#", ".wwww. wwwwwi w#ww#i w#ww#i .wwii. .w.i.."),
    "espinhos": _Design(
        MOSS, "i..GG. .GG..g", ".rrR. rRmrR rmrmR RrmRR .RRm.", ".i...i. ggGrGgg .GGRGG."
    ),
    "chamas": _Design(
        BLOOD, "y..o yoyo", "..y... .yoy.o oywyoo oywwyo .oyyo.", "...y... o.yoy.o oyywyyo .oyyyo."
    ),
    "espectral": _Design(TEAL, "tw...... ....wt..", ".www. wwwww w#w#w wwwww wwwwt w.w.t"),
    "prata": _Design(STONE, "wsss sSSS", _GEM.format("s", "S")),
    "ouro": _Design(
        GOLD, "yyyw yYyY", _GEM.format("r", "R"), "...y... ..ywy.. yyyyyyy .yyyyY. .yY.yY."
    ),
    "platina": _Design(
        AZURE,
        "waaw AwwA",
        "..w.. .wwa. wwaaA .aaA. ..A..",
        "ww...w...ww .www.a.www. ..swaaAws.. .....A.....",
    ),
    "lenda": _Design(
        VIOLET,
        "yyyy vPvV",
        "y.yy.y .yPPy. yPwPPy yPPPPy .yPPy. y.yy.y",
        "w...w...w yy.yyy.yy yyyyPyyyy yyyyyyyyY",
    ),
}


def border(name: str) -> Pixels:
    ramp, motif, corner, crest = _DESIGNS[name]
    last, rows = FRAME_SIZE - 1, motif.split()
    picture: Pixels = {}
    for x, y in product(range(FRAME_SIZE), repeat=2):
        depth = min(x, y, last - x, last - y)
        is_corner = x in (0, last) and y in (0, last)
        if depth < FRAME_BORDER and not is_corner:
            is_lit = depth in (x, y)
            picture[x, y] = ramp[(0, 4 + is_lit, 3 + is_lit, 0)[depth]]
            if 0 < depth <= len(rows):
                row, along = rows[depth - 1], x if depth in (y, last - y) else y
                picture |= moved(stamp(row[along % len(row)]), x, y)
    if corner:
        piece = stamp(corner)
        left, top = (1 - min(axis) for axis in zip(*piece, strict=True))
        right, bottom = (last - 1 - max(axis) for axis in zip(*piece, strict=True))
        for place in product((left, right), (top, bottom)):
            picture |= outlined(moved(piece, *place), PALETTE)
    if crest:
        picture |= outlined(moved(stamp(crest), FRAME_SIZE // 2, len(crest.split()) // 2), PALETTE)
    return cropped(picture, FRAME_SIZE, FRAME_SIZE)
