"""Running the benchmarks, and printing them as a table for docs/performance.md."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.bench import cartas_frames, frames, growth, jokenghost, startup
from tools.bench.arena_frames import match_frames
from tools.bench.cartas_engine import engine_costs
from tools.bench.cartas_journey import journey_screens
from tools.bench.desktop import desktop
from tools.bench.lab import FINE_CLOCK, Lab
from tools.bench.peer import peer
from tools.bench.replay import replay_times
from tools.bench.report import HEADER, Figure
from tools.browser import chromium
from tools.shell import ToolError, say
from tools.web.offline import build_offline
from tools.web.server import serving

BENCHMARKS: dict[str, Callable[[Lab], Iterator[Figure]]] = {
    "frames": frames.frame_cost,
    "pictures": frames.pictures_shown,
    "startup": startup.start_up,
    "stalls": frames.stalls,
    "size": startup.size,
    "memory": growth.memory,
    "triangles": growth.triangles,
    "battle": jokenghost.battle_frames,
    "scenes": jokenghost.scene_stalls,
    "duel": match_frames,
    "hand": cartas_frames.fight_frames,
    "screens": cartas_frames.screen_stalls,
    "journey": journey_screens,
    "hub": frames.hub_stalls,
    "replay": replay_times,
    "engine": engine_costs,
    "desktop": desktop,
    "peer": peer,
}


def run_benchmarks(only: str | None) -> int:
    """`only` lists benchmarks by name, with commas. The status is 1 if a target is missed."""
    names = only.split(",") if only else list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        raise ToolError(f"no benchmark named {unknown[0]!r}; there are: {', '.join(BENCHMARKS)}")
    missed = 0
    with tempfile.TemporaryDirectory() as temporary:
        build_offline((folder := Path(temporary)) / "offline", {})
        with serving(folder, headers=FINE_CLOCK) as address, chromium() as browser:
            lab = Lab(browser, folder, address)
            say(f"Chromium {browser.version}; a refresh lasts {lab.refresh_ms:.1f} ms\n\n{HEADER}")
            for name in names:
                for figure in BENCHMARKS[name](lab):
                    say(figure.row())
                    missed += not figure.is_met
    say(f"\n{missed} of the targets missed" if missed else "\nEvery target is met")
    return 1 if missed else 0
