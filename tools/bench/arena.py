"""The Arena's server under load, on loopback. Its CPU time and memory are read from /proc."""

import asyncio
import gc
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.server.command import allow_many_sockets
from game.server.database import Database
from tools.arena.crowd import PACE_SECONDS, Crowd
from tools.arena.echo import echo_waits
from tools.bench.report import Figure, chosen, median, percentile, tabulate
from tools.postgres import Postgres
from tools.server_process import ServerProcess
from tools.shell import BUILD, ToolError

PLAYERS, FEW_PLAYERS = 1_000, 100
MIX = {"ranqueada": 60, "casual": 60, "duplas": 60, "chefe": 40, "torneio": 64, "rei": 40}
SPECTATORS = 100
MOST_WAIT_MS = 1000 * PACE_SECONDS / 20
MOST_MEGABYTES = 300
_RAMP_SECONDS = 8
_SECONDS = 30
_ECHO_SECONDS = 10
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
    durability: str


def duels() -> Iterator[Figure]:
    with _sqlite() as url:
        many = run_load(url, ["ranqueada"] * PLAYERS)
    yield from _figures(f"{PLAYERS} in duels", many)
    # A player between two duels has nothing to play.
    least = 0.9 * PLAYERS / PACE_SECONDS
    yield Figure(f"{PLAYERS} in duels, commands", many.commands / _SECONDS, "/s", at_least=least)
    echo = asyncio.run(echo_waits(PLAYERS, _ECHO_SECONDS))
    yield Figure(f"{PLAYERS} on a bare echo, p99", percentile(echo, 0.99), " ms", _spread(echo))
    with _sqlite() as url:
        few = run_load(url, ["ranqueada"] * FEW_PLAYERS)
    yield from _figures(f"{FEW_PLAYERS} in duels", few)
    cost, base = 1000 * many.cpu_share / PLAYERS, 1000 * few.cpu_share / FEW_PLAYERS
    detail = f"{cost:.2f} against {base:.2f} ms of CPU a second"
    yield Figure(f"Cost of a player, {PLAYERS} to {FEW_PLAYERS}", cost / base, "×", detail, 1)


def mix() -> Iterator[Figure]:
    modes = [mode for mode, players in MIX.items() for _ in range(players)]
    with Postgres() as postgres:
        for processes, name in enumerate(("one process", "two processes"), 1):
            load = run_load(postgres.new_database(), modes, SPECTATORS, processes)
            yield from _figures(f"{len(modes)} in all modes, {SPECTATORS} watching, {name}", load)


BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {"duels": duels, "mix": mix}


def run_benchmarks(only: str | None) -> int:
    """The status is 1 if a target is missed."""
    names = chosen(only, BENCHMARKS)
    if sys.platform != "linux":
        raise ToolError("this benchmark reads /proc, which needs Linux")
    allow_many_sockets()
    heading = f"{os.cpu_count()} cores, shared by the clients, the servers and the database"
    return tabulate(heading, (figure for name in names for figure in BENCHMARKS[name]()))


def run_load(url: str, modes: Sequence[str], spectators: int = 0, processes: int = 1) -> Load:
    async def run(servers: list[ServerProcess]) -> Load:
        crowd = Crowd([server.url for server in servers])
        await crowd.gather(modes, spectators, _RAMP_SECONDS)
        # Or the clients' own pauses would count as the server's.
        gc.disable()
        loop = asyncio.get_running_loop()
        start, used = loop.time(), sum(map(_cpu_seconds, servers))
        starved = _starved_seconds()
        waits, commands, ended = await crowd.measure(_SECONDS)
        seconds = loop.time() - start
        share = (sum(map(_cpu_seconds, servers)) - used) / seconds
        starved = (_starved_seconds() - starved) / seconds
        gc.enable()
        megabytes = max(map(_peak_megabytes, servers))
        await crowd.disperse()
        for server in servers:
            crowd.errors.update(re.findall(r"(?:ERROR|WARNING) .*", server.output()))
        with closing(Database(url)) as database:
            durability = database.durability()
        errors = dict(crowd.errors)
        return Load(waits, commands, ended, errors, share, starved, megabytes, durability)

    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(url, *_TIMERS)) for _ in range(processes)]
        return asyncio.run(run(servers))


def _figures(name: str, load: Load) -> Iterator[Figure]:
    if not load.waits:
        raise ToolError(f"{name}: no round was decided; errors: {load.errors}")
    starved = f"the clients waited for a core {load.starved_share:.0%} of the time"
    detail = f"{_spread(load.waits)}; {starved}; {load.durability}"
    yield Figure(f"{name}, p99", percentile(load.waits, 0.99), " ms", detail, MOST_WAIT_MS)
    detail = f"{load.commands} commands, {load.ended} matches ended {load.errors or ''}"
    yield Figure(f"{name}, errors", sum(load.errors.values()), "", detail.strip(), 0)
    detail = f"of the largest process; {load.cpu_share:.0%} of a core in all"
    yield Figure(f"{name}, peak memory", load.megabytes, " MB", detail, MOST_MEGABYTES)


def _spread(waits: Sequence[float]) -> str:
    return f"median {median(waits):.1f}, worst {max(waits):.0f}, of {len(waits)}"


@contextmanager
def _sqlite() -> Iterator[str]:
    # The system's temporary folder may be in memory, where a commit costs nothing.
    BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        yield str(Path(folder, "arena.sqlite3"))


def _cpu_seconds(server: ServerProcess) -> float:
    user, system = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _starved_seconds() -> float:
    """For how long this thread could have run, and had no core: the mark of a busy machine."""
    with suppress(OSError):
        return int(Path("/proc/self/schedstat").read_text().split()[1]) / 1e9
    return 0


def _peak_megabytes(server: ServerProcess) -> float:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
