"""Linting the page's JavaScript with Deno, which pip installs."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from deno import find_deno_bin

from game.packer.html import OFFLINE_SCRIPTS, PAGE, SHARED_SCRIPTS
from tools.shell import ROOT, ToolError, say

# Deno knows the globals that it shares with browsers. Any other name must be listed to be used.
_BROWSER = """devicePixelRatio document history host indexedDB innerHeight innerWidth
    matchMedia MutationObserver PerformanceObserver removeEventListener requestAnimationFrame top"""
_PAGE = f"{_BROWSER} DEFAULTS GAMES WORDS"
_WORKER = "KEPT clients registration skipWaiting"
_RULES = "no-undef,eqeqeq,no-throw-literal,no-eval,no-self-compare"
# The first three are about Deno's own globals.
_NOT_RULES = "no-window,no-window-prefix,no-process-global,require-await"

PROGRAMS: tuple[tuple[list[Path], str], ...] = (
    ([PAGE / name for name in (*SHARED_SCRIPTS, *OFFLINE_SCRIPTS)], f"{_PAGE} PACKS"),
    ([PAGE / name for name in (*SHARED_SCRIPTS, "pygbag.js")], _PAGE),
    ([PAGE / "worker.js"], _WORKER),
    ([PAGE / "python.js", ROOT / "game/packer/compile.js"], ""),
)
"""The files that run together, and the globals that they are given."""


def lint_javascript() -> int:
    problems = dict.fromkeys(found for program in PROGRAMS for found in problems_in(*program))
    say("\n".join(problems) or "The page's JavaScript is clean.")
    return int(bool(problems))


def problems_in(files: Sequence[Path], given: str) -> Iterator[str]:
    """The files are joined as the page joins them, so a name that none of them defines is found."""
    lines = [f"const {{ {', '.join(given.split())} }} = globalThis;" if given else ""]
    places = [""]
    for file in files:
        own = file.read_text("utf-8").splitlines()
        lines += own
        places += [f"{file.name}:{number}" for number in range(1, len(own) + 1)]
    with tempfile.TemporaryDirectory() as temporary:
        Path(temporary, "page.js").write_text("\n".join(lines), "utf-8")
        rules = f"--rules-include={_RULES}", f"--rules-exclude={_NOT_RULES}"
        done = subprocess.run(
            [find_deno_bin(), "lint", "--json", "--no-config", *rules, "page.js"],
            cwd=temporary,
            env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": temporary},
            capture_output=True,
            encoding="utf-8",
        )
    if not done.stdout:
        raise ToolError(f"deno lint failed: {done.stderr.strip()}")
    report = json.loads(done.stdout)
    yield from (error["message"] for error in report["errors"])
    for found in report["diagnostics"]:
        if place := places[found["range"]["start"]["line"] - 1]:
            yield f"{place}: {found['message']} ({found['code']})"
