from tests.browser.firefox import firefox
from tools.environment import find_firefox

ENTER = "\ue007"


def test_each_game_opens_and_answers_in_firefox(require, page_address, tmp_path):
    require(find_firefox(), "needs Firefox: install firefox-esr")
    with firefox(find_firefox(), tmp_path) as browser:
        browser.open(page_address)
        browser.key(ENTER)
        browser.press("ACOPLAR")
        browser.wait_for_text("Essência 8")
        browser.press("Sigilo 1")
        browser.press("RAIO DE LUZ")
        browser.wait_for_text("Essência 3")
        browser.press("« Jogos")
        browser.press("JokenGhost")
        browser.wait_for_text("Campanha")
        browser.press("Voltar à Clareira")
        browser.press("Cartas")
        browser.press("Como jogar")
        browser.press("Entendi")
        browser.press("Nova jornada")
        browser.wait_for_text("Vida 80 de 80")
        assert browser.errors == []
