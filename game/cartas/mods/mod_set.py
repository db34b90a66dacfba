"""The packages that are on, and the content that they make together."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from game.cartas.engine.api import Content
from game.cartas.engine.packages.files import PackageFiles, open_path
from game.cartas.engine.packages.merging import in_order, merging
from game.cartas.engine.packages.package import Package
from game.engine.assets import assets_folder
from game.engine.core.incremental_work import finished


def shipped_folder() -> Path:
    return assets_folder() / "cartas"


class ModSet:
    """Some packages, over the shipped one unless one of them is a whole game.

    Nothing is read until it is asked for, and then anything may raise ContentError.
    """

    def __init__(self, sources: Sequence[PackageFiles] = ()) -> None:
        self.sources = sources
        self._content: Content | None = None

    @staticmethod
    def at(*paths: Path | None) -> "ModSet":
        """From folders and zips. A None is skipped."""
        return ModSet([open_path(path) for path in paths if path is not None])

    @cached_property
    def packages(self) -> list[Package]:
        """The whole one first, and each after what it extends."""
        given = [Package(source) for source in self.sources]
        if all(package.extends for package in given):
            given.insert(0, Package(open_path(shipped_folder())))
        return in_order(given)

    @property
    def mods(self) -> list[Package]:
        """Those that were given, in order."""
        return [each for each in self.packages if any(each.source is s for s in self.sources)]

    def loading(self) -> Iterator[None]:
        """Reads the content a little at a time, for a game to spread over frames."""
        if self._content is None:
            self._content = yield from merging(self.packages)

    def content(self) -> Content:
        self._content = self._content or finished(merging(self.packages))
        return self._content

    def translations(self, language: str) -> dict[str, str]:
        """By the packages' own texts. They are no part of the revision."""
        return {k: v for package in self.mods for k, v in package.translations(language).items()}

    def scores(self) -> dict[str, bytes]:
        """The scores that the mods bring, by name."""
        return {
            name: package.read_bytes(path)
            for package in self.mods
            for name, path in package.scores().items()
        }


def load_content(*paths: Path | None) -> Content:
    """The shipped content, or that of some folders and zips. Raises ContentError."""
    return ModSet.at(*paths).content()
