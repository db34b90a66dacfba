"""A game's descriptor: all that the launcher, the hub, the command line and the packer know of it.

Every descriptor is read at every start, even by the server. So its module imports nothing heavy at
the top, and its functions import what they need inside. The packer follows those inner imports to
decide which download each module belongs to.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.shared_scenery import SceneryT, SharedScenery

if TYPE_CHECKING:
    from pathlib import Path

    from pygame import Surface

    from game.engine.host.base import Host
    from game.engine.host.storage import Storage
    from game.engine.host.stored_keys import StoredKeys
    from game.engine.raster.camera import Camera
    from game.engine.ui.compositor import Sprite
    from game.engine.ui.scene import Scene, SceneStack

HUB = "hub"
"""The id of the screen that leads to the games. A build of one game has none."""

SceneFactory = Callable[[], "Scene"]
Animation = Callable[[float], list["Sprite"]]
"""The sprites to show at a time, in seconds."""


class Card(NamedTuple):
    """How the hub shows a game.

    `emblem` paints a square picture, given its side. `mascot` makes the figure that floats in the
    clearing, given the camera and the samples to a pixel; the hub shows the first game's.
    `files` are the assets that those two read.
    """

    blurb: str
    emblem: Callable[[int], "Surface"]
    mascot: Callable[["Camera", int], Animation] | None = None
    files: tuple[str, ...] = ()


class Option(NamedTuple):
    """`--name VALUE`, which the game reads from `Launch.options`. `parse` raises ValueError.

    One with an `address_name` is also read from the page's address, where `refusal` explains a bad
    value. It is accepted with any command, since the hub may open its game later.
    """

    name: str
    metavar: str
    help: str
    parse: Callable[[str], object]
    address_name: str | None = None
    refusal: str = ""


class Command(NamedTuple):
    """A command with no window: `clareira NAME`, or `clareira GAME NAME` if it `is_nested`.

    `module` has `add_arguments(parser)` and `run(arguments) -> status`. It is never packed.
    """

    name: str
    help: str
    module: str
    is_nested: bool = False


class Launch(NamedTuple):
    """What a game is given when it is loaded.

    `options` holds those that were given, by name. `leave` returns to the hub, if there is one.
    `games` and `open_game` are for the hub: see `Launcher.open_in_steps`.
    `show_credits` is for a scene with no Shell, whose options would have that button.
    """

    game_id: str
    host: "Host"
    stack: "SceneStack"
    options: Mapping[str, Any]
    leave: Callable[[], None] | None
    scenery: SharedScenery
    games: "Games"
    open_game: Callable[[str], Iterator[bool]]
    show_credits: Callable[[], None]

    def shared(self, make: Callable[[], SceneryT]) -> SceneryT:
        """What `make` returns. It is called once, however many games ask."""
        return self.scenery.get(self.game_id, make)


class Game(NamedTuple):
    """A game's descriptor. Only the first three fields are required."""

    # Lower-case letters. It names the game in commands and addresses, and starts its stored keys.
    id: str
    title: str
    # Runs on the first visit, and returns what makes the first scene of each visit.
    load: Callable[[Launch], SceneFactory]
    card: Card | None = None
    options: tuple[Option, ...] = ()
    # Raises ValueError to refuse a command line before a window opens.
    check_options: Callable[[Mapping[str, Any]], None] | None = None
    commands: tuple[Command, ...] = ()
    # Describes the game's saves to the backup, which restores any others as they are.
    stored_keys: Callable[[], "StoredKeys"] = lambda: ((), {})
    # The files and folders under `assets/` that the page must download.
    files: tuple[str, ...] = ()
    # Whether a start should skip the hub and open this game.
    resumes: Callable[["Storage"], bool] | None = None
    # Whether a link with a room's code opens this game.
    has_rooms: bool = False
    # A paragraph for a store's page, and lines for the credits screen.
    about: str = ""
    credits: tuple[str, ...] = ()
    # Packages that only its commands use, which the page leaves out.
    desktop_only: tuple[str, ...] = ()
    # Makes one zip of a mod for a page to carry, or raises ValueError.
    pack_content: Callable[["Path"], bytes] | None = None


Games = Mapping[str, Game]
"""By id. The first is opened when none is named."""


def import_games(modules: Iterable[str]) -> Games:
    """The descriptor of each module, which names it `GAME`."""
    games = (import_module(name).GAME for name in modules)
    return {game.id: game for game in games}


def credits_of(games: Iterable[Game]) -> tuple[str, ...]:
    return tuple(line for game in games for line in game.credits)


def stored_keys_of(games: Games) -> dict[str, Callable[[], "StoredKeys"]]:
    """What `Host.stored_keys` holds."""
    return {name: game.stored_keys for name, game in games.items() if name != HUB}
