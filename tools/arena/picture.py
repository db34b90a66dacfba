"""The duel for the manual's screenshot, played on a real server against a scripted rival."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path

from playwright.sync_api import Browser

from tools.arena.bot import background_player
from tools.browser import Player
from tools.server_process import ServerProcess

# The rival always plays a card and the Stake: these win, lose and draw.
_WEAPONS = "Vacuum:", "Cross:", "Stake:"


@contextmanager
def screenshot_duel(browser: Browser, page: Path) -> Iterator[Player]:
    """In its fourth round, with both cards on show. `page` is a folder with a build."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(str(Path(folder, "arena.sqlite3")), "--page", str(page)) as server,
        background_player(server.url, "Bia", mode="casual", choose=itemgetter(0)),
    ):
        player = Player(browser).open(f"{server.url}/?idioma=en&jogo=jokenghost")
        player.press_when_ready("Arena")
        player.fill("Name", "Ana")
        player.key("Enter")
        player.press_when_ready(
            "Got it", "Hunters", "Casual and rooms", "Van Helga", "Close", "Casual:"
        )
        for weapon in _WEAPONS:
            player.press_when_ready("Card 1", weapon)
        player.press_when_ready("Card 1", "Emotes", "Laugh")
        player.page.wait_for_timeout(1000)
        yield player
        player.close()
