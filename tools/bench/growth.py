"""What must not grow: memory with play, and a triangle's cost with their number."""

from collections.abc import Iterator, Mapping, Sequence

from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure

GAMES, FRAMES_A_GAME = 50, 400
TRIANGLES = (1_000, 10_000, 100_000)


def memory(lab: BenchBrowser) -> Iterator[Figure]:
    heaps, in_use, objects = [], [], []
    with lab.game() as subject:
        subject.attach_probe()
        # The page's own frames would set the game's clock back between two games.
        subject.execute("vars(probe.app)['frame'] = lambda now: None; start = perf_counter()")
        for game in range(GAMES):
            start = f"start + {game * FRAMES_A_GAME / 60}"
            objects.append(subject.python(f"probe.play_through({start}, {FRAMES_A_GAME})"))
            heaps.append(subject.memory_mebibytes())
            in_use.append(subject.allocated_mebibytes())
    detail = f"{GAMES * FRAMES_A_GAME:,} frames, {GAMES} games won and restarted"
    yield Figure("WebAssembly memory", heaps[-1], " MiB", detail, at_most=128)
    fifth = GAMES // 5 - 1
    detail = f"Python's objects: {objects[fifth]:,} to {objects[-1]:,}"
    detail += f"; in use: {in_use[fifth]:.2f} to {in_use[-1]:.2f} MiB"
    grown = heaps[-1] - heaps[fifth]
    yield Figure(f"Its growth after game {fifth + 1}", grown, " MiB", detail, at_most=0)


def triangles(lab: BenchBrowser) -> Iterator[Figure]:
    with lab.game() as subject:
        subject.attach_probe()
        times = {count: subject.python(f"painting_times({count})") for count in TRIANGLES}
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
