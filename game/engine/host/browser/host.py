"""A canvas that fills a web page."""

import gc
import sys
from binascii import b2a_base64
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any

import pygame
from pygame import Rect

from game.engine.assets import assets_folder
from game.engine.core.incremental_work import Work
from game.engine.host.base import (
    MIXER_FORMAT,
    REQUEST_SECONDS,
    ZIP_START,
    Download,
    Host,
    Milestone,
    MirrorNode,
)
from game.engine.host.browser.blobs import PageBlobs
from game.engine.host.browser.bridge import Page
from game.engine.host.browser.storage import PageStorage
from game.engine.host.browser.transfers import receiving
from game.engine.host.gamepad import Gamepad
from game.engine.host.inputs import Assist, Back, Edit, Input, Key, Pointer, input_from_event
from game.engine.host.network import Request, Socket
from game.engine.host.viewport import fitted
from game.engine.text import languages

# Mixing shares the page's thread, and a buffer this long outlasts a 100 ms stall.
_SOUND_BUFFER = 2048
_PIECES_A_FRAME = 4


class BrowserHost(Host):
    has_mirror = True
    layout_seconds = 0.025

    def __init__(self, page: Page) -> None:
        self._page = page
        self._has_sound = False
        self._title = "Clareira"
        self._address_state: tuple[object, ...] = ()
        self._gamepad = Gamepad()
        self._gamepad_state: tuple[list[int], tuple[float, float]] | None = None
        self.has_full_screen = page.ask("hasFullScreen")
        self.storage = PageStorage(page)
        self.blobs = PageBlobs(page)
        self.served_content = page.ask("servedContent")
        self.server, self.page_address, self.page_origin = page.ask("addresses")
        self.language, self.system_language = page.ask("languages")
        self._page_has_file = False
        self._file: bytes | None = None
        self._incoming_file: Work[bytes | None] | None = None
        pygame.display.init()
        pygame.font.init()
        self._match_window_size(page.ask("window"), is_first=True)

    def poll(self) -> list[Input]:
        inputs = [item for item in map(input_from_event, pygame.event.get()) if item is not None]
        if changes := self._page.poll():
            if "window" in changes:
                self._match_window_size(changes["window"])
            inputs += [self._from_mirror(*assist) for assist in changes["assists"]]
            inputs += [self._touch(*touch) for touch in changes["touches"]]
            inputs += [Back()] * changes["backs"]
            self._page_has_file = changes["hasFile"]
            self._gamepad_state = changes.get("gamepad", self._gamepad_state)
        if self._gamepad_state:
            inputs += self._gamepad.keys(*self._gamepad_state, perf_counter())
        return inputs

    def present(self, changed: list[Rect]) -> None:
        if changed:
            pygame.display.update(changed)

    def offer_file(self, name: str, data: bytes) -> str | None:
        self._page.ask("offerFile", name, b2a_base64(data, newline=False).decode())
        return None

    def ask_for_file(self) -> None:
        self._page.ask("askForFile")

    def take_file(self) -> bytes | None:
        self._receive_file()
        if self._file is None:
            return None
        # Any file but a zip may be a backup, and restoring one needs every game downloaded.
        games = () if self._file.startswith(ZIP_START) else self.stored_keys
        state = next((state for state in map(self.download, games) if state != "ready"), "ready")
        if state == "waiting":
            return None
        file, self._file = self._file, None
        return file if state == "ready" else None

    def _receive_file(self) -> None:
        if self._incoming_file is None and self._page_has_file:
            self._page_has_file = False
            self._incoming_file = receiving(self._page, self._page.ask("takeFile"))
        if self._incoming_file is not None:
            try:
                for _ in range(_PIECES_A_FRAME):
                    next(self._incoming_file)
            except StopIteration as end:
                self._file, self._incoming_file = end.value, None

    def fetch(self, name: str) -> Work[bytes | None]:
        return (yield from receiving(self._page, self._page.ask("fetchFile", name)))

    def request(
        self,
        method: str,
        url: str,
        body: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float = REQUEST_SECONDS,
    ) -> Request:
        from game.engine.host.browser.network import PageRequest

        return PageRequest(self._page, method, url, body, headers or {}, timeout)

    def connect(self, url: str) -> Socket:
        from game.engine.host.browser.network import PageSocket

        return PageSocket(self._page, url)

    def copy(self, text: str) -> bool:
        return bool(self._page.ask("copy", text))

    def download(self, game: str) -> Download:
        answer: tuple[Download, bool] = self._page.ask("download", game)
        state, has_new_files = answer
        if has_new_files:
            # `importlib.invalidate_caches` would need importlib.metadata, which isn't shipped.
            sys.path_importer_cache.clear()
            languages.use(languages.current())
        return state

    def download_language(self, code: str) -> Download:
        state: Download = self._page.ask("downloadLanguage", code, self.game)[0]
        return state

    def import_order(self, game: str) -> Sequence[str]:
        return (assets_folder() / f"import-order/{game}.txt").read_text("utf-8").split()

    def call_in_gestures(self, take_inputs: Callable[[], None]) -> None:
        self._page.call_in_gestures(take_inputs)

    def update_address(self, can_go_back: bool) -> None:
        if (place := (self.game, self.room, can_go_back)) != self._address_state:
            self._address_state = place
            self._page.ask("updateAddress", *place)

    def open_sound(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(*MIXER_FORMAT, _SOUND_BUFFER, allowedchanges=0)

    def can_play_sound(self) -> bool:
        self._has_sound = self._has_sound or self._page.ask("hasSound")
        return self._has_sound

    def toggle_full_screen(self) -> None:
        self._page.ask("toggleFullScreen")

    def freeze_objects(self) -> None:
        gc.freeze()

    def collect_garbage(self) -> None:
        gc.collect()

    def set_title(self, title: str) -> None:
        self._title = title
        self._page.ask("title", title)

    def warn_before_leaving(self, is_unsaved: bool) -> None:
        self._page.ask("warnBeforeLeaving", is_unsaved)

    def set_cursor(self, is_on_button: bool) -> None:
        self._page.ask("setCursor", is_on_button)

    def mirror(self, nodes: list[MirrorNode]) -> None:
        self._page.ask("mirror", nodes)

    def report_milestone(self, milestone: Milestone) -> None:
        self._page.ask("reportMilestone", milestone)

    def _from_mirror(self, action: Any, *details: Any) -> Input:
        match action:
            case "edit":
                return Edit(*details)
            case "key":
                return Key(*details)
            case "down" | "up":
                return Pointer(action, self._pixel(*details))
        return Assist(action, *details)

    def _touch(self, action: Any, across: float, down: float, finger: int, age: float) -> Pointer:
        return Pointer(action, self._pixel(across, down), True, finger, age)

    def _pixel(self, across: float, down: float) -> tuple[int, int]:
        """From fractions of the window's width and height."""
        width, height = self.viewport.size
        return round(across * width), round(down * height)

    def _match_window_size(self, window: dict[str, Any], is_first: bool = False) -> None:
        self.reduced_motion = window["reducedMotion"]
        viewport = fitted(window["width"], window["height"], window["ratio"])
        if is_first or viewport.size != self.viewport.size:
            # No flags: with any, SDL sizes the canvas itself, against the page's CSS.
            self.screen = pygame.display.set_mode(viewport.size)
            # That also names the tab "pygame window".
            self.set_title(self._title)
        self.viewport = viewport
