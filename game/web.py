"""The browser's entry, as `cli.py` is the desktop's."""

import asyncio
import gc
from typing import TYPE_CHECKING

from game.engine.host.browser.bridge import Page

if TYPE_CHECKING:
    from game.engine.app import App
    from game.engine.host.base import Host

app: "App"
"""The running game, for the tests and benchmarks that look inside a page."""


async def run() -> None:
    # Loading makes many tuples and no cycles, so frequent collections would only waste time.
    gc.set_threshold(40_000)
    page = Page()
    # Under pygbag an exception would reach only the console, so even the imports are guarded.
    try:
        await _play(page)
    except Exception as error:
        page.ask("crash", _report(error))


async def _play(page: Page) -> None:
    global app
    from game.engine.descriptor import import_games
    from game.engine.host.base import HostError
    from game.engine.host.browser.host import BrowserHost
    from game.engine.launcher import app_for, first_game, read_address
    from game.engine.text import languages

    languages.use(page.ask("languages")[0])
    games = import_games(page.ask("descriptors"))
    try:
        name, options = read_address(games, page.ask("query"), page.ask("lastGame"))
    except HostError as error:
        page.ask("refuse", str(error))
        return
    host = BrowserHost(page)
    await _download(host, name)
    # Only now can the hub's code tell whether another game has something to resume.
    await _download(host, name := first_game(host, games, name))
    app = app_for(host, games, name, **options)
    await app.run()


async def _download(host: "Host", game: str) -> None:
    while host.download(game) != "ready":
        await asyncio.sleep(0)


def _report(error: BaseException) -> str:
    """A traceback, without the `traceback` module and the 60 kB that it would add to the page."""
    cause = error.__cause__ or error.__context__
    lines, entry = [_report(cause)] if cause else [], error.__traceback__
    while entry is not None:
        code = entry.tb_frame.f_code
        lines.append(f"  {code.co_filename}:{entry.tb_lineno} in {code.co_name}")
        entry = entry.tb_next
    return "\n".join([*lines, f"{type(error).__name__}: {error}"])
