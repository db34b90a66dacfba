"""Cartas' saves in Chromium, with two real tabs on one localStorage."""

from copy import copy

from playwright.sync_api import expect

from tests.browser.test_cartas import QUERY, press, text


def test_two_tabs_ask_which_run_to_keep_and_a_cut_save_is_recovered(play):
    first = play(query=QUERY)
    press(first, "Usar uma semente")
    expect(first.field("Semente")).to_be_focused()
    first.page.keyboard.insert_text("Floresta 森")
    expect(text(first, "a fonte não tem")).to_be_attached()
    first.key("Enter")
    expect(first.button("Combate").first).to_be_attached()

    second = copy(first)
    second.page = second.game = first.context.new_page()
    second.open(first.page.url)
    press(second, "Continuar", "Menu", "Abandonar a jornada", "Abandonar")
    expect(text(second, "Semente Floresta 森")).to_be_attached()
    second.page.close()

    press(first, "Combate")
    expect(first.button("Ficar com esta")).to_be_attached()
    press(first, "Fechar", "Entendi", "Jornada não salva", "Ficar com esta")
    expect(first.button("Jornada não salva")).to_have_count(0)

    first.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((name) => name.endsWith("cartas.run"));
        localStorage.setItem(key, localStorage.getItem(key).slice(0, 400));
        localStorage.removeItem(`${key}.backup`);
    }""")
    first.open(first.page.url)
    expect(text(first, "foi recuperada")).to_be_attached()
    expect(first.button("Continuar (andar 1")).to_be_attached()
