"""The manual's pictures of the art, made from the built assets through the game's own loaders."""

from itertools import cycle
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.raster.images import opaque_surface
from game.jokenghost import art
from game.jokenghost.art import arena_pictures, catalog, font, palette
from game.jokenghost.content.stages import STAGES

_CELL = 70
_COLUMNS = 10
_SAMPLE = (
    "À noite, o Caçador vê: “três fantasmas… e um pinguim?” — Ação! "
    "ÁÉÍÓÚ ÂÊÔ ÃÕ Ç ü 0123456789 ×2 ★ ♥ ♪ ← → ↑ ↓"
)


def sprite_sheet() -> Surface:
    hunters = [
        (skin, art.frames(name, "idle", 1, skin)[0])
        for name in (catalog.HUNTER, catalog.HUNTER_BACK)
        for skin in palette.SKIN_SWAPS
    ]
    cells = [
        *hunters,
        *((name, art.frames(name, "idle", 1)[0]) for name in catalog.MONSTERS + catalog.BOSS_LOOKS),
        *((name, art.portrait(name, 1)) for name in catalog.PORTRAITS),
        *((name, art.emblem(name, 1)) for name in catalog.EMBLEMS),
        *((name, art.effect(name, 1)[2]) for name in catalog.EFFECTS),
    ]
    pitch = _CELL + 8
    bottom = -(-len(cells) // _COLUMNS) * pitch + 4
    page = opaque_surface((_COLUMNS * _CELL, bottom + 74), palette.STONE[3])
    for i, (name, image) in enumerate(cells):
        x, y = i % _COLUMNS * _CELL, i // _COLUMNS * pitch
        page.blit(image, (x + 3, y + 3))
        page.blit(font.render(name, palette.TEXT), (x + (_CELL - font.width(name)) // 2, y + 66))
    for i, name in enumerate(catalog.ICONS):
        page.blit(art.icon(name, 1), (10 + 17 * (i % 40), bottom + 18 * (i // 40)))
    page.blit(font.render(_SAMPLE, palette.TEXT, shadow=palette.INK), (10, bottom + 56))
    return pygame.transform.scale_by(page, 2)


def backdrop_sheet() -> Surface:
    """What a 1280×720 window shows of each, with a wave on the stages' platforms."""
    width, height = 320, 180
    page = opaque_surface((3 * width, 4 * height), palette.INK)
    for i, name in enumerate(catalog.BACKDROPS):
        view = page.subsurface(i % 3 * width, i // 3 * height, width, height)
        art.paint_backdrop(view, name, 1, 96)
        if name in catalog.STAGES:
            view.blit(art.platform(name, 1), (122, 100))
            view.blit(art.platform(name, 1, is_small=True), (16, 146))
            view.blit(art.frames(catalog.HUNTER_BACK, "idle", 1)[0], (28, 101))
            wave = STAGES[name].waves[-1]
            for k, monster in enumerate(wave):
                left = 186 + 29 * (2 * k + 1 - len(wave))
                view.blit(art.frames(monster.id, "idle", 1)[0], (left, 68))
        view.blit(font.render(name, palette.TEXT, outline=palette.INK), (4, 2))
    return page


def arena_sheet() -> Surface:
    page = opaque_surface((_COLUMNS * _CELL, 420), palette.STONE[3])
    poses = ("", "idle"), ("_costas", "idle"), ("", "estaca"), ("_costas", "cruz")
    for i, name in enumerate(catalog.RIVALS):
        for k, (side, pose) in enumerate(poses):
            place = (2 * i + k % 2) * _CELL + 3, k // 2 * 66 + 2
            page.blit(art.frames(name + side, pose, 1)[-1], place)
    hunters = cycle((catalog.HUNTER, *catalog.RIVALS))
    rows = (
        [(name, arena_pictures.avatar(next(hunters), name, 40)) for name in catalog.FRAMES],
        *(
            [(name, arena_pictures.card(name, 1)) for name in catalog.CARDS[i : i + 8]]
            for i in (0, 8)
        ),
        [(name, arena_pictures.emote(name, 1)) for name in catalog.EMOTES],
        [(name, arena_pictures.league(name, 1)) for name in catalog.LEAGUES],
    )
    for row, cells in enumerate(rows):
        for i, (name, image) in enumerate(cells):
            middle, bottom = (2 * i + 1) * page.width // (2 * len(cells)), 182 + 54 * row
            page.blit(image, image.get_rect(midbottom=(middle, bottom)))
            page.blit(font.render(name, palette.TEXT), (middle - font.width(name) // 2, bottom))
    return pygame.transform.scale_by(page, 2)


def write(folder: Path) -> None:
    pygame.image.save(sprite_sheet(), folder / "jokenghost-sprites.png")
    pygame.image.save(arena_sheet(), folder / "jokenghost-arena.png")
    pygame.image.save(backdrop_sheet(), folder / "jokenghost-backdrops.png")
