"""The map's land, seen from above, and the platforms on which the fighters stand."""

from math import atan2, dist, hypot, sin, tau

from game.engine.raster.mesh import Mesh, detail, group
from game.engine.raster.solids import ellipsoid, lathe
from game.jokenghost.art.catalog import MAP_PLACES
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    MOSS,
    NIGHT,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
    Ramp,
)
from tools.art.monsters.undead import skull
from tools.art.posing import Pose
from tools.art.scenery import elements, props
from tools.art.scenery.canvas import Canvas, cell_hash, noise, oval, pictured, rect
from tools.art.scenery.elements import SIDE

# The top, the side and the inlaid ring, which is grass where there is none.
_PLATFORMS: dict[str, tuple[Ramp, Ramp, Ramp | None]] = {
    "floresta": (MOSS, WOOD, None),
    "patio": (STONE, STONE, NIGHT),
    "interior": (BLOOD, WOOD, GOLD),
    "camara": (STONE, ROSE, BLOOD),
    "cemiterio": (STONE, MOSS, TEAL),
    "catacumbas": (BONE, WOOD, EMBER),
    "torre": (WOOD, GOLD, GOLD),
    "portal": (NIGHT, VIOLET, ROSE),
    "cripta": (TEAL, GOLD, GOLD),
    "arena": (STONE, BLOOD, GOLD),
}


def _landmarks() -> dict[str, tuple[Mesh, Ramp]]:
    clock = ellipsoid((0, 21, 5), (3.4, 3.4, 1), AZURE[6]).glowing() + detail(
        (0, 21, 6), ".#. .## ..."
    )
    tower = lathe([(6, 0), (5, 16), (6.5, 17), (6.5, 26)], 4, NIGHT[4]).turned(tau / 8)
    cave = props.rock(2).scaled(1.9).moved(0, 0, -12) + skull(Pose()).scaled(0.9).moved(0, 10, 4)
    whirl = ellipsoid((0, 58, 0), (50, 50, 1), ROSE[5]) + ellipsoid(
        (0, 58, 4), (26, 26, 1), ROSE[1]
    )
    return {
        "floresta": (
            props.pine(MOSS[4]).scaled(0.42) + props.mushrooms(AZURE).scaled(0.7).moved(10, 0, 6),
            MOSS,
        ),
        "patio": (
            props.lamp_post().scaled(0.36).moved(11).paired() + props.pumpkin().scaled(0.75),
            EMBER,
        ),
        "interior": (props.mansion().scaled(0.27), EMBER),
        "camara": (props.throne().scaled(0.36), BLOOD),
        "cemiterio": (
            group(
                *(
                    props.gravestone(i).scaled(0.55).moved(12 * i - 12, 0, -i % 2 * -6)
                    for i in range(3)
                )
            ),
            TEAL,
        ),
        "catacumbas": (cave, WOOD),
        "torre": (
            tower + clock + lathe([(8, 26), (0, 37)], 4, VIOLET[4]).turned(tau / 8),
            AZURE,
        ),
        "portal": ((Mesh(props.gateway().parts) + whirl.glowing()).scaled(0.24), ROSE),
        "cripta": (props.mausoleum().scaled(0.4), GOLD),
    }


def _river(x: int) -> float:
    return 232 + 7 * sin(x / 31) + (max(0, abs(x - 215) - 90) / 17) ** 2 * (1 if x < 215 else -1)


