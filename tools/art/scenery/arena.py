"""The Arena: a ring of sand under the moon, with ghosts in the stands."""

from math import hypot

from game.jokenghost.art.catalog import HORIZON
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    BONE,
    EMBER,
    GOLD,
    NIGHT,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    WOOD,
)
from tools.art.emblems import MODELS
from tools.art.pixels import stamp
from tools.art.scenery import buildings, elements, nature, props
from tools.art.scenery.canvas import Canvas, arch, cell_hash, noise, pictured, rect
from tools.art.scenery.elements import MIDDLE, SIDE

_FANS = (
    stamp("..nnn.. .nnnnn. .n#n#n. .nnnnn. nnnnnnn .nnnnn."),
    stamp("n.nnn.n nnnnnnn .n#n#n. .nnnnn. .nn#nn. .nnnnn."),
)
_WALL_TOP = 172


def _bowl(x: float, row: float) -> float:
    """A level of the stands, which curves toward the viewer at either side."""
    return row - (HORIZON - row) * 0.42 * ((x - MIDDLE) / MIDDLE) ** 2


def _level(row: float) -> list[tuple[float, float]]:
    return [*((x, _bowl(x, row)) for x in range(0, SIDE + 1, 8)), (SIDE, HORIZON), (0, HORIZON)]


def _stands(canvas: Canvas) -> None:
    buildings.bricks(canvas, _level(112), VIOLET, 12, 6)
    for x in range(MIDDLE % 28, SIDE, 28):
        top = round(_bowl(x, 112))
        canvas.fill(arch(x, top + 24, 7, 19, 1), NIGHT, 3)
        canvas.fill(rect(x + 13, top - 14, 1, 15), STONE, 4)
        pennant = [(x + 14, top - 14), (x + 23, top - 11), (x + 14, top - 8)]
        canvas.fill(pennant, (BLOOD, GOLD, TEAL)[x // 28 % 3], 4)
    for tier, row in enumerate(range(138, _WALL_TOP, 11)):
        canvas.fill(_level(row - 4), NIGHT, 1)
        for x in range(4 * tier % 9, SIDE, 9):
            if (chance := cell_hash(x, tier)) > 0.22:
                ramp = (NIGHT, TEAL, VIOLET, NIGHT, ROSE)[int(chance * 50) % 5]
                canvas.put(_FANS[chance > 0.75], x, round(_bowl(x, row)) + 1, -1.6, ramp)
        canvas.fill(_level(row + 4), VIOLET, 3)
        canvas.fill(_level(row + 5), VIOLET, 2)
    canvas.fill(_level(_WALL_TOP - 3), STONE, 4)
    buildings.bricks(canvas, _level(_WALL_TOP), STONE, 16, 7)


def _sand(x: int, y: int) -> float:
    u, v = elements.on_floor(x, y)
    reach = hypot(u / 1.35, (v - 11.5) / 1.9)
    is_ring = abs(reach - 3.0) < 0.05 or abs(reach - 2.75) < 0.025
    return 2.0 + 0.55 * (noise(u * 1.5, v * 1.6) > 0.68) + 1.3 * is_ring - (y - HORIZON) / 420


def arena(canvas: Canvas) -> None:
    nature.sky(canvas, NIGHT, 5)
    nature.moon(canvas, 290, 84, 22, BONE)
    for x, y in ((120, 52), (330, 34)):
        nature.cloud(canvas, x, y, 100, NIGHT, 2)
    _stands(canvas)
    canvas.fill(elements.BELOW, WOOD, _sand)
    canvas.lighten(rect(0, HORIZON, SIDE, 4), -1)
    canvas.fill(arch(MIDDLE, HORIZON, 24, 48, 1.2), STONE, 4)
    canvas.fill(arch(MIDDLE, HORIZON, 20, 43, 1.2), TEAL, lambda _, y: (y - 158) / 10)
    canvas.lighten(arch(MIDDLE, 190, 20, 33, 1.2), lambda x, y: -4 * (x % 6 == 2 or y % 9 == 4))
    canvas.glow(MIDDLE, 204, (40, 10), 2, TEAL)
    canvas.put(pictured(MODELS["cruz"]().scaled(0.36)), MIDDLE, 144)
    for x, ramp, weapon in ((128, BLOOD, "estaca"), (320, AZURE, "aspirador")):
        for inset, paint, tone in ((0, GOLD, 4), (1.5, ramp, 2)):
            half, top = 14 - inset, 164 + inset
            cloth = (-half, top), (half, top), (half, 190), (0, 198 - inset), (-half, 190)
            canvas.fill([(x + u, y) for u, y in cloth], paint, tone)
        canvas.put(pictured(MODELS[weapon]().scaled(0.33)), x, 179)
    for x, y in ((176, 206), (272, 206), (80, 214), (368, 214)):
        canvas.glow(x, y - 36, (26, 26), 2.2, EMBER)
        elements.stand(canvas, pictured(props.brazier(EMBER).scaled(0.75)), x, y, 0, EMBER)
    elements.vignette(canvas, 1.1)
