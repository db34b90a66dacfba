"""Files that the player takes out of the game and brings into it, on the desktop."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

from platformdirs import user_downloads_path

from game.engine.host.base import MAX_FILE_BYTES
from game.engine.host.desktop.storage import data_folder
from game.engine.host.storage import Cause, StorageError
from game.engine.text import tr

# In a process of its own, so that the game keeps running and Tk can't clash with SDL.
_PICKER = """import os, sys, tkinter, tkinter.filedialog
tkinter.Tk().withdraw()
path = tkinter.filedialog.askopenfilename(title=sys.argv[2], initialdir=sys.argv[1])
sys.stdout.buffer.write(os.fsencode(path or ""))
"""


def export_folder() -> Path:
    downloads = user_downloads_path()
    return downloads if downloads.is_dir() and "CLAREIRA_HOME" not in os.environ else data_folder()


def export(name: str, data: bytes) -> Path:
    """Writes the file, adding a number to its name rather than overwrite another."""
    wanted = export_folder() / name
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        numbered = (wanted.with_stem(f"{wanted.stem}-{n}") for n in count(2))
        path = next(p for p in numbered if not p.exists()) if wanted.exists() else wanted
        path.write_bytes(data)
    except OSError as error:
        raise StorageError(Cause.BLOCKED) from error
    return path


class FileInput:
    """A file dropped on the window, or chosen in a dialog where Python has Tk."""

    def __init__(self) -> None:
        self._path: str | None = None
        self._picker: subprocess.Popen[bytes] | None = None

    def drop(self, path: str) -> None:
        self._path = path

    def ask(self) -> None:
        if self._picker is None:
            command = [sys.executable, "-c", _PICKER, str(export_folder()), tr("Importar")]
            self._picker = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )

    def take(self) -> bytes | None:
        if self._picker is not None and self._picker.poll() is not None:
            self._path = os.fsdecode(self._picker.communicate()[0]) or self._path
            self._picker = None
        path, self._path = self._path, None
        if path is None:
            return None
        try:
            with Path(path).open("rb") as file:
                return file.read(MAX_FILE_BYTES)
        except OSError:  # A folder, say. The game then tells the player that it holds nothing.
            return b""
