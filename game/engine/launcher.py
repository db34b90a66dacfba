"""Starting a game, and going between the games and the hub."""

from collections.abc import Iterator, Mapping
from functools import partial
from importlib import import_module
from typing import Any

from game.engine.app import App
from game.engine.descriptor import (
    HUB,
    Game,
    Games,
    Launch,
    SceneFactory,
    credits_of,
    stored_keys_of,
)
from game.engine.host.base import Host, HostError
from game.engine.host.picture_caches import clear_pictures
from game.engine.shared_scenery import SharedScenery
from game.engine.storage.language_choice import language_of
from game.engine.text import tr
from game.engine.ui.scene import SceneStack

_MAX_ROOM_LENGTH = 20


class Launcher:
    def __init__(self, host: Host, games: Games, options: Mapping[str, Any]) -> None:
        self.stack = SceneStack()
        self._host = host
        self._games = games
        self._options = options
        self._scenery = SharedScenery()
        self._playing: Game | None = None
        self._first_scenes: dict[str, SceneFactory] = {}

    def open(self, name: str) -> None:
        """Leave the game being played, and show the first scene of this one."""
        host, game = self._host, self._games[name]
        self.stack.clear()
        if self._playing is not None:
            clear_pictures()
            host.room = None
        self._playing, host.game = game, None if name == HUB else name
        host.credits = credits_of(self._games.values() if name == HUB else [game])
        if name not in self._first_scenes:
            self._first_scenes[name] = game.load(self._launch(name))
            # Not if the hub loads after a game: that game's garbage would never be collected.
            if name != HUB or len(self._first_scenes) == 1:
                host.freeze_objects()
        self._scenery.release_unless_used_by(name)
        self.stack.push(self._first_scenes[name]())
        host.set_title(tr(game.title))

    def open_in_steps(self, name: str) -> Iterator[bool]:
        """Download, import and open a game. Each step says if the next may follow in this frame."""
        while (download := self._host.download(name)) == "waiting":
            yield False
        if download == "cancelled":
            return
        # Importing a whole game at once would freeze a page for half a second.
        for module in self._host.import_order(name):
            import_module(module)
            yield True
        self.open(name)

    def _launch(self, name: str) -> Launch:
        leave = partial(self.open, HUB) if HUB in self._games and name != HUB else None
        parts = self._host, self.stack, self._options, leave, self._scenery
        return Launch(name, *parts, self._games, self.open_in_steps, self._show_credits)

    def _show_credits(self) -> None:
        # Imported here, to keep them out of the start-up.
        from game.engine.ui.credits import credits_dialog
        from game.engine.ui.glass_skin.dialog_scene import DialogScene

        self.stack.push(DialogScene(self.stack, credits_dialog(self._host)))


def app_for(host: Host, games: Games, name: str, /, **options: Any) -> App:
    """`options` are the games' own, and the engine's `server`, `room` and `language`."""
    language_of(host).start(options.get("language"))
    host.server, host.room = options.get("server") or host.server, options.get("room")
    host.stored_keys = stored_keys_of(games)
    launcher = Launcher(host, games, options)
    launcher.open(first_game(host, games, name))
    return App(host, launcher.stack)


def first_game(host: Host, games: Games, name: str) -> str:
    """The game to start in: `name`, unless that is the hub and a game has a session to resume."""
    resuming = (game.id for game in games.values() if game.resumes and game.resumes(host.storage))
    return next(resuming, name) if name == HUB else name


def read_address(
    games: Games, query: Mapping[str, str], last_game: str | None = None
) -> tuple[str, dict[str, Any]]:
    """The game and the options that a page's address names. Raises HostError.

    Other names are ignored, since hosts add their own. `last_game` is what a frame was playing
    before the page around it was reloaded.
    """
    options: dict[str, Any] = {}
    usual = last_game if last_game is not None and last_game in games else next(iter(games))
    if room := query.get("sala", "").strip()[:_MAX_ROOM_LENGTH]:
        options["room"] = room
        usual = next((game.id for game in games.values() if game.has_rooms), usual)
    name = query.get("jogo", "").strip().lower() or usual
    if name not in games:
        names = ", ".join(other for other in games if other != HUB)
        raise HostError(
            tr(
                "O jogo “{name}” não existe aqui. No endereço, use: {names}.",
                name=name[:40],
                names=names,
            )
        )
    for option in (option for game in games.values() for option in game.options):
        if option.address_name and (text := query.get(option.address_name)):
            try:
                options[option.name] = option.parse(text)
            except ValueError as error:
                raise HostError(tr(option.refusal)) from error
    return name, options
