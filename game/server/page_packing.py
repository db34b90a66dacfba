"""Packs the web page, or Cartas content for it, for a server that has no ready-made build."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.engine.assets import assets_folder
from game.server.operator_errors import ServerError

_MAIN = "import sys; from game.cli import main; sys.exit(main(sys.argv[1:]))"


def is_installed() -> bool:
    return assets_folder().parent == Path(__file__).parents[1]


def pack_content(path: Path) -> bytes:
    """The zip that the page plays. It has only the files that the game reads."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "content.zip")
        done = _run_clareira(["cartas", "pack", f"--output={file}", "--", str(path)], {})
        if done.returncode:
            raise ServerError(f"the content in {path} can't be played:\n{done.stderr.strip()}")
        return file.read_bytes()


def pack_page(runtime: str | None) -> Path:
    """Packs this release's page into a folder that is deleted when the server exits."""
    folder = Path(tempfile.mkdtemp(prefix="clareira-page-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    options = [f"--runtime={runtime}"] if runtime else []
    # A server's home may be read-only, and the pygbag page is quick to pack with no cache.
    cache = {} if runtime else {"CLAREIRA_CACHE": str(folder / ".cache")}
    done = _run_clareira(["pack", str(folder), *options], cache)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2].removeprefix("clareira: ")
        raise ServerError(f"can't pack the page: {cause}")
    return folder


def _run_clareira(words: list[str], defaults: dict[str, str]) -> subprocess.CompletedProcess[str]:
    """In another process, since packing needs pygame, which the server never loads.

    `defaults` are environment variables, for those that aren't set.
    """
    # -P: a folder named `game` in the current one must not be taken for the package.
    command = [sys.executable, "-P", "-c", _MAIN, *words]
    # A checkout may be on no path but the current folder's, which -P leaves out.
    paths = filter(None, (os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2])))
    environment = {**defaults, **os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    return subprocess.run(command, env=environment, capture_output=True, text=True)
