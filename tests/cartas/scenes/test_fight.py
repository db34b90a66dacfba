from unittest.mock import Mock

import pygame

from game.cartas.scenes.cards import card_cache
from game.engine.host.inputs import Assist, Pointer


def lives(player):
    return [enemy["hp"] for enemy in player.facts.combat["enemies"]]


def centre(player, key):
    return pygame.Rect(player.widgets[key].box).center


def drag(player, key, end):
    player.send(Pointer("down", centre(player, key)), Pointer("move", end))
    player.wait(0.1, 2)
    player.send(Pointer("up", end))
    player.settle()


def test_aiming_shows_the_impact_that_the_play_then_has(fight):
    player = fight()
    before = lives(player)
    assert "Impacto" not in player.widgets["e1"].text
    player.tap(player.card("Golpe"))
    describe_impact = player.widgets["e1"].text
    player.tap("e1")
    assert lives(player)[0] == before[0] and lives(player)[1] < before[1]
    assert f"Impacto: vida de {before[1]} para {lives(player)[1]}." in describe_impact
    assert player.scene.fighters["e1"].actor["hp"] == lives(player)[1]


def test_a_sampled_impact_is_no_promise_and_the_face_names_no_target_or_critical(fight):
    player = fight(deck=("pounce",) * 5)
    key = player.card("Bote")
    resting = player.widgets[key].text
    player.tap(key)
    player.hover("e0")
    assert "Impacto amostrado" in player.widgets["e0"].text
    assert "~" in player.widgets["hint"].text
    assert player.widgets[key].text == resting
    assert player.facts.combat["enemies"][0]["name"] not in resting


def test_a_card_that_cannot_be_paid_keeps_its_numbers_and_says_why(fight):
    player = fight(energy=1)
    player.tap(player.card("Guarda"), "play")
    sequence, key = player.facts.run["sequence"], player.card("Golpe")
    reason = next(c for c in player.facts.hand if c["cardInstanceId"] == key)["legality"]["reason"]
    assert player.widgets[key].text.endswith(f"Causa 6 de dano. {reason}")
    player.tap(key, "e0")
    assert player.widgets["play"].why_not == reason
    assert player.facts.run["sequence"] == sequence


def test_a_face_follows_the_source_layer_and_only_then_is_redrawn(fight, monkeypatch):
    player = fight(deck=("strike", "guard", "guard", "frenzy"), energy=9)
    player.wait(3, 300)
    monkeypatch.setattr(card_cache, "painting", painting := Mock(wraps=card_cache.painting))
    player.tap(player.card("Guarda"), "play", player.card("Golpe"))
    player.hover("e0")
    player.tap("cancel")
    assert not painting.called
    player.tap(player.card("Frenesi"), "play")
    assert "(maior) de dano" in player.widgets[player.card("Golpe")].text
    assert painting.called


def test_a_tooltip_comes_and_goes_and_the_inspector_stays(fight):
    player = fight()
    player.hover(player.card("Golpe"))
    assert player.widgets["tooltip"].text == "Golpe Ataque · Inicial. Causa 6 de dano."
    player.keys("i")
    player.send(Pointer("leave"))
    player.wait(5, 5)
    assert "tooltip" not in player.widgets
    assert "original 6 » base composta 6 » no combate 6" in player.widgets["reading"].text
    player.keys("escape")
    assert "reading" not in player.widgets


def test_a_card_dragged_to_an_enemy_is_played_and_one_put_back_is_not(fight):
    player = fight()
    before, key = lives(player), player.card("Golpe")
    drag(player, key, centre(player, player.card("Guarda")))
    drag(player, key, (5, 200))
    assert lives(player) == before and player.scene.aim is None
    drag(player, key, centre(player, "e1"))
    assert lives(player)[1] < before[1]
    drag(player, player.card("Guarda"), (400, 150))
    assert player.facts.combat["hero"]["block"] > 0


def test_arrows_and_enter_are_enough(fight):
    player = fight(deck=("strike",) * 5)
    controls, before = player.app.controls, lives(player)
    player.keys("tab")
    for key in ("right", "enter", "right", "enter"):
        player.keys(key)
        player.settle()
    assert lives(player)[0] == before[0] and lives(player)[1] < before[1]
    assert controls.focused in player.facts.combat["hand"]
    for _ in range(8):
        if controls.focused != "main":
            player.keys("right")
            player.wait(0.1)
    player.keys("enter")
    player.settle()
    assert player.facts.combat["turn"] == 2
    assert controls.focused in player.facts.combat["hand"]


def test_digits_choose_and_escape_cancels_before_it_pauses(fight):
    player = fight()
    strike = player.card("Golpe")
    player.keys(str(player.facts.combat["hand"].index(strike) + 1))
    assert (player.scene.aim.key, player.app.controls.focused) == (strike, "e0")
    player.keys("escape")
    assert player.scene.aim is None and not player.shell.dialogs
    player.keys("escape")
    assert player.button("Abandonar")


def test_hurried_presses_end_one_turn_only(fight):
    player = fight()
    point = centre(player, "main")
    for _ in range(4):
        player.send(Pointer("down", point), Pointer("up", point))
        player.wait(0.1, 4)
    player.settle()
    assert player.facts.combat["turn"] == 2
    for _ in range(4):
        player.keys("e")
        player.wait(0.1, 4)
    player.settle()
    assert player.facts.combat["turn"] == 3


def test_the_new_hand_waits_for_the_enemies_and_their_turn_is_told(fight):
    player = fight()
    player.click("Encerrar turno")
    player.wait(0.1, 4)
    assert player.facts.combat["turn"] == 2
    assert not set(player.facts.combat["hand"]) & set(player.widgets)
    assert " usa " in player.widgets["narration"].text
    player.settle()
    assert set(player.facts.combat["hand"]) <= set(player.widgets)
    for actor in (player.facts.combat["hero"], *player.facts.combat["enemies"]):
        assert player.scene.fighters[actor["actorId"]].actor == actor


def test_the_piles_show_their_cards(fight):
    player = fight()
    player.tap(player.card("Guarda"), "play")
    player.press("Descarte (1)")
    assert player.button("Guarda: Técnica")
    player.press("Esgotadas (0)")
    assert "Nenhuma carta aqui." in player.texts()


def test_nothing_moves_at_rest_with_reduced_motion(fight):
    player = fight()
    player.host.reduced_motion = True
    player.finish_painting()
    player.wait(3, 400)
    still = player.pixels()
    player.wait(0.7, 10)
    assert player.pixels() == still


def test_a_command_sent_between_frames_gets_the_next_frame_to_itself(fight):
    def frames_until_answered(is_between_frames):
        player = fight()
        player.tap(player.card("Golpe"))
        player.host.pending.append(Assist("press", "e1"))
        if is_between_frames:
            player.app.take_inputs(player.now)
        frames, before = 0, player.facts
        while player.facts is before:
            player.wait(1 / 60)
            frames += 1
        return frames

    assert frames_until_answered(True) == frames_until_answered(False) == 3
