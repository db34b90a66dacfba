"""The leagues' badges, which differ in shape as well as in metal, and the emotes."""

from math import pi

from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.pixel_art import Pixels, outlined
from game.engine.raster.solids import circle
from game.jokenghost.art.catalog import BADGE_SIZE
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    GOLD,
    NIGHT,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
)
from tools.art.cards import wing
from tools.art.model import Model, detail, group
from tools.art.pixels import PALETTE, moved, stamp
from tools.art.posing import NUDGE, shot
from tools.art.shapes import egg, hoop, robe, sheet, slab, star, tube

_SHIELD = (-20, 20), (0, 25), (20, 20), (19, -4), (12, -18), (0, -27), (-12, -18), (-19, -4)
_CROWN = (-20, -14), (20, -14), (25, 17), (11, 4), (0, 24), (-11, 4), (-25, 17)


def league(name: str) -> Model:
    match name:
        case "bronze":
            strip = sheet(AZURE[4], (6, 2), (22, 30), (8, 30), (-6, 6), z=-6)
            ribbon = strip + sheet(STONE[7], (2, 5), (17, 30), (13, 30), (-1, 6), z=-5)
            disc = slab(WOOD[5], 3, *circle(16, 16)) + hoop(WOOD[4], 16, 2.6)
            return ribbon.paired() + (disc + sheet(WOOD[7], *star(12, 5, 5), z=3)).at(0, -10)
        case "prata":
            inner = slab(STONE[5], 4, *_SHIELD).scaled(0.74).at(0, 0, 3)
            chevron = sheet(STONE[7], (0, -10), (10, -1), (10, 6), (0, -3), z=5).paired().glowing()
            return group(slab(STONE[7], 4, *_SHIELD), inner, chevron.at(0, -4), chevron.at(0, 8))
        case "ouro":
            inner = slab(GOLD[7], 3, *star(18, 9, 5)).at(0, 0, 4)
            return slab(GOLD[5], 4, *star(31, 17, 5)) + inner + egg(BLOOD[5], (0, 0, 7), 5)
        case "platina":
            facets = (
                sheet(TEAL[tone], (0, 4), (0, y), (x, 6), z=4).glowing()
                for tone, x, y in ((7, -15, 24), (6, 15, 24), (5, -15, -26), (4, 15, -26))
            )
            return group(wing(STONE[7]).scaled(0.8).at(10, 0, -8).paired(), *facets)
    pearls = (egg(GOLD[7], (x, y, 3), 3.6) for x, y in _CROWN[2::2])
    return group(
        sheet(VIOLET[4], *star(31, 22, 10), z=-8).glowing(),
        slab(GOLD[6], 4, *_CROWN).scaled(0.9),
        group(*pearls).scaled(0.9),
        tube(GOLD[4], (-18, -13, 4, 3), (18, -13, 4, 3)),
        egg(ROSE[5], (0, -2, 4), (5, 6, 3)),
    )


# Each face is about 16 pixels wide. What lies outside the ghost is a stamp at a pixel.
_FACES = {
    "ola": (
        ".##......##. .w#......w#. .##......##. .##......##. pp........pp ...#....#... ....####...."
    ),
    "boa": (
        "################ .#w####..#w####. .######..######. ..####....####.. "
        "................ ...........#.... ......#####....."
    ),
    "rir": (
        "##........## ..##....##.. ##........## ............ .##########. "
        ".#wwwwwwww#. .##########. ..###PP###.. ...#PPPP#... ....####...."
    ),
    "susto": (
        ".####..####. #wwww##wwww# #ww#w##w#ww# #wwww##wwww# .####..####. "
        "....####.... ...######... ...######... ...##mm##... ....####...."
    ),
    "raiva": (
        "###......### .####..####. ..#w#..#w#.. ..###..###.. "
        "............ ..########.. .#w#ww#ww#w# .###########"
    ),
    "choro": (
        "..##....##.. ##........## .####..####. .AA......AA. .Aa.####.aA. "
        ".AA######AA. .aA#mmmm#Aa. .AA......AA. .AA......AA."
    ),
    "amor": (
        "RR.RR...RR.RR RrRRR...RrRRR RRRRR...RRRRR .RRR.....RRR. "
        "..R.......R.. ............. ...#.....#... ....#####...."
    ),
    "sono": (
        "............ #...#..#...# .###....###. ............ "
        "............ .....##..... ....#mm#.... .....##.a..."
    ),
}
_EXTRAS = {
    "ola": ("..y y.. ..y ... .yy", (2, 4)),
    "boa": ("..y.. ..y.. yywyy ..y.. ..y..", (27, 5)),
    "rir": (".a aa aA", (4, 14)),
    "susto": ("rr rr rr rr .. rr", (29, 5)),
    "raiva": (".r.r. rr.rr ..... rr.rr .r.r.", (27, 4)),
    "amor": ("PP.PP PpPPP PPPPP .PPP. ..P..", (27, 4)),
    "sono": ("aaaaa ...a. ..a.. .a... aaaaa", (27, 4)),
}
_SHEETS: dict[str, Color] = {
    "raiva": BLOOD[5], "amor": ROSE[7], "susto": TEAL[6], "choro": AZURE[7], "sono": VIOLET[7],
    "rir": GOLD[7],
}  # fmt: skip


def emote(name: str) -> Pixels:
    """A little ghost that makes a face."""
    color = _SHEETS.get(name, NIGHT[7])
    profile = (11.5, -12), (11, -2), (10.5, 4), (8.5, 9), (5, 12), (0, 13)
    lifts = {"ola": (9, -5), "susto": (5, 5), "boa": (-5, 2)}.get(name, (-5, -5))
    arms = (
        tube(color, (9 * side, -2, 0, 2.4), (13 * side, lift, 1, 1.8))
        for side, lift in zip((-1, 1), lifts, strict=True)
    )
    body = robe(color, *profile, hem=1.6, phase=pi / 2).stretched(1, 1, 0.4)
    model = group(body, *arms, detail((0, 1.5, 5), _FACES[name], 9))
    middle = BADGE_SIZE / 2 + NUDGE
    picture = shot(model, Camera(0.1, 1, (middle, middle)))
    if name in _EXTRAS:
        text, place = _EXTRAS[name]
        picture |= outlined(moved(stamp(text), *place), PALETTE)
    return picture
