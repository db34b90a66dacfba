"""Cartas in Chromium, played through the page as a person would."""

import re

from playwright.sync_api import expect

from tools.browser import PHONE

QUERY = "jogo=cartas"
# As a screen reader presses. Looking and pressing are one step, since the fight may end in between.
PRESS_UNLESS_WON = """([button]) =>
  document.getElementById("mirror").textContent.includes("Vitória!") || button?.click()"""


def press(player, *names):
    for name in names:
        button = player.game.get_by_role("button", name=name, disabled=False).first
        button.wait_for(state="attached")
        player.wait_until_finished().skip_ahead()
        box = button.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (player.page.touchscreen.tap if player.device.has_touch else player.page.mouse.click)(
            *point
        )


def begin(player):
    press(player, "Usar uma semente")
    player.fill("Semente", "7")
    player.key("Enter")


def text(player, words):
    return player.game.get_by_text(words).first


def test_an_item_is_applied_by_touch_and_is_still_there_after_a_reload(play):
    player = play(PHONE, QUERY)
    begin(player)
    press(player, "MODIFIERS", "Olho de Lince")
    expect(player.button("Guarda").first).to_have_attribute("aria-description", re.compile("dano"))
    press(player, "Golpe")
    expect(text(player, "40% (maior)")).to_be_attached()
    press(player, "Confirmar")
    expect(player.button("MODIFIERS (0)")).to_be_attached()
    player.open(player.page.url)
    press(player, "Continuar", "MODIFIERS")
    record = re.compile("Vinculado: Golpe")
    expect(player.button("Olho de Lince")).to_have_attribute("aria-description", record)


def test_a_fight_is_won_with_the_mouse_and_the_keyboard(play):
    player = play(query=QUERY)
    begin(player)
    press(player, "Combate", "Entendi")
    enemy, attack = player.button("Intenção").first, re.compile(r"Ataque, (?!.*Custa)")
    expect(text(player, "Energia 3 de 3")).to_be_attached()
    player.page.mouse.move(*centre(player.button("Golpe").first))
    expect(text(player, "Inicial. Causa 6 de dano")).to_be_attached()
    player.page.mouse.down()
    player.page.mouse.move(*centre(enemy), steps=4)
    expect(player.button("Impacto: vida de").first).to_be_attached()
    player.page.mouse.up()
    expect(text(player, "Energia 2 de 3")).to_be_attached()
    for _ in range(60):
        if text(player, "Vitória!").count():
            break
        cards = player.game.get_by_role("button", name=attack)
        if cards.count():
            for button in (cards.first, enemy):
                button.evaluate_all(PRESS_UNLESS_WON)
                player.wait_frames(6)
        else:
            player.key("e")
            player.skip_ahead()
    press(player, "custo", "Pegar")
    expect(player.button("Baralho (11)")).to_be_attached()


def centre(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
