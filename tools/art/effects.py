"""The effects: flat, bright shapes around the middle of the frame, from `t` = 0 to 1."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from game.engine.raster.camera import Camera
from game.engine.raster.color import Color
from game.engine.raster.pixel_art import Pixels, rasterized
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
from tools.art.model import Model, group
from tools.art.monsters.spirits import flame
from tools.art.pixels import PALETTE, thinned
from tools.art.posing import NUDGE
from tools.art.shapes import egg, hoop, sheet, star, tube


def _swell(t: float) -> float:
    return 0.15 + 0.85 * sin(pi * t**0.7)


def _burst(ramp: Ramp, radius: float, points: int) -> Model:
    layers = ((4, 1.0), (6, 0.75), (7, 0.48))
    return group(
        *(
            sheet(ramp[tone], *star(radius * k, radius * k * 0.42, points), z=tone)
            for tone, k in layers
        )
    ).glowing()


def _sparks(ramp: Ramp, t: float, count: int = 9) -> Model:
    def spark(i: int) -> Model:
        reach = (8 + 20 * t**0.6) * (1 - i % 3 * 0.14)
        size = 5.5 - 3.5 * t - i % 2
        return sheet(ramp[7 - i % 3], *star(size, size / 3, 4)).at(
            reach * cos(i * 2.4), reach * sin(i * 2.4), 30
        )

    return group(*map(spark, range(count))).glowing()


def _ring(color: Color, t: float) -> Model:
    return hoop(color, 7 + 22 * t**0.6, 2.4 - 1.9 * t).glowing()


def _puffs(color: Color, t: float, size: float) -> Model:
    reach = 4 + 19 * t**0.6
    radii = (size * _swell(t) * (1 - i % 3 * 0.16) for i in range(8))
    return group(
        *(
            egg(color, (reach * cos(i * tau / 8), reach * sin(i * tau / 8), i % 3 * 3), r)
            for i, r in enumerate(radii)
        )
    )


def _estaca(t: float) -> Model:
    back = max(9, 26 - 50 * t)
    stake = (
        estaca().scaled(0.5).rolled(-pi / 4).at(-back * 0.8, -back * 0.8, 20)
        if t < 0.6
        else Model()
    )
    return stake + _burst(EMBER, 30 * _swell(t) * (1.1 - t), 7).rolled(t) + _sparks(GOLD, t)


def _aspirador(t: float) -> Model:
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


def _cruz(t: float) -> Model:
    def cross(tone: int, width: float) -> Model:
        w = width * _swell(t)
        upright = sheet(GOLD[tone], (0, 31), (w, 8), (0, -31), (-w, 8), z=tone)
        return upright + sheet(GOLD[tone], (-25, 8), (0, 8 + w), (25, 8), (0, 8 - w), z=tone)

    return (
        (cross(5, 9) + cross(6, 6.5) + cross(7, 4)).glowing()
        + _ring(GOLD[6], t)
        + _sparks(GOLD, t, 6)
    )


def _possessao(t: float) -> Model:
    fist = MODELS["possessao"]().scaled(0.45 + 0.45 * _swell(t)).rolled(2.5).at(0, 0, 20)
    return (fist if t < 0.7 else Model()) + _ring(VIOLET[6], t) + _sparks(VIOLET, t)


def _assombracao(t: float) -> Model:
    return MODELS["assombracao"]().scaled(0.3 + 0.75 * t**0.5).rolled(0.2 * sin(7 * t)) + _sparks(
        TEAL, t, 5
    )


def _maldicao(t: float) -> Model:
    def cut(age: float) -> Model:
        end, w = -38 + 76 * min(1.0, 0.3 + 2.2 * age), 7 * _swell(age)
        middle = (end - 38) / 2
        layers = (
            sheet(ROSE[tone], (0, 38), (w * k, -middle), (0, -end), (-w * k / 3, -middle), z=tone)
            for tone, k in ((4, 1.2), (7, 0.6))
        )
        return group(*layers).rolled(pi / 4).glowing()

    return cut(t) + (cut(t - 0.2).mirrored() if t > 0.2 else Model()) + _sparks(BLOOD, t, 6)


def _heal(t: float) -> Model:
    bar = sheet(MOSS[6], (-5, -1.7), (5, -1.7), (5, 1.7), (-5, 1.7))
    plus = bar + bar.rolled(pi / 2)
    bright = sheet(MOSS[7], *star(4, 1.5, 4), z=1)
    places = (-18, -14, 1.0), (15, -20, 1.2), (-3, -4, 1.5), (22, -2, 0.8), (-12, -26, 0.7)
    rising = (
        (plus + bright).scaled(k * (0.4 + 0.6 * _swell(t))).at(x, y + 28 * t, 30)
        for x, y, k in places
    )
    return group(*rising, hoop(MOSS[6], 22, 1).pitched(1.3).at(0, -24 + 40 * t)).glowing()


def _shield(t: float) -> Model:
    return (
        shield().scaled(min(1.0, 0.4 + 2 * t)).at(0, 0, 10)
        + _ring(AZURE[6], t)
        + _sparks(AZURE, t, 5)
    )


def _explosion(t: float) -> Model:
    smoke = (GOLD[7], EMBER[6], EMBER[5], BLOOD[4], STONE[4], STONE[3])[int(t * 6)]
    flash = _burst(GOLD, 31 * _swell(t), 9).at(0, 0, 20) if t < 0.5 else Model()
    return _puffs(smoke, t, 13) + flash + _sparks(EMBER, t)


def _vanish(t: float) -> Model:
    soul = flame(TEAL, 6 * t).scaled(0.4).at(0, -14 + 24 * t, 25)
    return _puffs(STONE[6], t, 10) + soul


def _summon(t: float) -> Model:
    seal = hoop(VIOLET[6], 26, 1.4) + hoop(VIOLET[5], 18, 1.2)
    fires = (
        flame(VIOLET, 8 * t + x)
        .stretched(0.32, _swell(t) * (1 - abs(x) / 45), 1)
        .at(x, -24 - (22 - abs(x)) / 7, 25)
        for x in (-21, -11, 0, 11, 21)
    )
    return group(seal.scaled(min(1.0, 0.5 + 2 * t)).pitched(1.3).at(0, -23).glowing(), *fires)


_EFFECTS: dict[str, Callable[[float], Model]] = {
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
        decals = [mark.decal() for mark in model.marks]
        frames.append(rasterized(model.mesh, camera, (64, 64), PALETTE, decals))
    frames[-1] = thinned(frames[-1], 0.5)
    return frames
