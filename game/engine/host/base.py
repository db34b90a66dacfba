"""What the frame loop needs from a platform."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from pygame import Rect, Surface

from game.engine.core.incremental_work import Work
from game.engine.host.blobs import BlobStorage
from game.engine.host.inputs import Input
from game.engine.host.network import Request, Socket
from game.engine.host.storage import Storage
from game.engine.host.stored_keys import StoredKeys
from game.engine.host.viewport import Viewport

Milestone = Literal["playable", "finished"]
Download = Literal["ready", "waiting", "cancelled"]
MirrorNode = dict[str, object]
# Files are cut at this size. It is above every reader's limit, so a cut file is refused as too big.
MAX_FILE_BYTES = 16_000_001
ZIP_START = b"PK"
REQUEST_SECONDS = 30.0
# The only format that the jukebox plays in. A test checks that the two agree.
MIXER_FORMAT = 22050, -16, 2


class HostError(Exception):
    """The game can't run here. The message is one line, fit to show as it is."""


class Host(ABC):
    """The window, input, storage and network of one platform.

    `poll` may replace `screen` and `viewport` together, when the window has changed.
    """

    screen: Surface
    viewport: Viewport
    storage: Storage
    blobs: BlobStorage
    # Each game's description of its saves, for the backup. The launcher sets it.
    stored_keys: Mapping[str, Callable[[], StoredKeys]] = {}
    # The credits of the game being played or, on the hub, of them all. The launcher sets it.
    credits: tuple[str, ...] = ()
    # The server's address, from the command line or built into the page.
    server: str | None = None
    # The game being played, or None in the hub, and the room. The page's address shows both.
    game: str | None = None
    room: str | None = None
    # The file name, for `fetch`, of a mod that the page's server sends with the page.
    served_content: str | None = None
    # A link to this page. None where there is none: on the desktop, and in a frame.
    page_address: str | None = None
    # The page's scheme and host, even in a frame. None on the desktop.
    page_origin: str | None = None
    # The language that the page has chosen to start in, and the browser's or desktop's own.
    language: str | None = None
    system_language = ""
    reduced_motion = False
    # How many backups were restored since the start. A game reads its saves again when it changes.
    restored_backups = 0
    has_mirror = False
    # An iPhone has no full screen, and a frame may be denied it.
    has_full_screen = True
    # How long a frame may spend on a new layout. The rest of it is painted in later frames.
    layout_seconds = float("inf")

    @abstractmethod
    def poll(self) -> list[Input]: ...

    @abstractmethod
    def present(self, changed: list[Rect]) -> None:
        """Show these areas of `screen`."""

    @abstractmethod
    def offer_file(self, name: str, data: bytes) -> str | None:
        """Hand the player a file: its path, or None for a download. May raise StorageError."""

    @abstractmethod
    def ask_for_file(self) -> None:
        """Let the player choose a file, for `take_file`. One may also be dropped on the window."""

    @abstractmethod
    def take_file(self) -> bytes | None:
        """What the player brought since the last call, if anything."""

    @abstractmethod
    def request(
        self,
        method: str,
        url: str,
        body: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float = REQUEST_SECONDS,
    ) -> Request: ...

    @abstractmethod
    def connect(self, url: str) -> Socket: ...

    @abstractmethod
    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that was allowed."""

    def fetch(self, name: str) -> Work[bytes | None]:
        """Downloads a file from the page's folder. Gives None if that fails."""
        yield
        return None

    def download_language(self, code: str) -> Download:
        """Like `download`, for a language's catalogues."""
        return "ready"

    def download(self, game: str) -> Download:
        """Downloads a game's files, if need be. Call it in each frame while it is "waiting".

        The host shows the progress and any failure, and lets the player retry or cancel.
        """
        return "ready"

    def import_order(self, game: str) -> Sequence[str]:
        """A game's modules, each after those that it imports, where importing is slow."""
        return ()

    def call_in_gestures(self, take_inputs: Callable[[], None]) -> None:  # noqa: B027
        """Has a browser call `take_inputs` during each tap, click or key press.

        WebKit allows `ask_for_file`, `offer_file`, `copy` and `toggle_full_screen` only then. So
        call those in a button's own command, and never from a later frame.
        """

    def update_address(self, can_go_back: bool) -> None:  # noqa: B027
        """Updates the page's address, and tells the page whether the game handles Back."""

    def open_sound(self) -> None:  # noqa: B027
        """Open pygame's mixer, where there is a device. Calling it again does nothing."""

    def can_play_sound(self) -> bool:
        """Browsers stay silent until the first gesture, and pile up what is played before it."""
        return True

    def wait_for_frame(self) -> None:  # noqa: B027
        """Limits the frame rate, on platforms that don't do so themselves."""

    def toggle_full_screen(self) -> None:  # noqa: B027
        """Fill the screen, or stop filling it, where `has_full_screen`."""

    def freeze_objects(self) -> None:  # noqa: B027
        """Exempts all existing objects from garbage collection, to make it quick."""

    def collect_garbage(self) -> None:  # noqa: B027
        """Free a scene that was left. It is in a reference cycle with its buttons."""

    def set_title(self, title: str) -> None:  # noqa: B027
        """Name the window or the tab."""

    def warn_before_leaving(self, is_unsaved: bool) -> None:  # noqa: B027
        """While progress is unsaved, have the browser ask before it closes the page."""

    def set_cursor(self, is_on_button: bool) -> None:  # noqa: B027
        """Choose the mouse cursor."""

    def set_text_input_area(self, area: Rect | None) -> None:  # noqa: B027
        """Note where the text field with the focus is, or that there is none."""

    def mirror(self, nodes: list[MirrorNode]) -> None:  # noqa: B027
        """Copies the widget tree to HTML for screen readers, if `has_mirror`."""

    def report_milestone(self, milestone: Milestone) -> None:  # noqa: B027
        """Tell the page whether the picture is playable or finished, at this window size."""
