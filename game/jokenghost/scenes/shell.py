"""What all of JokenGhost's screens share: its options, and the way to the Arena."""

from collections.abc import Callable
from typing import Protocol

from game.engine.host.base import Host
from game.engine.text import from_data, tr
from game.engine.ui.choices import Action
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.shell import Shell
from game.jokenghost.saves.options import Options, load_options, save_options


class BackgroundTask(Protocol):
    """A job that goes on under whichever screens come and go."""

    def update(self, seconds: float) -> bool:
        """Whether there is more to do."""

    def close(self) -> None: ...


class Arena(Protocol):
    """All that the offline screens know of the Arena, which is built on top of them."""

    def enter(self, shell: "JokenGhostShell", dialog: str | None = None) -> None:
        """`dialog` names one for the lobby to open."""

    def is_expected(self, shell: "JokenGhostShell") -> bool:
        """Whether the player came by a room's link, or left a match or a room a moment ago."""

    def has_profile(self, shell: "JokenGhostShell") -> bool: ...

    def send_daily(self, shell: "JokenGhostShell") -> None:
        """Starts today's best Desafio on its way to the ranking, unless it is there already."""


class JokenGhostShell(Shell):
    jingles = "vitoria", "derrota"
    # In about the order in which a player meets them.
    effects = (
        *("click", "blip", "refuse", "swoop", "emerge", "beat", "reveal", "estaca", "aspirador"),
        *("cruz", "draw", "hit", "hurt", "weak_hit", "resisted", "coin", "vanish", "heal", "buy"),
        *("block", "bomb", "boss_entrance", "transform", "boss_phase", "summon", "unlock", "star"),
        "relic",
    )

    def __init__(
        self,
        host: Host,
        stack: SceneStack,
        home: Callable[["JokenGhostShell"], Scene],
        leave: Action | None,
        arena: Arena,
    ) -> None:
        super().__init__(host, stack, home, leave)
        self.arena = arena
        self.options = load_options(host.storage)
        self.is_in_arena = False
        # A server given on the command line overrides the options. The page's default doesn't.
        self._commanded_server = None if host.has_mirror else host.server
        self._task: BackgroundTask | None = None
        self._announced: str | None = None

    @property
    def server(self) -> str | None:
        return self._commanded_server or self.options.server or self.host.server

    @property
    def skin(self) -> str:
        """What the hunter wears."""
        return self.options.skin

    @property
    def why_not_restore(self) -> str | None:
        return tr("Saia da Arena para restaurar um backup.") if self.is_in_arena else None

    def wear(self, skin: str) -> None:
        if skin != self.skin:
            self.choose(self.options._replace(skin=skin))

    def choose_server(self, address: str) -> None:
        """Sets the Arena's server. An empty address restores the default."""
        self._commanded_server = None
        self.choose(self.options._replace(server=address))

    def choose(self, options: Options) -> None:
        before, self.options = self.options, options
        if notice := save_options(self.host.storage, options, before):
            self.warn_once(notice.value)

    def toggle_music(self) -> None:
        self.change_settings(music_on=not self.settings.value.music_on)

    def first_screen(self) -> Scene:
        """Drops unsaved progress: `Autosaver.leave` asks first."""
        self.unsaved, self.is_in_arena = None, False
        return super().first_screen()

    def reload(self) -> None:
        self.options = load_options(self.host.storage)
        self.run_in_background(None)

    def run_in_background(self, task: BackgroundTask | None) -> None:
        """Starts the task, replacing any other."""
        if self._task:
            self._task.close()
        self._task = task

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._task and not self._task.update(seconds):
            self.run_in_background(None)
        if (title := self.jukebox.title) != self._announced:
            self._announced = title
            if title and self.options.names_music:
                self.say(
                    tr("Tocando: {title}", title=from_data("jokenghost", title)), is_minor=True
                )
