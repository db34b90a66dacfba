"""A contact sheet of Cartas' art: `python -m tools.cartas_sheet OUT.png [CATEGORY…]`."""

import argparse
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.cartas.art.catalogue import (
    CATEGORIES,
    FALLBACK,
    Catalogue,
    CatalogueError,
    load_catalogue,
)
from game.cartas.art.gallery import Gallery
from game.engine.raster.color import rgb
from game.engine.raster.images import OVER, blank
from game.engine.ui.compositor import Sprite
from game.engine.ui.looks import centred_line
from game.engine.ui.text import Style

WIDTH = 1440
_CAPTION = Style(13, rgb(0xBCDAF8))
_PICTURE, _CREATURE, _ICON = (160, 128), (240, 250), (80, 80)
_CELLS = dict.fromkeys(CATEGORIES[:3], _PICTURE) | dict.fromkeys(CATEGORIES[3:6], _CREATURE)


def contact_sheet(gallery: Gallery, categories: list[str]) -> Surface:
    places, cell = [], Rect(0, 0, 0, 0)
    for category, art_id in gallery.catalogue.entries:
        if category in categories:
            size = _CELLS.get(category, _ICON)
            is_full = size != cell.size or cell.right + size[0] > WIDTH
            cell = Rect(((0, cell.bottom) if is_full else cell.topright), size)
            places.append((category, art_id, cell))
    sheet = blank((WIDTH, cell.bottom), rgb(0x101C50))
    sprites: list[Sprite] = []
    for category, art_id, cell in places:
        if cell.size == _CREATURE:
            figure = gallery.figure(category, art_id, 140, (cell.w - 8, cell.h - 26))
            sprites += figure.sprites(cell.centerx, cell.bottom - 22, 0)
        elif cell.size == _PICTURE:
            sheet.blit(gallery.picture(category, art_id, (152, 104)), cell.move(4, 4))
        else:
            sheet.blit(gallery.icon(category, art_id, 52), cell.move(14, 6), special_flags=OVER)
        sprites += centred_line(art_id, _CAPTION, 1, cell.centerx, cell.bottom - 10)
    for sprite in sprites:
        sheet.blit(*sprite)
    return sheet


def save_showcase(file: Path) -> None:
    """The manual's picture."""
    pygame.font.init()
    known = load_catalogue().entries
    shown = Catalogue({key: entry for key, entry in known.items() if key[1] != FALLBACK})
    pygame.image.save(contact_sheet(Gallery(shown), ["cards", "enemies", "keepers"]), file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw every entry of Cartas' art catalogue.")
    parser.add_argument("out", type=Path)
    parser.add_argument("categories", nargs="*", metavar="category", help=", ".join(CATEGORIES))
    parser.add_argument("--content", type=Path, help="a folder with an art.json of its own")
    arguments = parser.parse_args()
    if unknown := set(arguments.categories) - set(CATEGORIES):
        parser.error(f"no category {min(unknown)!r}; use {', '.join(CATEGORIES)}")
    pygame.font.init()
    try:
        gallery = Gallery(load_catalogue(arguments.content))
    except CatalogueError as error:
        parser.exit(1, f"{error}\n")
    pygame.image.save(contact_sheet(gallery, arguments.categories or [*CATEGORIES]), arguments.out)


if __name__ == "__main__":
    main()
