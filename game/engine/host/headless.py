"""A host with no window, for screenshots and tests."""

import pygame
from pygame import Rect, Surface

from game.engine.core.incremental_work import Work
from game.engine.host.desktop.network import ThreadedHost
from game.engine.host.inputs import Input
from game.engine.host.viewport import Viewport


class MemoryStorage:
    is_shared = False
    is_durable = True

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return sorted(self.texts)


class MemoryBlobs:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def read(self, key: str) -> Work[bytes | None]:
        yield
        return self.files.get(key)

    def write(self, key: str, data: bytes) -> Work[None]:
        yield
        self.files[key] = data

    def remove(self, key: str) -> Work[None]:
        yield
        self.files.pop(key, None)

    def keys(self) -> Work[list[str]]:
        yield
        return sorted(self.files)


class HeadlessHost(ThreadedHost):
    """Append to `pending` to play. Files leave through `offered`, and enter through `brought`."""

    def __init__(self, viewport: Viewport) -> None:
        pygame.font.init()
        self.pending: list[Input] = []
        self.storage = MemoryStorage()
        self.blobs = MemoryBlobs()
        self.offered: dict[str, bytes] = {}
        self.brought: bytes | None = None
        self.clipboard = ""
        self.warns_before_leaving = False
        self.resize(viewport)

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.screen = Surface(viewport.size)

    def poll(self) -> list[Input]:
        inputs, self.pending = self.pending, []
        return inputs

    def present(self, changed: list[Rect]) -> None:
        pass

    def offer_file(self, name: str, data: bytes) -> str | None:
        self.offered[name] = data
        return None

    def warn_before_leaving(self, is_unsaved: bool) -> None:
        self.warns_before_leaving = is_unsaved

    def ask_for_file(self) -> None:
        pass

    def copy(self, text: str) -> bool:
        self.clipboard = text
        return True

    def take_file(self) -> bytes | None:
        brought, self.brought = self.brought, None
        return brought
