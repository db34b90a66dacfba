"""Creates JokenGhost's shell, when the game is first opened."""

from collections.abc import Callable

from game.engine.host.base import Host
from game.engine.ui.scene import Scene, SceneStack
from game.jokenghost.arena.loader import ArenaEntry
from game.jokenghost.scenes.menu import MenuScreen
from game.jokenghost.scenes.shell import JokenGhostShell


def prepare(host: Host, stack: SceneStack, leave: Callable[[], None] | None) -> Callable[[], Scene]:
    """Returns the menu's factory. All visits share one shell, which caches megabytes of sound.

    `leave` returns to the hub. A build of this game alone has none.
    """
    return JokenGhostShell(host, stack, MenuScreen, leave, ArenaEntry()).first_screen
