"""Starting a game, and going between the games and the hub."""

from collections.abc import Callable
from functools import cached_property, partial
from time import time
from typing import TYPE_CHECKING

from game.engine.app import App
from game.engine.host.base import Host, HostError
from game.engine.host.caches import forget
from game.engine.ui.scene import Scene, SceneStack
from game.games import GAMES, HUB, MAX_ESSENCE, Options, packed, parse_essence, title_of

if TYPE_CHECKING:
    from game.clearing.clearing import Clearing

_LONGEST_ROOM = 20


class Launcher:
    def __init__(self, host: Host, options: Options) -> None:
        self.stack = SceneStack()
        self._host = host
        self._options = options
        self._leave = partial(self.open, HUB) if packed(HUB) else None
        self._playing: str | None = None
        self._ways_in: dict[str, Callable[[], Scene]] = {}

    def open(self, name: str) -> None:
        self.stack.clear()
        if self._playing in GAMES:
            forget(self._playing)
        if self._playing == "jokenghost":
            self._host.room = None
        self._playing, self._host.game = name, None if name == HUB else name
        if name not in self._ways_in:
            self._ways_in[name] = self._way_in(name)
            # Not on first coming back to the hub: the scenes just left would be kept too.
            if name != HUB or len(self._ways_in) == 1:
                self._host.keep_for_good()
        if name == "jokenghost" and "_clearing" in vars(self):
            self._clearing.put_away()
        self.stack.push(self._ways_in[name]())
        self._host.entitle(title_of(name))

    @cached_property
    def _clearing(self) -> "Clearing":
        """One for the hub, Ânima and Cartas, so that each takes over the last one's picture."""
        from game.clearing.clearing import Clearing

        return Clearing()

    def _way_in(self, name: str) -> Callable[[], Scene]:
        host, options, leave = self._host, self._options, self._leave
        match name:
            case "anima":
                from game.anima.scene import AnimaScene

                return partial(AnimaScene, self._clearing, options.essence, leave)
            case "jokenghost":
                from game.jokenghost import start

                return start.way_in(host, self.stack, leave)
            case "cartas":
                from game.cartas.start import way_in

                # Only a server named on the command line: a page's own is for the Arena.
                content, server = options.content, options.server
                return way_in(host, self.stack, self._clearing, leave, content, server)
        from game.hub import Hub

        full_screen = host.toggle_full_screen if host.has_full_screen else None
        return partial(Hub, self._clearing, self.open, full_screen)


def app_for(host: Host, options: Options) -> App:
    host.server, host.room = options.server or host.server, options.room
    launcher = Launcher(host, options)
    launcher.open("jokenghost" if options.game == HUB and _was_in_arena(host) else options.game)
    return App(host, launcher.stack)


def _was_in_arena(host: Host) -> bool:
    """A match waits a minute for a player who reloads, which leaves no time for the hub."""
    from game.jokenghost.saves.arena_seat import was_seated

    return was_seated(host.storage, time())


def options_from_address(query: dict[str, str], last_game: str | None = None) -> Options:
    """Names that aren't ours are ignored, since hosts add their own.

    `last_game` is what a frame was playing before the page around it was reloaded.
    """
    known = packed(HUB, *GAMES)
    room = query.get("sala", "").strip()[:_LONGEST_ROOM] or None
    wanted = "jokenghost" if room else last_game
    usual = wanted if wanted is not None and wanted in known else known[0]
    game = query.get("jogo", "").strip().lower() or usual
    if game not in known:
        names = ", ".join(packed(*GAMES))
        raise HostError(f"O jogo “{game[:40]}” não existe aqui. No endereço, use: {names}.")
    if not query.get("essencia"):
        return Options(game, room=room)
    try:
        return Options(game, parse_essence(query["essencia"]), room=room)
    except ValueError as error:
        limits = f"um número inteiro de 0 a {MAX_ESSENCE}"
        raise HostError(f"No endereço, “essencia” deve ser {limits}.") from error
