"""A mod's files as people save them: each reads like a clean one, or its fault is named."""

import shutil
from unicodedata import normalize

import pytest

from game.cartas.mods.mod_set import ModSet
from game.cli import main
from game.engine.core.schema import SchemaError
from game.engine.core.user_json import read_user_json
from tools.shell import ROOT


@pytest.fixture
def mod(tmp_path):
    return shutil.copytree(ROOT / "examples/cartas-mod", tmp_path / "mod")


def complaints(mod, capsys):
    main(["cartas", "check", str(mod)])
    return [line.removeprefix(f"{mod}/") for line in capsys.readouterr().err.splitlines()]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (" \n", "", "is empty"),
        ('```json\n{"a": 1}\n```', "line 1, column 1", "remove the lines of ```"),
        ("{\n  “a”: 1}", "line 2, column 3", "straight double quotes"),
        ("{'a': 1}", "line 1, column 2", "straight double quotes"),
        ('{\n\u00a0\u00a0"a": 1}', "line 2, column 1", "no-break space"),
        ('{"a": 1 // one\n}', "line 1, column 9", "comments"),
    ],
)
def test_text_that_is_not_json_gets_its_likely_cause(text, place, cause):
    with pytest.raises(SchemaError) as refusal:
        read_user_json(text.encode())
    ((found_place, found_cause),) = refusal.value.faults
    assert found_place == place
    assert cause in found_cause


def test_the_art_file_gets_the_same_causes(mod, capsys):
    (mod / "art.json").write_text('// mine\n{"version": 1}', "utf-8")
    expected = "art.json: line 1, column 1: not JSON: it can't hold comments"
    assert complaints(mod, capsys) == [expected, "1 error"]


def test_a_name_with_its_accents_stored_apart_keeps_its_translation(mod):
    manifest = mod / "package.json"
    manifest.write_text(normalize("NFD", manifest.read_text("utf-8")), "utf-8")
    mods = ModSet.at(mod)
    assert mods.translations("en")[mods.mods[0].name] == "The Anteater"


def test_a_file_that_is_skipped_for_its_name_is_warned_of(mod, capsys):
    (mod / "translations/en.json").rename(mod / "translations/en-US.json")
    (mod / "art.json").rename(mod / "art.json.txt")
    (mod / "music/boss.ogg").write_bytes(b"OggS")
    skipped = [line.split(":")[0] for line in complaints(mod, capsys) if "name must be" in line]
    assert skipped == ["art.json.txt", "music/boss.ogg", "translations/en-US.json"]


def test_a_translation_of_no_text_is_warned_of(mod, capsys):
    file = mod / "translations/en.json"
    file.write_text(file.read_text("utf-8").replace('"Abraço"', '"Abraco"'), "utf-8")
    (warning,) = complaints(mod, capsys)
    assert warning.startswith("translations/en.json: Abraco: warning: translates nothing")


def test_letters_that_the_page_cannot_draw_are_warned_of(mod, capsys):
    file = mod / "translations/en.json"
    file.write_text(file.read_text("utf-8").replace("Hug", "“Hug” 🐜 Ж"), "utf-8")
    (warning,) = complaints(mod, capsys)
    assert warning.startswith("translations/en.json: warning: the web page's font may lack Ж 🐜,")
