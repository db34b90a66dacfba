import json
import re
import zipfile

import pytest
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from game.cartas.cli.schemas import schemas
from game.cartas.engine.api import Gateway, Library
from game.cartas.mods.mod_set import ModSet, load_content, shipped_folder
from game.cli import main
from tools import cartas_reference
from tools.shell import ROOT

SCHEMAS = schemas()
REGISTRY = Registry().with_resources((n, Resource.from_contents(s)) for n, s in SCHEMAS.items())
EXAMPLE = ROOT / "examples/cartas-mod"


def cartas(*words):
    return main(["cartas", *map(str, words)])


def editor_accepts(schema, data):
    return Draft7Validator(SCHEMAS[schema], registry=REGISTRY).is_valid(data)


@pytest.fixture
def mine(tmp_path):
    folder = tmp_path / "Meu Sapão"
    assert cartas("new", folder) == 0
    return folder


def test_a_new_mod_passes_check_in_silence_and_its_card_beats_its_enemy(mine, capsys):
    assert cartas("check", mine) == 0
    assert capsys.readouterr().err == ""
    gateway = Gateway(Library(load_content(mine)))
    run = gateway.start(1, "run", setup={"encounterId": "hot_pond", "deck": ["pepper"]})
    (play,) = gateway.evaluations(run, run.combat_id)["cards"][0]["plays"]
    assert [hit["hpLost"] for hit in play["impacts"]["hits"]] == [2, 2]
    assert ModSet.at(mine).translations("en")["Malagueta"] == "Chili Pepper"


def test_no_command_overwrites_an_authors_files(mine, capsys):
    before = (mine / "package.json").read_bytes()
    assert cartas("new", mine) == cartas("schemas", mine) == 1
    assert cartas("pack", mine, "-o", mine / "package.json") == 1
    assert (mine / "package.json").read_bytes() == before
    assert cartas("schemas", mine / ".schemas") == 0


def test_each_file_of_a_new_mod_points_to_a_schema_that_accepts_it(mine):
    files = [file for file in mine.rglob("*.json") if ".schemas" not in file.parts]
    assert len(files) == 6
    for file in files:
        schema = file.parent / (data := json.loads(file.read_bytes()))["$schema"]
        assert schema.is_file()
        assert editor_accepts(schema.name, data)


def test_the_schemas_accept_shipped_content_and_catch_a_slip():
    file = shipped_folder() / "cards/starter.json"
    cards = json.loads(file.read_bytes())
    assert editor_accepts("cards.json", cards)
    cards["strike"]["effects"][0]["amuont"] = 1
    assert not editor_accepts("cards.json", cards)


def test_the_published_schemas_and_reference_are_current():
    for path, text in cartas_reference.pages().items():
        assert path.read_text("utf-8") == text, "run python -m tools.cartas_reference"


def test_every_field_is_explained():
    assert re.findall(r"\| `\S+` \|[^|]*\|\s*\|", cartas_reference.reference()) == []


def test_a_packed_mod_is_the_same_mod_without_what_the_game_does_not_read(tmp_path, capsys):
    assert cartas("pack", EXAMPLE, "-o", packed := tmp_path / "mod.zip") == 0
    assert cartas("check", packed) == 0
    assert capsys.readouterr().err == ""
    assert load_content(packed).revision == load_content(EXAMPLE).revision
    assert {"models/tamandua.glb", "music/formigueiro.scrim"} < {
        *zipfile.ZipFile(packed).namelist()
    }


def test_a_mod_with_an_error_is_not_packed(mine, tmp_path, capsys):
    (mine / "cards/cards.json").write_text('{"pepper": 1}')
    assert cartas("pack", mine, "-o", packed := tmp_path / "mod.zip") == 1
    assert "cards/cards.json: pepper: must be an object" in capsys.readouterr().err
    assert not packed.exists()


def test_simulate_reports_wins_and_picks_the_same_in_any_number_of_processes(mine, capsys):
    hero = next(iter((content := load_content(mine)).heroes(content.world_id)))
    capsys.readouterr()
    printed = []
    for jobs in (1, 2):
        assert cartas("simulate", mine, "--runs", 2, "--hero", hero, "--jobs", jobs) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    assert re.search(rf"\| {hero} +\| any +\| 2 +\| \d+%", printed[0])
    assert "| Picked |" in printed[0]


def test_simulate_names_a_hero_that_is_not_there(capsys):
    assert cartas("simulate", "--hero", "nobody") == 1
    assert 'there is no hero "nobody"; there are' in capsys.readouterr().err
    assert cartas("simulate", "--hero", "healer", "--build", "wall") == 1
    assert 'there is no build "wall"' in capsys.readouterr().err
