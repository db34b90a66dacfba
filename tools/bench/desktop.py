"""The same frames and triangles in a real window. It runs as a process of its own."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from time import perf_counter

from tools.bench.frames import frame_figures
from tools.bench.growth import TRIANGLES, triangle_figure
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure
from tools.shell import ROOT, run


def desktop(_: BenchBrowser) -> Iterator[Figure]:
    has_no_display = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(
        os.environ
    )
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"]
    wrapper = screen if has_no_display and shutil.which(screen[0]) else []
    output = run(*wrapper, sys.executable, "-m", __name__, cwd=ROOT, timeout=300)
    frames, painting = json.loads(output.splitlines()[-1])
    yield from frame_figures("Desktop frame", frames, is_held_to_target=False)
    yield triangle_figure("Desktop painting", dict(zip(TRIANGLES, painting, strict=True)))


def _measure() -> None:
    from game.engine.host.desktop.host import DesktopHost
    from game.engine.icon import icon
    from game.engine.launcher import app_for
    from game.games import BUILT_IN
    from tools.bench.probe import Probe, painting_times

    host = DesktopHost((1280, 720), icon(32))
    app = app_for(host, BUILT_IN, "anima", essence=999)
    probe = Probe(app, flip=lambda: host.present([host.screen.get_rect()]))

    def play(label: str | None, frames: int, *presses: str) -> None:
        probe.label = label
        for key in presses:
            probe.press(key)
        for _ in range(frames):
            app.frame(perf_counter())
            host.wait_for_frame()

    while app.stack.top is not None and not app.stack.top.is_finished:
        play(None, 1)
    play("floor", 120)
    play("opening", 300)
    play("coupled", 300, "COUPLE")
    for sigil in range(6):
        play(None, 30, f"SIGIL-{sigil}")
        play("beam", 50, "FIRE")
    print(json.dumps([probe.times, [painting_times(count) for count in TRIANGLES]]))


if __name__ == "__main__":
    _measure()
