"""A contact sheet of Cartas' art: `python -m tools.cartas_sheet OUT.png [CATEGORY…]`."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.cartas.art import rendering
from game.cartas.art.catalogue import FALLBACK, CatalogueError, load_catalogue
from game.cartas.art.entries import CREATURES, ICONS, PICTURES, Entry, Layer
from game.cartas.art.gallery import Gallery
from game.cartas.art.models.index import MODULE_OF
from game.cartas.art.stances import Action
from game.engine.core.folder import Folder
from game.engine.core.incremental_work import finished
from game.engine.raster.color import rgb
from game.engine.raster.images import OVER, opaque_surface, transparent_surface
from game.engine.raster.model_files.errors import MAX_FILE_BYTES
from game.engine.ui.glass_looks import centred_line
from game.engine.ui.text import Style

WIDTH = 1440
CATEGORIES = (*PICTURES, *CREATURES, *ICONS)
EXTRAS = ("models", "poses")
_CAPTION = Style(13, rgb(0xBCDAF8))
_MOMENTS = {
    "": (Action.IDLE, 0.0),
    "wind-up": (Action.ATTACK, 0.4),
    "strike": (Action.ATTACK, 0.55),
    "flinch": (Action.HURT, 0.4),
    "death": (Action.DEATH, 1.0),
}


def contact_sheet(gallery: Gallery, categories: Sequence[str], only: Sequence[str] = ()) -> Surface:
    """`models` shows every built-in model, and `poses` each creature's actions."""
    places, cell = [], Rect(0, 0, 0, 0)
    for category in categories:
        for caption, image in _cells(gallery, category, only):
            size = image.width + 8, image.height + 24
            is_full = size != cell.size or cell.right + size[0] > WIDTH
            cell = Rect(((0, cell.bottom) if is_full else cell.topright), size)
            places.append((caption, image, cell))
    sheet = opaque_surface((WIDTH, cell.bottom), rgb(0x101C50))
    for caption, image, cell in places:
        sheet.blit(image, cell.move(4, 4), special_flags=OVER)
        for sprite in centred_line(caption, _CAPTION, 1, cell.centerx, cell.bottom - 10):
            sheet.blit(*sprite)
    return sheet


def _cells(gallery: Gallery, category: str, only: Sequence[str]) -> Iterator[tuple[str, Surface]]:
    def ids(kind: str) -> list[str]:
        known = sorted(MODULE_OF) if kind == "models" else gallery.catalogue.ids(kind)
        return [art_id for art_id in known if (art_id in only if only else art_id != FALLBACK)]

    if category == "poses":
        for kind in ("heroes", "enemies"):
            for art_id in ids(kind):
                for name, moment in _MOMENTS.items():
                    yield name or art_id, _creature(gallery, kind, art_id, moment)
        return
    for art_id in ids(category):
        if category == "models":
            yield art_id, finished(rendering.cutout(Entry((Layer(art_id),)), (88, 66)))
        elif category in CREATURES:
            yield art_id, _creature(gallery, category, art_id, None)
        elif category in PICTURES:
            yield art_id, gallery.picture(category, art_id, (152, 104))
        else:
            yield art_id, gallery.icon(category, art_id, 64)


def _creature(
    gallery: Gallery, category: str, art_id: str, moment: tuple[Action, float] | None
) -> Surface:
    image = transparent_surface((280, 190) if moment else (232, 226))
    room = (200, 160) if moment else image.size
    figure = gallery.figure(category, art_id, 150 if moment else 140, room, acts=bool(moment))
    while moment and gallery.work():
        pass
    action, progress = moment or (Action.IDLE, 0.0)
    x, y = image.width / 2, image.height - (12 if moment else 2)
    for sprite in figure.sprites(x, y, 0, action=action, progress=progress):
        image.blit(*sprite[:2])
    return image


def save_showcase(file: Path) -> None:
    """The manual's pictures: the creatures, and beside them the names of all the models."""
    pygame.font.init()
    gallery = Gallery(load_catalogue())
    pygame.image.save(contact_sheet(gallery, CREATURES), file)
    pygame.image.save(contact_sheet(gallery, ["models"]), file.with_name("cartas-models.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the entries of Cartas' art catalogue.")
    known = ", ".join((*CATEGORIES, *EXTRAS))
    parser.add_argument("out", type=Path)
    parser.add_argument("categories", nargs="*", metavar="category", help=known)
    parser.add_argument("--content", type=Path, help="a folder with an art.json of its own")
    parser.add_argument("--only", default="", metavar="ID,ID", help="draw just these")
    arguments = parser.parse_args()
    if unknown := set(arguments.categories) - {*CATEGORIES, *EXTRAS}:
        parser.error(f"no category {min(unknown)!r}; use {known}")
    pygame.font.init()
    folder = arguments.content
    try:
        catalogue = load_catalogue(
            [(str(folder), Folder(folder, MAX_FILE_BYTES))] if folder else []
        )
        finished(catalogue.checked())
    except CatalogueError as error:
        parser.exit(1, f"{error}\n")
    only = arguments.only.split(",") if arguments.only else []
    sheet = contact_sheet(Gallery(catalogue), arguments.categories or CATEGORIES, only)
    if not sheet.height:
        parser.exit(1, f"no entry is called {arguments.only}\n")
    pygame.image.save(sheet, arguments.out)


if __name__ == "__main__":
    main()
