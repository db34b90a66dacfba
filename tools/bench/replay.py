"""What a long run costs: to play it again, and to save it after a command."""

import inspect
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.engine.host.desktop.storage import FolderStorage
from game.jokenghost.saves.run_file import export_run
from tools.bench import replay_probe
from tools.bench.instrumented_page import BenchBrowser
from tools.bench.report import Figure
from tools.jokenghost_run_bots import long_run

SHORT, LONG = 1_000, 10_000
_PAGE_IMPORTS = (
    "from game.engine.host.browser.bridge import Page;"
    "from game.engine.host.browser.storage import PageStorage"
)


def replay_times(bench: BenchBrowser) -> Iterator[Figure]:
    files = [export_run(long_run(commands)) for commands in (SHORT, LONG)]
    with tempfile.TemporaryDirectory() as folder:
        on_desktop = replay_probe.run_costs(files, FolderStorage(Path(folder)))
    yield from _figures("Desktop", on_desktop)
    with bench.game(query="jogo=jokenghost") as player:
        player.execute(inspect.getsource(replay_probe))
        player.execute(_PAGE_IMPORTS)
        in_page = player.python(f"run_costs({files!r}, PageStorage(Page()))")
    yield from _figures("Page", in_page)


def _figures(where: str, costs: list[list[float]]) -> Iterator[Figure]:
    """Linear cost gives 1; a cost that grew with the square would give 10."""
    (short, short_save), (long, long_save) = costs
    name = f"{where}: a replayed command's cost at {LONG:,} over {SHORT:,}"
    detail = f"{SHORT:,} commands: {short:.0f} ms; {LONG:,}: {long:.0f} ms"
    yield Figure(name, (long / LONG) / (short / SHORT), "×", detail, at_most=1.5)
    detail = f"{short_save:.2f} ms at {SHORT:,}"
    yield Figure(f"{where}: saving a run of {LONG:,} commands", long_save, " ms", detail)
