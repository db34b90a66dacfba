"""The browser's entry, as `cli.py` is the desktop's."""

import gc
from typing import TYPE_CHECKING

from game.engine.host.browser.bridge import Page

if TYPE_CHECKING:
    from game.engine.app import App

app: "App"
"""The running game, for the tests and benchmarks that look inside a page."""


async def run() -> None:
    # Loading makes a great many tuples and no cycles, and collecting among them is time lost.
    gc.set_threshold(40_000)
    page = Page()
    # Under pygbag an exception would reach only the console, so even the imports are guarded.
    try:
        await _play(page)
    except Exception:
        import traceback

        page.ask("crash", traceback.format_exc())


async def _play(page: Page) -> None:
    global app
    from game.engine.host.base import HostError
    from game.engine.host.browser.host import BrowserHost
    from game.launch import app_for, options_from_address

    try:
        options = options_from_address(page.ask("query"), page.ask("lastGame"))
    except HostError as error:
        page.ask("refuse", str(error))
        return
    app = app_for(BrowserHost(page), options)
    await app.run()
