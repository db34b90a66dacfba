"""Where things are, and running other programs."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


class ToolError(Exception):
    """Shown as it is, without a traceback."""


def say(message: str) -> None:
    print(message, flush=True)


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> str:
    """A program's output. If it fails, the error carries the end of what it printed."""
    name = " ".join(str(word) for word in command[:4])
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            timeout=timeout,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError as error:
        raise ToolError(f"{command[0]} is not installed") from error
    except subprocess.TimeoutExpired as error:
        raise ToolError(f"`{name} …` did not finish in {timeout:.0f} s") from error
    if done.returncode:
        raise ToolError(f"`{name} …` failed:\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return done.stdout
