"""A resizable window on Linux, Windows or macOS."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame import Rect, Surface

from game.engine.host.base import MIXER_FORMAT, HostError
from game.engine.host.desktop.blobs import FolderBlobs
from game.engine.host.desktop.files import FileInput, export
from game.engine.host.desktop.gamepad import Controllers
from game.engine.host.desktop.network import ThreadedHost
from game.engine.host.desktop.storage import FolderStorage
from game.engine.host.inputs import Input, Key, Typed, input_from_event
from game.engine.host.viewport import Viewport

FRAMES_PER_SECOND = 60
# Letters repeat by themselves. pygame's own repetition would repeat Enter too.
_REPEATING_KEYS = ("backspace", "delete", "left", "right")
_FIRST_REPEAT_MS, _REPEAT_MS = 400, 33
_SMALLEST_WINDOW = (320, 320)
# SDL falls back on these, which show nothing, when it finds no display.
_HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")


class DesktopHost(ThreadedHost):
    def __init__(self, size: tuple[int, int] | None, icon: Surface) -> None:
        # Otherwise Windows stretches the window on a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        self._window = _open_window(size)
        self._window.set_icon(icon)
        self._clock = pygame.Clock()
        self._is_exposed = False
        self._file_input = FileInput()
        self._controllers = Controllers()
        self._is_typing = self._is_full_screen = False
        self._repeating: tuple[Key, int] | None = None
        self.storage = FolderStorage()
        self.blobs = FolderBlobs()
        locales = pygame.system.get_pref_locales()
        self.system_language = locales[0]["language"] if locales else ""
        pygame.font.init()
        _open_sound()
        self._match_window_size()

    def poll(self) -> list[Input]:
        events = pygame.event.get()
        self._is_exposed = any(event.type == pygame.WINDOWEXPOSED for event in events)
        if any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self._match_window_size()
        for event in events:
            if event.type == pygame.DROPFILE:
                self._file_input.drop(event.file)
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.toggle_full_screen()
        inputs = [item for event in events if (item := self._input_of(event)) is not None]
        if self._repeating and self._is_typing and pygame.time.get_ticks() >= self._repeating[1]:
            self._repeating = self._repeating[0], pygame.time.get_ticks() + _REPEAT_MS
            inputs.append(self._repeating[0])
        return [*inputs, *self._controllers.keys(events)]

    def present(self, changed: list[Rect]) -> None:
        if changed or self._is_exposed:
            # SDL replaces the window's surface when it likes, so the picture is kept apart.
            surface = self._window.get_surface()
            surface.blit(self.screen, (0, 0))
            self._window.flip()

    def offer_file(self, name: str, data: bytes) -> str | None:
        return str(export(name, data))

    def ask_for_file(self) -> None:
        self._file_input.ask()

    def take_file(self) -> bytes | None:
        return self._file_input.take()

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def set_text_input_area(self, area: Rect | None) -> None:
        self._is_typing = area is not None
        if area is not None:  # For the system's list of candidate letters.
            pygame.key.set_text_input_rect([round(n / self.viewport.density) for n in area])

    def wait_for_frame(self) -> None:
        self._clock.tick(FRAMES_PER_SECOND)

    def toggle_full_screen(self) -> None:
        with suppress(pygame.error):  # Some drivers have none.
            if self._is_full_screen:
                self._window.set_windowed()
            else:
                self._window.set_fullscreen(desktop=True)
            self._is_full_screen = not self._is_full_screen

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_cursor(self, is_on_button: bool) -> None:
        cursor = pygame.SYSTEM_CURSOR_HAND if is_on_button else pygame.SYSTEM_CURSOR_ARROW
        with suppress(pygame.error):  # Some drivers have no cursors.
            pygame.mouse.set_cursor(cursor)

    def _input_of(self, event: pygame.Event) -> Input | None:
        item = input_from_event(event, self.viewport.density)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._repeating = None
        if isinstance(item, Key) and item.name in _REPEATING_KEYS:
            self._repeating = item, pygame.time.get_ticks() + _FIRST_REPEAT_MS
        if isinstance(item, Key) and item.name == "paste":
            with suppress(pygame.error, UnicodeError):
                return Typed(pygame.scrap.get_text())
        return item

    def _match_window_size(self) -> None:
        width, height = self._window.get_surface().get_size()
        self.viewport = Viewport(width, height, width / self._window.size[0])
        self.screen = Surface((width, height))


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    try:
        with _silenced_libraries():
            pygame.display.init()
        if pygame.display.get_driver() in _HEADLESS_DRIVERS and not os.environ.get(
            "SDL_VIDEODRIVER"
        ):
            raise pygame.error("none was found")
        width, height = pygame.display.get_desktop_sizes()[0]
        size = size or (min(1280, width), min(720, height))
        window = pygame.Window("Clareira", size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise HostError(f"no display ({error}); `clareira shot` works without one") from error
    window.minimum_size = _SMALLEST_WINDOW
    return window


def _open_sound() -> None:
    try:
        with _silenced_libraries():
            pygame.mixer.init(*MIXER_FORMAT, 1024, allowedchanges=0)
    except pygame.error:
        print("clareira: no sound device; playing without sound", file=sys.stderr)


@contextmanager
def _silenced_libraries() -> Iterator[None]:
    """ALSA and Wayland write pages of their own to standard error while SDL probes them."""
    if sys.stderr is None:  # Started without a console.
        yield
        return
    original = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
        os.close(nowhere)
