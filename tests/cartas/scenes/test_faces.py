import copy

import pygame
import pytest

from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards import card_cache as printing
from game.cartas.scenes.cards.card_cache import CardCache
from game.cartas.scenes.cards.comparison import unseen_changes
from game.cartas.scenes.cards.explanation import explanation
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.face_painting import size_of
from game.cartas.scenes.cards.number_colors import Palette
from game.cartas.scenes.cards.numbers import Number, number_of
from game.engine.ui.glass_skin.rich_text import DOWN, UP, Run, flowed, spoken
from game.engine.ui.text import Style
from tests.cartas.engine.scenarios import APPLY, V30, Game
from tools.cartas_bots import envelope

PALETTE = Palette((255, 255, 255), (255, 0, 0), (0, 0, 255))


def value(original, base, source=None):
    return {"original": original, "composedBase": base, "source": source, "unit": "", "symbol": "?"}


def card_of(name, *items):
    game = Game(deck=(name,), items=items)
    for unit in game.units:
        ids = {"itemInstanceId": unit["itemInstanceId"], "cardInstanceId": game.view["deck"][0]}
        game.journal.submit(envelope(game.run, {"type": APPLY, "payload": ids}))
    return copy.deepcopy(game.cards[0])


@pytest.fixture
def faces():
    pygame.font.init()
    return CardCache(Gallery(load_catalogue()), PALETTE)


def painted(faces, card, width=200):
    while (image := faces.face(face_of(card), size_of(width))) is None:
        faces.work()
    return image


def has_color(image, color):
    return pygame.mask.from_threshold(image, color, (12, 12, 12, 255)).count() > 8


@pytest.mark.parametrize(
    ("layers", "layer", "number"),
    [
        ((6, 9), "composedBase", Number("9", 1)),
        ((6, 4), "composedBase", Number("4", -1)),
        ((6, 9, 9), "source", Number("9", 0)),
        ((6, 9, 7), "source", Number("7", -1)),
        ((6, 4, 5), "source", Number("5", 1)),
        ((None, 3), "composedBase", Number("3", 0)),
    ],
)
def test_source_is_compared_with_the_composed_base_and_that_with_the_original(
    layers, layer, number
):
    assert number_of(value(*layers), layer) == number


def test_a_card_is_marked_with_the_picture_of_each_of_its_items():
    marks = face_of(card_of("strike", "viper_fang", "keen_eye")).marks
    assert sorted(marks) == [("keen_eye", True), ("viper_fang", True)]


def test_an_unknown_value_is_never_shown_as_zero():
    assert number_of(value(6, 6, None), "source") == Number("?", 0)
    assert number_of(value(6, 0), "composedBase") == Number("0", -1)
    assert "Aplica ? de Veneno" in face_of(card_of("ferment")).spoken


def test_a_dynamic_cost_is_marked_as_contextual():
    card = card_of("whirlwind")
    assert "custo X, contextual" in face_of(card).spoken
    assert "Contextual." in spoken(explanation(card, PALETTE))


def test_a_difference_has_an_arrow_as_well_as_a_colour():
    runs = [Number("7", trend).runs(Style(12, (1, 2, 3)), PALETTE) for trend in (0, -1, 1)]
    assert [[run.words for run in number] for number in runs] == [["7"], ["7", DOWN], ["7", UP]]
    assert [number[0].style.color for number in runs] == list(PALETTE)


def test_the_face_is_painted_in_the_chosen_palette(faces):
    plain, better = card_of("guard"), card_of("strike", "whetstone")
    assert not has_color(painted(faces, plain), PALETTE.higher)
    assert has_color(painted(faces, better), PALETTE.higher)
    faces.palette = PALETTE._replace(higher=(0, 255, 0))
    image = painted(faces, better)
    assert has_color(image, (0, 255, 0)) and not has_color(image, PALETTE.higher)


def test_each_effect_of_the_flat_list_is_shown_once():
    card = card_of("strike", "viper_fang")
    parent, child = card["effects"]
    parent["chainedEffects"], child["parentEffectPath"] = [child], parent["effectPath"]
    assert face_of(card).spoken.count("Veneno") == 1
    assert len(face_of(card).lines) == 2


def test_traces_versions_and_impacts_do_not_redraw_a_face(faces):
    card = card_of("strike")
    image, amount = painted(faces, card), card["effects"][0]["values"]["amount"]
    amount["trace"] = [{"layer": "composedBase", "name": "Nada", "text": "+0"}]
    card.update(cardInstanceId="other", revision="other", sequence=99, impacts={"hits": [1]})
    assert painted(faces, card) is image
    amount["composedBase"] += 1
    assert painted(faces, card) is not image


def test_the_tooltip_explains_each_layer_and_its_sources():
    words = spoken(explanation(card_of("strike", "whetstone"), PALETTE))
    assert "Dano: original 6 » base composta 7 (maior) (Pedra de Amolar ×1,2)" in words
    assert "Pedra de Amolar (item)" in words
    assert "Custo" not in words


def test_the_inspector_adds_what_the_tooltip_leaves_out():
    words = spoken(explanation(card_of("strike"), PALETTE, is_whole=True))
    assert "Custo: original 1 » base composta 1" in words and "Afinidade 0/1" in words


def test_every_card_has_a_face_with_no_blank_left_unfilled():
    game = Game(deck=tuple(V30.cards))
    faces = [face_of(card).spoken for card in game.cards]
    assert len(faces) >= 30
    assert not [words for words in faces if "{" in words or "None" in words]


def test_kept_faces_stay_within_their_budget(faces, monkeypatch):
    monkeypatch.setattr(printing, "BUDGET_BYTES", 3 * 4 * 100 * 140)
    cards = [card_of("strike") | {"name": f"Golpe {number}"} for number in range(4)]
    for card in cards:
        faces.begin()
        painted(faces, card, 100)
    assert [faces.face(face_of(card), size_of(100)) is None for card in cards] == [
        True,
        *[False] * 3,
    ]


@pytest.mark.parametrize(("item", "words"), [("keen_eye", "40%"), ("heavy_stone", "nunca")])
def test_what_an_item_does_to_criticals_is_told_everywhere_but_on_the_face(item, words):
    before, after = card_of("strike"), card_of("strike", item)
    assert "crític" not in face_of(after).spoken
    assert words in spoken(explanation(after, PALETTE))
    assert words in spoken(unseen_changes(before, after, PALETTE))


def test_only_the_cards_written_around_criticals_name_them():
    faces = (face_of(card_of(name)) for name in V30.cards)
    assert {face.name for face in faces if "crític" in face.spoken} == {"Bote", "Finta"}


def test_an_arrow_stays_with_its_number_inside_the_line(faces):
    style = Style(16, (255, 255, 255))
    runs = Run("Chance de crítico:", style), *Number("40%", 1).runs(style, PALETTE)
    for width in range(70, 200):
        *_, (_, number, _, _), (_, arrow, _, _) = flowed(runs, 1, width).sprites
        assert number[0] < arrow[0] <= width - arrow[2]
