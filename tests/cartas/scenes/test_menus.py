import json

import pygame

from game.cartas.engine.api import parse_seed
from game.cartas.saves.run_saves import KEY
from game.cartas.scenes.cards.number_colors import TINTS
from game.cartas.session import options
from game.engine.host.inputs import Typed
from game.engine.host.storage import Cause, StorageError
from game.engine.ui.glass_skin.theme import BODY
from game.engine.ui.text import line
from tests.cartas.first_package import package_with
from tests.cartas.scenes.player import Player


def again(player, **given):
    return Player(seed=None, storage=player.host.storage, **given)


def test_a_typed_seed_gives_the_same_run_and_a_blank_one_does_not():
    first, second = Player(seed="Lua Cheia"), Player(seed=" lua cheia")
    assert first.facts.run["stateHash"] == second.facts.run["stateHash"]
    first.press("Menu", "Copiar a semente")
    assert first.host.clipboard == "Lua Cheia"
    first.press("Sair para o título", "Nova jornada", "Começar")
    assert first.facts.run["seed"] != second.facts.run["seed"]


def test_a_run_resumes_in_the_middle_of_a_fight():
    player = Player().until("combat")
    player.tap(player.card("Guarda"), "play")
    resumed = again(player)
    resumed.press("Continuar (andar 1")
    assert resumed.facts.run == player.facts.run
    assert resumed.widgets["energy"].text == "Energia 2 de 3"


def test_a_new_run_asks_before_it_replaces_one_under_way():
    player = Player()
    run_id = player.facts.run["runId"]
    player.press("Menu", "Sair para o título", "Nova jornada")
    player.keys("escape")
    assert again(player).facts.run["runId"] == run_id


def test_a_refused_save_is_explained_and_kept():
    player = Player()
    texts = player.host.storage.texts
    texts[KEY] = damaged = texts[KEY].replace('"version":1', '"version":99', 1)
    title = again(player)
    assert "mais nova" in title.widgets["note"].text and "resume" not in title.widgets
    assert texts[KEY] == damaged
    title.press("Nova jornada", "Começar")
    assert title.facts.phase == "map" and texts[f"{KEY}.unreadable1"] == damaged


def test_play_goes_on_when_storage_is_full_and_the_title_keeps_the_run():
    player = Player()

    def refuse(key, text):
        raise StorageError(Cause.FULL)

    player.host.storage.write = refuse
    player.press("Combate", "Entendi")
    assert "Não há espaço" in player.widgets["unsaved-cause"].text
    player.press("Menu", "Sair para o título", "Continuar")
    assert player.facts.phase == "combat"


def test_newer_content_is_adopted_only_when_the_player_asks(tmp_path):
    player = Player()
    old = player.facts.run["revision"]
    newer = again(player, content=package_with(tmp_path / "newer", gold=1))
    newer.press("Continuar")
    assert newer.facts.run["revision"] == old
    newer.press("Menu", "Adotar conteúdo novo", "Adotar")
    assert again(newer).facts.run["revision"] == newer.facts.run["revision"] != old


def test_abandoning_asks_first_and_ends_the_run():
    player = Player().until("combat")
    player.press("Menu", "Abandonar a jornada")
    assert player.facts.run["status"] == "Active"
    player.press("Abandonar")
    assert player.facts.run["ending"]["title"] in player.texts()
    assert "resume" not in again(player).widgets


def test_the_palette_starts_white_red_and_blue_and_options_are_kept():
    player = Player(seed=None)
    assert player.shell.faces.palette == tuple(TINTS[n][1] for n in ("white", "red", "blue"))
    player.press("Opções", "Número maior", "Música: menos", "Efeitos: mais")
    shell = again(player).shell
    assert shell.faces.palette.higher == TINTS["orange"][1]
    assert (shell.jukebox.music_volume, shell.jukebox.effects_volume) == (0.5, 0.8)
    assert tuple(TINTS) == options.TINTS


def test_unreadable_options_take_their_defaults_and_unknown_ones_are_kept():
    player = Player(seed=None)
    texts = player.host.storage.texts
    texts[options.KEY] = '{"lower": "plaid", "speed": 9, "higher": "green", "later": 1}'
    shell = again(player).shell
    assert shell.options == options.Options(higher="green")
    shell.choose(speed=2)
    assert json.loads(texts[options.KEY])["later"] == 1


def test_the_reward_taken_is_the_card_that_was_shown():
    player = Player().until("reward")
    offer = player.facts.run["reward"]["offers"][1]
    shown = player.widgets[offer["offerId"]].text
    player.tap(offer["offerId"])
    player.press("Pegar", "Baralho (11)")
    assert player.facts.phase == "map" and shown in player.texts()


def test_the_seed_field_is_ready_for_typing_and_the_end_shows_the_seed_as_typed():
    player = Player(seed=None)
    player.press("Usar uma semente")
    player.send(Typed("Floresta 7"))
    player.press("Começar", "Menu", "Abandonar a jornada", "Abandonar")
    assert player.widgets["reached"].text.endswith("Semente Floresta 7")
    player.press("Mesmo mapa", "Menu", "Copiar a semente")
    assert player.host.clipboard == "Floresta 7"


def test_letters_that_the_font_lacks_are_drawn_as_question_marks_and_still_count():
    def drawn(words):
        return pygame.image.tobytes(line(words, BODY.style, 1, 0, 0)[0][0], "RGBA")

    player = Player(seed="Pé 森🌲")
    assert drawn("Pé 森🌲") == drawn("Pé ??") != drawn("P? ??")
    assert player.facts.run["seed"] == parse_seed("Pé 森🌲")
