"""Times model files and Cartas' art. The page runs this source, so it imports no tool."""

from binascii import a2b_base64
from collections.abc import Iterator
from time import perf_counter

from pygame import Rect

from game.cartas.art import rendering
from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.art.stances import Stance
from game.clearing.backdrop import Backdrop
from game.clearing.world import ELEVATION
from game.engine.raster.camera import Camera

ART = b'{"version": 1, "enemies": {"x": {"layers": ["x.glb"]}}}'


def timed(work: Iterator[object]) -> tuple[float, float]:
    """The milliseconds of all its steps, and of the longest."""
    steps, is_done = [], False
    while not is_done:
        start = perf_counter()
        is_done = next(work, False) is False
        steps.append(1000 * (perf_counter() - start))
    return sum(steps), max(steps)


def model_costs(glb_in_base64: str, height: int) -> list[tuple[float, float]]:
    """The median `timed` cost of reading a model, and of painting a pose `height` pixels tall."""
    package = "bench", {"art.json": ART, "x.glb": a2b_base64(glb_in_base64)}
    entry = load_catalogue([package]).find("enemies", "x")
    (file,), readings = entry.model_files, []
    for _ in range(3):
        file.release()
        readings.append(timed(file.read()))
    camera, ink = Camera(rendering.CAMERA.elevation, height / 2), 0.55 + height / 190
    window = Rect(0, 0, 0, 0).inflate(3 * height, 3 * height)
    poses = [
        timed(rendering.posed(entry, Stance(share=i / 5), camera, window, ink)) for i in range(5)
    ]
    return [_median(readings), _median(poses)]


def art_costs(category: str) -> dict[str, tuple[float, float]]:
    """The `timed` cost of each entry's first showing, in a window of 1280×720."""
    gallery, costs = Gallery(load_catalogue()), {}
    for art_id in gallery.catalogue.ids(category):
        costs[art_id] = timed(_first_showing(gallery, category, art_id))
        gallery.clear()
    return costs


def _first_showing(gallery: Gallery, category: str, art_id: str) -> Iterator[object]:
    if category == "stages":
        camera = Camera(ELEVATION, 53, (640, 465))
        yield from Backdrop(camera, (1280, 720), 3, gallery.stage(art_id)).painting()
    elif category == "enemies":
        figure = gallery.figure(category, art_id, 155, acts=True)
        yield None
        yield from figure.painting()
    else:
        yield from rendering.picture(gallery.catalogue.find(category, art_id), (180, 120))


def _median(costs: list[tuple[float, float]]) -> tuple[float, float]:
    whole, longest = (sorted(column)[len(costs) // 2] for column in zip(*costs, strict=True))
    return whole, longest
