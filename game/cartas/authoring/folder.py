"""A mod's folder or zip as it is now, read whole, so that a later edit can't break a fight."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from game.cartas.engine.api import ContentError, Problem
from game.cartas.engine.packages.files import PackageFiles, open_path
from game.cartas.mods.checking import checking
from game.cartas.mods.installed.archives import archive_of, files_in_use, zipping
from game.cartas.mods.installed.combining import Combination, reading_media
from game.cartas.mods.mod_set import ModSet
from game.engine.core.incremental_work import Work


class _ReadOnce(Mapping[str, bytes]):
    """Reads each file once, so a save after the check can't change what is played."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._read: dict[str, bytes] = {}

    def __contains__(self, path: object) -> bool:
        return path in self._read or path in self._files

    def __getitem__(self, path: str) -> bytes:
        if path not in self._read:
            self._read[path] = self._files[path]
        return self._read[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def reading(path: Path) -> Work[Combination]:
    """Reads and checks the mod on its own. Raises ContentError."""
    name, files = open_path(path)
    mods = ModSet([source := PackageFiles(name, _ReadOnce(files))])
    if (report := (yield from checking(mods))).errors:
        raise ContentError(report.errors)
    try:
        used = files_in_use(source, report)
    except (OSError, KeyError) as error:
        raise ContentError([Problem("", "", f"can't be read: {error}", name)]) from error
    archive = yield from archive_of(used, (yield from zipping(used)))
    return Combination((archive,), mods.content(), (yield from reading_media([archive])))


def signature(path: Path) -> set[tuple[Path, int, int]]:
    """It changes when a file is saved, added or removed. Hidden files don't count."""
    found, waiting = set(), [path]
    while waiting:
        # An editor may be replacing the file at this moment.
        with suppress(OSError):
            if (each := waiting.pop()).is_file():
                found.add((each, (status := each.stat()).st_mtime_ns, status.st_size))
            elif each == path or not each.is_symlink():
                waiting += (inner for inner in each.iterdir() if not inner.name.startswith("."))
    return found
