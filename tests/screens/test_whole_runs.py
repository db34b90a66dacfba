"""Each game can be won on a phone, by touch, without a word of Portuguese."""

import pytest
from pygame import Rect

from game.anima.rules import SIGILS
from game.engine.host.inputs import Pointer
from game.engine.host.viewport import fitted
from game.engine.text import languages, tr
from game.jokenghost.content.stages import STAGES
from tests.cartas.scenes import player as cartas
from tests.cartas.scenes.button_bot import pressing
from tests.jokenghost.scenes import player as jokenghost
from tests.playing import Table
from tests.screens.vocabulary import untranslated
from tests.screens.walker import Walker
from tools.cartas_bots import play, shipped_gateway

PHONE = fitted(390, 664, 1)
"""What Safari's bars leave of an iPhone's screen."""


@pytest.fixture
def walker():
    languages.use(languages.ENGLISH)
    return Walker(PHONE)


def read(walker):
    widgets = walker.widgets.values()
    texts = [words for widget in widgets for words in (widget.text, widget.why_not) if words]
    assert untranslated(texts, []) == []


def tap(walker, key):
    read(walker)
    point = Rect(walker.widgets[key].box).center
    walker.player.aim()
    walker.player.host.pending += [Pointer("down", point, True), Pointer("up", point, True)]
    walker.wait()
    read(walker)


def test_anima(walker):
    walker.follow(Table("anima", 30, PHONE))
    tap(walker, "COUPLE")
    for sigil in range(SIGILS):
        tap(walker, f"SIGIL-{sigil}")
        tap(walker, "FIRE")
    walker.wait(2)
    read(walker)
    assert "victory" in walker.widgets


def test_jokenghost(walker):
    levels = {"vida": 3, "descanso": 2, "estaca": 3, "aspirador": 3, "cruz": 3}
    campaign = jokenghost.veteran(stars={}, seen=(), levels=levels)
    player = walker.follow(jokenghost.Player(PHONE, campaign))
    player.host.reduced_motion = True
    for key in (tr("Campanha"), "play1", "skip_talk"):
        tap(walker, key)
    for _ in STAGES:
        tap(walker, "enter")
        while tr("Ir ao mapa") not in walker.widgets:
            tap(walker, "skip_talk" if "skip_talk" in walker.widgets else player.winning_weapon())
        tap(walker, tr("Ir ao mapa"))
    assert all(player.saved.stars_at(stage, "normal") for stage in STAGES)


class Tapping(cartas.Player):
    assist = cartas.Player.tap

    def button(self, words):
        return super().button(tr(words))


@pytest.mark.slow
def test_cartas(walker):
    gateway = shipped_gateway()
    seed = next(seed for seed in range(20) if play(gateway, seed).run.status == "Won")
    player = walker.follow(Tapping(PHONE, seed=None, content=None))
    player.shell.choose(speed=3)
    player.shell.change_settings(reduced_motion=True)
    player.start(str(seed))
    for _ in pressing(player):
        read(walker)
    read(walker)
    assert player.facts.run["status"] == "Won"
