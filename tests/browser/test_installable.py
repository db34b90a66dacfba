"""The offline page as an app: its manifest, and the worker that keeps it."""

import shutil

import pytest
from playwright.sync_api import expect

from tools.browser import chromium
from tools.environment import find_chromium
from tools.web.builds import offline_page
from tools.web.server import serving


@pytest.fixture(scope="module")
def browser(require):
    """The whole Chromium, as players have it. The light one reads no manifest."""
    require(find_chromium(), "needs Chromium: install it, or set CLAREIRA_CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture
def host_folder(site, tmp_path):
    return shutil.copytree(site[0] / "jogos/clareira", tmp_path / "jogo")


def wait_until_kept(player):
    """Until the build on show is the only one kept, and its worker is in charge."""
    player.page.evaluate("""async () => {
      const version = document.querySelector("meta[name=build]").content;
      for (let tries = 0; tries < 600; tries++) {
        const names = await caches.keys(), worker = navigator.serviceWorker.controller;
        const isAlone = names.length === 1 && names[0].endsWith(version);
        if (isAlone && worker?.state === "activated") return;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error("the build was not kept");
    }""")


def test_chromium_finds_nothing_wrong_with_the_manifest_or_its_icons(play, page_address):
    player = play(query="jogo=anima")
    found = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["name"], found["manifest"]["startUrl"]) == ("Clareira", page_address)
    widths = player.page.evaluate("""async () => {
      const { icons } = await (await fetch("manifest.json")).json();
      const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
      return (await Promise.all(icons.map(load))).map((image) => image.width);
    }""")
    assert set(widths) == {192, 512}


def test_a_new_build_replaces_the_kept_one_and_starts_with_no_network(visitor, host_folder):
    player = visitor(has_worker=True)
    with serving(host_folder.parent) as address:
        player.open(f"{address}jogo/?jogo=anima")
        wait_until_kept(player)
        player.page.evaluate("localStorage['clareira:save'] = 'ação'")
        offline_page(host_folder, GAME="anima", ESSENCE="42")
        player.open(f"{address}jogo/")
        wait_until_kept(player)
    player.open(f"{address}jogo/index.html?v=2").press("ACOPLAR")
    expect(player.game.get_by_text("Essência 42")).to_be_attached()
    assert player.page.evaluate("localStorage['clareira:save']") == "ação"


def test_one_visit_to_one_game_keeps_the_others_in_its_language(visitor, host_folder):
    player = visitor(has_worker=True)
    with serving(host_folder.parent) as address:
        player.open(f"{address}jogo/?jogo=anima&idioma=en")
        wait_until_kept(player)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.open(f"{address}jogo/?jogo=jokenghost&idioma=en")
    expect(player.button("Campaign")).to_be_attached()


def test_a_half_uploaded_build_leaves_the_kept_one_whole(visitor, host_folder):
    player = visitor(has_worker=True)
    with serving(host_folder.parent) as address:
        player.open(f"{address}jogo/?jogo=anima")
        wait_until_kept(player)
        worker = host_folder / "worker.js"
        worker.write_text(worker.read_text().replace('"version": "', '"version": "new'))
        (host_folder / "icon-512.png").write_bytes(b"cut")
        outcome = player.page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          const ended = new Promise((resolve) => registration.onupdatefound = () => {
            registration.installing.onstatechange = ({ target }) => resolve(target.state);
          });
          await registration.update();
          return ended;
        }""")
    assert outcome == "redundant"
    player.errors.clear()
    expect(player.open(f"{address}jogo/?jogo=anima").button("ACOPLAR")).to_be_attached()


def test_the_page_plays_in_a_frame_that_forbids_workers_and_storage(visitor, host_folder):
    frame = '<iframe sandbox="allow-scripts" src="jogo/?jogo=anima" width=960 height=600></iframe>'
    (host_folder.parent / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    player = visitor(has_worker=True)
    with serving(host_folder.parent, headers={"Access-Control-Allow-Origin": "*"}) as address:
        player.page.goto(address)
        player.game = player.page.frames[1]
        player.wait_until_finished().press("ACOPLAR")
        expect(player.game.get_by_text("Essência 8")).to_be_attached()
        with pytest.raises(Exception, match="SecurityError"):
            player.game.evaluate("navigator.serviceWorker")
