import shutil
from io import BytesIO
from itertools import combinations
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game.jokenghost import art
from game.jokenghost.art import catalog, palette
from game.jokenghost.art.sheets import art_folder, sheet
from game.jokenghost.content.dialogue import NARRATOR, SPEAKERS
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.content.relics import RELICS
from game.jokenghost.content.shop import ITEMS, SKINS
from game.jokenghost.content.stages import STAGES
from game.packer.cache import ContentCache
from tools.art import build
from tools.shell import ROOT

GENERATORS = "tools/art", "game/engine/raster", "game/jokenghost/art", "game/jokenghost/content"
# The last bit of a sine differs between machines, and may tip a pixel here and there.
STRAY_PIXELS = 8
BYTE_BUDGET = 480_000


def files_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*.*"))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def drawn_afresh(scratch):
    """A zip of what the generators draw. That takes 40 s, so it is kept until they change."""

    def draw():
        build(scratch / "art")
        return Path(shutil.make_archive(scratch / "art", "zip", scratch / "art")).read_bytes()

    files = (file for folder in GENERATORS for file in sorted((ROOT / folder).rglob("*")))
    sources = (file for file in files if file.suffix in (".py", ".txt"))
    return ZipFile(BytesIO(ContentCache(*sources).get(pygame.version.ver.encode(), draw)))


@pytest.mark.slow
def test_the_committed_assets_are_what_the_generators_draw(tmp_path, tmp_path_factory):
    drawn_afresh(tmp_path_factory.mktemp("scratch")).extractall(tmp_path)
    assert files_in(tmp_path) == files_in(art_folder())
    for name in files_in(tmp_path):
        paths, advice = (tmp_path / name, art_folder() / name), f"{name} is stale: make assets"
        if name.suffix != ".png":
            assert paths[0].read_bytes() == paths[1].read_bytes(), advice
            continue
        new, old = map(pygame.image.load, paths)
        assert (new.size, new.get_palette()) == (old.size, old.get_palette()), advice
        pairs = zip(pygame.image.tobytes(new, "P"), pygame.image.tobytes(old, "P"), strict=True)
        allowed = 0 if name.stem in ("font", "icons") else STRAY_PIXELS
        assert sum(a != b for a, b in pairs) <= allowed, advice


def test_every_picture_is_in_the_one_palette():
    for path in art_folder().rglob("*.png"):
        colors = [tuple(color)[:3] for color in pygame.image.load(path).get_palette()]
        assert tuple(colors[1:]) == palette.COLORS, path.name


def test_the_assets_keep_to_their_budget():
    assert sum(path.stat().st_size for path in art_folder().rglob("*.*")) < BYTE_BUDGET


def test_all_content_has_its_picture():
    assert set(catalog.MONSTERS) == set(LORE)
    assert set(catalog.PORTRAITS) >= set(SPEAKERS) - {NARRATOR}
    assert set(catalog.STAGES) == set(STAGES) == set(catalog.MAP_PLACES)
    assert set(catalog.RELICS) == set(RELICS)
    assert set(catalog.ITEMS) == set(ITEMS)
    assert set(palette.SKIN_SWAPS) == set(SKINS)


def test_no_two_emblems_or_icons_are_alike():
    for names, draw in (catalog.EMBLEMS, art.emblem), (catalog.ICONS, art.icon):
        assert len({pixels(draw(name, 1)) for name in names}) == len(names)


def test_each_phase_of_a_boss_has_a_silhouette_of_its_own():
    for boss in MONSTERS.values():
        looks = [catalog.look_of(boss.id, phase) for phase in range(len(boss.weak))]
        masks = [pygame.mask.from_surface(art.frames(look, "idle", 1)[0]) for look in looks]
        for a, b in combinations(masks, 2):
            shared = a.overlap_area(b, (0, 0))
            assert shared / (a.count() + b.count() - shared) < 0.8, boss.id


@pytest.mark.parametrize("name", catalog.ANIMATIONS)
def test_a_sheet_is_a_row_of_different_frames(name):
    counts = catalog.ANIMATIONS[name]
    frames = [frame for animation in counts for frame in art.frames(name, animation, 1)]
    assert sheet(f"sprites/{name}").size == (64 * len(frames), 64)
    assert len({pixels(frame) for frame in frames}) == sum(counts.values())


@pytest.mark.parametrize("name", catalog.EFFECTS)
def test_an_effect_changes_in_every_frame(name):
    assert len({pixels(frame) for frame in art.effect(name, 1)}) == catalog.EFFECT_FRAMES


def test_monsters_fill_their_frames_and_differ_in_silhouette():
    masks = {m: pygame.mask.from_surface(art.frames(m, "idle", 1)[0]) for m in catalog.MONSTERS}
    for name in masks:
        assert max(art.frames(name, "idle", 1)[0].get_bounding_rect().size) >= 54, name
    for (one, a), (other, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.75, (one, other)


@pytest.mark.parametrize("name", catalog.BACKDROPS)
def test_a_backdrop_is_square_and_has_no_holes(name):
    picture = sheet(f"backdrops/{name}")
    assert picture.size == (448, 448)
    assert 0 not in pygame.image.tobytes(picture, "P")
