"""Cartas between fights: what a frame of each screen costs, and how long it takes to open."""

from collections.abc import Iterator

from game.cartas.links.saves import Saves
from game.host.headless import MemoryStorage
from tools.bench.frames import STALL_LIMIT, WATCH_REFRESHES, frame_figures, record
from tools.bench.lab import Lab
from tools.bench.report import Figure
from tools.cartas_bots import run_in, shipped_gateway
from tools.cartas_saves import stored

PHASES = ("map", "shop", "workshop", "rest", "ended")


def journey_screens(lab: Lab) -> Iterator[Figure]:
    """Each is opened from a save, so with nothing of it painted ahead."""
    gateway, stalls = shipped_gateway(), {}
    for phase in PHASES:
        Saves(storage := MemoryStorage()).save(gateway, run_in(gateway, phase, 6), "0")
        with lab.game(query="jogo=cartas") as subject:
            stored(subject, storage.texts).attach_probe()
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
