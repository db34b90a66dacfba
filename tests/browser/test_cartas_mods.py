"""Mods in the page: added by a player, built in, and handed out by a server."""

import os
import re
import zipfile
from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.test_cartas import press
from tests.cartas.mods.authoring import mod, zipped
from tests.cartas.mods.manual import follow_the_manual
from tools.browser import PHONE
from tools.web.builds import offline_page
from tools.web.server import serving

FIGHT = re.compile("^Combate")
DROP = """async (bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch(`data:;base64,${bytes}`)).blob()], "a.zip"));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""
POSED = """
from game import web
shell = web.app.stack.top.shell
entry = shell.gallery.catalogue.find("enemies", "tamandua")
bool(entry.model_files) and any(key[0] == entry for key in shell.gallery._figures)
"""


def look(player, name):
    if folder := os.environ.get("SCREEN_PICTURES"):
        player.page.wait_for_timeout(4000)
        player.page.screenshot(path=f"{folder}/{name}.png", scale="css")


def assert_fights_the_anteater(player):
    expect(player.button("Tamanduá").first).to_be_attached()
    player.page.wait_for_function("(code) => pyodide.runPython(code)", arg=POSED, polling=200)


def test_the_manual_ends_in_a_fight_on_a_phone_that_outlives_the_mod_and_the_network(
    visitor, page_address, tmp_path
):
    file, trial = follow_the_manual(tmp_path)
    assert trial["encounter"] == "termite_mound" and (tmp_path / "look.png").is_file()
    player = visitor(PHONE._replace(density=1), has_worker=True).open(page_address)
    press(player, "Cartas", "Mods")
    look(player, "empty")
    with player.page.expect_file_chooser() as picker:
        press(player, "Adicionar")
    picker.value.set_files(file)
    expect(player.button("Ligado: bicho")).to_be_attached()
    look(player, "added")
    press(player, "Voltar", "Nova jornada", FIGHT)
    assert_fights_the_anteater(player)
    look(player, "fight")
    player.page.wait_for_function("navigator.serviceWorker.controller")
    player.context.set_offline(True)
    player.open(player.page.url)
    press(player, "Mods (1)", "Remover: bicho", re.compile("^Remover$"))
    expect(player.button("Remover")).to_have_count(0)
    player.open(player.page.url)
    press(player, "Continuar")
    assert_fights_the_anteater(player)


def test_a_dropped_zip_larger_than_local_storage_survives_a_reload(play):
    files = mod("grande", files={"noise.bin": os.urandom(5_500_000)}).files
    player = play(query="jogo=cartas")
    player.page.evaluate(DROP, b64encode(zipped(files, zipfile.ZIP_STORED)).decode())
    expect(player.button("Ligado: Grande")).to_be_attached()
    assert player.page.evaluate("JSON.stringify(localStorage).length") < 5_000
    expect(player.open(player.page.url).button("Mods (1)")).to_be_attached()


def test_a_page_built_with_content_has_it_on(visitor, runtime, tmp_path):
    follow_the_manual(tmp_path)
    page = offline_page(tmp_path / "page", GAME="cartas", CONTENT=str(tmp_path / "bicho"))
    with serving(page) as address:
        player = visitor().open(address)
        press(player, "Mods (1)")
        expect(player.button("Ligado: bicho")).to_be_disabled()


def test_a_servers_page_plays_the_servers_content(visitor, site, serve, tmp_path):
    follow_the_manual(tmp_path)
    server = serve(page=site[0] / "jogos/clareira", content=tmp_path / "bicho")
    player = visitor().open(f"http://127.0.0.1:{server.port}/?jogo=cartas")
    # From the second visit on, the page has a copy.
    player.page.route("**/content-*.zip", lambda route: route.abort())
    player.open(player.page.url)
    press(player, "Nova jornada", FIGHT)
    assert_fights_the_anteater(player)
