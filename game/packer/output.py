"""Writing a page's files into its folder."""

from collections.abc import Mapping
from pathlib import Path

from game.packer import PackError

_BUILD_FILES = "*.pack clareira.apk worker.js manifest.json icon-*.png LICENSES.txt"
# Files that a page packed by an earlier release may have left in the folder.
_OLD_BUILD_FILES = "pyodide.js pyodide.asm.js pyodide.asm.wasm bytecode.zip pygame.zip stdlib.zip"


def write_page(folder: Path, files: Mapping[str, bytes]) -> Path:
    """Replaces an earlier build. It deletes no other file, and refuses a folder of other things."""
    index = folder / "index.html"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_build = index.is_file() and b'name="clareira-server"' in index.read_bytes()
        if not is_build and any(folder.glob("[!.]*")):
            raise PackError(f"{folder} holds files that are not a page's: name an empty folder")
        for pattern in f"{_BUILD_FILES} {_OLD_BUILD_FILES}".split():
            for file in folder.glob(pattern):
                file.unlink()
        # First, so that an interrupted build is still recognised as a build.
        index.write_bytes(files[index.name])
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise PackError(f"can't write the page in {folder}: {error.strerror}") from error
    return folder
