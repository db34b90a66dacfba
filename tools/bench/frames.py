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
    lab: BenchBrowser, where: str, stalls: Mapping[str, float], listed: int
) -> Figure:
    """`stalls` are milliseconds by the button pressed, and the worst few are `listed`."""
    worst = sorted(stalls, key=lambda press: -stalls[press])[:listed]
    detail = ", ".join(f"“{press}” {stalls[press]:.0f} ms" for press in worst)
    refreshes = stalls[worst[0]] / lab.refresh_ms
    return Figure(f"Longest stall, {where}", refreshes, " refreshes", detail, at_most=STALL_LIMIT)


def record(subject: InstrumentedPlayer, label: str, frames: int) -> None:
    subject.execute(f"probe.label = {label!r}")
    subject.wait_frames(frames)
    subject.execute("probe.label = None")


def frame_cost(lab: BenchBrowser) -> Iterator[Figure]:
    """From the first frame of each state, so with its poses still to be painted."""
    for is_whole in (False, True):
        with lab.game() as subject:
            subject.attach_probe()
            if is_whole:
                subject.execute("probe.flip_whole_screen()")
            record(subject, "floor", 60)
            record(subject, "opening", 480)
            record(subject, "floor", 60)
            subject.execute("probe.label = 'coupled'")
            subject.press("ACOPLAR")
            record(subject, "coupled", 480)
            record(subject, "floor", 60)
            subject.execute("probe.label = 'beam'")
            for sigil in range(1, 7):
                _shoot(subject, sigil)
            record(subject, "floor", 60)
            times = subject.python("probe.times")
        if is_whole:
            figures = frame_figures("Frame with SDL's whole flips", times, False)
            yield from (figure for figure in figures if figure.name.endswith("median"))
        else:
            yield from frame_figures("Frame", times, True)


def pictures_shown(lab: BenchBrowser) -> Iterator[Figure]:
    """Over one stretch of play: the opening, the coupling and three shots."""
    for name, device, throttled in (("1280×720", DESKTOP, 0.75), ("390×844 at 3×", PHONE, 0.5)):
        for rate, least in ((1, 0.95), (4, throttled)):
            with lab.game(device) as subject:
                subject.throttle(rate)
                subject.take_pictures()
                subject.page.wait_for_timeout(3000)
                subject.press("ACOPLAR")
                subject.page.wait_for_timeout(2000)
                for sigil in (1, 3, 5):
                    _shoot(subject, sigil)
                times = subject.take_pictures()
                canvas = subject.page.evaluate("`${canvas.width}×${canvas.height}`")
            refreshes = (times[-1] - times[0]) / lab.refresh_ms
            yield Figure(
                f"Pictures a refresh, {name}" + (f", CPU slowed {rate}×" if rate > 1 else ""),
                (len(times) - 1) / refreshes,
                detail=f"{len(times)} pictures on a {canvas} canvas",
                at_least=least,
            )


def stalls(lab: BenchBrowser) -> Iterator[Figure]:
    """The longest wait for a new picture, from before the change until the picture is finished."""
    changes = (
        ("resize", DESKTOP, ((1000, 700), (1920, 1080), (1000, 700), (1280, 720))),
        ("rotation, 390×844 at 3×", PHONE, ((844, 390), (390, 844))),
    )
    for name, device, sizes in changes:
        gaps = []
        with lab.game(device) as subject:
            for size in sizes:
                subject.take_pictures()
                subject.wait_frames(5)
                subject.resize(*size)
                subject.wait_frames(5)
                gaps.append(max(b - a for a, b in pairwise(subject.take_pictures())))
        detail = ", ".join(
            f"to {w}×{h} {gap:.0f} ms" for (w, h), gap in zip(sizes, gaps, strict=True)
        )
        longest = max(gaps) / lab.refresh_ms
        yield Figure(f"Longest stall, {name}", longest, " refreshes", detail, at_most=STALL_LIMIT)


def hub_stalls(lab: BenchBrowser) -> Iterator[Figure]:
    """Each game's first opening from the hub, and the way back."""
    route = ("Ânima do Cristal", "« Jogos", "JokenGhost", "Voltar à Clareira")
    for name, device in (("1280×720", DESKTOP), ("390×844 at 3×", PHONE)):
        gaps = []
        with lab.game(device, "") as subject:
            for button in route:
                subject.page.evaluate(WATCH_REFRESHES)
                subject.press(button)
                subject.page.wait_for_timeout(2000)
                gaps.append(subject.page.evaluate("stopWatching()"))
        detail = ", ".join(
            f"{button} {gap:.0f} ms" for button, gap in zip(route, gaps, strict=True)
        )
        longest = max(gaps) / lab.refresh_ms
        yield Figure(
            f"Longest stall, hub, {name}", longest, " refreshes", detail, at_most=STALL_LIMIT
        )


def _shoot(subject: InstrumentedPlayer, sigil: int) -> None:
    subject.press(f"Sigilo {sigil}")
    subject.page.wait_for_timeout(500)
    subject.press("RAIO DE LUZ")
    subject.page.wait_for_timeout(900)
