"""One revision from a whole package and those that extend it."""

from collections.abc import Sequence
from pathlib import Path

from game.cartas.engine.content.revision import Content
from game.cartas.engine.content.validation import Entry, check_whole, validating
from game.cartas.engine.errors import ContentError, Problem
from game.cartas.engine.packages.files import MANIFEST, open_path
from game.cartas.engine.packages.package import Package
from game.engine.core.incremental_work import Work, finished
from game.engine.core.schema import quoted

_Key = tuple[str, str]
_FIRST_WORLD = (MANIFEST, "worldId")


def in_order(packages: Sequence[Package]) -> list[Package]:
    """The whole one first, and each after what it extends. Raises ContentError.

    The order in which they were given decides nothing.
    """
    by_id: dict[str, Package] = {}
    for package in packages:
        if (other := by_id.setdefault(package.id, package)) is not package:
            cause = f"is also the id of {other.source.name}; only one of them can be on"
            raise ContentError([package.problem(MANIFEST, "packageId", cause)])
    if len(wholes := [package for package in packages if package.extends is None]) > 1:
        cause = f"{_both(*wholes[:2])} are each a whole game; only one of them can be on"
        raise ContentError([wholes[1].problem(MANIFEST, "", cause)])
    return sorted(packages, key=lambda each: (len(_ancestors(each, by_id)), each.id))


def _ancestors(package: Package, by_id: dict[str, Package]) -> list[str]:
    names: list[str] = []
    link = package
    while link.extends is not None:
        if link.extends not in by_id or link.extends in names:
            is_circle = link.extends in names
            why = "which leads back to this package" if is_circle else "which is not on"
            raise ContentError(
                [link.problem(MANIFEST, "extends", f'names "{link.extends}", {why}')]
            )
        names.append(link.extends)
        link = by_id[link.extends]
    return names


def _both(first: Package, second: Package) -> str:
    return f'"{first.name}" and "{second.name}"'


class _Merge:
    def __init__(self, packages: Sequence[Package]) -> None:
        self._by_id = {package.id: package for package in packages}
        self.entries: dict[_Key, Entry] = {}
        self.removers: dict[_Key, Package] = {}
        self.problems: list[Problem] = []
        self.unread: list[str] = []
        self._owners: dict[_Key, Package] = {}

    def claim(self, package: Package, key: _Key, file: str, path: str) -> bool:
        """A package may change only what it, or a package that it extends, changed last."""
        owner = self._owners.get(key, package)
        if owner is not package and owner.id not in _ancestors(package, self._by_id):
            cause = f"{_both(owner, package)} clash, as both change it; switch one off"
            self.problems.append(package.problem(file, path, cause))
            return False
        self._owners[key] = package
        return True

    def remove(self, package: Package) -> None:
        for kind, names in package.manifest.get("remove", {}).items():
            for name in names:
                key, path = (kind, name), f"remove.{kind}"
                if key in self.removers:
                    continue
                if key not in self.entries and kind not in self.unread:
                    cause = f"no entry of {kind} is named {quoted(name)}"
                    self.problems.append(package.problem(MANIFEST, path, cause))
                elif self.claim(package, key, MANIFEST, f"{path}.{name}"):
                    self.entries.pop(key, None)
                    self.removers[key] = package

    def add(self, package: Package, kind: str, file: str) -> None:
        try:
            entries = package.read(file)
        except ContentError as error:
            self.problems += error.problems
            self.unread.append(kind)
            return
        for name, data in entries.items():
            key = kind, name
            if self._owners.get(key) is package:
                earlier = self.entries.get(key)
                cause = f"is already defined in {earlier.file}" if earlier else "is also removed"
                self.problems.append(package.problem(file, name, cause))
            elif self.claim(package, key, file, name):
                self.entries[key] = Entry(kind, name, data, file, package.source.name)
                self.removers.pop(key, None)

    def naming_remover(self, problem: Problem) -> Problem:
        """Adds to a missing entry's problem the name of the package that removed the entry."""
        for (kind, name), package in self.removers.items():
            if problem.cause == f"no entry of {kind} is named {quoted(name)}":
                return problem._replace(cause=f'{problem.cause}: "{package.name}" removes it')
        return problem


def merging(packages: Sequence[Package]) -> Work[Content]:
    """Takes them as `in_order` gives them. Raises ContentError with every fault that it finds."""
    merge, chooser = _Merge(packages), packages[0]
    for package in packages:
        if "worldId" in package.manifest and merge.claim(package, _FIRST_WORLD, *_FIRST_WORLD):
            chooser = package
        merge.remove(package)
        for kind, file in package.registered_files():
            merge.add(package, kind, file)
            yield
    entries, world_id = list(merge.entries.values()), chooser.manifest["worldId"]
    kinds = yield from validating(entries, merge.problems, merge.unread)
    if world_id not in kinds["worlds"] and "worlds" not in merge.unread:
        cause = f"no entry of worlds is named {quoted(world_id)}"
        merge.problems.append(chooser.problem(*_FIRST_WORLD, cause))
    if merge.problems:
        raise ContentError(
            sorted(map(merge.naming_remover, merge.problems), key=lambda each: each.file)
        )
    check_whole(kinds, world_id, entries)
    return Content(world_id, kinds, max(each.manifest["engineVersion"] for each in packages))


def load_folder(folder: Path, *mods: Path) -> Content:
    """A whole package, with the folders or zips of any that extend it. Raises ContentError."""
    return finished(merging(in_order([Package(open_path(path)) for path in (folder, *mods)])))
