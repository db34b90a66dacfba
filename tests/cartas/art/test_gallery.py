import pygame
import pytest

from game.cartas.art import figure, gallery, rendering, sounds
from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.art.mesh_composition import composed
from game.cartas.art.sparks import KINDS, Sparks
from game.cartas.art.stances import Action
from game.engine.assets import assets_folder
from game.engine.core.incremental_work import finished
from game.engine.raster.camera import Camera
from game.engine.raster.painter import footprint, paint_smooth
from tools.cartas_sheet import contact_sheet

CATALOGUE = load_catalogue()


@pytest.fixture
def art():
    return Gallery(CATALOGUE)


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def finish(art):
    while art.work():
        pass


def loop_of(creature):
    moments = (figure.LOOP_SECONDS * i / 60 for i in range(60))
    return [creature.sprites(0, 0, seconds)[-1] for seconds in moments]


@pytest.mark.parametrize("key", [("heroes", "guardian"), ("enemies", "bat"), ("keepers", "rest")])
def test_a_creature_stands_still_at_once_and_comes_alive_with_work(art, key):
    creature = art.figure(*key, 70)
    assert len(set(loop_of(creature))) == 1
    finish(art)
    poses = set(loop_of(creature))
    assert len({pixels(image) for image, *_ in poses}) > 8
    assert all(creature.box(0, 0).inflate(26, 26).contains(place) for _, place, *_ in poses)


def test_a_creature_that_the_gallery_let_go_half_painted_can_still_be_shown(art):
    wolf = art.figure("enemies", "wolf", 60)
    art.work()
    for height in range(gallery.MAX_FIGURES):
        art.figure("enemies", "slime", 10 + height)
    assert wolf.sprites(0, 0, 0.3)


def test_a_picture_painted_in_steps_is_the_one_painted_at_once():
    pieces = finished(composed(CATALOGUE.find("enemies", "owl")))
    polygons, camera = finished(rendering.projected(pieces[0].mesh, 0.01)), Camera(0.2, 200)
    area = footprint(polygons, camera)
    stepwise = finished(rendering.painted(pieces, camera, area, 2))
    assert pixels(stepwise) == pixels(paint_smooth(polygons, camera, area, 2, rendering.OUTLINE))


def shown(creature, action, progress):
    return pixels(creature.sprites(0, 0, 0, action=action, progress=progress)[-1][0])


def test_an_attack_winds_up_lands_at_its_middle_and_a_death_is_held(art):
    wolf = art.figure("enemies", "wolf", 50, acts=True)
    rest = shown(wolf, Action.IDLE, 0)
    assert shown(wolf, Action.ATTACK, 0.5) == rest
    finish(art)
    moments = [(Action.ATTACK, 0.49), (Action.ATTACK, 0.5), (Action.HURT, 0), (Action.DEATH, 1)]
    assert len({rest, *(shown(wolf, *moment) for moment in moments)}) == 5
    assert shown(wolf, Action.DEATH, 40) == shown(wolf, Action.DEATH, 1)
    assert shown(wolf, Action.IDLE, 0) == rest


def test_a_creature_s_actions_take_less_memory_than_three_of_its_idle_poses(art):
    idle, acting = (art.figure("enemies", "wolf", 150, acts=acts) for acts in (False, True))
    finish(art)
    assert 0 < acting.bytes - idle.bytes < 3 * idle.bytes / figure.MAX_IDLE_POSES


def test_a_creature_shrinks_to_its_room(art):
    assert art.figure("enemies", "boar", 200, (90, 300)).box(0, 0).w in (90, 91)


def test_a_flash_whitens_and_leaves_the_pose_as_it_was(art):
    wolf = art.figure("enemies", "wolf", 60)

    def brightness(**state):
        return sum(pygame.transform.average_color(wolf.sprites(0, 0, 0, **state)[-1][0])[:3])

    before = brightness()
    assert brightness(flash=1) > brightness(flash=0.3) > before == brightness()
    assert wolf.sprites(0, 0, 0, opacity=0) == []


def test_a_huge_creature_keeps_fewer_poses(art):
    boss = art.figure("enemies", "fire_serpent", 300)
    finish(art)
    assert boss.bytes < 1.1 * figure.MAX_IDLE_BYTES


def test_the_caches_are_bounded_and_keep_what_is_in_use(monkeypatch):
    monkeypatch.setattr(gallery, "MAX_PICTURE_BYTES", 100_000)
    art = Gallery(CATALOGUE)
    used, unused = art.icon("icons", "gold", 30), art.icon("icons", "health", 30)
    first = art.figure("enemies", "slime", 20)
    for side in range(60, 70):
        art.picture("cards", "strike", (side, side))
        art.figure("enemies", "slime", side)
        assert art.icon("icons", "gold", 30) is used
        assert art._pictures.size <= 100_000
    assert art.icon("icons", "health", 30) is not unused
    assert art.figure("enemies", "slime", 20) is not first


def test_between_screens_only_the_latest_figures_are_kept(art, monkeypatch):
    old, new = (art.figure("enemies", "slime", height) for height in (40, 41))
    finish(art)
    monkeypatch.setattr(gallery, "MAX_SPARE_FIGURE_BYTES", new.bytes)
    art.trim()
    assert art.figure("enemies", "slime", 41) is new
    assert art.figure("enemies", "slime", 40) is not old


def test_a_prepared_picture_needs_no_painting_when_it_is_wanted(art, monkeypatch):
    art.prepare("cards", "guard", (60, 40))
    art.prepare_icon("icons", "gold", 20)
    finish(art)
    monkeypatch.delattr(rendering, "picture")
    monkeypatch.delattr(rendering, "cutout")
    assert art.icon("icons", "gold", 20).width == 20
    assert art.picture("cards", "guard", (60, 40)).get_size() == (60, 40)


def test_a_picture_wanted_while_it_is_prepared_is_kept_once(art):
    art.prepare("cards", "guard", (60, 40))
    art.work()
    image = art.picture("cards", "guard", (60, 40))
    finish(art)
    assert art.picture("cards", "guard", (60, 40)) is image
    assert 4 * 60 * 40 <= art._pictures.size < 2 * 4 * 60 * 40


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (2, 90), (300, 3)])
def test_any_size_can_be_painted(art, size):
    assert art.picture("cards", "?", size).width == max(1, size[0])
    assert art.figure("enemies", "?", size[1], size).sprites(0, 0, 0)


@pytest.mark.parametrize("kind", [*KINDS, "unheard of"])
def test_a_burst_shows_only_during_its_life(kind):
    sparks = Sparks(1.0)
    assert [bool(sparks.sprites(kind, 0, 0, share)) for share in (-1, 0, 0.9, 1)] == [0, 1, 1, 0]


def test_every_sound_has_a_score():
    pieces = {sounds.TITLE, sounds.MAP, sounds.FIGHT, sounds.BOSS, *sounds.ONE_SHOTS}
    for name in [*pieces, *(f"effects/{effect}" for effect in sounds.EFFECTS)]:
        assert (assets_folder() / "music" / f"{name}.scrim").is_file()


def test_the_contact_sheet_has_a_row_for_each_kind_of_cell(art):
    pygame.font.init()
    assert contact_sheet(art, ["upgrades", "keepers", "intents"]).height == 128 + 250 + 88
