"""The effects: flat, bright shapes around the middle of the frame, from `t` = 0 to 1."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.mesh import Mesh, group
from game.engine.raster.pixel_art import Pixels, rasterized
from game.engine.raster.polygons import star
from game.engine.raster.solids import ellipsoid, plate
from game.engine.raster.tubes import hoop, tube
from game.jokenghost.art.catalog import EFFECT_FRAMES
from game.jokenghost.art.palette import (
    AZURE,
    BLOOD,
    EMBER,
    GOLD,
    MOSS,
    ROSE,
    STONE,
    TEAL,
    VIOLET,
    Ramp,
)
from tools.art.emblems import MODELS, estaca, shield
from tools.art.monsters.spirits import flame
from tools.art.pixels import PALETTE, decals_of, thinned
from tools.art.posing import NUDGE


def _swell(t: float) -> float:
    return 0.15 + 0.85 * sin(pi * t**0.7)


def _burst(ramp: Ramp, radius: float, points: int) -> Mesh:
    layers = ((4, 1.0), (6, 0.75), (7, 0.48))
    return group(
        *(
            plate(star(radius * k, radius * k * 0.42, points), ramp[tone])
            .two_sided()
            .moved(dz=tone)
            for tone, k in layers
        )
    ).glowing()


def _sparks(ramp: Ramp, t: float, count: int = 9) -> Mesh:
    def spark(i: int) -> Mesh:
        reach = (8 + 20 * t**0.6) * (1 - i % 3 * 0.14)
        size = 5.5 - 3.5 * t - i % 2
        return (
            plate(star(size, size / 3, 4), ramp[7 - i % 3])
            .two_sided()
            .moved(reach * cos(i * 2.4), reach * sin(i * 2.4), 30)
        )

    return group(*map(spark, range(count))).glowing()


def _ring(color: Color, t: float) -> Mesh:
    return hoop(color, 7 + 22 * t**0.6, 2.4 - 1.9 * t).glowing()


def _puffs(color: Color, t: float, size: float) -> Mesh:
    reach = 4 + 19 * t**0.6
    radii = (size * _swell(t) * (1 - i % 3 * 0.16) for i in range(8))
    return group(
        *(
            ellipsoid((reach * cos(i * tau / 8), reach * sin(i * tau / 8), i % 3 * 3), r, color)
            for i, r in enumerate(radii)
        )
    )


def _estaca(t: float) -> Mesh:
    back = max(9, 26 - 50 * t)
    stake = (
        estaca().scaled(0.5).rolled(-pi / 4).moved(-back * 0.8, -back * 0.8, 20)
        if t < 0.6
        else Mesh()
    )
    return stake + _burst(EMBER, 30 * _swell(t) * (1.1 - t), 7).rolled(t) + _sparks(GOLD, t)


def _aspirador(t: float) -> Mesh:
    reach = 29 * (1.08 - t * t)
    joints = [
        (
            reach * k / 6 * cos(k * 0.75),
            reach * k / 6 * sin(k * 0.75),
            0.0,
            0.4 + 2.2 * sin(pi * k / 6),
        )
        for k in range(7)
    ]
    arms = (tube(TEAL[7 - i % 3], *joints).rolled(tau * i / 4 - 5 * t) for i in range(4))
    return group(*arms).glowing() + _sparks(AZURE, 1 - t, 6)


def _cruz(t: float) -> Mesh:
    def cross(tone: int, width: float) -> Mesh:
        w = width * _swell(t)
        upright = plate([(0, 31), (w, 8), (0, -31), (-w, 8)], GOLD[tone]).two_sided().moved(dz=tone)
        return upright + plate(
            [(-25, 8), (0, 8 + w), (25, 8), (0, 8 - w)], GOLD[tone]
        ).two_sided().moved(dz=tone)

    return (
        (cross(5, 9) + cross(6, 6.5) + cross(7, 4)).glowing()
        + _ring(GOLD[6], t)
        + _sparks(GOLD, t, 6)
    )


def _possessao(t: float) -> Mesh:
    fist = MODELS["possessao"]().scaled(0.45 + 0.45 * _swell(t)).rolled(2.5).moved(0, 0, 20)
    return (fist if t < 0.7 else Mesh()) + _ring(VIOLET[6], t) + _sparks(VIOLET, t)


def _assombracao(t: float) -> Mesh:
    return MODELS["assombracao"]().scaled(0.3 + 0.75 * t**0.5).rolled(0.2 * sin(7 * t)) + _sparks(
        TEAL, t, 5
    )


def _maldicao(t: float) -> Mesh:
    def cut(age: float) -> Mesh:
        end, w = -38 + 76 * min(1.0, 0.3 + 2.2 * age), 7 * _swell(age)
        middle = (end - 38) / 2
        layers = (
            plate([(0, 38), (w * k, -middle), (0, -end), (-w * k / 3, -middle)], ROSE[tone])
            .two_sided()
            .moved(dz=tone)
            for tone, k in ((4, 1.2), (7, 0.6))
        )
        return group(*layers).rolled(pi / 4).glowing()

    return cut(t) + (cut(t - 0.2).mirrored() if t > 0.2 else Mesh()) + _sparks(BLOOD, t, 6)


def _heal(t: float) -> Mesh:
    bar = plate([(-5, -1.7), (5, -1.7), (5, 1.7), (-5, 1.7)], MOSS[6]).two_sided()
    plus = bar + bar.rolled(pi / 2)
    bright = plate(star(4, 1.5, 4), MOSS[7]).two_sided().moved(dz=1)
    places = (-18, -14, 1.0), (15, -20, 1.2), (-3, -4, 1.5), (22, -2, 0.8), (-12, -26, 0.7)
    rising = (
        (plus + bright).scaled(k * (0.4 + 0.6 * _swell(t))).moved(x, y + 28 * t, 30)
        for x, y, k in places
    )
    return group(*rising, hoop(MOSS[6], 22, 1).pitched(1.3).moved(0, -24 + 40 * t)).glowing()


def _shield(t: float) -> Mesh:
    return (
        shield().scaled(min(1.0, 0.4 + 2 * t)).moved(0, 0, 10)
        + _ring(AZURE[6], t)
        + _sparks(AZURE, t, 5)
    )


def _explosion(t: float) -> Mesh:
    smoke = (GOLD[7], EMBER[6], EMBER[5], BLOOD[4], STONE[4], STONE[3])[int(t * 6)]
    flash = _burst(GOLD, 31 * _swell(t), 9).moved(0, 0, 20) if t < 0.5 else Mesh()
    return _puffs(smoke, t, 13) + flash + _sparks(EMBER, t)


def _vanish(t: float) -> Mesh:
    soul = flame(TEAL, 6 * t).scaled(0.4).moved(0, -14 + 24 * t, 25)
    return _puffs(STONE[6], t, 10) + soul


def _summon(t: float) -> Mesh:
    seal = hoop(VIOLET[6], 26, 1.4) + hoop(VIOLET[5], 18, 1.2)
    fires = (
        flame(VIOLET, 8 * t + x)
        .stretched(0.32, _swell(t) * (1 - abs(x) / 45), 1)
        .moved(x, -24 - (22 - abs(x)) / 7, 25)
        for x in (-21, -11, 0, 11, 21)
    )
    return group(seal.scaled(min(1.0, 0.5 + 2 * t)).pitched(1.3).moved(0, -23).glowing(), *fires)


_EFFECTS: dict[str, Callable[[float], Mesh]] = {
    "estaca": _estaca,
    "aspirador": _aspirador,
    "cruz": _cruz,
    "possessao": _possessao,
    "assombracao": _assombracao,
    "maldicao": _maldicao,
    "heal": _heal,
    "shield": _shield,
    "explosion": _explosion,
    "vanish": _vanish,
    "summon": _summon,
}


def effect_frames(name: str) -> list[Pixels]:
    camera = Camera(0, 1, (32 + NUDGE, 32 + NUDGE))
    frames = []
    for i in range(EFFECT_FRAMES):
        model = _EFFECTS[name]((i + 0.5) / EFFECT_FRAMES)
        decals = decals_of(model)
        frames.append(rasterized(model, camera, (64, 64), PALETTE, decals))
    frames[-1] = thinned(frames[-1], 0.5)
    return frames
