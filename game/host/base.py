"""What the frame loop needs from a platform."""

from abc import ABC, abstractmethod
from typing import Literal

from pygame import Rect, Surface

from game.host.inputs import Input
from game.host.viewport import Viewport

Milestone = Literal["playable", "finished"]
MirrorNode = dict[str, object]


class HostError(Exception):
    """The game can't run here. The message is one line, fit to show as it is."""


class Host(ABC):
    """`poll` may replace `screen` and `viewport` together, when the window has changed."""

    screen: Surface
    viewport: Viewport
    reduced_motion = False
    has_mirror = False

    @abstractmethod
    def poll(self) -> list[Input]: ...

    @abstractmethod
    def present(self, changed: list[Rect]) -> None:
        """Show these areas of `screen`."""

    def pace(self) -> None:  # noqa: B027
        """Wait for the next frame, where the platform doesn't."""

    def point(self, is_on_button: bool) -> None:  # noqa: B027
        """Choose the mouse cursor."""

    def mirror(self, nodes: list[MirrorNode]) -> None:  # noqa: B027
        """Publish the widget tree, where `has_mirror`."""

    def reach(self, milestone: Milestone) -> None:  # noqa: B027
        """Note how far the picture has come at the current window size."""
