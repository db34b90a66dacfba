"""Scenes, and the stack of them. Only the top scene is played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable

from game.engine.host.viewport import Viewport
from game.engine.ui.button_cues import Cues, GlassCues
from game.engine.ui.compositor import Picture
from game.engine.ui.controls import Controls
from game.engine.ui.dragging import Drag
from game.engine.ui.widgets import Tree

BackAction = Callable[[], object] | None


class Scene(ABC):
    """`resize` comes first, and again whenever the scene returns to the top or the window changes.

    A scene replaces `tree` when its widgets change, and never otherwise.
    """

    tree = Tree()
    cues: Cues = GlassCues()
    fades_dialogs = True
    page: Hashable = None
    """Changes when most widgets are new. The last picture then stays while they are painted."""

    @abstractmethod
    def resize(self, viewport: Viewport) -> None: ...

    @abstractmethod
    def command(self, command: Hashable) -> None:
        """A button was pressed."""

    @abstractmethod
    def update(self, seconds: float, reduced_motion: bool) -> None: ...

    @abstractmethod
    def draw(self, controls: Controls) -> Picture: ...

    def release_memory(self) -> None:  # noqa: B027
        """Free the large pictures before the next ones are made. `resize` precedes any `draw`."""

    def draw_preview(self, controls: Controls) -> Picture:
        """A quick first picture after a resize, shown until the full one is painted."""
        return self.draw(controls)

    def key(self, name: str) -> bool:
        """Whether the scene took this key. If not, the focused widget gets it.

        While a field has the focus, the scene gets only "escape".
        """
        return False

    @property
    def back_action(self) -> BackAction:
        """What the browser's Back does now. With None, it leaves the page.

        It closes a dialog or goes up a screen. It never spends, forfeits or answers a question.
        """
        return None

    @property
    def is_unsaved(self) -> bool:
        """Whether closing the game now would lose progress."""
        return False

    def confirm_quit(self, leave: Callable[[], None]) -> None:
        """Asks, and calls `leave` if the player agrees."""
        leave()

    def edited(self) -> None:  # noqa: B027
        """The text of a field has changed."""

    def drag(self, drag: Drag) -> bool:
        """Whether the scene handled it. A drag that is handled, or has moved, is not a press."""
        return False

    def work(self) -> bool:
        """Do a few milliseconds of painting ahead, and say whether more should follow at once."""
        return False

    @property
    def is_playable(self) -> bool:
        """Whether enough is painted to remove the loading screen."""
        return True

    @property
    def is_finished(self) -> bool:
        """Whether the picture has all its detail."""
        return True


class SceneStack:
    """The game ends when it is empty."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []

    @property
    def top(self) -> Scene | None:
        return self._scenes[-1] if self._scenes else None

    def push(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def pop(self) -> None:
        self._scenes.pop()

    def clear(self) -> None:
        self._scenes.clear()
