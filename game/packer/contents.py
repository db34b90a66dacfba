"""Which files each game needs in the page, worked out from its descriptor and its imports."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.assets import packed_content_file
from game.engine.descriptor import HUB, Game
from game.packer import PackError
from game.packer.config import PageConfig
from game.packer.fonts import font_files
from game.packer.imports import Project, imports_inside
from game.packer.texts import Catalogues

Files = dict[str, bytes]
"""By their paths from the page's root, where main.py is."""

_ENTRY = "game.web"
# The page has its catalogues compiled, so it never takes the path that imports this.
_DESKTOP_ONLY = ("game.engine.text.po_files",)
# The assets that the engine's own modules read.
_ENGINE_ASSETS = {"game.engine.ui.shell": "music/effects"}


class Contents(NamedTuple):
    """What one game needs. Much of it is shared with others."""

    files: Files
    # The modules that it imports from outside the project.
    libraries: set[str]
    # Those that the runtime must have, each with the path of a file that imports it at the top.
    required: dict[str, str]
    # The MO files, by language.
    catalogues: dict[str, Files]


def contents_by_game(config: PageConfig) -> dict[str, Contents]:
    games = config.games
    commands = [command.module for game in games.values() for command in game.commands]
    for package in (name for game in games.values() for name in game.desktop_only):
        commands += Project(config.code, ()).modules_under(package)
    project = Project(config.code, [*_DESKTOP_ONLY, *commands])
    catalogues = Catalogues(config.data / "assets/texts")
    common = {"main.py": (config.data / "main.py").read_bytes()}
    common |= font_files(catalogues.characters) | catalogues.name_files()
    return {
        game.id: _contents_of(game, descriptor, config, project, catalogues, common)
        for game, descriptor in zip(games.values(), config.descriptors, strict=True)
    }


def _contents_of(
    game: Game,
    descriptor: str,
    config: PageConfig,
    project: Project,
    catalogues: Catalogues,
    common: Files,
) -> Contents:
    # All of the game's package, since a game may import its own modules by name.
    package = descriptor.rpartition(".")[0]
    roots = [_ENTRY, *config.descriptors, *(project.modules_under(package) if package else ())]
    assets = list(game.files)
    for other in config.games.values() if game.id == HUB else ():
        roots += imports_inside(other.resumes)
        if other.card is not None:
            roots += [*imports_inside(other.card.emblem), *imports_inside(other.card.mascot)]
            assets += other.card.files
    others = set(config.descriptors) - {descriptor}
    names = project.imported_by(roots, lambda name: name not in others)
    modules = [module for name in names if (module := project.module(name))]
    assets += [asset for module, asset in _ENGINE_ASSETS.items() if module in names]
    files = common | {module.path: module.source for module in modules}
    files |= dict(item for name in assets for item in _asset_files(config, game, name))
    if game.id in config.mods:
        files[f"assets/{packed_content_file(game.id).name}"] = config.mods[game.id]
    order = project.imported_by(imports_inside(game.load), lambda _: False)
    files[f"assets/import-order/{game.id}.txt"] = " ".join(filter(project.module, order)).encode()
    libraries = {name for name in names if not project.module(name.partition(".")[0])}
    required = {
        name: module.path for module in modules for name in module.eager if name in libraries
    }
    texts = {text for module in modules for text in module.texts}
    return Contents(files, libraries, required, catalogues.cut_for(game.id, texts))


def _asset_files(config: PageConfig, game: Game, name: str) -> Iterator[tuple[str, bytes]]:
    if not (path := config.data / "assets" / name).exists():
        raise PackError(f"{game.id} needs assets/{name}, which does not exist")
    for file in (path, *path.rglob("*")):
        if file.is_file() and not file.name.startswith("."):
            yield file.relative_to(config.data).as_posix(), file.read_bytes()
