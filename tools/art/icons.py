"""The 16×16 icons. A line of `icons.txt` has a name and 14 rows; the outline is added here."""

from pathlib import Path

from game.engine.raster.pixel_art import Pixels, outlined
from game.jokenghost.art.catalog import ICON_SIZE
from tools.art.pixels import PALETTE, moved, stamp


def icons() -> dict[str, Pixels]:
    found = {}
    for line in Path(__file__).with_name("icons.txt").read_text("utf-8").splitlines():
        name, rows = line.split(maxsplit=1)
        found[name] = outlined(moved(stamp(rows), ICON_SIZE // 2, ICON_SIZE // 2), PALETTE)
    last = ICON_SIZE - 1
    found["left"] = {(last - x, y): color for (x, y), color in found["right"].items()}
    found["redo"] = {(last - x, y): color for (x, y), color in found["undo"].items()}
    found["down"] = {(y, x): color for (x, y), color in found["right"].items()}
    found["up"] = {(y, x): color for (x, y), color in found["left"].items()}
    return found
