"""A seeded walk of taps, clicks, keys, files and resizes raises no error on any screen."""

from collections import Counter
from random import Random

import pytest

from game.engine.host.inputs import Assist, Key, Pointer
from game.engine.host.viewport import Viewport
from game.jokenghost.content.modes import ENDLESS
from game.jokenghost.rules.run import start
from game.jokenghost.saves.campaign_snapshot import export_file
from game.jokenghost.saves.run_file import export_run
from game.jokenghost.saves.slots import Slot
from tests.jokenghost.scenes.player import SIDEWAYS, UPRIGHT, Player, veteran
from tests.playing import stop_to_look

KEYS = (*"112233asb", "tab", "backtab", "escape", "enter", "enter", "left", "right", "up", "down")
VIEWPORTS = SIDEWAYS, UPRIGHT, Viewport(640, 360), Viewport(120, 120), Viewport(900, 130)
FILES = b"", b"{", export_file(veteran()), export_run(start(ENDLESS, "walk")[0])
STEPS, LEAST_WALKS, MOST_WALKS = 500, 12, 100
EVERYTHING = {
    *("MenuScreen", "MapScreen", "StoryScreen", "BattleScreen", "ResultScreen", "RelicScreen"),
    *(
        "SlotsDialog",
        "RunLobby",
        "JokenGhostOptions",
        "Workshop",
        "Wardrobe",
        "Bestiary",
        "Conversation",
        "Question",
    ),
    *("BattleShopDialog", "PauseDialog", "JournalDialog", "RelicsDialog", "HelpDialog"),
}


def place_of(player):
    return type(player.scene).__name__, type(player.scene.dialog).__name__


def tap_least_tried(player, chance, taps):
    """In time this tries every button of every screen, which chance alone may not."""
    place = place_of(player)
    key = min(player.buttons, key=lambda key: (taps[place, key], chance.random()))
    taps[place, key] += 1
    stop_to_look(player.app)
    player.tap(key, wait=0)


def walk(seed, taps):
    chance = Random(seed)
    player = Player(SIDEWAYS, veteran(seen=(), taught=seed % 2 == 0))
    host, visited = player.host, set()
    for _ in range(STEPS):
        roll = chance.random()
        if roll < 0.25:
            tap_least_tried(player, chance, taps)
        elif roll < 0.4:
            player.tap(chance.choice(list(player.buttons)), wait=0)
        elif roll < 0.6 and "estaca" in player.buttons and not player.scene.mode.is_interrupted:
            host.pending.append(Assist("press", player.winning_weapon()))
        elif roll < 0.9:
            host.pending += [Key(name) for name in chance.choices(KEYS, k=chance.randint(1, 3))]
        elif roll < 0.98:
            place = chance.randrange(host.viewport.width), chance.randrange(host.viewport.height)
            host.pending += [Pointer(action, place) for action in ("move", "down", "up")]
        elif roll < 0.99:
            host.resize(chance.choice(VIEWPORTS))
            host.reduced_motion = chance.random() < 0.3
        elif roll < 0.998:
            host.brought = chance.choice(FILES)
        else:
            Slot(host.storage, 1).save(veteran(coins=chance.randrange(999)), replace=True)
        player.wait(chance.choice((0.02, 0.4, 3)), frames=1)
        visited.update(place_of(player))
    return visited


@pytest.mark.slow
def test_a_random_walk_visits_every_screen_and_raises_no_error():
    taps, visited = Counter(), set()
    # Any change to a screen changes the route, so it goes on for as long as it finds one missing.
    for seed in range(MOST_WALKS):
        visited |= walk(seed, taps)
        if seed + 1 >= LEAST_WALKS and visited >= EVERYTHING:
            break
    assert EVERYTHING - visited == set()
