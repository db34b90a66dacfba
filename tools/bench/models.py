"""What model files and Cartas' own art cost in the page."""

import inspect
from base64 import b64encode
from collections.abc import Iterator
from math import cos, pi, sin

from game.engine.raster.mesh import joined
from game.engine.raster.solids import lathe
from tools.bench import models_probe
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure, median
from tools.gltf_writer import GltfWriter

# The rings and sides of each of five ellipsoids, for so many triangles in all.
_TESSELLATIONS = {2_000: (11, 20), 20_000: (41, 50)}
_FIGHT_HEIGHT, _PHONE_HEIGHT = 155, 330


def intersecting_model(triangles: int) -> bytes:
    """A skinned and animated model whose five solids all cut through each other."""
    (rings, sides), writer = _TESSELLATIONS[triangles], GltfWriter()
    side = [(0.3 * sin(pi * i / rings), -cos(pi * i / rings)) for i in range(1, rings)]
    solids = (lathe([(0, -1), *side, (0, 1)], sides, (250, 50 * i, 90)) for i in range(5))
    mesh = joined(solid.rolled(0.63 * i).turned(0.3 * i) for i, solid in enumerate(solids))
    shares = [(y + 1) / 2 for part in mesh.parts for _, y, _ in part.vertices]
    shown = writer.mesh(mesh, [(0, 1, 0, 0)] * len(shares), [(1 - s, s, 0, 0) for s in shares])
    joints = [writer.add("nodes"), writer.add("nodes")]
    writer.add("nodes", mesh=shown, skin=writer.add("skins", joints=joints))
    writer.animation("idle", (0, 1), {(joints[1], "rotation"): [(0, 0, 0, 1), (0, 0, 0.3, 0.95)]})
    return writer.glb()


def model_files(bench: BenchBrowser) -> Iterator[Figure]:
    with bench.game(query="jogo=cartas") as player:
        player.execute(inspect.getsource(models_probe))
        few, many, phone = (
            player.python(
                f"model_costs({b64encode(intersecting_model(count)).decode()!r}, {height})"
            )
            for count, height in (
                (2_000, _FIGHT_HEIGHT),
                (20_000, _FIGHT_HEIGHT),
                (2_000, _PHONE_HEIGHT),
            )
        )
    refresh = bench.refresh_ms
    for name, (whole, _) in (
        ("Reading a skinned model of 2,000 triangles", few[0]),
        (f"Its pose, {_FIGHT_HEIGHT} pixels tall", few[1]),
        (f"Its pose, {_PHONE_HEIGHT} pixels tall", phone[1]),
    ):
        yield Figure(name, whole / refresh, " refreshes", f"{whole:.0f} ms, across frames")
    for name, (small, _), (large, _) in zip(("reading", "a pose"), few, many, strict=True):
        detail = f"{large:.0f} ms over {small:.0f} ms"
        yield Figure(
            f"A triangle's cost in {name}, at 20,000 over 2,000",
            large / small / 10,
            "×",
            detail,
            at_most=1.2,
        )
    longest = max(step for costs in (few, many, phone) for _, step in costs)
    yield Figure(
        "The longest step of any of them",
        longest / refresh,
        " refreshes",
        f"{longest:.1f} ms",
        at_most=1,
    )


def shipped_art(bench: BenchBrowser) -> Iterator[Figure]:
    with bench.game(query="jogo=cartas") as player:
        player.execute(inspect.getsource(models_probe))
        for category in ("enemies", "cards", "events", "stages"):
            costs = player.python(f"art_costs({category!r})")
            worst = max(costs, key=lambda art_id: costs[art_id][1])
            wholes = [whole for whole, _ in costs.values()]
            detail = (
                f"{worst}; one takes {median(wholes):.0f} ms in all, and at most {max(wholes):.0f}"
            )
            name = f"The longest step in painting any of Cartas' {category}"
            yield Figure(name, costs[worst][1] / bench.refresh_ms, " refreshes", detail, at_most=3)
