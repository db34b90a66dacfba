"""Cartas between fights: what a frame of each screen costs, and how long it takes to open."""

from collections.abc import Iterator

from tools.bench.frames import STALL_LIMIT, WATCH_REFRESHES, frame_figures, record
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure
from tools.cartas_saves import between_fights, stored

PHASES = ("map", "shop", "workshop", "rest", "event", "ended")


def journey_screens(lab: BenchBrowser) -> Iterator[Figure]:
    """Each is opened from a save, so with nothing of it painted ahead."""
    stalls = {}
    for phase in PHASES:
        with lab.game(query="jogo=cartas") as subject:
            stored(subject, between_fights(phase)).attach_probe()
            subject.page.evaluate(WATCH_REFRESHES)
            subject.execute("probe.app.stack.top.shell.play()")
            subject.wait_frames(4)
            subject.wait_until_finished()
            stalls[phase] = subject.page.evaluate("stopWatching()")
            for label, frames in (("floor", 40), ("idle", 240), ("floor", 40)):
                record(subject, label, frames)
            yield from frame_figures(f"Cartas {phase}", subject.python("probe.times"), True)
    yield Figure(
        "Longest stall, Cartas' screens between fights",
        max(stalls.values()) / lab.refresh_ms,
        " refreshes",
        ", ".join(f"{phase} {stall:.0f} ms" for phase, stall in stalls.items()),
        at_most=STALL_LIMIT,
    )
