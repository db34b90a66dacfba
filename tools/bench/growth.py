"""Checks that memory stays flat during play, and that painting is linear in the triangles."""

from collections.abc import Iterator, Mapping, Sequence

from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure

GAMES, FRAMES_A_GAME = 50, 400
TRIANGLES = (1_000, 10_000, 100_000)


def memory(bench: BenchBrowser) -> Iterator[Figure]:
    heaps, in_use, objects = [], [], []
    with bench.game() as player:
        player.attach_probe()
        # The page's own frames would set the game's clock back between two games.
        player.execute("vars(probe.app)['frame'] = lambda now: None; start = perf_counter()")
        for game in range(GAMES):
            start = f"start + {game * FRAMES_A_GAME / 60}"
            objects.append(player.python(f"probe.play_through({start}, {FRAMES_A_GAME})"))
            heaps.append(player.memory_mebibytes())
            in_use.append(player.allocated_mebibytes())
    detail = f"{GAMES * FRAMES_A_GAME:,} frames, {GAMES} games won and restarted"
    yield Figure("WebAssembly memory", heaps[-1], " MiB", detail, at_most=128)
    fifth = GAMES // 5 - 1
    detail = f"Python's objects: {objects[fifth]:,} to {objects[-1]:,}"
    detail += f"; in use: {in_use[fifth]:.2f} to {in_use[-1]:.2f} MiB"
    grown = heaps[-1] - heaps[fifth]
    yield Figure(f"Its growth after game {fifth + 1}", grown, " MiB", detail, at_most=0)


def triangles(bench: BenchBrowser) -> Iterator[Figure]:
    with bench.game() as player:
        player.attach_probe()
        times = {count: player.python(f"painting_times({count})") for count in TRIANGLES}
    yield triangle_figure("Painting", times, at_most=1.5)


def triangle_figure(
    where: str, times: Mapping[int, Sequence[float]], at_most: float | None = None
) -> Figure:
    """Linear cost gives 1; a cost that grew with the square would give 100."""
    fills = [whole - sort for whole, sort in times.values()]
    detail = "; ".join(
        f"{n:,}: {whole:.2f} µs, {sort:.2f} of it the sort" for n, (whole, sort) in times.items()
    )
    name = f"{where}: a triangle's cost at 100,000 over 1,000, less the sort"
    return Figure(name, fills[-1] / fills[0], "×", detail, at_most=at_most)
