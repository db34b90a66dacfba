"""The two fists that beat time before a reveal, and the signs at the size of a letter."""

from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.pixel_art import Pixels
from game.engine.raster.solids import ellipsoid, lathe
from game.engine.raster.tubes import tube
from game.jokenghost.art.catalog import MINI_SIZE
from game.jokenghost.art.palette import BLOOD, NIGHT, SKIN
from tools.art.emblems import emblem
from tools.art.pixels import moved, stamp

_MINIS = {
    "estaca": ".....ww ....bww ...bbb. ..bbb.. .rRb... bbR.... bb.....",
    "aspirador": "...ssww ...s.ww ...s... rrrrr.. rrtrr.. RRRRR.. s...s..",
    "cruz": "..yyy.. yyyyyyy yyyayyy ..yyy.. ..yyy.. ..yyy.. ..YYY..",
    "possessao": ".v.v.v. vvvvvvv vVvVvVv vvvvvvv VVVvvvv .vvvvv. ..VVV..",
    "assombracao": "..ttt.. .ttttt. tt#t#tt ttttttt ttt#ttt ttttttt t.t.t.t",
    "maldicao": "P.....P PP...PP .PP.PP. ..www.. ..www.. .PP.PP. rr...rr",
}


def mini(name: str) -> Pixels:
    return moved(stamp(_MINIS[name]), MINI_SIZE // 2, MINI_SIZE // 2)


def fists() -> list[Pixels]:
    """The player's, which points right, and the rival's."""
    pair = _fist(SKIN[6], BLOOD[4]), _fist(NIGHT[6], NIGHT[3]).mirrored()
    return [emblem(model) for model in pair]


def _fist(skin: Color, sleeve: Color) -> Mesh:
    fingers = (
        tube(skin, (17 - abs(y) / 4, y, 3, 4.6), (5, y, 12, 3.9)) for y in (-13, -4.6, 3.8, 12.2)
    )
    return group(
        lathe([(13, 0), (13, 9)], 16, sleeve).rolled(1.57).moved(-18),
        tube(skin, (-16, 0, 0, 9), (-6, 0, 0, 11)),
        ellipsoid((3, 0, 0), (17, 17, 9), skin),
        *fingers,
        tube(skin, (-8, 8, 8, 5.5), (0, 17, 12, 5), (10, 15, 17, 4.2)),
    )
