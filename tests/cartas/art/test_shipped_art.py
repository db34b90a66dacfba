"""All of the game's own art: it is sound, and no two things look alike."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from itertools import combinations

import numpy
import pygame
import pytest

from game.cartas.art import models, rendering
from game.cartas.art.catalogue import FALLBACK, load_catalogue
from game.cartas.art.entries import CREATURES, ICONS, PICTURES
from game.cartas.art.gallery import Gallery
from game.cartas.art.map_background import MapBackground, MapGeometry
from game.cartas.art.mesh_composition import Piece
from game.cartas.art.models.index import MODULE_OF
from game.cartas.art.stage_floors import is_on_floor
from game.cartas.art.stances import KEY_STANCES, REST, Stance
from game.clearing.backdrop import Backdrop
from game.clearing.world import ELEVATION
from game.engine.core.incremental_work import finished
from game.engine.raster.camera import Camera

CATALOGUE = load_catalogue()


def ids(*categories):
    return [(c, i) for c in categories for i in CATALOGUE.ids(c) if i != FALLBACK]


def alike(images, least):
    """The pairs whose colours differ by less than `least` levels, on average."""
    levels = numpy.array([pygame.surfarray.array3d(i).ravel() for i in images.values()], dtype=int)
    keys = list(images)
    gaps = (numpy.abs(levels[i + 1 :] - row).mean(axis=1) for i, row in enumerate(levels))
    return [
        (keys[i], keys[i + 1 + j])
        for i, gap in enumerate(gaps)
        for j in numpy.flatnonzero(gap < least)
    ]


def test_the_index_lists_every_model():
    found = {}
    for _, name, _ in pkgutil.walk_packages(models.__path__, f"{models.__name__}."):
        if "." in (short := name.removeprefix(f"{models.__name__}.")):
            functions = inspect.getmembers(import_module(name), inspect.isfunction)
            found |= {n: short for n, f in functions if f.__module__ == name and n[0] != "_"}
    assert found == MODULE_OF


def test_starting_the_game_loads_no_model_and_no_reader():
    code = "import sys, game.cartas.start; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "art.gallery" in loaded
    assert not any(name in loaded for name in ("models.creatures", "models.props", "gltf"))


def test_every_entry_is_sound_and_every_model_has_faces():
    assert all(CATALOGUE.find(*key).layers for key in ids(*PICTURES, *CREATURES, *ICONS))
    assert all(any(part.faces for part in models.built(name).parts) for name in MODULE_OF)


def test_no_two_pictures_look_alike():
    gallery = Gallery(CATALOGUE)
    assert alike({key: gallery.picture(*key, (24, 16)) for key in ids(*PICTURES)}, 10) == []


def test_no_two_icons_of_a_kind_are_the_same():
    for category in (*ICONS, *PICTURES):
        layers = [CATALOGUE.find(*key).layers for key in ids(category)]
        assert len(set(layers)) == len(layers), category


def test_enemies_differ_in_silhouette_alone():
    gallery = Gallery(CATALOGUE)
    masks = {key: pygame.mask.from_surface(gallery.icon(*key, 48)) for key in ids("enemies")}
    assert len(masks) >= 45
    for a, b in combinations(masks, 2):
        shared = masks[a].overlap_area(masks[b], (0, 0))
        assert shared / (masks[a].count() + masks[b].count() - shared) < 0.85, (a, b)


@pytest.mark.parametrize("key", ids("heroes", "enemies"), ids=lambda key: key[1])
def test_each_pose_moves_joints_and_is_no_mere_tilt_or_squash(key):
    name = CATALOGUE.find(*key).layers[0].mesh
    poses = [models.built(name, stance) for stance in (REST, *KEY_STANCES)]
    assert models.built(name, Stance(sway=1)).parts != poses[0].parts
    # Fitting undoes a pose that is only a move or a change of size.
    masks = [
        pygame.mask.from_surface(finished(rendering.fitted([Piece(p)], (32, 32)))) for p in poses
    ]
    for a, b in combinations(masks, 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.93
    for pose in poses[1:]:
        rest, moved = (
            numpy.array([v for p in m.parts for v in p.vertices]) for m in (poses[0], pose)
        )
        if rest.shape == moved.shape:
            affine = numpy.c_[rest, numpy.ones(len(rest))]
            assert numpy.abs(affine @ numpy.linalg.lstsq(affine, moved)[0] - moved).max() > 0.08


def test_each_stage_looks_like_itself_and_leaves_the_fighters_room():
    gallery, images = Gallery(CATALOGUE), {}
    for _, name in ids("stages"):
        stage = gallery.stage(name)
        assert gallery.stage(name) is stage
        assert not any(
            is_on_floor(stage.style, 1.3 * x, 1.3 * z) for _, _, (x, _, z), _ in stage.props()
        )
        backdrop = Backdrop(Camera(ELEVATION, 3, (32, 24)), (64, 36), 1, stage)
        list(backdrop.painting())
        images[name] = backdrop.image
    assert {"clearing", "river", "backlands", "shop", "workshop", "rest"} <= set(images)
    assert alike(images, 12) == []


def test_each_world_has_a_map_of_its_own():
    plan, images = (
        MapGeometry((160, 90), 20, False, (10, 45), (150, 45), (((10, 45), (150, 45)),)),
        {},
    )
    for _, name in ids("maps"):
        (woods := MapBackground()).frame(plan, CATALOGUE.landscape("maps", name))
        while woods.work():
            pass
        images[name] = woods.image
    assert len(images) == 3
    assert alike(images, 12) == []
