"""The generators of JokenGhost's art. The game only loads what they write."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.engine.raster.pixel_art import Pixels
from game.jokenghost.art import catalog
from tools.art import badges, borders, cards, emblems, friends, hunter, monsters, relics, rivals
from tools.art.effects import effect_frames
from tools.art.fists import fists, mini
from tools.art.font import glyphs
from tools.art.icons import icons
from tools.art.pixels import moved, strip_png
from tools.art.posing import close_up, miniature
from tools.art.scenery import backdrop_png, platforms_png

File = tuple[str, bytes]


def build(folder: Path) -> None:
    """Writes every picture, and the font, into the folder."""
    for name, content in (*_figures(), *_signs(), *_arena(), *_scenery(), *_font()):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _sheet(name: str, cells: list[Pixels], side: int = catalog.SPRITE_SIZE) -> File:
    return f"{name}.png", strip_png(cells, side, side)


def _figures() -> Iterator[File]:
    for name in (catalog.HUNTER, catalog.HUNTER_BACK):
        yield _sheet(f"sprites/{name}", hunter.hunter_frames(name == catalog.HUNTER_BACK))
    for name in catalog.MONSTERS + catalog.BOSS_LOOKS:
        yield _sheet(f"sprites/{name}", monsters.monster_frames(monsters.FIGURES[name]))
    for name, outfit in rivals.OUTFITS.items():
        for side in ("", "_costas"):
            frames = hunter.hunter_frames(bool(side), outfit, rivals.KEPT_FRAMES)
            yield _sheet(f"sprites/{name}{side}", frames)
    figures = rivals.FIGURES | hunter.FIGURES | friends.FIGURES | monsters.FIGURES
    yield _sheet("portraits", [close_up(figures[name]) for name in catalog.PORTRAITS])


def _signs() -> Iterator[File]:
    models = emblems.MODELS | relics.MODELS
    yield _sheet("emblems", [emblems.emblem(models[name]()) for name in catalog.EMBLEMS])
    yield _sheet("fists", fists())
    yield _sheet("minis", [mini(name) for name in catalog.MINIS], catalog.MINI_SIZE)
    yield _sheet("effects", [frame for name in catalog.EFFECTS for frame in effect_frames(name)])
    drawn = icons()
    yield _sheet("icons", [drawn[name] for name in catalog.ICONS], catalog.ICON_SIZE)


def _arena() -> Iterator[File]:
    side = catalog.BADGE_SIZE
    yield _sheet("cards", [miniature(cards.MODELS[name]()) for name in catalog.CARDS], side)
    yield _sheet("leagues", [miniature(badges.league(name)) for name in catalog.LEAGUES], side)
    yield _sheet("emotes", [badges.emote(name) for name in catalog.EMOTES], side)
    yield _sheet("frames", [borders.border(name) for name in catalog.FRAMES], catalog.FRAME_SIZE)


def _scenery() -> Iterator[File]:
    for name in catalog.BACKDROPS:
        yield f"backdrops/{name}.png", backdrop_png(name)
    yield "platforms.png", platforms_png(catalog.PLATFORM_SIZE)
    yield "small_platforms.png", platforms_png(catalog.SMALL_PLATFORM_SIZE)


def _font() -> Iterator[File]:
    strip: Pixels = {}
    widths: dict[str, int] = {}
    for character, (width, pixels) in glyphs().items():
        strip |= moved(pixels, sum(widths.values()), 0)
        widths[character] = width
    yield "font.png", strip_png([strip], sum(widths.values()), catalog.FONT_HEIGHT)
    yield "font.json", json.dumps(widths).encode() + b"\n"
