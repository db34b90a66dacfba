"""The page that a server hands out, which must speak that server's protocol."""

from pathlib import Path

from tools.runtime.build import locate_runtime
from tools.shell import ROOT, say
from tools.web.hosted import build_hosted
from tools.web.offline import build_offline

_SOURCES = ("game/**/*.py", "assets/**/*", "game/engine/host/browser/page/*")


def fresh_page(builds: Path) -> Path:
    """Built if it is missing or older than the code. Offline where that is quick to build."""
    offline, has_runtime = builds / "offline", locate_runtime().is_ready
    folder = offline if has_runtime or _is_fresh(offline) else builds / "web"
    if not _is_fresh(folder):
        say(f"Building {folder}")
        (build_offline if has_runtime else build_hosted)(folder, {})
    if folder != offline:
        say(
            "Players will fetch the runtime from the internet. After `make offline` they need none."
        )
    return folder


def _is_fresh(folder: Path) -> bool:
    index = folder / "index.html"
    changed = max(
        file.stat().st_mtime
        for pattern in _SOURCES
        for file in ROOT.glob(pattern)
        if file.is_file()
    )
    return index.exists() and index.stat().st_mtime >= changed
