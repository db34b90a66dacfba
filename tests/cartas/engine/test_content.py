import json
import re
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cartas.engine.api import Content, ContentError, Gateway, Library
from game.cartas.mods.mod_set import load_content
from game.cli import main
from tests.cartas.engine.scenarios import FOLDER, ITEMS, V30, Game, edited, hits
from tools.cartas_bots import playing

MANUAL = Path(__file__).parents[3] / "docs" / "modding" / "cartas.md"
SPLIT_MATRIX = """{
"split_matrix": {
"itemDefinitionId": "split_matrix",
"upgradeId": "configured_multihit",
"use": "Bind",
"presentation": {
"name": "Split matrix",
"description": "Transforms a compatible card into multiple hits.",
"artId": "flurry"
}
}
}"""


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(FOLDER, tmp_path / "content"))


def rewrite(file, change):
    change(value := json.loads(file.read_text("utf-8")))
    file.write_text(json.dumps(value), "utf-8")


def add_file(folder, kind, name, text):
    (folder / kind / name).write_text(text, "utf-8")
    entry = {"kind": kind, "path": f"{kind}/{name}"}
    rewrite(folder / "package.json", lambda package: package["files"].append(entry))


def faults(folder):
    with pytest.raises(ContentError) as caught:
        load_content(folder)
    return caught.value.problems


def test_world_one_has_its_cards_enemies_bosses_and_items():
    met = {name for each in V30.encounters.values() for name in each["enemyIds"]}
    ranks = [V30.enemies[name]["rank"] for name in met]
    assert len(V30.cards) >= 30
    assert ranks.count("normal") >= 10
    assert (ranks.count("boss"), len(V30.items)) == (2, 11)


def test_the_split_matrix_entry_loads_as_it_is_written(folder):
    rewrite(folder / ITEMS / "items.json", lambda items: items.pop("split_matrix"))
    add_file(folder, ITEMS, "split_matrix.json", SPLIT_MATRIX)
    entry = load_content(folder).items["split_matrix"]
    assert {"split_matrix": entry} == json.loads(SPLIT_MATRIX)
    game = Game(["strike"], ["split_matrix"], change=lambda k: k[ITEMS].update(split_matrix=entry))
    assert len(hits(game.fit("split_matrix", "strike").enter().play("strike"))) == 3


def test_the_manuals_new_card_loads_and_plays(folder):
    recipe = MANUAL.read_text("utf-8").split("## Adding a card")[1]
    add_file(folder, "cards", "mine.json", re.search(r"```json\n(.*?)```", recipe, re.S)[1])
    card = load_content(folder).cards["pepper"]
    game = Game(["pepper"], change=lambda kinds: kinds["cards"].update(pepper=card)).enter()
    assert hits(game.play("pepper")) == [("e0", 2), ("e0", 2)]
    assert game.enemies[0]["statuses"][0]["stacks"] == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bom_and_crlf_give_the_same_revision(folder, encoding):
    for file in folder.rglob("*.json"):
        file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    revision = load_content(folder).revision
    assert revision == V30.revision == Content.from_text(V30.text).revision