def mapa(canvas: Canvas) -> None:
    def ground(x: int, y: int) -> float:
        return 1.8 + 0.7 * (noise(x / 26, y / 14) + 0.3 * noise(x / 5, y / 3) > 0.72)

    canvas.fill(rect(0, 0, SIDE, SIDE), TEAL, ground)
    border = [(x, 168 + 16 * noise(x / 22, 3) + 5 * noise(x / 4, 1)) for x in range(0, SIDE + 2, 2)]
    canvas.fill([(SIDE, 0), (0, 0), *border], VIOLET, ground)
    for half, ramp, tone in ((8, TEAL, 1), (6, AZURE, 2), (2.5, AZURE, 2.5)):
        banks = [
            [
                (x, _river(x) + side * half * (0.7 + noise(x / 12, side + 2) / 2))
                for x in range(0, SIDE + 4, 4)
            ]
            for side in (-1, 1)
        ]
        canvas.fill(banks[0] + banks[1][::-1], ramp, tone)
    for x in range(0, SIDE, 9):
        canvas.fill(rect(x, _river(x) + 6 * cell_hash(x, 1) - 3, 4, 1), AZURE, 4)
    trees = [pictured(props.pine(color).scaled(0.3)) for color in (TEAL[3], MOSS[3], VIOLET[3])]
    peaks = [
        pictured(
            lathe([(25, 0), (15, 13), (7, 26), (0, 38)], 5, [VIOLET[3], VIOLET[3], VIOLET[5]])
            .turned(k)
            .scaled(0.7 + k / 6),
            0.4,
        )
        for k in range(3)
    ]
    for x, y in canvas.scatter(700, 0, SIDE + 14):
        room = min(dist((x, y - 8), place) for place in MAP_PLACES.values())
        if y < 128 and room > 44 and x % 5 == 0:
            canvas.put(peaks[x % 3], x, y, -0.8)
        elif y > 128 and room > 31 and abs(y - 5 - _river(x)) > 13 and noise(x / 36, y / 36) > 0.3:
            canvas.put(trees[2 if y < 182 else x % 2], x, y, -0.2)
    for name, (model, light) in _landmarks().items():
        x, y = MAP_PLACES[name]
        canvas.glow(x, y - 2, (34, 19), 2, light)
        canvas.put(pictured(model), x, y - 4)
    elements.vignette(canvas, 1.2)
    elements.motes(canvas, 40, 40, 420, GOLD)


def platform(canvas: Canvas, stage: str, left: int, width: int) -> None:
    """Its top is centred on the canvas's middle row."""
    top, side, inlay = _PLATFORMS[stage]
    x, y, rx = left + width // 2, canvas.height // 2 - 2, width // 2 - 2
    ry, depth = canvas.height * 0.37, canvas.height // 8

    def surface(column: int, row: int) -> float:
        u, v = (column + 0.5 - x) / rx, (row + 0.5 - y) / ry
        reach = hypot(u, v)
        if inlay is None:
            return 3.9 - 1.3 * reach**2 + 0.7 * (noise(column / 5, row / 2) > 0.66)
        is_joint = reach > 0.8 and (atan2(v, u) / tau * 20 + 0.5) % 1 < 0.06 + 0.1 * abs(u) ** 3
        return (
            2
            if is_joint
            else 4
            if reach > 0.95 and v > 0
            else 3
            if reach > 0.8
            else 3.5 - reach * 1.4
        )

    canvas.fill(oval(x, y + depth + 1, rx - 1, ry), side, 0)
    for drop in range(depth, 0, -1):
        tone = 1 + (drop < depth - 1)
        for shade, outline in (
            (0, oval(x, y + drop, rx + 1, ry)),
            (tone, oval(x, y + drop, rx, ry)),
        ):
            canvas.fill(outline, side, shade)
    for column in range(x - rx + 7, x + rx - 4, 13):
        canvas.lighten(rect(column, y, 1, canvas.height), -1)
    canvas.fill(oval(x, y - 1, rx + 1, ry), top, 0)
    canvas.fill(oval(x, y, rx, ry), top, surface)
    for i, (u, v) in enumerate(oval(x, y, rx * 0.97, ry * 0.95) if inlay is None else ()):
        for lean in (-2, 0, 2):
            canvas.stroke(
                (u + lean / 2, v),
                (u + lean, v + (4 if v > y else -3) * (0.5 + cell_hash(i, lean))),
                (1.2, 0.3),
                top,
                3,
            )
    for share, brightness in ((0.8, 4), (0.5, 3.5)) if inlay else ():
        ring = oval(x, y, rx * share, ry * share)
        for start, end in zip(ring, ring[1:] + ring[:1], strict=True):
            canvas.stroke(start, end, (0.55, 0.55), inlay or top, brightness)
