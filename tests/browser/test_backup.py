"""Persistent storage, the warning and the backup file, in the page."""

from playwright.sync_api import expect

from game.engine.storage.backup_file import read_backup
from game.engine.ui.backup_steps import WARNING
from tools.shell import ROOT
from tools.web.server import serving

STORED = "Object.fromEntries(Object.entries(localStorage))"
GRANTING = """window.asked = 0;
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => Boolean(++window.asked);"""


def test_persistence_is_asked_for_once_at_the_first_save_and_ends_the_warning(
    visitor, page_address
):
    player = visitor()
    player.context.add_init_script(GRANTING)
    player.open(f"{page_address}?jogo=cartas")
    expect(player.button(WARNING)).to_be_attached()
    assert player.page.evaluate("asked") == 0
    player.press_when_ready("Opções", "Velocidade", "Música: mais", "Fechar")
    expect(player.button("Nova jornada")).to_be_attached()
    expect(player.button(WARNING)).not_to_be_attached()
    assert player.page.evaluate("asked") == 1


def test_a_framed_game_is_backed_up_erased_and_restored(visitor, page_address, tmp_path):
    frame = f'<iframe src="{page_address}?jogo=jokenghost" width=960 height=600></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    player = visitor()
    player.context.add_init_script(GRANTING)
    with serving(tmp_path) as portal:
        player.page.goto(portal)
        player.game = game = player.page.frames[1]
        player.wait_until_finished().press_when_ready("Música: ligada", WARNING)
        expect(game.get_by_text("quando o navegador fecha")).to_be_attached()
        # It makes a file larger than any single save may be.
        game.evaluate("""localStorage["clareira:cartas.large"] = 'é' + '"'.repeat(1_100_000)""")
        before = game.evaluate(STORED)
        game.evaluate("localStorage.other_game = 'theirs'")
        with player.page.expect_download() as download:
            player.press_when_ready("Salvar backup")
        download.value.save_as(path := tmp_path / "backup.json")
        assert len(read_backup(path.read_bytes())) == len(before)

        game.evaluate("localStorage.clear(); localStorage.other_game = 'x'.repeat(4_500_000)")
        bring(player, path)
        expect(game.get_by_text("Não há espaço")).to_be_attached()
        assert game.evaluate("Object.keys(localStorage)") == ["other_game"]

        game.evaluate("localStorage.clear()")
        bring(player, path)
        expect(game.get_by_text("O backup foi restaurado.")).to_be_attached()
        assert game.evaluate(STORED) == before


def bring(player, path):
    with player.page.expect_file_chooser() as chooser:
        player.press_when_ready("Restaurar backup")
    chooser.value.set_files(path)


def test_a_portal_counts_as_shared_even_outside_its_frame(visitor):
    script = (ROOT / "game/engine/host/browser/page/storage.js").read_text()
    is_shared = f"(location) => {{ {script}; return storage.isStorageShared(); }}"
    hosts = {"html-classic.itch.zone": True, "v6p9d9t4.ssl.hwcdn.net": True, "glitch.zone": False}
    page = visitor().page
    assert {host: page.evaluate(is_shared, {"hostname": host}) for host in hosts} == hosts
