"""Ânima do Cristal in WebAssembly, played with real clicks, taps and keys."""

import io

import pygame
import pytest
from playwright.sync_api import expect

from tools.browser import DESKTOP, PHONE


def sees(player, *texts):
    for text in texts:
        expect(player.game.get_by_text(text, exact=True)).to_be_attached()


def canvas_of(player):
    return player.game.evaluate("canvas.toDataURL()")


def focused(player):
    return player.game.evaluate("document.activeElement.textContent")


def tab_to(player, name):
    for _ in range(12):
        if focused(player).startswith(name):
            return
        player.key("Tab")
    pytest.fail(f"Tab never reached {name}")


def double_click(player, name):
    with player.clock_stopped("game.engine.app"):
        player.page.mouse.dblclick(*player.centre_of(name))


def test_the_brief_s_game_has_one_shot(play_shared):
    player = play_shared(query="jogo=anima")
    sees(player, "ÂNIMA DO CRISTAL", "Aguardando o pacto", "Essência 0", "Nível 1", "Poder 1")
    expect(player.button("RAIO DE LUZ (5 essência)")).to_be_disabled()
    player.press("ACOPLAR CRISTAL")
    sees(player, "Cristal acoplado — escolha seu alvo", "Essência 8")
    player.press("Sigilo 4")
    expect(player.button("Sigilo 4")).to_have_attribute("aria-pressed", "true")
    expect(player.button("RAIO DE LUZ")).to_be_enabled()
    player.press("RAIO DE LUZ")
    sees(player, "Essência 3")
    expect(player.button("Sigilo")).to_have_text([f"Sigilo {n}" for n in (1, 2, 3, 5, 6)])
    player.press("Sigilo 1")
    player.press("RAIO DE LUZ")
    sees(player, "Essência insuficiente: custa 5, você tem 3.", "Essência 3")
    player.press("REINICIAR")
    sees(player, "A menina e a luz", "Essência 0", "Sigilo 4")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_through_to_victory(play_shared, device):
    player = play_shared(device, "jogo=anima&essencia=54")
    size = player.game.evaluate("[canvas.width, canvas.height]")
    assert size == [device.width * device.density, device.height * device.density]
    player.press("ACOPLAR")
    for button in player.game.get_by_role("button").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    player.press("EVOLUIR")
    sees(player, "Essência 42", "Nível 2", "Poder 3")
    for sigil in range(1, 7):
        player.press(f"Sigilo {sigil}")
        player.press("RAIO DE LUZ")
    sees(player, "Clareira purificada", "Essência 12")
    expect(player.game.get_by_role("heading", name="A clareira foi purificada")).to_be_attached()
    player.press("REINICIAR")
    sees(player, "Aguardando o pacto", "Nível 1")


def test_the_keyboard_alone_wins(play_shared):
    player = play_shared(query="jogo=anima&essencia=42")
    player.key("Tab")
    assert focused(player) == "ACOPLAR CRISTAL"
    player.key("Enter")
    for sigil in range(1, 7):
        tab_to(player, f"Sigilo {sigil}")
        player.key("Space")
        tab_to(player, "RAIO DE LUZ")
        player.key("Enter")
    sees(player, "A clareira foi purificada")
    player.key("ArrowRight")
    player.key("Space")
    sees(player, "Nível 2", "Essência 0")
    player.key("Shift+Tab")
    assert focused(player).startswith("RAIO DE LUZ")


def test_a_double_click_pays_once_and_restart_works_in_mid_beam(play_shared):
    player = play_shared(query="jogo=anima&essencia=99")
    player.press("ACOPLAR")
    double_click(player, "EVOLUIR")
    player.press("Sigilo 2")
    sees(player, "Essência 87", "Nível 2")
    restart = player.centre_of("REINICIAR")
    double_click(player, "RAIO DE LUZ")
    sees(player, "Essência 82")
    player.page.mouse.click(*restart)
    sees(player, "Essência 0", "Sigilo 2", "A menina e a luz")


def test_assistive_technology_plays_through_the_mirror_which_rests_between_changes(play_shared):
    player = play_shared(query="jogo=anima")
    for name in ("ACOPLAR", "Sigilo 6", "RAIO DE LUZ"):
        player.button(name).evaluate("(button) => button.click()")
        player.wait_frames()
    sees(player, "Essência 3", "JOGAR DE NOVO (99 essência)")
    player.page.evaluate(
        """() => { window.changes = 0; new MutationObserver(() => changes++).observe(
            document.body, { subtree: true, childList: true, attributes: true }); }"""
    )
    player.wait_frames(20)
    assert player.page.evaluate("changes") == 0


def test_it_follows_a_rotation(play):
    player = play(PHONE, "jogo=anima")
    player.press("ACOPLAR")
    player.resize(844, 390)
    assert player.game.evaluate("[canvas.width, canvas.height]") == [2532, 1170]
    player.press("Sigilo 3")
    player.press("RAIO DE LUZ")
    sees(player, "Essência 3")


def test_it_moves_until_the_system_asks_for_less_motion(play):
    player = play(query="jogo=anima")
    first = canvas_of(player)
    player.wait_frames(20)
    assert canvas_of(player) != first
    player.page.emulate_media(reduced_motion="reduce")
    player.wait_frames(20)
    still = canvas_of(player)
    player.wait_frames(20)
    assert canvas_of(player) == still


@pytest.mark.parametrize("sizes", [[], [(900, 600), (1280, 800)]], ids=["as opened", "resized"])
def test_partial_updates_leave_the_canvas_as_a_whole_flip_would(play, sizes):
    player = play(query="jogo=anima")
    for size in sizes:
        player.resize(*size)
    for name in ("ACOPLAR", "Sigilo 5", "RAIO DE LUZ"):
        player.press(name)
    player.wait_frames(10)
    # Only SDL's own path keeps an image.
    has_flipped = "Boolean(pyodide._module.SDL2.image)"
    assert not player.page.evaluate(has_flipped)
    before, wiped, after = player.page.evaluate(
        """() => [
            () => {},
            () => canvas.getContext("2d").fillRect(0, 0, 5000, 5000),
            () => pyodide.runPython(
                "import os, pygame; os.environ['CLAREIRA_STOCK_FLIP'] = '1'; pygame.display.flip()"
            ),
        ].map((step) => (step(), canvas.toDataURL()))"""
    )
    assert before == after != wiped and player.page.evaluate(has_flipped)
    picture = pygame.image.load(io.BytesIO(player.page.screenshot()))
    assert len({tuple(picture.get_at((x, 280))) for x in range(1280)}) > 400
