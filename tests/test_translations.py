"""The language changes what is read, and nothing that is stored or sent."""

import json
import shutil
from random import Random

import pytest

from game.engine.assets import assets_folder
from game.engine.text import languages, tr
from game.jokenghost.arena.rules.phrases import localize_sentence
from game.jokenghost.content.story import STORY
from tests.cartas.scenes import player as cartas
from tests.jokenghost.scenes import player as jokenghost
from tests.jokenghost.text_limits import MAX_LINE_LENGTH


def played_jokenghost(language):
    languages.use(language)
    player = jokenghost.Player(jokenghost.SIDEWAYS, jokenghost.veteran())
    player.press(tr("Campanha"), "play1", "patio", "enter")
    player.settle()
    player.win_turn()
    player.press("pause", tr("Sair para o menu"), tr("Desafio do Dia"), "play")
    player.settle()
    player.win_turn()
    text = player.text
    player.press("pause", tr("Exportar a corrida"))
    return text, player.host.storage.texts, player.host.offered


def test_jokenghost_saves_and_exports_the_same_bytes_in_any_language():
    (portuguese, *stored), (english, *same) = map(played_jokenghost, ("pt", "en"))
    assert "Aspirador: vence Possessão" in portuguese and "Vacuum: beats Possession" in english
    assert all(stored) and stored == same


def played_cartas(language, **options):
    """A first fight, with one card played and one turn ended."""
    languages.use("pt")
    player = cartas.Player(**options)
    player.shell.language.choose(language)
    player.until("combat")
    player.settle()
    legal = next(card for card in player.facts.hand if not card["presentation"]["needsTarget"])
    player.tap(legal["cardInstanceId"], "play", "main")
    return player


def test_cartas_reaches_the_same_hashes_and_file_in_any_language(monkeypatch):
    monkeypatch.setattr("game.cartas.backends.local.new_run_id", lambda: "0" * 32)
    monkeypatch.setattr("game.cartas.session.session.Random", lambda: Random(1))
    portuguese, english = played_cartas("pt"), played_cartas("en")
    assert "Golpe: Ataque, custo 1. Causa 6 de dano." in portuguese.texts()
    assert "Strike: Attack, cost 1. Deal 6 damage." in english.texts()
    assert portuguese.facts.run["stateHash"] == english.facts.run["stateHash"]
    assert portuguese.shell.session.backend.export() == english.shell.session.backend.export()

    english.shell.language.choose("pt")
    english.wait(0)
    english.settle()
    assert english.facts.hand == portuguese.facts.hand


def test_a_package_brings_translations_that_leave_its_revision_alone(tmp_path):
    package = shutil.copytree(assets_folder() / "cartas", tmp_path / "package")
    for file in package.rglob("*.json"):
        text = file.read_text("utf-8").replace('"Golpe"', '"Cajadada"')
        file.write_text(text.replace('"Guarda"', '"Resguardo"'), "utf-8")
    before = played_cartas("en", content=package).facts.run["revision"]
    (package / "translations").mkdir()
    (package / "translations/en.json").write_text(json.dumps({"Cajadada": "Thwack"}))
    facts = played_cartas("en", content=package).facts
    assert {card["name"] for card in facts.deck} == {"Thwack", "Resguardo", "Stone's Throw", "Sow"}
    assert facts.run["revision"] == before


@pytest.mark.parametrize("language", languages.available())
def test_each_line_of_the_story_fits_its_box(language):
    languages.use(language)
    lines = (tr(line.text) for scene in STORY.values() for line in scene)
    assert [line for line in lines if len(line) > MAX_LINE_LENGTH] == []


def test_an_older_servers_sentences_are_worded_too():
    languages.use("en")
    assert localize_sentence("Faltam 3 caçadores.") == "Waiting for 3 more hunters."
    assert localize_sentence("Moldura: Ossos") == "Frame: Bones"
    assert localize_sentence("Uma frase que ninguém conhece.") == "Uma frase que ninguém conhece."
