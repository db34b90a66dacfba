"""The girl who offers the crystal. She is modelled facing the viewer, then turned to the light."""

from math import cos, pi, sin, tau

from game.engine.raster.color import BLACK, WHITE, Color, dimmed, rgb
from game.engine.raster.mesh import Face, Mesh, Point3, solid
from game.engine.raster.polygons import Point2, circle
from game.engine.raster.shading import Lamp, Light
from game.engine.raster.solids import ball, lathe, plate, rod

SKIN = rgb(0xFFCDA8)
HAIR = rgb(0x40285A)
PINK = rgb(0xFF7EBE)
PURPLE = rgb(0xB455E0)
LACE = rgb(0xFFE0F2)
OUTLINE = rgb(0x140A28)
GIFT_PLACE: Point3 = (1.16, 2.16, 0.55)

# Warm, so that her skin stays skin under the moon, with the entity's light on one side.
GIRL_LIGHT = Light(
    ambient=(0.66, 0.56, 0.68),
    key=(0.36, 0.4, 0.3),
    toward_key=(0.1, 0.55, 0.83),
    steps=(0.0, 0.0, 0.0, 0.0, 0.15, 0.5, 1.0, 1.0),
    lamp=Lamp((6.0, 2.0, -2.0), (0.05, 0.5, 0.75), 30.0),
    ink=OUTLINE,
)

_INK = 0.022
_HEAD = 0.56
_TURN = 0.62


def girl(is_blinking: bool = False) -> Mesh:
    def on_neck(mesh: Mesh) -> Mesh:
        # Her face is lifted to the light, which also shows it to a camera that looks down.
        return mesh.pitched(-0.4).turned(-0.14).moved(0, 2.36, 0.02)

    head = ball(_HEAD, SKIN, detail=2).inked(_INK) + _face(is_blinking) + _fringe() + _bow()
    parts = on_neck(_long_hair()) + _arm(1) + _legs() + _dress() + _arm(-1) + on_neck(head)
    return parts.layered().turned(_TURN)


def _legs() -> Mesh:
    legs = Mesh()
    for x, z in ((0.17, -0.02), (-0.17, 0.04)):
        legs += (
            ball(0.13, rgb(0x6A2C88), detail=1).stretched(0.9, 0.6, 1.4).moved(x, 0.06, z + 0.08)
        )
        legs += rod((x, 0.13, z), (x, 0.72, z), (0.075, 0.09), 6, LACE)
    return legs.inked(_INK)


def _dress() -> Mesh:
    hem = [(0.66, 0.66), (0.63, 0.76), (0.6, 0.83), (0.43, 1.16), (0.22, 1.4)]
    skirt = lathe(hem, 12, [LACE, PINK, PURPLE, PURPLE])
    bodice = lathe([(0.22, 1.4), (0.22, 1.48), (0.23, 1.72), (0.1, 1.85)], 8, [LACE, PINK, PINK])
    return (skirt + bodice).inked(_INK)


def _arm(side: int) -> Mesh:
    shoulder, elbow = (side * 0.32, 1.68, 0.02), (side * 0.36 + 0.06, 1.56, 0.46)
    hand = (0.52 + side * 0.1, 1.74, 0.96 - side * 0.04)
    sleeve = ball(0.15, PINK, detail=1).moved(*shoulder)
    upper = rod((shoulder[0], 1.64, 0.16), elbow, (0.07, 0.062), 6, SKIN)
    lower = rod(elbow, hand, (0.062, 0.052), 6, SKIN)
    palm = ball(0.085, SKIN, detail=1).moved(*hand)
    return (sleeve + upper + lower + palm).inked(_INK * 0.8)


def _long_hair() -> Mesh:
    fall = lathe([(0.3, -0.98), (0.6, -0.78), (0.62, -0.3), (0.5, 0.2)], 10, dimmed(HAIR, 0.8))
    return fall.stretched(1, 1, 0.5).pitched(0.42).moved(0, 0, -0.26).inked(_INK)


def _fringe() -> Mesh:
    """A cap over the head that ends in bangs above the eyes and in locks beside the cheeks."""
    # How far down it reaches, from the crown, at each step round the head from the nose.
    half = (1.2, 1.02, 1.3, 1.08, 1.42, 2.3, 2.05, 2.25, 2.1, 2.1, 2.1, 2.1, 2.1)
    reaches = (*half, *half[-2:0:-1])
    count, radius, rows = len(reaches), _HEAD * 1.13, 4
    vertices: list[Point3] = [(0.0, radius, 0.0)]
    for row in range(1, rows + 1):
        for i, reach in enumerate(reaches):
            down = reach if row == rows else min(0.5 * row, reach * row / 3.6)
            around = tau * i / count
            vertices.append(
                (
                    radius * sin(down) * sin(around),
                    radius * cos(down),
                    radius * sin(down) * cos(around),
                )
            )
    faces: list[Face] = []
    colors: list[Color] = []
    for i in range(count):
        a, b = 1 + i, 1 + (i + 1) % count
        faces.append((0, a, b))
        colors.append(HAIR)
        for row in range(rows - 1):
            a_low, b_low = a + count, b + count
            faces += [(a, a_low, b_low), (a, b_low, b)]
            shine = 1.5 if row == 1 and i in (0, 1, 2, count - 1, count - 2) else 1.0
            colors += [dimmed(HAIR, shine)] * 2
            a, b = a_low, b_low
    return solid(vertices, faces, colors)


def _bow() -> Mesh:
    wing = [(0.0, 0.0), (0.27, -0.17), (0.33, 0.0), (0.27, 0.17)]
    bow = plate(wing, PINK) + plate(wing, PINK).rolled(pi) + plate(circle(0.075, 6), LACE)
    return bow.inked(_INK * 0.8).rolled(0.4).moved(0, 0, 0.74).pitched(-0.72).turned(-0.95)


def _face(is_blinking: bool) -> Mesh:
    def oval(width: float, height: float, color: Color) -> Mesh:
        return flat([(x * width, y * height) for x, y in circle(1, 10)], color)

    def flat(outline: list[Point2], color: Color) -> Mesh:
        return plate(outline, BLACK).glowing(color)

    def on_face(feature: Mesh, around: float, down: float) -> Mesh:
        return feature.moved(0, 0, _HEAD).pitched(down).turned(around)

    if is_blinking:
        eye = oval(0.095, 0.02, OUTLINE).moved(0, -0.03, 0)
    else:
        eye = oval(0.085, 0.118, OUTLINE) + oval(0.055, 0.055, rgb(0x7A4CC8)).moved(0, -0.045, 0)
        eye += oval(0.034, 0.038, WHITE).moved(0.025, 0.045, 0)
    smile = flat([(x, y * 0.9) for x, y in circle(0.075, 10, pi)[:6]], rgb(0xB83858))
    face = on_face(smile, 0, 0.42)
    for side in (-1, 1):
        face += on_face(oval(0.08, 0.045, rgb(0xFF9C9C)), side * 0.66, 0.38)
        face += on_face(eye, side * 0.39, 0.1)
    return face
