"""What a frame costs, how many are shown, and how long a resize holds them up."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from tools.bench.instrumented_page import BenchBrowser, InstrumentedPlayer
from tools.bench.report import Figure, median, percentile
from tools.browser import DESKTOP, PHONE

MEDIAN_LIMIT, P99_LIMIT = 1.5, 5
STALL_LIMIT = 6
# A still screen shows no new picture, so here the wait is for the page's next refresh.
WATCH_REFRESHES = """() => {
  let last = performance.now(), longest = 0, isOn = true;
  (function tick() {
    longest = Math.max(longest, -last + (last = performance.now()));
    if (isOn) requestAnimationFrame(tick);
  })();
  window.stopWatching = () => (isOn = false, longest);
}"""


def frame_figures(
    where: str, times: Mapping[str, list[float]], is_held_to_target: bool
) -> Iterator[Figure]:
    floor = median(times["floor"])
    for state in (name for name in times if name != "floor"):
        for name, share, limit in (("median", 0.5, MEDIAN_LIMIT), ("p99", 0.99, P99_LIMIT)):
            cost = percentile(times[state], share)
            detail = f"{cost:.2f} ms over {floor:.2f} ms; {len(times[state])} frames"
            target = limit if is_held_to_target else None
            yield Figure(f"{where}, {state}, {name}", cost / floor, "×", detail, at_most=target)


def longest_stall(
    bench: BenchBrowser, where: str, stalls: Mapping[str, float], listed: int
) -> Figure:
    """`stalls` are milliseconds by the button pressed, and the worst few are `listed`."""
    worst = sorted(stalls, key=lambda press: -stalls[press])[:listed]
    detail = ", ".join(f"“{press}” {stalls[press]:.0f} ms" for press in worst)
    refreshes = stalls[worst[0]] / bench.refresh_ms
    return Figure(f"Longest stall, {where}", refreshes, " refreshes", detail, at_most=STALL_LIMIT)


def record(player: InstrumentedPlayer, label: str, frames: int) -> None:
    player.execute(f"probe.label = {label!r}")
    player.wait_frames(frames)
    player.execute("probe.label = None")


def frame_cost(bench: BenchBrowser) -> Iterator[Figure]:
    """From the first frame of each state, so with its poses still to be painted."""
    for is_whole in (False, True):
        with bench.game() as player:
            player.attach_probe()
            if is_whole:
                player.execute("probe.flip_whole_screen()")
            record(player, "floor", 60)
            record(player, "opening", 480)
            record(player, "floor", 60)
            player.execute("probe.label = 'coupled'")
            player.press("ACOPLAR")
            record(player, "coupled", 480)
            record(player, "floor", 60)
            player.execute("probe.label = 'beam'")
            for sigil in range(1, 7):
                _shoot(player, sigil)
            record(player, "floor", 60)
            times = player.python("probe.times")
        if is_whole:
            figures = frame_figures("Frame with SDL's whole flips", times, False)
            yield from (figure for figure in figures if figure.name.endswith("median"))
        else:
            yield from frame_figures("Frame", times, True)


def pictures_shown(bench: BenchBrowser) -> Iterator[Figure]:
    """Over one stretch of play: the opening, the coupling and three shots."""
    for name, device, throttled in (("1280×720", DESKTOP, 0.75), ("390×844 at 3×", PHONE, 0.5)):
        for rate, least in ((1, 0.95), (4, throttled)):
            with bench.game(device) as player:
                player.throttle(rate)
                player.take_pictures()
                player.page.wait_for_timeout(3000)
                player.press("ACOPLAR")
                player.page.wait_for_timeout(2000)
                for sigil in (1, 3, 5):
                    _shoot(player, sigil)
                times = player.take_pictures()
                canvas = player.page.evaluate("`${canvas.width}×${canvas.height}`")
            refreshes = (times[-1] - times[0]) / bench.refresh_ms
            yield Figure(
                f"Pictures a refresh, {name}" + (f", CPU slowed {rate}×" if rate > 1 else ""),
                (len(times) - 1) / refreshes,
                detail=f"{len(times)} pictures on a {canvas} canvas",
                at_least=least,
            )


def stalls(bench: BenchBrowser) -> Iterator[Figure]:
    """The longest wait for a new picture, from before the change until the picture is finished."""
    changes = (
        ("resize", DESKTOP, ((1000, 700), (1920, 1080), (1000, 700), (1280, 720))),
        ("rotation, 390×844 at 3×", PHONE, ((844, 390), (390, 844))),
    )
    for name, device, sizes in changes:
        gaps = []
        with bench.game(device) as player:
            for size in sizes:
                player.take_pictures()
                player.wait_frames(5)
                player.resize(*size)
                player.wait_frames(5)
                gaps.append(max(b - a for a, b in pairwise(player.take_pictures())))
        detail = ", ".join(
            f"to {w}×{h} {gap:.0f} ms" for (w, h), gap in zip(sizes, gaps, strict=True)
        )
        longest = max(gaps) / bench.refresh_ms
        yield Figure(f"Longest stall, {name}", longest, " refreshes", detail, at_most=STALL_LIMIT)


def hub_stalls(bench: BenchBrowser) -> Iterator[Figure]:
    """Each game's first opening from the hub, and the way back."""
    route = ("Ânima do Cristal", "« Jogos", "JokenGhost", "Voltar à Clareira")
    for name, device in (("1280×720", DESKTOP), ("390×844 at 3×", PHONE)):
        gaps = []
        with bench.game(device, "") as player:
            for button in route:
                player.page.evaluate(WATCH_REFRESHES)
                player.press(button)
                player.page.wait_for_timeout(2000)
                gaps.append(player.page.evaluate("stopWatching()"))
        detail = ", ".join(
            f"{button} {gap:.0f} ms" for button, gap in zip(route, gaps, strict=True)
        )
        longest = max(gaps) / bench.refresh_ms
        yield Figure(
            f"Longest stall, hub, {name}", longest, " refreshes", detail, at_most=STALL_LIMIT
        )


def _shoot(player: InstrumentedPlayer, sigil: int) -> None:
    player.press(f"Sigilo {sigil}")
    player.page.wait_for_timeout(500)
    player.press("RAIO DE LUZ")
    player.page.wait_for_timeout(900)
