"""The manual's screenshots, taken from the offline page as it is played in English."""

import tempfile
from pathlib import Path

from tools.arena.picture import screenshot_duel
from tools.browser import PHONE, Player, chromium
from tools.cartas_saves import screenshot_fight, stored
from tools.cartas_sheet import save_showcase
from tools.shell import say
from tools.web.builds import offline_page
from tools.web.server import serving


def take_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save_showcase(folder / "cartas-art.png")

    def save(player: Player, name: str) -> None:
        player.page.screenshot(path=folder / f"{name}.png", scale="css")
        say(f"Wrote {name}.png")

    with tempfile.TemporaryDirectory() as temporary:
        page = offline_page(Path(temporary) / "offline")
        with serving(page) as address, chromium() as browser:
            english = f"{address}?idioma=en"
            save(wide := Player(browser).open(f"{english}&jogo=anima"), "anima")
            wide.close()
            phone = Player(browser, PHONE).open(f"{english}&jogo=anima")
            for name in ("BIND", "Sigil 4"):
                phone.press(name)
            phone.page.wait_for_timeout(1000)
            save(phone, "anima-phone")
            phone.close()
            player = Player(browser).open(english)
            save(player, "hub")
            for name in ("JokenGhost", "Campaign", "Save 1:", "Skip", "Fight!", "Skip"):
                player.press(name)
                player.page.wait_for_timeout(1000)
            player.page.wait_for_timeout(3000)
            save(player, "jokenghost")
            player.close()
            player = stored(Player(browser).open(f"{english}&jogo=cartas"), screenshot_fight())
            player.press_when_ready("Continue")
            player.button("End turn").wait_for(state="attached")
            player.page.wait_for_timeout(4000)
            player.key("1")
            player.page.wait_for_timeout(2500)
            save(player, "cartas")
            player.close()
            with screenshot_duel(browser, page) as player:
                save(player, "arena")
