"""What the frame loop needs from a platform."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Literal

from pygame import Rect, Surface

from game.engine.host.inputs import Input
from game.engine.host.network import Request, Socket
from game.engine.host.storage import Storage
from game.engine.host.viewport import Viewport

Milestone = Literal["playable", "finished"]
MirrorNode = dict[str, object]
# No more of a file is read. It is more than any reader accepts, so a cut one is refused as too big.
MAX_FILE_BYTES = 12_000_001
REQUEST_SECONDS = 30.0


# The jukebox plays in no other, and a test holds the two together.
MIXER_FORMAT = 22050, -16, 2


class HostError(Exception):
    """The game can't run here. The message is one line, fit to show as it is."""


class Host(ABC):
    """`poll` may replace `screen` and `viewport` together, when the window has changed.

    `server` comes from the command line or with the page, and `room` from the page's address.
    `game` is the one being played, or None in the hub. The address follows `game` and `room`.
    `page_address` is None where no link leads to this page: on the desktop, and in a frame.
    """

    screen: Surface
    viewport: Viewport
    storage: Storage
    server: str | None = None
    game: str | None = None
    room: str | None = None
    page_address: str | None = None
    reduced_motion = False
    # How many backups were restored since the start. Each outdates what a game has read before.
    restored_backups = 0
    has_mirror = False
    # An iPhone has no full screen, and a frame may be denied it.
    has_full_screen = True
    # Seconds into a frame after which a new layout is shown as far as it has come.
    patience = float("inf")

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

    def call_in_gestures(self, take_inputs: Callable[[], None]) -> None:  # noqa: B027
        """Have inputs taken inside the tap, click or key that brings them, where that matters.

        WebKit allows `ask_for_file`, `offer_file`, `copy` and `toggle_full_screen` only then. So
        call those in a button's own command, and never from a later frame.
        """

    def locate(self, can_go_back: bool) -> None:  # noqa: B027
        """Keep the page's address up to date, and say whether its Back stays in the game."""

    def open_sound(self) -> None:  # noqa: B027
        """Open pygame's mixer, where there is a device. Calling it again does nothing."""

    def can_play_sound(self) -> bool:
        """Browsers stay silent until the first gesture, and pile up what is played before it."""
        return True

    def pace(self) -> None:  # noqa: B027
        """Wait for the next frame, where the platform doesn't."""

    def toggle_full_screen(self) -> None:  # noqa: B027
        """Fill the screen, or stop filling it, where `has_full_screen`."""

    def keep_for_good(self) -> None:  # noqa: B027
        """All that exists now will stay, so `tidy` need never look at it."""

    def tidy(self) -> None:  # noqa: B027
        """A scene was left. Its buttons point back at it, so only the collector can free it."""

    def entitle(self, title: str) -> None:  # noqa: B027
        """Name the window or the tab."""

    def guard_leaving(self, is_unsaved: bool) -> None:  # noqa: B027
        """While progress is unsaved, have the browser ask before it closes the page."""

    def point(self, is_on_button: bool) -> None:  # noqa: B027
        """Choose the mouse cursor."""

    def type_in(self, area: Rect | None) -> None:  # noqa: B027
        """Note where the text field with the focus is, or that there is none."""

    def mirror(self, nodes: list[MirrorNode]) -> None:  # noqa: B027
        """Publish the widget tree, where `has_mirror`."""

    def reach(self, milestone: Milestone) -> None:  # noqa: B027
        """Note how far the picture has come at the current window size."""
