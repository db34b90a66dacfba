"""Runs main.py in Pyodide as pygbag does: `asyncio.run` only schedules, and `sleep(0)` lasts one
display refresh. The page calls `step` in each refresh, with no event loop in between.
"""

import asyncio
import os
import sys
import types
from collections.abc import Coroutine, Generator
from pathlib import Path

_scheduled: list[Coroutine[None, None, None]] = []


@types.coroutine
def _next_refresh(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("only sleep(0) works on this page")
    yield


def step() -> bool:
    """Run one frame, and say whether there will be another."""
    try:
        _scheduled[0].send(None)
    except StopIteration:
        return False
    return True


vars(asyncio).update(run=_scheduled.append, sleep=_next_refresh)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, "/game/assets")
exec(Path("/game/assets/main.py").read_bytes(), {"__name__": "__main__"})
