"""Cartas between fights: what a frame of each screen costs, and how long it takes to open."""

from collections.abc import Iterator

from tools.bench.frames import STALL_LIMIT, WATCH_REFRESHES, frame_figures, record
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure
from tools.cartas_saves import between_fights, stored

PHASES = ("map", "shop", "workshop", "rest", "event", "ended")


def journey_screens(bench: BenchBrowser) -> Iterator[Figure]:
    """Each is opened from a save, so with nothing of it painted ahead."""
    stalls = {}
    for phase in PHASES:
        with bench.game(query="jogo=cartas") as player:
            stored(player, between_fights(phase)).attach_probe()
            # Without a gesture the page may play no music, and its frames would cost less.
            player.page.mouse.click(2, 2)
            player.page.evaluate(WATCH_REFRESHES)
            player.execute("probe.app.stack.top.shell.play()")
            player.wait_frames(4)
            player.wait_until_finished()
            stalls[phase] = player.page.evaluate("stopWatching()")
            for label, frames in (("floor", 40), ("idle", 240), ("floor", 40)):
                record(player, label, frames)
            yield from frame_figures(f"Cartas {phase}", player.python("probe.times"), True)
    yield Figure(
        "Longest stall, Cartas' screens between fights",
        max(stalls.values()) / bench.refresh_ms,
        " refreshes",
        ", ".join(f"{phase} {stall:.0f} ms" for phase, stall in stalls.items()),
        at_most=STALL_LIMIT,
    )