@pytest.mark.parametrize(
    ("file", "old", "new", "path", "cause"),
    [
        (f"{ITEMS}/items.json", '"use": "Bind",', "", "viper_fang.use", "is required"),
        (f"{ITEMS}/items.json", '"Bind"', '"bind"', "viper_fang.use", "one of Consume, Bind"),
        (f"{ITEMS}/items.json", "poison_affinity", "x", "viper_fang.upgradeId", 'named "x"'),
        ("cards/starter.json", '"cost": 1', '"cost": "1"', "strike.cost", 'not "1"'),
        ("cards/starter.json", '"cost": 1', '"cost": 1, "cost": 2', "strike.cost", "twice"),
        ("cards/starter.json", '"cost": 1', '"cost": 1, "hp": 2', "strike.hp", "unknown field"),
        ("cards/starter.json", '"cost": 1,', '"cost": 1', "line 12, column 5", "not JSON"),
        ("cards/starter.json", ": 6}", ": NaN}", "strike.effects[0].amount", "not NaN"),
        ("cards/starter.json", 'Id": "strike"', 'Id": "s"', "strike.cardId", "its key"),
        ("cards/starter.json", "Golpe", "{a}", "strike.presentation.name", 'character "{"'),
        ("cards/starter.json", "Golpe", "\\ud800", "strike.presentation.name", "character"),
        ("upgrades/items.json", "1.2", "1.234", "honed_damage.patches[0].value", "two decimals"),
        ("shops/world1.json", '{"modi', '{"cardId": "bark", "modi', "peddler.entries[0]", "both"),
        ("statuses/statuses.json", '"flat"', '"x"', "strength.modifiers[0].stageId", "flat, "),
        ("cards/starter.json", '"type": "Damage", ', "", "strike.effects[0].type", "is required"),
        ("worlds/world1.json", '"edge"', '"x"', "world1.rows[0]", 'the tier "x"'),
        ("package.json", '"cards/starter', '"../starter', "files[0].path", "folder cards/"),
        ("package.json", '"kind": "cards"', '"kind": "shops"', "files[0].path", "folder shops/"),
        ("package.json", ": 30", ": 99", "engineVersion", "must be 30"),
    ],
)
def test_a_fault_is_named_by_file_path_and_cause(folder, file, old, new, path, cause):
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new, 1), "utf-8")
    (problem,) = faults(folder)
    assert (problem.file, problem.path) == (file, path)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b'{"a": 1,\n}', "remove the comma"),
        (b"// mine\n{}", "comments"),
        (b"[]", "must be an object"),
        (b"[" * 200_000, "too deep"),
        (b" " * 1_000_001, "over 1 MB"),
        ('{"ação": 1}'.encode("cp1252"), "not UTF-8"),
    ],
    ids=range(7),
)
def test_an_unreadable_file_is_one_fault_and_not_one_for_each_use_of_it(folder, data, cause):
    (folder / "cards/starter.json").write_bytes(data)
    (problem,) = faults(folder)
    assert cause in problem.cause


def test_a_card_with_more_effects_than_can_be_played_is_a_fault():
    def heals(count, chain=()):
        effect = {"type": "Heal", "amount": 1} | ({"chainedEffects": chain} if chain else {})
        return [effect] * count

    def with_effects(count):
        effects = heals(3, heals(4, heals(4))) + heals(count - 63)
        return lambda kinds: kinds["cards"]["guard"].update(effects=effects)

    assert len(Game(["guard"], change=with_effects(64)).card("guard")["effects"]) == 64
    with pytest.raises(ContentError, match=r"guard\.effects: are 65 with their chains"):
        edited(with_effects(65))


def test_a_modifier_on_a_stage_that_its_channel_never_passes_is_a_fault():
    with pytest.raises(ContentError, match=r"armour\.modifiers.*modifiers of block: flat, "):
        edited(lambda kinds: kinds["statuses"]["armour"]["modifiers"][0].update(channel="block"))


def test_the_check_command_passes_a_package_and_warns_of_a_stray_file(folder, capsys):
    (folder / "cards/forgotten.json").write_text("{}")
    assert main(["cartas", "check", str(folder)]) == 0
    printed = capsys.readouterr()
    assert V30.revision in printed.out
    assert "forgotten.json: warning: not registered" in printed.err


def test_a_package_may_be_named_by_its_package_json(folder):
    assert load_content(folder / "package.json").revision == V30.revision
    assert main(["cartas", "check", str(folder / "package.json")]) == 0


def test_the_check_command_lists_every_error(folder, capsys):
    rewrite(folder / "cards/fire.json", lambda cards: cards["ember"].update(cost=-1))
    (folder / "enemies/bosses.json").unlink()
    (folder / "art.json").write_text("[]")
    assert main(["cartas", "check", str(folder)]) == 1
    first, second, third, total = capsys.readouterr().err.splitlines()
    cause = "ember.cost: must be a whole number from 0 to 9, not -1"
    assert first == f"{folder / 'cards/fire.json'}: {cause}"
    assert "bosses.json: can't be read" in second
    assert "art.json" in third
    assert total == "3 errors"


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


ODD = [None, 0, 1, 9, -1, 0.5, True, "", "Self", "poison", [], {}, {"from": "SelfBlock"}]


@settings(max_examples=120)
@given(st.sampled_from(list(places(json.loads(V30.text)["kinds"]))), st.sampled_from(ODD))
def test_edited_content_is_refused_or_plays(path, value):
    def change(part):
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = value

    with suppress(ContentError):
        gateway = Gateway(Library(edited(change)))
        for journal in islice(playing(gateway, 1, "random"), 30):
            assert gateway.facts(journal.run)["run"]["sequence"] == len(journal.log)
