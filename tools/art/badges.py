"""The leagues' badges, which differ in shape as well as in metal, and the emotes."""

from math import pi

from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.pixel_art import Pixels, outlined
from game.engine.raster.polygons import circle, star
from game.engine.raster.solids import ellipsoid, plate, prism
from game.engine.raster.tubes import drape, hoop, tube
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
from tools.art.pixels import PALETTE, moved, stamp
from tools.art.posing import NUDGE, shot

_SHIELD = (-20, 20), (0, 25), (20, 20), (19, -4), (12, -18), (0, -27), (-12, -18), (-19, -4)
_CROWN = (-20, -14), (20, -14), (25, 17), (11, 4), (0, 24), (-11, 4), (-25, 17)


def league(name: str) -> Mesh:
    match name:
        case "bronze":
            strip = plate([(6, 2), (22, 30), (8, 30), (-6, 6)], AZURE[4]).two_sided().moved(dz=-6)
            ribbon = strip + plate(
                [(2, 5), (17, 30), (13, 30), (-1, 6)], STONE[7]
            ).two_sided().moved(dz=-5)
            disc = prism(circle(16, 16), 3, WOOD[5]) + hoop(WOOD[4], 16, 2.6)
            return ribbon.paired() + (
                disc + plate(star(12, 5, 5), WOOD[7]).two_sided().moved(dz=3)
            ).moved(0, -10)
        case "prata":
            inner = prism(_SHIELD, 4, STONE[5]).scaled(0.74).moved(0, 0, 3)
            chevron = (
                plate([(0, -10), (10, -1), (10, 6), (0, -3)], STONE[7])
                .two_sided()
                .moved(dz=5)
                .paired()
                .glowing()
            )
            return group(
                prism(_SHIELD, 4, STONE[7]), inner, chevron.moved(0, -4), chevron.moved(0, 8)
            )
        case "ouro":
            inner = prism(star(18, 9, 5), 3, GOLD[7]).moved(0, 0, 4)
            return prism(star(31, 17, 5), 4, GOLD[5]) + inner + ellipsoid((0, 0, 7), 5, BLOOD[5])
        case "platina":
            facets = (
                plate([(0, 4), (0, y), (x, 6)], TEAL[tone]).two_sided().moved(dz=4).glowing()
                for tone, x, y in ((7, -15, 24), (6, 15, 24), (5, -15, -26), (4, 15, -26))
            )
            return group(wing(STONE[7]).scaled(0.8).moved(10, 0, -8).paired(), *facets)
    pearls = (ellipsoid((x, y, 3), 3.6, GOLD[7]) for x, y in _CROWN[2::2])
    return group(
        plate(star(31, 22, 10), VIOLET[4]).two_sided().moved(dz=-8).glowing(),
        prism(_CROWN, 4, GOLD[6]).scaled(0.9),
        group(*pearls).scaled(0.9),
        tube(GOLD[4], (-18, -13, 4, 3), (18, -13, 4, 3)),
        ellipsoid((0, -2, 4), (5, 6, 3), ROSE[5]),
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
    body = drape(color, *profile, hem=1.6, phase=pi / 2).stretched(1, 1, 0.4)
    model = group(body, *arms, detail((0, 1.5, 5), _FACES[name], 9))
    middle = BADGE_SIZE / 2 + NUDGE
    picture = shot(model, Camera(0.1, 1, (middle, middle)))
    if name in _EXTRAS:
        text, place = _EXTRAS[name]
        picture |= outlined(moved(stamp(text), *place), PALETTE)
    return picture
