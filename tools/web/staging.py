"""A copy of just what the browser needs, since pygbag packs all that it finds."""

import logging
import shutil
from pathlib import Path
from typing import get_args

from fontTools import subset

from game.engine.ui.text import FONT_PACKAGE, Weight, font_file
from game.games import BUILT_IN, GAMES
from tools.shell import ROOT
from tools.web.lean import lean

DESKTOP_ONLY = (
    "game/cli.py",
    "game/server/",
    "assets/texts/",
    "game/engine/text/po_files.py",
    "game/engine/text/pseudo.py",
    "game/engine/audio/commands.py",
    "game/games.py",
    *(f"{c.module.replace('.', '/')}.py" for game in GAMES.values() for c in game.commands),
    "game/engine/host/desktop",
    "game/engine/host/browser/page/",
    "game/engine/host/headless.py",
)
# Latin-1 holds all of Portuguese.
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…"
_FAMILY_AND_FULL_NAMES = (1, 3, 4, 6, 16)


def stage(folder: Path, game: str | None) -> None:
    """With a `game`, the hub and all that only the others use stay behind."""
    left_out = [*DESKTOP_ONLY]
    if game is not None:
        left_out += [f"game/{other}/" for other in BUILT_IN if other != game]
        others = {name for other in GAMES.values() for name in other.files}
        left_out += [f"assets/{name}/" for name in others.difference(GAMES[game].files)]
    assets = (path for path in (ROOT / "assets").rglob("*") if path.is_file())
    for source in [ROOT / "main.py", *(ROOT / "game").rglob("*.py"), *assets]:
        name = source.relative_to(ROOT).as_posix()
        if not name.startswith(tuple(left_out)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = source.read_bytes()
            # pygbag reads its dependencies from a comment in main.py.
            (folder / name).write_bytes(lean(data) if name.startswith("game/") else data)
    (fonts := folder / FONT_PACKAGE / "files").mkdir(parents=True)
    (fonts.parent / "__init__.py").write_text('"""A subset of the font package."""\n')
    for weight in get_args(Weight):
        whole = Path(font_file(weight))
        _write_subset(whole, fonts / whole.name)
    shutil.copyfile(font_licence(), fonts / "LICENSE.txt")


def font_licence() -> Path:
    return Path(font_file("Regular")).with_name("LICENSE.txt")


def _write_subset(whole: Path, target: Path) -> None:
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = subset.Options(layout_features=["kern"], notdef_outline=True)
    font = subset.load_font(whole, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=CHARACTERS)
    subsetter.subset(font)
    # The licence reserves the name "Source" for the unchanged font.
    for record in font["name"].names:
        if record.nameID in _FAMILY_AND_FULL_NAMES:
            record.string = record.toUnicode().replace("Source", "Clareira")
    subset.save_font(font, target, options)
    font.close()
