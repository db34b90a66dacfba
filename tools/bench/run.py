"""Running the benchmarks, and printing them as a table for docs/developing/performance.md."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.bench import cartas_frames, frames, growth, jokenghost, models, startup
from tools.bench.arena_frames import match_frames
from tools.bench.cartas_engine import engine_costs
from tools.bench.cartas_journey import journey_screens
from tools.bench.desktop import desktop
from tools.bench.instrumented_page import FINE_CLOCK, BenchBrowser
from tools.bench.replay import replay_times
from tools.bench.report import Figure, chosen, tabulate
from tools.bench.threejs import threejs
from tools.browser import chromium
from tools.web.builds import offline_page
from tools.web.server import serving

BENCHMARKS: dict[str, Callable[[BenchBrowser], Iterator[Figure]]] = {
    "frames": frames.frame_cost,
    "pictures": frames.pictures_shown,
    "startup": startup.start_up,
    "cold": startup.cold_start,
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
    "models": models.model_files,
    "art": models.shipped_art,
    "desktop": desktop,
    "peer": threejs,
}


def run_benchmarks(only: str | None) -> int:
    """The status is 1 if a target is missed."""
    names = chosen(only, BENCHMARKS)
    with tempfile.TemporaryDirectory() as temporary:
        offline_page((folder := Path(temporary)) / "offline")
        with serving(folder, headers=FINE_CLOCK) as address, chromium() as browser:
            bench = BenchBrowser(browser, folder, address)
            heading = f"Chromium {browser.version}; a refresh lasts {bench.refresh_ms:.1f} ms"
            return tabulate(
                heading, (figure for name in names for figure in BENCHMARKS[name](bench))
            )
