from playwright.sync_api import expect

NESTED = {"name": "save.json", "mimeType": "application/json", "buffer": b'{"a":' * 5000}


def test_a_deeply_nested_file_is_refused_and_the_page_plays_on(play):
    player = play(query="jogo=jokenghost")
    for window, button in (("Campanha", "Importar o save 1"), ("Noite Sem Fim", "Importar")):
        player.press(window)
        with player.page.expect_file_chooser() as chooser:
            player.press(button)
        chooser.value.set_files(NESTED)
        expect(player.game.get_by_role("dialog", name="Não deu")).to_be_attached()
        player.press("Entendi")
        player.press("Fechar")
    expect(player.button("Campanha")).to_be_attached()
