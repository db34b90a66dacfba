"""The beat, the shake, entrances and a boss's phases: they show, and they cost no time."""

import pygame
import pytest

from game.engine.host.viewport import fitted
from game.jokenghost.rules import campaign as rules
from game.jokenghost.rules.commands import Attack, Enter
from game.jokenghost.scenes.battle.clash import clash_size
from game.jokenghost.scenes.battle.layout import Layout
from game.jokenghost.scenes.battle.shared_animations import SharedAnimations
from game.jokenghost.scenes.pixel_skin.grid import grid_for
from tests.jokenghost.arena.scenes.stand_in import Bout, Puppet
from tests.jokenghost.scenarios import play
from tests.jokenghost.scenes.player import SIDEWAYS, Player, veteran
from tests.screens.test_screens import WINDOWS


def before_kastle():
    """One blow from the wave that he is in."""
    campaign = play(veteran(), Enter("camara", "normal"))
    while True:
        battle = campaign.visit.battle
        after, _ = rules.apply(campaign, Attack(battle.foes[battle.target].move.beaten_by))
        if after.visit.battle.is_last_wave:
            player = Player(SIDEWAYS, campaign)
            player.press("Campanha", "play1")
            return player
        campaign = after


def listen(scene):
    scene.animator._sound = (sounds := []).append
    return sounds


def seconds_of_each_turn(player):
    """Until Kastle is in his last phase."""
    lengths = []
    while player.scene.mode.battle.foes[0].phase < 2:
        player.scene.command(player.winning_weapon())
        lengths.append(0)
        while player.scene.animator.is_busy:
            player.scene.update(0.01, False)
            lengths[-1] += 0.01
    return lengths


def test_no_turn_lasts_longer_for_its_side_animations(monkeypatch):
    showy = seconds_of_each_turn(before_kastle())
    monkeypatch.setattr(SharedAnimations, "_start", lambda *_: None)
    assert showy == seconds_of_each_turn(before_kastle())
    # The beat is inside the second that a plain blow takes.
    assert min(showy) < 1.05


def test_two_quick_taps_play_a_turn_through_an_entrance_and_both_phases():
    player = before_kastle()
    scene, sounds = player.scene, listen(player.scene)
    while scene.mode.battle.foes[0].phase < 2:
        turns = scene.mode.battle.turns
        scene.key(str(scene.mode.battle.foes[scene.mode.battle.target].move.beaten_by.value + 1))
        scene.key("1")
        assert scene.mode.battle.turns == turns + 1
        assert not scene.animator.is_busy and not scene.animator.animations.is_busy
    assert scene._field.foes[0].look == "kastle_3"
    assert sounds == []


def test_a_weapon_is_taken_while_the_boss_is_still_coming_in():
    player = before_kastle()
    scene, sounds = player.scene, listen(player.scene)
    scene.command(player.winning_weapon())
    while scene.animator.is_busy:
        scene.update(0.02, False)
    assert scene.animator.animations.is_busy and sounds[-1] == "boss_entrance"
    turns = scene.mode.battle.turns
    scene.command("cruz")
    assert scene.mode.battle.turns == turns + 1


def test_nothing_is_given_away_before_the_third_beat():
    player = before_kastle()
    scene, sounds = player.scene, listen(player.scene)
    scene.command(player.winning_weapon())
    scene.update(0.3, False)
    assert sounds == ["beat", "beat"] and scene.animator.entries == ()
    assert not any(foe.bubbles for foe in scene._field.foes.values())
    scene.update(0.03, False)
    assert "reveal" in sounds and "vence" in scene.animator.entries[0].text


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_field_shakes_briefly_and_never_under_reduced_motion(is_reduced):
    player = before_kastle()
    player.win_turn()
    player.wait(3)
    player.host.reduced_motion = is_reduced
    scene, shaken, places = player.scene, [], set()
    while scene.mode.battle.foes[0].phase < 1:
        scene.command(player.winning_weapon())
        shaken.clear()
        for _ in range(150):
            scene.update(1 / 60, is_reduced)
            sprites = scene._field.actor_sprites(scene._backdrop, "classico", 0, is_reduced)
            shaken += [each for each in sprites if each[0] is scene._backdrop]
            places |= {each[1] for each in sprites}
    if is_reduced:
        assert not shaken and len(places) == 4, "two bodies and their shadows, standing still"
    else:
        # A blow and a transformation, of three jolts each.
        assert 3 <= len(set(shaken)) <= 6 and len(shaken) <= 24
    assert scene._field.foes[0].look == "kastle_2"


def test_a_shake_leaves_nothing_behind_and_a_reload_keeps_the_phase():
    player = before_kastle()
    while player.scene.mode.battle.foes[0].phase < 1:
        player.scene.command(player.winning_weapon())
        player.wait(3, frames=30)
    pixels = pygame.image.tobytes(player.host.screen, "RGB")
    player.app._compositor.invalidate()
    player.wait(0, frames=1)
    assert pixels == pygame.image.tobytes(player.host.screen, "RGB")
    reloaded = Player(SIDEWAYS, storage=player.host.storage)
    reloaded.press("Campanha", "play1")
    assert reloaded.scene._field.foes[0].look == "kastle_2"


def test_an_arena_round_opens_at_once_whatever_was_playing():
    puppet = Puppet(SIDEWAYS)
    bout = Bout(puppet.enter(), "chefe")
    puppet.wait(0.03, frames=3)
    animator, sounds = puppet.scene.animator, listen(puppet.scene)
    assert animator.animations.is_busy
    bout.reach("weapons", 1, 0)
    assert "weapon1" in puppet.buttons and not animator.animations.is_busy
    bout.reach("reveal", 1, 0.3)
    assert sounds == ["beat", "beat"]
    bout.reach("weapons", 2, 0)
    assert "weapon1" in puppet.buttons and not (animator.is_busy or animator.animations.is_busy)
    assert puppet.scene.field._clash is None


def test_an_arena_boss_shows_its_new_weakness_only_as_it_changes():
    puppet = Puppet(SIDEWAYS)
    bout = Bout(puppet.enter(), "chefe")
    bout.reach("weapons", 1, 0)
    field = puppet.scene.field
    before = field.traits
    bout.reach("reveal", 1, 0)
    fight = puppet.scene.match.view["fights"][0]
    fight["boss"] |= {"weak": before[1], "resists": before[0]}
    puppet.scene.match.events.append({"type": "boss_phase", "fight": fight["id"], "phase": 1})
    puppet.wait(0.3)
    assert field.traits == before
    puppet.wait(2.5)
    assert field.traits == before[::-1]


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_no_button_or_heading_lies_over_the_beat(window):
    grid = grid_for(fitted(*window))
    layout, card = Layout(grid, has_relics=True), pygame.Rect((0, 0), clash_size(grid))
    card.center = layout.clash
    widgets = [layout.heading, layout.relics, grid.corner(2), *layout.weapons]
    assert card.clamp(grid.area).collidelist(widgets) == -1
