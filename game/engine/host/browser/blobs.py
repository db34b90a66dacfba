"""The browser's storage for large files: IndexedDB, through the page."""

import json

from game.engine.core.incremental_work import Work
from game.engine.host.browser.bridge import Page
from game.engine.host.browser.transfers import receiving, sending


class PageBlobs:
    def __init__(self, page: Page) -> None:
        self._page = page

    def read(self, key: str) -> Work[bytes | None]:
        return self._request("loadBlob", key)

    def write(self, key: str, data: bytes) -> Work[None]:
        upload = yield from sending(self._page, data)
        yield from self._request("saveBlob", key, upload)

    def remove(self, key: str) -> Work[None]:
        yield from self._request("removeBlob", key)

    def keys(self) -> Work[list[str]]:
        return sorted(json.loads((yield from self._request("blobKeys")) or b"[]"))

    def _request(self, name: str, *arguments: object) -> Work[bytes | None]:
        return (yield from receiving(self._page, self._page.ask(name, *arguments)))
