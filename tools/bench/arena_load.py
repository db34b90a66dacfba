"""The Arena's server under the load of a crowd: its waits, memory and CPU time."""

import asyncio
import gc
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from shutil import unpack_archive
from typing import NamedTuple

from game.server.database import Database
from tools.arena.crowd import PACE_SECONDS, Crowd
from tools.arena.echo import echo_load
from tools.bench.process_usage import cpu_seconds, peak_megabytes, starved_seconds
from tools.bench.report import Figure, median, percentile
from tools.postgres import Postgres
from tools.server_process import ServerProcess
from tools.shell import BUILD, ROOT, ToolError

PLAYERS = 3_000
# The most that the first release holds.
COMPARED_PLAYERS = 1_000
FIRST_RELEASE = "91fccc4"
MIX = {"ranqueada": 60, "casual": 60, "duplas": 60, "chefe": 40, "torneio": 64, "rei": 40}
SPECTATORS = 100
MOST_WAIT_MS = 1000 * PACE_SECONDS / 20
MOST_MEGABYTES = 400
# About as long as a duel, so that matches end at a steady rate, and not all together.
_RAMP_SECONDS = 30
_SECONDS = 30
_ECHO_SECONDS = 14
# At its own speed the pause after a round lasts 3 s, and nobody could act every 2.
_TIMERS = ("--arena-speed", "2")


class Load(NamedTuple):
    waits: list[float]
    commands: int
    ended: int
    errors: dict[str, int]
    cpu_share: float
    starved_share: float
    megabytes: float

    @property
    def command_cost(self) -> float:
        """In CPU seconds, with its share of the timers, the pairing and the payment."""
        return self.cpu_share * _SECONDS / self.commands


def duels() -> Iterator[Figure]:
    with sqlite_file() as url, ServerProcess(url, *_TIMERS) as server:
        load = asyncio.run(_run_load([server], ["ranqueada"] * PLAYERS))
        yield from _figures(f"{PLAYERS} in duels", load, url)
    # A player between two duels has nothing to play.
    least = 0.9 * PLAYERS / PACE_SECONDS
    yield Figure(f"{PLAYERS} in duels, commands", load.commands / _SECONDS, "/s", at_least=least)


def cost() -> Iterator[Figure]:
    """Both servers run at the same time, so that other load on the machine affects both alike."""

    async def side_by_side(*servers: ServerProcess) -> list[Load]:
        start, modes = asyncio.Barrier(len(servers)), ["ranqueada"] * COMPARED_PLAYERS
        return await asyncio.gather(*(_run_load([each], modes, start=start) for each in servers))

    with (
        _first_release() as program,
        sqlite_file() as old_url,
        sqlite_file() as url,
        ServerProcess(old_url, *_TIMERS, program=program) as old_server,
        ServerProcess(url, *_TIMERS) as server,
    ):
        old, new = asyncio.run(side_by_side(old_server, server))
    detail = (
        f"{1e6 * new.command_cost:.0f} against {1e6 * old.command_cost:.0f} µs; "
        f"{new.commands} and {old.commands} commands, {new.ended} and {old.ended} matches ended"
    )
    ratio = new.command_cost / old.command_cost
    yield Figure("CPU for a command, to the first release's", ratio, "×", detail, round(1 / 3, 3))
    waits, echo = asyncio.run(echo_load(COMPARED_PLAYERS, _ECHO_SECONDS))
    detail = f"an echo costs {1e6 * echo:.0f} µs, with a p99 of {percentile(waits, 0.99):.1f} ms"
    yield Figure("CPU for a command, to a bare echo's", new.command_cost / echo, "×", detail)


def mix() -> Iterator[Figure]:
    modes = [mode for mode, players in MIX.items() for _ in range(players)]
    with Postgres() as postgres:
        for processes, name in enumerate(("one process", "two processes"), 1):
            url = postgres.new_database()
            with ExitStack() as stack:
                servers = [
                    stack.enter_context(ServerProcess(url, *_TIMERS)) for _ in range(processes)
                ]
                load = asyncio.run(_run_load(servers, modes, SPECTATORS, ramp_seconds=8))
            yield from _figures(
                f"{len(modes)} in all modes, {SPECTATORS} watching, {name}", load, url
            )


@contextmanager
def sqlite_file() -> Iterator[str]:
    # The system's temporary folder may be in memory, where a commit costs nothing.
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        yield str(Path(folder, "arena.sqlite3"))


async def _run_load(
    servers: Sequence[ServerProcess],
    modes: Sequence[str],
    spectators: int = 0,
    ramp_seconds: float = _RAMP_SECONDS,
    start: asyncio.Barrier | None = None,
) -> Load:
    def used() -> float:
        return sum(cpu_seconds(server.pid) for server in servers)

    crowd = Crowd([server.url for server in servers])
    await crowd.sign_up(len(modes), spectators)
    if start:
        await start.wait()
    # Otherwise the clients' garbage collections would count as the server's delay.
    gc.disable()
    await crowd.begin(modes, ramp_seconds)
    loop = asyncio.get_running_loop()
    began, used_before, starved = loop.time(), used(), starved_seconds()
    waits, commands, ended = await crowd.measure(_SECONDS)
    seconds = loop.time() - began
    share, starved = (used() - used_before) / seconds, (starved_seconds() - starved) / seconds
    gc.enable()
    megabytes = max(peak_megabytes(server.pid) for server in servers)
    await crowd.close()
    for server in servers:
        crowd.errors.update(re.findall(r"(?:ERROR|WARNING) .*", server.output()))
    if not waits:
        raise ToolError(f"no round was decided; errors: {dict(crowd.errors)}")
    return Load(waits, commands, ended, dict(crowd.errors), share, starved, megabytes)


def _figures(name: str, load: Load, url: str) -> Iterator[Figure]:
    with closing(Database(url)) as database:
        durability = database.durability()
    waits = load.waits
    detail = (
        f"median {median(waits):.1f}, worst {max(waits):.0f}, of {len(waits)}; "
        f"the clients waited for a core {load.starved_share:.0%} of the time; {durability}"
    )
    yield Figure(f"{name}, p99", percentile(waits, 0.99), " ms", detail, MOST_WAIT_MS)
    detail = f"{load.commands} commands, {load.ended} matches ended {load.errors or ''}"
    yield Figure(f"{name}, errors", sum(load.errors.values()), "", detail.strip(), 0)
    detail = f"of the largest process; {load.cpu_share:.0%} of a core in all"
    yield Figure(f"{name}, peak memory", load.megabytes, " MB", detail, MOST_MEGABYTES)


@contextmanager
def _first_release() -> Iterator[Sequence[str]]:
    """The command that runs its code, with today's libraries."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        if subprocess.call(["git", "archive", "-o", archive, FIRST_RELEASE], cwd=ROOT):
            raise ToolError(f"this needs commit {FIRST_RELEASE}: run `git fetch --unshallow`")
        unpack_archive(archive, folder)
        yield sys.executable, str(Path(folder, "main.py"))
