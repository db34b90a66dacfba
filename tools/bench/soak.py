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

from game.games import GAMES
from tools.arena.bot import is_finished, play_on
from tools.arena.client import Client, RefusalError
from tools.bench.lab import Subject
from tools.bench.monkey import LARGEST, Monkey
from tools.bench.report import Figure, tabulate
from tools.browser import chromium
from tools.cartas_saves import between_fights, crowded_fight, store
from tools.server_process import ServerProcess
from tools.web.offline import build_offline

MEMORY_LIMIT = 192
_VISIT_SECONDS = {"anima": 20, "jokenghost": 100, "cartas": 60}
# Random play never lives to see these, so Cartas' first visits go on from saves.
_FAR_PHASES = "shop", "workshop", "rest"
_RIVALS = "casual", "ranqueada", "chefe", "rei"


def soak(minutes: float, seed: int) -> int:
    """The status is 1 if a target is missed."""
    with tempfile.TemporaryDirectory() as temporary:
        page = build_offline(Path(temporary, "offline"), {})
        server = ServerProcess(str(Path(temporary, "soak.sqlite3")), "--page", str(page))
        with server, _rivals(server.url), chromium() as browser:
            figures = list(_play(Subject(browser), server.url, 60 * minutes, seed))
            faults = server.output().count("Traceback")
    figures.append(Figure("Errors in the server's log", faults, at_most=0))
    return tabulate(f"{minutes:g} minutes, seed {seed}", figures)


def _play(subject: Subject, address: str, seconds: float, seed: int) -> Iterator[Figure]:
    errors: list[str] = []
    subject.page.on(
        "console", lambda line: errors.append(line.text) if line.type == "error" else None
    )
    subject.page.on("pageerror", lambda error: errors.append(str(error)))
    saves = [crowded_fight(), *map(between_fights, _FAR_PHASES)]
    heavy_visits = len(saves) * len(GAMES)
    subject.open(f"{address}/?essencia=99")
    subject.execute("from game.web import app")
    monkey, route = Monkey(subject, seed), cycle(GAMES)
    inputs: Counter[str] = Counter()
    heaps: list[float] = []
    screens: set[str] = set()
    start, visits, resumed, peak, grew = monotonic(), 0, 0, 0.0, ""
    wanted, leaves_at = next(route), None
    while (now := monotonic() - start) < seconds and not errors:
        monkey.act(GAMES[wanted].title)
        inputs[title := subject.page.title()] += 1
        screen = subject.python("type(app.stack.top).__name__")
        screens.add(screen)
        if (heap := subject.memory_mebibytes()) > peak:
            size = subject.page.evaluate("`${innerWidth}×${innerHeight}`")
            peak, grew = heap, f"last grew in minute {now // 60 + 1:.0f}, on {screen} at {size}"
        if leaves_at is None and title == GAMES[wanted].title:
            leaves_at, visits = now + _VISIT_SECONDS[wanted], visits + 1
            # The heaviest screens come early, so that later growth means a leak.
            if visits <= heavy_visits:
                monkey.resize(*LARGEST)
                if wanted == "cartas":
                    resumed += _go_on_from_the_save(subject)
        elif leaves_at is not None and now > leaves_at:
            wanted, leaves_at = next(route), None
            if wanted == "cartas" and saves:
                store(subject, saves.pop(0))
        while len(heaps) < min(6, int(6 * (monotonic() - start) / seconds)):
            heaps.append(subject.memory_mebibytes())
    heaps += [subject.memory_mebibytes()] * (6 - len(heaps))
    yield Figure("Errors in the page", len(errors), detail=" ".join(errors)[-3000:], at_most=0)
    detail = ", ".join(f"{title} {count:,}" for title, count in inputs.items())
    detail += f"; {visits} visits, {monkey.resizes} resizes, {resumed} saves resumed"
    fewest = min(inputs[game.title] for game in GAMES.values())
    yield Figure("Inputs in the least played game", fewest, detail=detail, at_least=1)
    yield Figure("Screens reached", len(screens), detail=", ".join(sorted(screens)))
    detail = "by sixths: " + ", ".join(f"{heap:.0f}" for heap in heaps) + f"; {grew}"
    yield Figure("WebAssembly memory", heaps[-1], " MiB", detail, at_most=MEMORY_LIMIT)
    yield Figure("Its growth in the last third", heaps[-1] - heaps[-3], " MiB", at_most=0)


def _go_on_from_the_save(subject: Subject) -> bool:
    """False if a stray input has already gone past the title."""
    subject.page.wait_for_function(f"canvas.width === {LARGEST[0]}")
    subject.wait_frames(8)
    if not subject.wait_until_finished().button("Continuar").count():
        return False
    subject.press("Continuar")
    return True


@contextmanager
def _rivals(server: str) -> Iterator[None]:
    """One player waits in each queue that two can fill, so that the page gets matches."""
    is_done = threading.Event()

    async def wait_and_play(mode: str) -> None:
        client = await (await Client(server, remembers=False).open()).sign_up(f"Rival {mode}"[:12])
        while True:
            with suppress(RefusalError, TimeoutError):
                if client.match and not is_finished(client):
                    await play_on(client)
                elif client.place["at"] == "lobby":
                    await client.ask("queue", mode=mode)
            await asyncio.sleep(0.5)

    async def live() -> None:
        tasks = [asyncio.create_task(wait_and_play(mode)) for mode in _RIVALS]
        await asyncio.to_thread(is_done.wait)
        for task in tasks:
            if not task.cancel():
                task.result()

    (thread := threading.Thread(target=asyncio.run, args=(live(),))).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()
