"""What a fight's screen shows and sends, with the test as the server."""

import pytest
from pygame import Rect
from pygame.image import tobytes

from game.jokenghost.arena.replay import Replay
from game.jokenghost.arena.rules import match as rules
from tests.jokenghost.arena.scenes.stand_in import NAMES, Bout, Puppet
from tests.jokenghost.scenes.player import SIDEWAYS
from tests.screens.faults import faults_of_widgets


@pytest.fixture
def puppet():
    return Puppet(SIDEWAYS).enter()


def said(puppet, key):
    return next(widget.text for widget in puppet.widgets if widget.key == key)


def commands(puppet):
    return [request["command"] for request in puppet.socket.asked("play")]


def test_a_choice_is_sent_once_and_a_refusal_gives_it_back(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("cards")
    puppet.type("2", "2", "3")
    offer, turn = bout.fight["you"]["offer"], bout.fight["turn"]
    assert commands(puppet) == [{"type": "card", "turn": turn, "card": offer[1]}]
    assert puppet.buttons["card2"].is_chosen and puppet.buttons["card1"].why_not
    puppet.refuse("play", "not_offered")
    puppet.press("card0")
    assert commands(puppet)[1]["card"] is None


def test_a_key_meant_for_the_cards_picks_no_weapon(puppet):
    Bout(puppet, "casual").reach("weapons", seconds=0.05)
    puppet.type("1")
    assert not commands(puppet)
    puppet.type("1")
    assert commands(puppet)[0]["weapon"] == "estaca"


def test_the_focus_goes_to_each_new_choice(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("intro", 0)
    puppet.type("tab")
    bout.reach("weapons")
    puppet.type("right", "enter")
    assert commands(puppet)[0]["weapon"] == "aspirador"


def test_the_clock_is_right_after_a_hidden_tab_and_shows_over_a_window(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("cards", seconds=0.2)
    assert said(puppet, "clock") == "Rodada 1: 10 s"
    bout.now += 1000
    bout.act(1)
    puppet.wait(6, frames=1)
    assert said(puppet, "clock") == "Rodada 1: 4 s"
    puppet.type("h")
    assert "Sua vez: 4 s" in puppet.text


def test_a_rival_who_drops_is_counted_down(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("cards", seconds=0)
    bout.take(*rules.away(bout.state, 1, bout.now))
    puppet.wait(4.5)
    assert said(puppet, "note1").endswith("caiu, e tem 55 s para voltar")


def test_life_falls_only_when_the_blow_lands(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("cards")
    turn = bout.fight["turn"]
    for seat in (0, 1):
        bout.act(seat, {"type": "card", "turn": turn, "card": None})
    for seat, weapon in enumerate(("estaca", "cruz")):
        bout.act(seat, {"type": "weapon", "turn": turn, "weapon": weapon})
    puppet.wait(0.4, frames=4)
    assert "vida 100 de" in said(puppet, "side1")
    puppet.wait(2, frames=4)
    assert "vida 80 de" in said(puppet, "side1") and "Estaca vence Cruz" in said(puppet, "log")
    puppet.press("rounds1")
    assert "Rodada 1: Cruz perdeu contra Estaca" in puppet.text


def test_a_partner_who_fell_before_a_reload_is_shown_down(puppet):
    bout = Bout(puppet, "chefe")
    bout.reach("weapons")
    view = rules.view(bout.state, 0)
    view["fights"][0]["fighters"][1] |= {"hp": 0, "out": True}
    puppet.hear(
        "match",
        match=8,
        away={},
        over=False,
        mode="chefe",
        seat=0,
        players=bout.players,
        **bout.frames[-1] | {"view": view},
    )
    assert said(puppet, "note1").endswith("está fora") and "vida 0 de" in said(puppet, "side0")


def test_surrender_asks_first(puppet):
    Bout(puppet, "ranqueada").reach("cards")
    puppet.press("menu", "Desistir")
    assert "perde troféus" in puppet.text and not commands(puppet)
    puppet.press("answer1")
    assert commands(puppet) == [{"type": "surrender"}]


def test_a_muted_rival_is_not_heard_and_a_hidden_drawing_not_seen(puppet):
    def portraits():
        plates = (widget for widget in puppet.widgets if widget.key.startswith("side"))
        return [m.image for each in plates for m in each.look.drawables if hasattr(m, "image")]

    Bout(puppet, "duplas", 4).reach("cards")
    puppet.hear("emote", match=7, seat=2, emote="rir")
    assert "Cacá: “Risada”" in puppet.text
    before = portraits()
    puppet.press("menu", "muted2", "hidden2", "Continuar")
    puppet.hear("emote", match=7, seat=2, emote="susto")
    assert "Susto" not in puppet.text
    assert sum(old is not new for old, new in zip(before, portraits(), strict=True)) == 1
    assert Puppet(storage=puppet.host.storage).enter().scene.client.is_muted(3)


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    ("mode", "seats"), [("casual", 2), ("duplas", 4), ("chefe", 2), ("torneio", 5), ("rei", 3)]
)
def test_every_moment_of_a_match_and_of_its_replay_can_be_shown(puppet, mode, seats, seat):
    """With no painting, which the tours do."""

    def check(seconds):
        scene = puppet.scene
        scene.update(seconds, False)
        if puppet.scene is not scene:
            puppet.wait(0)
        has_figures = bool(puppet.scene.scenery() + puppet.scene.sprites())
        assert has_figures != getattr(puppet.scene, "_shows_bracket", False)
        return faults_of_widgets(puppet.app)

    bout = Bout(puppet, mode, seats, seat)
    while not rules.is_over(bout.state) and rules.view(bout.state, seat)["result"] is None:
        if mode == "rei" and bout.fight["id"] == 3:
            bout.act(1 + rules.is_finished(bout.state, 1), {"type": "leave"})
        else:
            bout.step()
        assert not check(0.6)
    puppet.wait(9, frames=9)
    assert "Voltar" in puppet.buttons and not faults_of_widgets(puppet.app)
    if seat is not None:
        opening = {"match": 7, "mode": mode, "seat": seat, "players": bout.players}
        puppet.scene.client.server_match = Replay(opening, bout.frames)
        puppet.wait(0.6)
        while "Voltar" not in puppet.buttons:
            assert not check(3)
        assert "Rever" in puppet.buttons


def test_a_replay_pauses_and_leaps_by_rounds(puppet):
    bout = Bout(puppet, "casual")
    bout.reach("cards", 4)
    opening = {"match": 7, "mode": "casual", "seat": 0, "players": bout.players}
    puppet.scene.client.server_match = Replay(opening, bout.frames)
    puppet.wait(0.01)
    puppet.press("pause", "forward", "forward", "forward", "rewind")
    puppet.wait(20)
    assert said(puppet, "clock") == "Rodada 2" and "card1" not in puppet.buttons


def test_a_tournament_turns_its_one_backdrop_from_the_hall_to_the_field_and_back(puppet):
    def backdrop():
        picture = puppet.scene.draw(puppet.app.controls)
        surfaces.add(picture.backdrop)
        # No widget or spark reaches the last column, so the screen shows the backdrop there.
        edge = Rect(picture.backdrop.width - 1, 0, 1, picture.backdrop.height)
        shown, painted = (each.subsurface(edge) for each in (puppet.host.screen, picture.backdrop))
        assert tobytes(shown, "RGB") == tobytes(painted, "RGB")
        return tobytes(picture.backdrop, "RGB")

    surfaces, bout = set(), Bout(puppet, "torneio", 4)
    bout.reach("intro", 0)
    hall = backdrop()
    bout.reach("cards")
    field = backdrop()
    rival = next(each["seat"] for each in bout.fight["fighters"] if each["seat"] != 0)
    bout.act(rival, {"type": "surrender"})
    puppet.wait(5, frames=10)
    assert backdrop() == hall != field
    assert len(surfaces) == 1


def test_one_knocked_out_of_a_tournament_is_told_how_far_they_got(puppet):
    bout = Bout(puppet, "torneio", 4)
    bout.reach("cards")
    rival = next(each["seat"] for each in bout.fight["fighters"] if each["seat"] != 0)
    bout.act(0, {"type": "surrender"})
    puppet.wait(5, frames=10)
    lines = puppet.text.splitlines()
    assert {"3º lugar", "Chegou até: Semifinal", "Duelos ganhos: 0"} < set(lines)
    assert f"Caiu para: {NAMES[rival]}" in lines and "Desistência. O torneio continua." in lines


def test_one_who_leaves_a_fight_that_goes_on_is_told_why_they_lost(puppet):
    bout = Bout(puppet, "duplas", 4)
    bout.reach("cards")
    bout.act(0, {"type": "surrender"})
    puppet.wait(5, frames=10)
    assert said(puppet, "news") == "Desistência." and "Assistir" in puppet.buttons
