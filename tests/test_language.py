"""Choosing a language: the button, the offer, the command line, and what is kept."""

import pytest

from game.cli import main
from game.engine.host.headless import HeadlessHost
from game.engine.host.viewport import Viewport
from game.engine.launcher import app_for
from game.engine.storage.settings import settings_of
from game.engine.text import languages
from game.engine.ui.widgets import walk
from game.games import BUILT_IN


def start(game="hub", system="pt-BR", storage=None, games=BUILT_IN, **options):
    languages.use("pt")
    host = HeadlessHost(Viewport(390, 664))
    host.system_language, host.storage = system, storage or host.storage
    app = app_for(host, games, game, **options)
    app.frame(0)
    return app


def texts(app):
    app.frame(0)
    return {widget.key: widget.text for widget in walk(app.stack.top.tree.widgets)}


def press_language(app):
    (button,) = (w for w in walk(app.stack.top.tree.widgets) if w.key == "language")
    app.stack.top.command(button.command)


def test_the_button_switches_at_once_and_the_choice_is_kept():
    app = start()
    assert (texts(app)["tagline"], texts(app)["language"]) == ("Escolha um jogo", "English")
    press_language(app)
    assert (texts(app)["tagline"], texts(app)["language"]) == ("Choose a game", "Português")
    assert texts(start(storage=app.host.storage))["tagline"] == "Choose a game"


@pytest.mark.parametrize("game", ["hub", "anima"])
def test_a_foreign_system_is_offered_english_until_the_player_has_chosen(game):
    app = start(game, system="de-DE")
    assert languages.current() == "pt" and texts(app)["language"] == "Play in English"
    press_language(app)
    assert "Play in English" not in texts(app).values() and languages.current() == "en"
    settings_of(app.host).change(language="pt")
    again = start(game, system="de-DE", storage=app.host.storage)
    assert "Play in English" not in texts(again).values() and languages.current() == "pt"


def test_a_page_of_anima_alone_has_the_button_and_keeps_the_game_going():
    assert "language" not in texts(start("anima"))
    app = start("anima", games={"anima": BUILT_IN["anima"]})
    state = app.stack.top.state = app.stack.top.state._replace(coupled=True, essence=5)
    press_language(app)
    assert texts(app)["essence"] == "Essence 5" and app.stack.top.state == state


def test_a_language_is_used_only_once_it_has_been_downloaded():
    app = start()
    answers = iter(["waiting", "cancelled", "waiting", "ready"])
    app.host.download_language = lambda code: next(answers)
    press_language(app)
    assert [texts(app)["tagline"] for _ in range(3)] == ["Escolha um jogo"] * 3
    assert settings_of(app.host).value.language == ""
    press_language(app)
    assert [texts(app)["tagline"] for _ in range(2)] == ["Escolha um jogo", "Choose a game"]


def test_a_restored_setting_takes_effect_and_an_unknown_one_is_ignored():
    app = start()
    settings_of(app.host).change(language="en")
    assert texts(app)["tagline"] == "Choose a game"
    settings_of(app.host).change(language="tlh")
    assert texts(start(storage=app.host.storage))["tagline"] == "Escolha um jogo"


def test_the_command_line_chooses_for_one_start_only(capsys):
    app = start(language="en")
    assert texts(app)["tagline"] == "Choose a game"
    assert texts(start(storage=app.host.storage))["tagline"] == "Escolha um jogo"
    with pytest.raises(SystemExit):
        main(["--language", "klingon"])
    assert "must be one of pt, en, not 'klingon'" in capsys.readouterr().err
