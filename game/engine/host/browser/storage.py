"""The browser's storage: localStorage, through the page."""

from typing import Any

from game.engine.host.browser.bridge import Page
from game.engine.host.storage import Cause, StorageError


class PageStorage:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.is_shared: bool = page.ask("isStorageShared")

    @property
    def is_durable(self) -> bool:
        return not self.is_shared and bool(self._page.ask("isStoragePersistent"))

    def read(self, key: str) -> str | None:
        text: str | None = self._ask("load", key)
        return text

    def write(self, key: str, text: str) -> None:
        self._ask("save", key, text)

    def remove(self, key: str) -> None:
        self._ask("remove", key)

    def keys(self) -> list[str]:
        return sorted(self._ask("keys"))

    def _ask(self, name: str, *arguments: str) -> Any:
        reply = self._page.ask(name, *arguments)
        if "error" in reply:
            raise storage_error(reply["error"])
        return reply["value"]


def storage_error(code: str) -> StorageError:
    """The exception for a failure that the page's JavaScript reported."""
    return StorageError(Cause.FULL if code == "full" else Cause.BLOCKED)
