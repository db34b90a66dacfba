"""The monsters' models, and the animations that they share."""

from math import tau

from game.engine.raster.pixel_art import Pixels
from game.jokenghost.art.catalog import SPRITE_SIZE
from tools.art.monsters import beasts, boss_phases, bosses, spirits, undead
from tools.art.pixels import flashed
from tools.art.posing import Figure, Mood, Pose, sprite

FIGURES = spirits.FIGURES | beasts.FIGURES | undead.FIGURES | bosses.FIGURES | boss_phases.FIGURES


def monster_frames(figure: Figure) -> list[Pixels]:
    """Idle, attack, hit and defeat."""

    def frame(pose: Pose, lean: float = 0, squash: float = 1) -> Pixels:
        model = figure.model(pose).turned(-figure.turn).moved(0, -20)
        return sprite(model.rolled(lean).moved(0, 20).stretched(1, squash, 1))

    idle = [frame(Pose(tau * i / 4)) for i in range(4)]
    attack = [
        frame(Pose(1, -1, Mood.CALM), -0.12, 0.95),
        frame(Pose(3, 1, Mood.FIERCE), 0.2),
        frame(Pose(4, 0.5, Mood.FIERCE), 0.08),
    ]
    hurt = frame(Pose(2, -0.6, Mood.HURT), -0.2, 0.96)
    beaten = frame(Pose(4.5, 0.3, Mood.BEATEN), -0.1, 0.86)
    fading = [_crumbled(beaten, share) for share in (0.3, 0.45, 0.6)]
    return [*idle, *attack, flashed(hurt), hurt, beaten, *fading]


def _crumbled(picture: Pixels, share: float) -> Pixels:
    """Broken into flakes that rise and go out, from the top down."""
    flakes = {}
    for (x, y), color in picture.items():
        luck = ((x // 3 * 73 + y // 3 * 151) ** 2 % 101) / 101
        age = share * 1.75 - 0.75 * y / SPRITE_SIZE - 0.6 * luck
        if age < 0:
            flakes[x, y] = color
        elif age < 0.25 and x % 3 and y % 3 and y > 8:
            flakes[x, y - 2 - int(age * 20)] = color
    return flakes
