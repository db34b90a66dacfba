"""The page that an installed server packs for itself, having no checkout to build one in."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.engine.assets import assets_folder
from game.server.errors import ServerError

_PACK = "import sys; from game.cli import main; sys.exit(main(sys.argv[1:]))"


def is_installed() -> bool:
    return assets_folder().parent == Path(__file__).parents[1]


def pack_content(path: Path) -> bytes:
    """The zip that the page plays. It has only the files that the game reads."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "content.zip")
        words = ["cartas", "pack", f"--output={file}", "--", str(path)]
        command = [sys.executable, "-P", "-c", _PACK, *words]
        # A checkout may be on no path but the current folder's, which -P leaves out.
        paths = filter(None, (os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2])))
        settings = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        done = subprocess.run(command, env=settings, capture_output=True, text=True)
        if done.returncode:
            raise ServerError(f"the content in {path} can't be played:\n{done.stderr.strip()}")
        return file.read_bytes()


def pack_own_page(runtime: str | None) -> Path:
    """Of this very release, so it speaks this server's protocol. It lasts as long as the process.

    Another process packs it, since that takes pygame, which the server never loads.
    """
    folder = Path(tempfile.mkdtemp(prefix="clareira-page-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    options = [f"--runtime={runtime}"] if runtime else []
    # -P: a folder named `game` in the current one must not be taken for the package.
    command = [sys.executable, "-P", "-c", _PACK, "pack", str(folder), *options]
    # A server's home may be read-only, and the pygbag page is quick to pack with no cache.
    cache = {} if runtime else {"CLAREIRA_CACHE": str(folder / ".cache")}
    done = subprocess.run(command, env=cache | dict(os.environ), capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2].removeprefix("clareira: ")
        raise ServerError(f"can't pack the page: {cause}")
    return folder
