"""A long stretch of seeded random play in Chromium, through every game, with a real server."""

import asyncio
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from time import monotonic

from playwright.sync_api import TimeoutError as PageTimeoutError

from game.engine.descriptor import HUB
from game.games import BUILT_IN, GAMES
from tools.arena.bot import is_finished, play_on
from tools.arena.client import Client, RefusalError
from tools.bench.heavy_screens import SCREEN, heavy_screens
from tools.bench.instrumented_page import InstrumentedPlayer
from tools.bench.monkey import LARGEST, Monkey
from tools.bench.report import Figure, tabulate
from tools.browser import chromium
from tools.cartas_saves import store
from tools.server_process import ServerProcess
from tools.web.builds import offline_page

MEMORY_LIMIT = 192
_VISIT_SECONDS = {"anima": 20, "jokenghost": 80, "cartas": 50}
_LARGE_ROUNDS = 5
_SECONDS_FOR_A_HEAVY_SCREEN = 150
_RIVALS = "casual", "ranqueada", "chefe", "rei", *("duplas", "torneio") * 3


def soak(minutes: float, seed: int) -> int:
    """The status is 1 if a target is missed."""
    with tempfile.TemporaryDirectory() as temporary:
        page = offline_page(Path(temporary, "offline"))
        server = ServerProcess(str(Path(temporary, "soak.sqlite3")), "--page", str(page))
        with server, _rivals(server.url), chromium() as browser:
            figures = list(_play(InstrumentedPlayer(browser), server.url, 60 * minutes, seed))
            faults = server.output().count("Traceback")
    figures.append(Figure("Errors in the server's log", faults, at_most=0))
    return tabulate(f"{minutes:g} minutes, seed {seed}", figures)


def _play(player: InstrumentedPlayer, address: str, seconds: float, seed: int) -> Iterator[Figure]:
    errors: list[str] = []
    player.page.on(
        "console", lambda line: errors.append(line.text) if line.type == "error" else None
    )
    player.page.on("pageerror", lambda error: errors.append(str(error)))
    player.open(f"{address}/?essencia=99")
    player.execute("from game.web import app")
    tour = _Tour(player, seed)
    steps = tour.steps()
    inputs: Counter[str] = Counter()
    heaps: list[float] = []
    screens: set[str] = set()
    start, peak, grew = monotonic(), 0.0, ""
    while (now := monotonic() - start) < seconds and not errors:
        next(steps)
        inputs[player.page.title()] += 1
        screens.add(screen := player.python(SCREEN))
        if (heap := player.memory_mebibytes()) > peak:
            size = player.page.evaluate("`${innerWidth}×${innerHeight}`")
            peak, grew = heap, f"last grew in minute {now // 60 + 1:.0f}, on {screen} at {size}"
        while len(heaps) < min(6, int(6 * (monotonic() - start) / seconds)):
            heaps.append(heap)
    heaps += [player.memory_mebibytes()] * (6 - len(heaps))
    yield Figure("Errors in the page", len(errors), detail=" ".join(errors)[-3000:], at_most=0)
    detail = ", ".join(f"{title} {count:,}" for title, count in inputs.items())
    detail += f"; {tour.visits} visits, {tour.monkey.resizes} resizes"
    fewest = min(inputs[game.title] for game in GAMES.values())
    yield Figure("Inputs in the least played game", fewest, detail=detail, at_least=1)
    yield Figure("Screens reached", len(screens), detail=", ".join(sorted(screens)))
    due = tour.heavy_screens_due(seconds)
    yield Figure("Heavy screens reached", tour.reached, detail="; ".join(tour.missed), at_least=due)
    detail = "by sixths: " + ", ".join(f"{heap:.0f}" for heap in heaps) + f"; {grew}"
    yield Figure("WebAssembly memory", heaps[-1], " MiB", detail, at_most=MEMORY_LIMIT)
    yield Figure("Its growth in the last third", heaps[-1] - heaps[-3], " MiB", at_most=0)


class _Tour:
    """Goes round the games. The heaviest screens come early, so that later growth means a leak."""

    def __init__(self, player: InstrumentedPlayer, seed: int) -> None:
        self.monkey = Monkey(player, seed)
        self.visits = self.reached = 0
        self.missed: list[str] = []
        self._player = player
        self._heavy_screens = heavy_screens()
        self._planned = sum(map(len, self._heavy_screens.values()))

    def heavy_screens_due(self, seconds: float) -> int:
        """How many should have been reached. It goes by time too, since a stuck tour tries none."""
        had_time_for = min(self._planned, int(seconds // _SECONDS_FOR_A_HEAVY_SCREEN))
        return max(had_time_for, self.reached + len(self.missed))

    def steps(self) -> Iterator[None]:
        """An input at a step, without end."""
        for name, game in cycle(GAMES.items()):
            if self.visits < _LARGE_ROUNDS * len(GAMES):
                yield from self._go_to(BUILT_IN[HUB].title)
                self._open_large(name)
            yield from self._go_to(game.title)
            self.visits += 1
            leaves_at = monotonic() + _VISIT_SECONDS[name]
            while monotonic() < leaves_at:
                self.monkey.act(game.title)
                yield

    def _go_to(self, title: str) -> Iterator[None]:
        while self._player.page.title() != title:
            self.monkey.act(title)
            # Otherwise the next input might be meant for the screen that this one left.
            self._player.wait_frames()
            yield

    def _open_large(self, name: str) -> None:
        player, remaining = self._player, self._heavy_screens.get(name)
        target = remaining.pop(0) if remaining else None
        if target and target.texts:
            store(player, target.texts)
        self.monkey.resizes += 1
        player.resize(*LARGEST)
        player.press(f"{GAMES[name].title}:")
        player.page.wait_for_function("(name) => document.title === name", arg=GAMES[name].title)
        if target:
            try:
                target.reach(player)
                self.reached += 1
            except PageTimeoutError:
                stuck_on = player.python(SCREEN)
                self.missed.append(f"{target.screen}, stuck on {stuck_on}")


@contextmanager
def _rivals(server: str) -> Iterator[None]:
    """Each queue waits with one player too few, so that the page gets matches."""
    is_done = threading.Event()

    async def wait_and_play(number: int, mode: str) -> None:
        client = await (await Client(server, keeps_messages=False).open()).sign_up(
            f"Rival {number}"
        )
        while True:
            with suppress(RefusalError, TimeoutError):
                if client.match and not is_finished(client):
                    await play_on(client)
                elif client.place["at"] == "lobby":
                    await client.ask("queue", mode=mode)
            await asyncio.sleep(0.5)

    async def run_rivals() -> None:
        tasks = [asyncio.create_task(wait_and_play(*rival)) for rival in enumerate(_RIVALS)]
        await asyncio.to_thread(is_done.wait)
        for task in tasks:
            if not task.cancel():
                task.result()

    (thread := threading.Thread(target=asyncio.run, args=(run_rivals(),))).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()
