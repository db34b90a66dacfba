"""What people leave along the way: stalls, a forge, a tent."""

from math import pi

from game.cartas.art.models.common import BONE
from game.cartas.art.models.props.elements import flame
from game.cartas.art.models.props.gear import buckler, hammer, sword
from game.cartas.art.models.props.ritual import candle
from game.cartas.art.models.solid_parts import block, clump, stick
from game.clearing.world import INK_WIDTH
from game.engine.raster.color import BLACK, rgb
from game.engine.raster.mesh import Mesh, group, joined
from game.engine.raster.polygons import arc, circle
from game.engine.raster.reliefs import patch, rope
from game.engine.raster.solids import lathe, plate, prism


def market_stall() -> Mesh:
    posts = joined(
        stick(0x986040, (x, 0, z), (x, high, z), 0.07)
        for z, high in ((-0.8, 2.9), (0.9, 2.3))
        for x in (-1.6, 1.6)
    )
    wares = joined(
        clump(color, 0.2, (x, 1.08, 0.6 + 0.2 * (i % 2))).glowing((30, 20, 10))
        for i, (x, color) in enumerate(
            zip(
                (-1.2, -0.85, -0.4, 0, 0.45, 0.8, 1.2),
                (0xFF9828, 0xFF9828, 0x98E038, 0x98E038, 0xF04858, 0xF04858, 0xB068FF),
                strict=True,
            )
        )
    )
    stripe = prism(
        [(-1.0, 2.95), (1.1, 2.35), (1.1, 2.05), (1.04, 2.05), (1.04, 2.28), (-1.0, 2.88)],
        0.5,
        BLACK,
    ).turned(-pi / 2)
    awning = joined(
        Mesh(
            part._replace(colors=[rgb((0xF04868, BONE)[i % 2])] * len(part.faces))
            for part in stripe.parts
        ).moved(1.5 - 0.5 * i)
        for i in range(7)
    )
    return (
        group(posts, block(0xC88850, 3.2, 0.9, 0.9, (0, 0, 0.6)), wares, awning)
        .layered()
        .inked(INK_WIDTH)
    )


def crate() -> Mesh:
    slats = joined(block(0xE0B078, 0.92, 0.14, 0.04, (0, y, 0.46)) for y in (0, 0.38, 0.76))
    return (block(0xB88050, 0.9, 0.9, 0.9) + slats).layered().turned(0.5).inked(INK_WIDTH)


def barrel() -> Mesh:
    wood, iron = rgb(0xB87848), rgb(0x687090)
    profile = (
        (0.38, 0), (0.45, 0.22), (0.47, 0.32), (0.5, 0.55), (0.47, 0.78), (0.45, 0.88), (0.38, 1.1),
    )  # fmt: skip
    return lathe(profile, 10, [wood, iron, wood, wood, iron, wood]).inked(INK_WIDTH)


def bunting_line() -> Mesh:
    """Festival flags between two poles."""
    sag = [(x * 0.5, 2.7 + 0.018 * x * x) for x in range(-6, 7)]
    colors = 0xF04868, 0xFFC838, 0x48C8F0, 0x68E070
    flags = (
        plate(
            [(x - 0.19, y), (x - 0.19, y - 0.5), (x, y - 0.34), (x + 0.19, y - 0.5), (x + 0.19, y)],
            rgb(colors[i % 4]),
        ).luminous(0.55)
        for i, (x, y) in enumerate(sag[1:-1])
    )
    return (
        group(stick(0x986040, (3, 0, 0), (3, 3.5, 0), 0.07).paired(), rope(BONE, 0.02, sag), *flags)
        .layered((0, 0, 0))
        .inked(INK_WIDTH * 0.7)
    )


def forge() -> Mesh:
    dome = lathe(
        [
            (1.6, 0),
            (1.6, 0.9),
            (1.3, 1.8),
            (0.6, 2.4),
            (0.45, 2.5),
            (0.42, 3.6),
            (0.55, 3.65),
            (0.55, 3.85),
        ],
        10,
        [
            rgb(0x8888A0),
            rgb(0xC87050),
            rgb(0xC87050),
            rgb(0x8888A0),
            rgb(0xB86048),
            rgb(0x686880),
            rgb(0x686880),
        ],
    )
    mouth = [(0.7, 0.2), *arc(0, 0.85, 0.7, 0, 180), (-0.7, 0.2)]
    fire = patch(0xFF6820, *mouth) + flame().placed(0, 0.75, 0.55).inked(0)
    arch = prism([(x * 1.3, y * 1.2 - 0.24) for x, y in mouth], 0.5, rgb(0x9898B0)).moved(0, 0, 1.4)
    return ((dome + arch).inked(INK_WIDTH) + fire.moved(0, 0, 1.66)).layered((0, 0, 0))


def woodpile() -> Mesh:
    ends = (-0.5, 0.24), (0, 0.24), (0.5, 0.24), (-0.25, 0.66), (0.25, 0.66), (0, 1.08)
    logs = (
        stick(0x986040, (x, y, -0.7), (x, y, 0.7), 0.25).inked(INK_WIDTH)
        + plate(circle(0.19, 6), rgb(0xF0C890)).moved(x, y, 0.7)
        for x, y in ends
    )
    return joined(logs).layered().turned(0.4)


def tool_rack() -> Mesh:
    frame = stick(0x986040, (1.3, 0, 0), (1.3, 2.3, 0), 0.08).paired() + stick(
        0xB87848, (-1.5, 2.1, 0), (1.5, 2.1, 0), 0.07
    )
    tools = (
        sword().placed(-0.75, 1.3, 0.72, pi)
        + hammer().placed(0, 1.45, 0.6, pi)
        + buckler().placed(0.8, 1.5, 0.42)
    )
    return (frame.inked(INK_WIDTH) + tools).layered((0, 0, 0))


def tent() -> Mesh:
    cloth = prism([(-1.5, 0), (1.5, 0), (0, 2.1)], 2.6, rgb(0xE8A858)).inked(INK_WIDTH)
    door = plate([(-0.6, 0), (0.6, 0), (0, 1.7)], BLACK).glowing(rgb(0x603018)).moved(0, 0, 1.3)
    flap = (
        plate([(0.6, 0), (1.0, 0.5), (0, 1.7)], rgb(0xF8D8A0))
        .moved(0, 0, 1.32)
        .paired()
        .inked(INK_WIDTH)
    )
    return (
        group(cloth, door, flap, stick(0x986040, (0, 2, 1.3), (0, 2.5, 1.3), 0.05))
        .layered()
        .turned(0.55)
    )


def wayside_cross() -> Mesh:
    steps = block(0x9890B0, 1.5, 0.25, 1.5) + block(0xA8A0C0, 1, 0.25, 1, (0, 0.25, 0))
    wood = block(0xB88860, 0.2, 2.4, 0.2, (0, 0.5, 0)) + block(
        0xB88860, 1.3, 0.2, 0.22, (0, 2.05, 0)
    )
    candles = joined(candle().placed(x, 0.5, 0.26).moved(0, 0, 0.65) for x in (-0.5, 0.1, 0.55))
    return ((steps + wood).turned(0.3).inked(INK_WIDTH) + candles).layered((0, 0, 0))
