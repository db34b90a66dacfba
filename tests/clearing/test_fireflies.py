from itertools import pairwise

from game.clearing.fireflies import COUNT, Fireflies
from game.engine.raster.camera import Camera


def fireflies():
    return Fireflies(Camera(0.6, 40, (640, 360)), (1280, 720), ((90, 220, 210),))


def places(flies, seconds):
    return [place for _, place, _, _ in flies.sprites(seconds)]


def test_all_drift_smoothly_and_stand_where_the_time_puts_them():
    flies = fireflies()
    frames = [places(flies, frame / 60) for frame in range(240)]
    assert frames[-1] == places(fireflies(), 239 / 60)
    paths = list(zip(*frames, strict=True))
    assert len(paths) == COUNT and all(len(set(path)) > 1 for path in paths)
    for path in paths:
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1 for a, b in pairwise(path))
