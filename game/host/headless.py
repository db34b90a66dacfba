"""A host with no window, for screenshots and tests."""

import pygame
from pygame import Rect, Surface

from game.host.base import Host
from game.host.inputs import Input
from game.host.viewport import Viewport


class HeadlessHost(Host):
    """Append to `pending` to play."""

    def __init__(self, viewport: Viewport) -> None:
        pygame.font.init()
        self.pending: list[Input] = []
        self.resize(viewport)

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.screen = Surface(viewport.size)

    def poll(self) -> list[Input]:
        inputs, self.pending = self.pending, []
        return inputs

    def present(self, changed: list[Rect]) -> None:
        pass
