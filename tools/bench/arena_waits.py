"""Waits in hard cases: a class, heavy users, a far database, a long history."""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter

from game.jokenghost.rules.run_state import MAX_COMMANDS
from game.server.database import Database
from game.server.settings import Settings
from tools.arena.classroom import find_match, load_and_play, sign_up
from tools.arena.client import Client
from tools.arena.history import add_history
from tools.arena.slow_link import SlowLink
from tools.bench.arena_load import sqlite_file
from tools.bench.report import Figure, median, percentile
from tools.postgres import Postgres
from tools.server_process import ServerProcess
from tools.shell import ToolError

CLASS_SIZE = 200
# As many files, and as many bytes, as an offline build sends.
PAGE_FILES, PAGE_BYTES = 12, 6_500_000
HEAVY_PLAYERS = 20
FAR_PLAYERS, HIGH_LATENCY_MS = 12, 70
SHORT_HISTORY = 2_000
_SAMPLES = 100
_DEFAULT_LIMITS = ("--rate", str(Settings("").rate))


def classroom() -> Iterator[Figure]:
    async def run(server: str, files: list[str]) -> float:
        start = perf_counter()
        sessions = (load_and_play(server, files, f"Aluno {n}") for n in range(CLASS_SIZE))
        clients = await asyncio.gather(*sessions)
        seconds = perf_counter() - start
        await _close(clients)
        return seconds

    with tempfile.TemporaryDirectory() as page:
        files = ["index.html", *(f"{number}.bin" for number in range(1, PAGE_FILES))]
        for file in files:
            Path(page, file).write_bytes(os.urandom(PAGE_BYTES // PAGE_FILES))
        for kind, url in _databases():
            with ServerProcess(url, *_DEFAULT_LIMITS, "--page", page) as server:
                seconds = asyncio.run(run(server.url, files))
            name = f"{CLASS_SIZE} at one address load, sign up and play, {kind}"
            yield Figure(name, seconds, " s", "until the last one's first command", 60)


def bystander() -> Iterator[Figure]:
    async def run(server: str) -> tuple[list[float], list[float]]:
        ana, *heavy = [await sign_up(server, f"Jogador {n}") for n in range(HEAVY_PLAYERS + 1)]
        usual = await _times(lambda: ana.account("leaderboard"))
        day = (await ana.account("daily_ranking"))["day"]
        log = "@0 " * (MAX_COMMANDS - 1) + "quit"
        runs = [
            asyncio.create_task(client.account("daily_submit", day=day, log=log))
            for client in heavy * 2
        ]
        await asyncio.sleep(0.5)
        loaded = await _times(lambda: ana.account("leaderboard"))
        for each in runs:
            if not each.cancel():
                each.result()
        if all(each.done() for each in runs):
            raise ToolError("the runs were checked before the bystander was measured")
        await _close([ana, *heavy])
        return usual, loaded

    for kind, url in _databases():
        with ServerProcess(url, *_DEFAULT_LIMITS) as server:
            usual, loaded = asyncio.run(run(server.url))
        detail = (
            f"medians of {median(loaded):.1f} and {median(usual):.1f} ms; "
            f"p95 of {percentile(loaded, 0.95):.1f} and {percentile(usual, 0.95):.1f}"
        )
        name = f"`leaderboard` beside {2 * HEAVY_PLAYERS} long Desafio runs, {kind}"
        yield Figure(name, median(loaded) / median(usual), "×", detail, 3)


def far_database() -> Iterator[Figure]:
    async def run(server: str) -> tuple[float, float]:
        start = perf_counter()
        clients = await asyncio.gather(*(sign_up(server, f"Aluno {n}") for n in range(FAR_PLAYERS)))
        signed_up = perf_counter()
        await asyncio.gather(*(find_match(client, "ranqueada") for client in clients))
        matched = perf_counter()
        await _close(clients)
        return signed_up - start, matched - signed_up

    with (
        Postgres() as postgres,
        SlowLink(postgres.new_database(), HIGH_LATENCY_MS) as link,
        ServerProcess(link.url, *_DEFAULT_LIMITS) as server,
    ):
        to_sign_up, for_match = asyncio.run(run(server.url))
    name, detail = (
        f"{FAR_PLAYERS} players, database {HIGH_LATENCY_MS} ms away",
        "the last one's wait",
    )
    yield Figure(f"{name}, signing up", to_sign_up, " s", detail, 1.5)
    yield Figure(f"{name}, finding a match", for_match, " s", detail, 1.5)


def history() -> Iterator[Figure]:
    """The two players ask in turn, so that the machine's noise affects both alike."""

    async def run(server: str, url: str) -> dict[str, list[list[float]]]:
        rival, *clients = [await sign_up(server, name) for name in ("Rival", "Nova", "Antiga")]
        with closing(Database(url)) as database, database.writing() as connection:
            for client, count in zip(clients, (SHORT_HISTORY, 10 * SHORT_HISTORY), strict=True):
                add_history(connection, client.player or 0, rival.player or 0, count)
            connection.exec_driver_sql("ANALYZE" if database.is_postgres else "SELECT 1")
        times: dict[str, list[list[float]]] = {"history": [[], []], "ledger": [[], []]}
        for _ in range(_SAMPLES):
            for index, client in enumerate(clients):
                times["history"][index].append(await _time(client.ask("history")))
                times["ledger"][index].append(await _time(client.account("ledger")))
        await _close([rival, *clients])
        return times

    for kind, url in _databases():
        # Faster timers lift the limit on how often a player may ask.
        with ServerProcess(url, "--arena-speed", "1000") as server:
            times = asyncio.run(run(server.url, url))
        for page, (short, long) in times.items():
            detail = f"{median(long):.1f} ms after {10 * SHORT_HISTORY} matches"
            name = f"A page of `{page}` with ten times the history, {kind}"
            yield Figure(name, median(long) / median(short), "×", detail, 1.25)


def _databases() -> Iterator[tuple[str, str]]:
    with sqlite_file() as url:
        yield "SQLite", url
    with Postgres() as postgres:
        yield "PostgreSQL", postgres.new_database()


async def _time(request: Awaitable[object]) -> float:
    start = perf_counter()
    await request
    return 1000 * (perf_counter() - start)


async def _times(ask: Callable[[], Awaitable[object]]) -> list[float]:
    times = []
    for _ in range(_SAMPLES):
        times.append(await _time(ask()))
        # Within a connection's limit of messages.
        await asyncio.sleep(0.05)
    return times


async def _close(clients: list[Client]) -> None:
    await asyncio.gather(*(client.close() for client in clients))
