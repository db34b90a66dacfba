"""The language changes what is read, and nothing that is stored or sent."""

import pytest

from game.engine.text import languages, tr
from game.jokenghost.arena.rules.phrases import worded
from game.jokenghost.content.dialogue import MAX_LINE_LENGTH
from game.jokenghost.content.story import STORY
from tests.jokenghost.scenes import player as jokenghost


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


def test_jokenghost_saves_and_exports_the_same_bytes_in_any_language(monkeypatch):
    monkeypatch.setattr("game.jokenghost.scenes.runs.lobby.time", lambda: 1_700_000_000)
    (portuguese, *stored), (english, *same) = map(played_jokenghost, ("pt", "en"))
    assert "Aspirador: vence Possessão" in portuguese and "Vacuum: beats Possession" in english
    assert all(stored) and stored == same


@pytest.mark.parametrize("language", languages.available())
def test_each_line_of_the_story_fits_its_box(language):
    languages.use(language)
    lines = (tr(line.text) for scene in STORY.values() for line in scene)
    assert [line for line in lines if len(line) > MAX_LINE_LENGTH] == []


def test_an_older_servers_sentences_are_worded_too():
    languages.use("en")
    assert worded("Faltam 3 caçadores.") == "Waiting for 3 more hunters."
    assert worded("Moldura: Ossos") == "Frame: Bones"
    assert worded("Uma frase que ninguém conhece.") == "Uma frase que ninguém conhece."
