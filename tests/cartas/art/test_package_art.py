"""Model files and pictures that a mod brings, read from memory."""

import json
from io import BytesIO

import pygame
import pytest

from game.cartas.art.catalogue import CatalogueError, load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.art.package_art import animation_for
from game.cartas.art.stances import Action
from game.engine.core.incremental_work import finished
from tests.cartas.art.test_gallery import finish, loop_of, pixels, shown
from tests.engine.raster.model_files.samples import corners, read
from tools import example_model

ANTEATER = example_model.FILE.read_bytes()
WEDGE = b"v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n"
MOMENTS = (
    (Action.IDLE, 0),
    (Action.ATTACK, 0.4),
    (Action.ATTACK, 0.5),
    (Action.HURT, 0),
    (Action.DEATH, 1),
)


def png(size, filled):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill((200, 30, 30), filled)
    pygame.image.save(image, data := BytesIO(), "png")
    return data.getvalue()


def gallery_of(entry, files):
    art = json.dumps({"version": 1, "enemies": {"x": entry}, "cards": {"x": entry}}).encode()
    return Gallery(load_catalogue([("mod", {"art.json": art, **files})]))


def test_the_example_model_is_what_its_generator_writes():
    fresh, kept = read(example_model.anteater()), read(ANTEATER)
    assert list(kept.animations) == ["idle", "attack", "hurt", "death"]
    assert corners(fresh, "attack", 0.5) == corners(kept, "attack", 0.5)


@pytest.mark.parametrize(
    ("entry", "files"),
    [
        ({"layers": ["models/a.glb"]}, {"models/a.glb": ANTEATER}),
        ({"layers": ["sun", {"mesh": "a.obj", "tint": "#FF0000", "size": 2}]}, {"a.obj": WEDGE}),
        ({"image": "a.png"}, {"a.png": png((30, 30), (5, 5, 10, 20))}),
    ],
    ids=["animated", "still", "picture"],
)
def test_a_creature_from_a_file_idles_attacks_flinches_and_dies(entry, files):
    art = gallery_of(entry, files)
    creature = art.figure("enemies", "x", 40, acts=True)
    finish(art)
    assert len({shown(creature, *moment) for moment in MOMENTS}) == 5
    assert len({pixels(image) for image, *_ in loop_of(creature)}) > 1
    image, place, *_ = creature.sprites(0, 0, 0)[-1]
    assert image.get_bounding_rect(200).move(place[:2]).h == pytest.approx(40, abs=3)


def test_a_model_is_measured_ahead_and_never_read_while_a_screen_is_laid_out():
    art = gallery_of({"layers": ["a.glb"]}, {"a.glb": ANTEATER})
    assert art.figure("enemies", "x", 40).box(0, 0).size == (40, 40)
    finish(art)
    assert art.figure("enemies", "x", 41).box(0, 0).w > 48


def test_an_opaque_picture_fills_a_card_and_a_cut_out_stands_before_the_backdrop():
    opaque, cut_out = (
        gallery_of({"image": "a.png"}, {"a.png": data}).picture("cards", "x", (60, 40))
        for data in (png((9, 30), (0, 0, 9, 30)), png((30, 30), (5, 5, 10, 20)))
    )
    assert opaque.get_at((0, 0)) == opaque.get_at((59, 39)) == cut_out.get_at((30, 20))
    assert cut_out.get_at((2, 2)).r < 100


@pytest.mark.parametrize(
    ("entry", "files", "message"),
    [
        ({"layers": ["a.glb"]}, {"a.glb": ANTEATER[:500]}, "mod/a.glb: byte 500: cut short"),
        (
            {"layers": ["m/a.obj"]},
            {"m/a.obj": b"mtllib ../../b.mtl"},
            "mod/m/a.obj: line 1: '../../b",
        ),
        ({"image": "a.png"}, {"a.png": b"GIF89a"}, "mod/a.png: not a PNG"),
        ({"image": "a.png"}, {"a.png": png((2049, 1), (0, 0, 1, 1))}, "mod/a.png: 2049×1 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_fails_the_check_and_plays_as_a_question_mark(entry, files, message):
    art = gallery_of(entry, files)
    with pytest.raises(CatalogueError) as refusal:
        finished(art.catalogue.checked())
    assert str(refusal.value).startswith(message)
    assert pixels(art.icon("cards", "x", 20)) == pixels(art.icon("icons", "unknown", 20))
    creature = art.figure("enemies", "x", 30, acts=True)
    finish(art)
    assert len(creature.sprites(0, 0, 0)) == 2


def test_the_check_lists_the_files_in_use_and_a_model_may_reach_across_its_package():
    files = {"m/a.obj": b"mtllib ../b.mtl\n" + WEDGE, "b.mtl": b"newmtl b", "spare.png": b""}
    used = finished(gallery_of({"layers": ["m/a.obj"]}, files).catalogue.checked())
    assert used == {("mod", "m/a.obj"), ("mod", "b.mtl")}


@pytest.mark.parametrize(
    ("action", "names", "chosen"),
    [
        (Action.ATTACK, ["Attack_Heavy", "Attack"], "Attack"),
        (Action.IDLE, ["Armature|Walk", "Armature|IDLE.001"], "Armature|IDLE.001"),
        (Action.HURT, ["whiteout", "animation.model.HitReact"], "animation.model.HitReact"),
        (Action.DEATH, ["soldier"], None),
    ],
)
def test_an_animation_is_found_by_its_name(action, names, chosen):
    assert animation_for(action, names) == chosen
