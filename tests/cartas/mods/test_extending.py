import json

import pytest

from game.cartas.engine.api import ContentError, Gateway, Library
from game.cartas.engine.packages.files import open_path
from game.cartas.mods.checking import checking
from game.cartas.mods.mod_set import ModSet, load_content, shipped_folder
from game.engine.core.incremental_work import finished
from tests.cartas.mods.authoring import card, content_of, mod

BASE = load_content()
TUNE = b"voice a sine\npattern A\na | C4--------------- |\n"


def faults(*mods):
    with pytest.raises(ContentError) as caught:
        content_of(*mods)
    return [str(problem) for problem in caught.value.problems]


def report(*mods):
    found = finished(checking(ModSet(mods)))
    return list(map(str, found.errors)), list(map(str, found.warnings))


def enemy(name, **more):
    moves = [{"name": "Tapa", "effects": [{"type": "Damage", "amount": 1}]}]
    return {"enemyId": name, "presentation": {"name": name}, "hp": 5, "moves": moves, **more}


def test_a_mod_adds_replaces_and_removes_and_leaves_the_rest():
    removal = {"remove": {"cards": ["gust"]}}
    content = content_of(mod("mine", removal, cards=[card("pepper"), card("strike", 99)]))
    assert content.cards.keys() == BASE.cards.keys() - {"gust"} | {"pepper"}
    assert content.cards["strike"]["effects"][0]["amount"] == 99
    assert content.enemies == BASE.enemies


def test_the_order_of_mods_changes_no_revision():
    first, second = mod("a", cards=[card("x")]), mod("b", cards=[card("y")])
    assert content_of(first, second).revision == content_of(second, first).revision != BASE.revision


@pytest.mark.parametrize(
    "other", [mod("b", cards=[card("gust")]), mod("b", {"remove": {"cards": ["gust"]}})]
)
def test_a_clash_names_both_mods(other):
    (fault,) = faults(other, mod("a", cards=[card("gust", 1)]))
    assert 'gust: "A" and "B" clash' in fault


def test_a_mod_may_change_a_mod_that_it_extends():
    patch = mod("a-patch", {"extends": "z"}, cards=[card("x", 2)])
    assert content_of(patch, mod("z", cards=[card("x")])).cards["x"]["effects"][0]["amount"] == 2
    assert faults(patch) == ['a-patch/package.json: extends: names "z", which is not on']


def test_mods_that_cannot_stand_together_are_named():
    assert "leads back" in faults(mod("a", {"extends": "b"}), mod("b", {"extends": "a"}))[0]
    assert "is also the id of a" in faults(mod("a"), mod("a"))[0]
    whole = mod("w", {"worldId": "x"})
    whole.files["package.json"] = whole.files["package.json"].replace(b'"extends"', b'"version"')
    assert "each a whole game" in faults(open_path(shipped_folder()), whole)[0]


def test_removing_what_is_in_use_or_not_there_says_so():
    assert '"Mine" removes it' in faults(mod("mine", {"remove": {"cards": ["strike"]}}))[0]
    assert 'no entry of cards is named "x"' in faults(mod("mine", {"remove": {"cards": ["x"]}}))[0]


def test_a_mods_hero_and_world_can_be_chosen():
    hero = {"heroId": "saci", "presentation": {"name": "Saci"}, "hp": 33, "gold": 1, "energy": 4}
    hero |= {"handSize": 5, "deck": ["strike"] * 5}
    world = json.loads(BASE.text)["kinds"]["worlds"][BASE.world_id] | {"start": True}
    world = {"worldId": "", **world} | {"worldId": "moon", "presentation": {"name": "Lua"}}
    gateway = Gateway(Library(content_of(mod("mine", heroes=[hero], worlds=[world]))))
    choices = gateway.choices()
    assert "saci" in [each["heroId"] for each in choices["heroes"][1:]]
    assert [each["worldId"] for each in choices["worlds"]] == [BASE.world_id, "moon"]
    view = gateway.view(gateway.start(1, "run", setup={"heroId": "saci", "worldId": "moon"}))
    assert (view["player"]["hp"], view["map"]["name"]) == (33, "Lua")
    assert gateway.view(gateway.start(1, "run"))["player"]["name"] == "Guardiã"


def test_translations_and_scores_come_along_and_change_no_revision():
    extras = {"translations/en.json": {"X": "Ex", "Y": ""}, "music/tune.scrim": TUNE}
    mods = ModSet([mod("a", files=extras, cards=[card("x")])])
    assert mods.content().revision == content_of(mod("a", cards=[card("x")])).revision
    assert (mods.translations("en"), mods.translations("../en")) == ({"X": "Ex"}, {})
    assert mods.scores() == {"tune": TUNE}


def test_accents_stored_apart_from_their_letters_read_like_whole_ones():
    written = json.dumps({"x": card("x", presentation={"name": "Onc\u0327a"})}, ensure_ascii=False)
    (files := mod("a", cards=[])).files["cards/a.json"] = written.encode()
    assert content_of(files).cards["x"]["presentation"]["name"] == "Onça"


def test_a_bad_score_or_translation_is_an_error_with_its_place():
    extras = {
        "translations/en.json": {"Dá {amount}.": "Gives."},
        "music/t.scrim": b"tempo 9\nplay Z",
    }
    (translation, score, *_), _ = report(mod("a", files=extras))
    assert translation.startswith("a/translations/en.json: Dá {amount}.: must have {amount}")
    assert score.startswith("a/music/t.scrim: line 2")


@pytest.mark.parametrize(
    "files",
    [{"music/t.scrim": TUNE}, {"art.json": {"version": 1, "cards": {"x": {"layers": ["sun"]}}}}],
)
def test_art_and_scores_clash_too(files):
    (error,), _ = report(mod("a", files=files), mod("b", files=files))
    assert '"A" and "B" clash' in error


def test_check_warns_of_what_has_no_art_or_is_never_met():
    summons = [{"name": "Vem", "effects": [{"type": "Summon", "enemyId": "called"}]}]
    drawn = {"presentation": {"name": "A", "artId": "toad"}}
    enemies = [enemy("lost"), enemy("called", **drawn), enemy("caller", moves=summons, **drawn)]
    far = {"encounterId": "far", "presentation": {"name": "F"}, "tier": "x", "enemyIds": ["caller"]}
    errors, warnings = report(mod("a", enemies=enemies, encounters=[far]))
    assert not errors
    assert [warning.split(": ")[1:3] for warning in warnings] == [
        ["lost", "has no art"],
        ["lost", "is in no encounter, and nothing summons it"],
        ["far", "is never met"],
    ]
