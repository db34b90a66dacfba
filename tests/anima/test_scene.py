import pygame
import pytest

from game.anima import entity, meshes
from game.anima.rules import State
from game.anima.sigils import TURN_POSES, turn_step
from game.engine.host.inputs import Pointer
from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Compositor
from tests.playing import Table

VICTORY = "A clareira foi purificada"


def shoot_all(table):
    for sigil in range(1, 7):
        table.click(f"Sigilo {sigil}", "RAIO DE LUZ")


def test_the_opening_says_what_the_brief_says():
    assert Table().texts() == [
        "ÂNIMA DO CRISTAL",
        "Aguardando o pacto",
        *("Essência 0", "Nível 1", "Poder 1"),
        *(f"Sigilo {n}" for n in range(1, 7)),
        *["A menina e a luz"] * 2,
        "Uma entidade de luz flutua sobre uma clareira. Uma menina oferece um cristal vivo. "
        "Clique em ACOPLAR para iniciar sua evolução.",
        "ACOPLAR CRISTAL",
        "Clique em um sigilo inimigo para lançar um raio de luz.",
        *("RAIO DE LUZ (5 essência)", "EVOLUIR (12 essência)", "REINICIAR"),
        "« Jogos",
    ]


def test_the_victory_panel_waits_for_the_last_beam():
    table = Table(essence=30)
    table.click("ACOPLAR")
    assert "Cristal acoplado — escolha seu alvo" in table.texts()
    shoot_all(table)
    assert "Clareira purificada" in table.texts() and VICTORY not in table.texts()
    table.wait(1)
    assert VICTORY in table.texts()
    assert (
        "O cristal despertou novos poderes. Evolua mais e transforme a luz em uma guardiã das "
        "aldeias."
    ) in table.texts()


@pytest.mark.parametrize("seconds", [0.05, 0.3, 2], ids=["coupling", "mid-beam", "victory"])
def test_restarting_leaves_no_trace(seconds):
    table, untouched = Table(essence=99), Table(essence=99)
    table.click("ACOPLAR", "EVOLUIR")
    shoot_all(table)
    table.wait(seconds)
    table.click("REINICIAR")
    table.send(Pointer("leave"))
    table.wait(3 - seconds, frames=4)
    untouched.wait(table.now)
    assert table.scene.state == State(99)
    assert table.pixels() == untouched.pixels()


def test_a_double_click_pays_once_and_a_later_click_pays_again():
    table = Table(essence=99)
    table.click("ACOPLAR", "EVOLUIR")
    table.wait(0.3)
    table.click("EVOLUIR")
    assert "Essência 87" in table.texts()
    table.wait(0.3)
    table.click("EVOLUIR")
    assert {"Essência 75", "Nível 3", "Poder 5"} <= set(table.texts())


def test_disabled_buttons_say_why():
    table = Table()
    assert table.button("EVOLUIR").why_not == "Acople o cristal primeiro."
    table.click("ACOPLAR")
    assert table.button("RAIO").why_not == "Escolha um sigilo como alvo."
    table.click("Sigilo 2", "RAIO", "Sigilo 3")
    assert table.button("RAIO").why_not == "Essência insuficiente: custa 5, você tem 3."
    assert table.button("EVOLUIR").why_not == "Essência insuficiente: custa 12, você tem 3."


def test_the_picture_follows_time_and_not_the_number_of_frames():
    slow, quick = Table(), Table()
    for table, frames in ((slow, 2), (quick, 32)):
        table.click("ACOPLAR")
        table.wait(1, frames)
        table.click("Sigilo 4", "RAIO")
        table.wait(0.25, frames)
    assert slow.pixels() == quick.pixels()


def test_redrawing_only_what_moved_gives_the_whole_picture(monkeypatch):
    shown = []
    show = Compositor.show
    monkeypatch.setattr(Compositor, "show", lambda *a: shown.append(a[2]) or show(*a))
    table = Table(essence=99)
    for labels in ([], ["ACOPLAR"], ["Sigilo 5", "RAIO"], ["EVOLUIR"], ["RAIO"]):
        table.click(*labels)
        table.wait(0.4, frames=12)
        show(Compositor(), whole := table.host.screen.copy(), shown[-1])
        assert pygame.image.tobytes(whole, "RGB") == table.pixels()


def test_reduced_motion_stills_the_scene_and_keeps_the_beam():
    table = Table()
    table.host.reduced_motion = True
    table.click("ACOPLAR")
    still = table.pixels()
    table.wait(1.3)
    assert table.pixels() == still
    table.click("Sigilo 1", "RAIO")
    beam = table.pixels()
    table.wait(1)
    assert table.pixels() != beam


def test_the_core_and_crystal_grow_at_every_level_that_can_be_bought():
    sizes = [meshes.growth(level) for level in range(1, 999 // 12 + 2)]
    assert sizes[0] == 1 and sizes[1] > 1.15
    assert sizes == sorted(set(sizes))
    assert sizes[-1] * 0.84 < meshes.AURA_RADIUS


def test_neighbouring_sigils_turn_opposite_ways():
    turns = [(turn_step(i, 0.11) - turn_step(i, 0)) % TURN_POSES for i in range(6)]
    assert turns == [3, TURN_POSES - 3] * 3


def test_a_resize_in_mid_beam_keeps_the_game_and_ends_in_the_same_picture():
    turned, upright = Table(), Table(viewport=Viewport(390, 844))
    for table in (turned, upright):
        table.click("ACOPLAR", "Sigilo 3", "RAIO")
        table.send(Pointer("leave"))
        table.wait(0.3)
    turned.host.resize(Viewport(390, 844))
    turned.finish_painting()
    assert turned.scene.is_firing and "Essência 3" in turned.texts()
    arena = (0, 200, 390, 400)
    pictures = [
        pygame.image.tobytes(t.host.screen.subsurface(arena), "RGB") for t in (turned, upright)
    ]
    assert pictures[0] == pictures[1]


def test_the_blink_is_painted_before_it_is_due(monkeypatch):
    table = Table()
    table.wait(0.1, frames=6)
    monkeypatch.setattr(entity, "_girl_polygons", lambda _: pytest.fail("painted when due"))
    open_eyes = table.scene._entity.girl(0, 0)
    assert table.scene._entity.girl(3.6, 0)[1][0] is not open_eyes[1][0]


def test_with_no_action_left_a_button_offers_the_run_with_99_essence():
    table = Table()
    table.click("ACOPLAR", "Sigilo 1")
    assert not any(text.startswith("JOGAR DE NOVO") for text in table.texts())
    table.wait(1)
    table.click("RAIO")
    table.wait(2)
    table.click("JOGAR DE NOVO (99 essência)")
    table.wait(1)
    table.click("ACOPLAR")
    assert (table.scene.state.essence, len(table.scene.state.living)) == (99, 6)


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (412, 915), (640, 320), (1280, 720)])
def test_the_offer_of_a_new_run_has_room_around_its_label(size):
    table = Table(essence=0, viewport=Viewport(*size))
    table.click("ACOPLAR")
    button = table.button("JOGAR DE NOVO")
    assert button.box[2] - button.look.width_for(button.text, table.host.viewport.unit) >= 28
