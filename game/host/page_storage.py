"""The browser's storage: localStorage, through the page."""

from game.host.page import Page
from game.host.storage import Cause, StorageError


class PageStorage:
    def __init__(self, page: Page) -> None:
        self._page = page

    def read(self, key: str) -> str | None:
        return self._ask("load", key)

    def write(self, key: str, text: str) -> None:
        self._ask("save", key, text)

    def remove(self, key: str) -> None:
        self._ask("remove", key)

    def _ask(self, name: str, *arguments: str) -> str | None:
        reply: dict[str, str | None] = self._page.ask(name, *arguments)
        if "error" in reply:
            raise StorageError(Cause.FULL if reply["error"] == "full" else Cause.BLOCKED)
        return reply["value"]
