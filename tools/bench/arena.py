"""`make bench-arena`: the Arena's server, on loopback."""

import os
import sys
from collections.abc import Callable, Iterator

from game.server.command import allow_many_sockets
from tools.bench import arena_load, arena_waits
from tools.bench.report import Figure, chosen, tabulate
from tools.shell import ToolError

BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {
    "duels": arena_load.duels,
    "cost": arena_load.cost,
    "mix": arena_load.mix,
    "classroom": arena_waits.classroom,
    "bystander": arena_waits.bystander,
    "far": arena_waits.far_database,
    "history": arena_waits.history,
}


def run_benchmarks(only: str | None) -> int:
    """The status is 1 if a target is missed."""
    names = chosen(only, BENCHMARKS)
    if sys.platform != "linux":
        raise ToolError("this benchmark reads /proc, which needs Linux")
    allow_many_sockets()
    heading = f"{os.cpu_count()} cores, shared by the clients, the servers and the database"
    return tabulate(heading, (figure for name in names for figure in BENCHMARKS[name]()))
