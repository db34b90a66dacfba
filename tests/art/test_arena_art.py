from itertools import combinations

import pygame
import pytest

from game.jokenghost import art
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.cosmetics import DRAWING_CELLS, EMOTES, FRAMES, PAINT_COUNT
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.leagues import LEAGUES
from game.jokenghost.art import arena_pictures, catalog


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize(
    ("draw", "table"),
    [
        (arena_pictures.card, CARDS),
        (arena_pictures.league, LEAGUES),
        (arena_pictures.emote, EMOTES),
        (lambda name, _: arena_pictures.avatar(name, None, 56), HUNTERS),
        (lambda name, _: arena_pictures.avatar("luna", name, 56), FRAMES),
    ],
)
def test_everything_in_the_rules_has_a_picture_of_its_own(draw, table):
    assert len({pixels(draw(name, 1)) for name in table}) == len(table)
    stand_in = pixels(draw("from a newer server", 1))
    assert [name for name in table if pixels(draw(name, 1)) == stand_in] in ([], ["cacador"])


def test_leagues_differ_in_shape_and_not_only_in_colour():
    masks = [pygame.mask.from_surface(arena_pictures.league(name, 1)) for name in LEAGUES]
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.85


def test_every_hunter_has_every_pose_from_both_sides():
    for name in HUNTERS:
        for side in ("", "_costas"):
            assert all(art.frames(name + side, pose, 1) for pose in catalog.HUNTER_ANIMATIONS)


def test_the_paints_keep_their_places_since_drawings_are_stored_by_them():
    assert (len(set(arena_pictures.PAINTS.values())), arena_pictures.DRAWING_SIZE**2) == (
        PAINT_COUNT,
        DRAWING_CELLS,
    )
    assert " ".join(arena_pictures.PAINTS) == (
        "fundo preto chumbo cinza branco creme pêssego canela marrom vinho vermelho laranja "
        "amarelo lima verde petróleo turquesa celeste azul anil roxo lilás magenta rosa"
    )


@pytest.mark.parametrize("side", [8, 31, 40, 56, 80, 133])
def test_an_avatar_is_of_any_size_and_shows_the_drawing_the_right_way_up(side):
    red, yellow = (list(arena_pictures.PAINTS).index(name) for name in ("vermelho", "amarelo"))
    image = arena_pictures.avatar([red] * 128 + [yellow] * 128, "ouro", side)
    assert image.size == arena_pictures.avatar("ze", "lenda", side).size == (side, side)
    if side > 8:
        halves = [image.get_at((side // 2, side * third // 3))[:3] for third in (1, 2)]
        assert halves == [arena_pictures.PAINTS["vermelho"], arena_pictures.PAINTS["amarelo"]]
