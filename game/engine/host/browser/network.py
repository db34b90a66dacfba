"""Requests and sockets that live in the page (game/engine/host/browser/page/network.js)."""

from collections.abc import Mapping

from game.engine.host.browser.bridge import Page
from game.engine.host.network import Closed, Message, Opened, Reply, SocketEvent

_EVENTS = {"open": Opened, "message": Message, "close": Closed}


class PageRequest:
    def __init__(
        self,
        page: Page,
        method: str,
        url: str,
        body: str | None,
        headers: Mapping[str, str],
        timeout: float,
    ) -> None:
        self._page = page
        self._reply: Reply | None = None
        self._id = page.ask("request", method, url, body, dict(headers), timeout)

    def poll(self) -> Reply | None:
        if self._reply is None and (answer := self._page.ask("takeReply", self._id)):
            self._reply = Reply(*answer)
        return self._reply

    def cancel(self) -> None:
        self._page.ask("cancelRequest", self._id)


class PageSocket:
    def __init__(self, page: Page, url: str) -> None:
        self._page = page
        self._id = page.ask("connect", url)

    def send(self, text: str) -> bool:
        return bool(self._page.ask("send", self._id, text))

    def receive(self) -> list[SocketEvent]:
        return [_EVENTS[kind](*rest) for kind, *rest in self._page.ask("receive", self._id)]

    def close(self) -> None:
        self._page.ask("disconnect", self._id)
