"""What all the screens share: the host, the options, the sound and the way to one another."""

from collections.abc import Callable
from typing import Protocol

from game.engine.audio.jukebox import Jukebox
from game.engine.host.assets import read_score
from game.engine.host.base import Host
from game.engine.host.storage import StorageError
from game.engine.storage.settings import MAX_VOLUME, settings_of
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.toast import Toast
from game.jokenghost.saves.notices import Notice, notice_for
from game.jokenghost.saves.options import Options, load_options, save_options
from game.jokenghost.scenes.kit.window import Question, Window

_JINGLES = "vitoria", "derrota"
# Made ahead in spare frames, in about the order in which a player meets them.
_EFFECTS = (
    *("click", "blip", "refuse", "summon", "estaca", "aspirador", "cruz", "draw", "hit", "hurt"),
    *("weak_hit", "resisted", "coin", "vanish", "heal", "buy", "block", "bomb", "boss_phase"),
    *("unlock", "star", "relic"),
)
_TOAST_SECONDS = 3.0
_NOW_PLAYING = "Tocando: "


class Errand(Protocol):
    """A job that goes on under whichever screens come and go."""

    def update(self, seconds: float) -> bool:
        """Whether there is more to do."""

    def close(self) -> None: ...


class Unsaved(Protocol):
    """Progress that exists only in memory."""

    def explain(self) -> None:
        """Opens a window with the cause, and what the player can do about it."""

    def confirm_leaving(self, leave: Callable[[], None]) -> None: ...


class Shell:
    """JokenGhost keeps one scene on the stack at a time. `home` shows the menu."""

    def __init__(self, host: Host, stack: SceneStack, home: Callable[["Shell"], Scene]) -> None:
        self.host = host
        self.options = load_options(host.storage)
        self.settings = settings_of(host)
        # A command line speaks of this visit, so it goes before the options. A page only suggests.
        self._insisted = None if host.has_mirror else host.server
        # Set while the last save of the campaign or run being played has failed.
        self.unsaved: Unsaved | None = None
        self.is_in_arena = False
        self._restored_backups = host.restored_backups
        # For whichever screen is on show next.
        self.waiting_windows: list[Window] = []
        self._stack = stack
        self._home = home
        self._errand: Errand | None = None
        self._toast = Toast(_TOAST_SECONDS)
        self._announced: str | None = None
        self._warned: set[Notice] = set()
        # A file dropped before the game opened was not meant for it.
        host.take_file()
        host.open_sound()
        self.jukebox = Jukebox(read_score, host.can_play_sound, _JINGLES)
        self.jukebox.prepare_effects(_EFFECTS)
        self._tune()

    @property
    def toast(self) -> str:
        return self._toast.text

    @property
    def server(self) -> str | None:
        return self._insisted or self.options.server or self.host.server

    @property
    def skin(self) -> str:
        return self.options.skin

    def wear(self, skin: str) -> None:
        if skin != self.skin:
            self.choose(self.options._replace(skin=skin))

    def choose_server(self, address: str) -> None:
        """An empty one goes back to the host's."""
        self._insisted = None
        self.choose(self.options._replace(server=address))

    def show(self, scene: Scene) -> None:
        self._stack.pop()
        self._stack.push(scene)

    def shows(self, scene: Scene) -> bool:
        return self._stack.top is scene

    def home(self) -> None:
        """Drops unsaved progress: `Saver.leave` asks first."""
        self.unsaved = None
        self.is_in_arena = False
        self.show(self._home(self))

    def reread_after_restore(self) -> None:
        """A backup restored in any game outdates what was read from the storage."""
        if self._restored_backups != self.host.restored_backups:
            self._restored_backups = self.host.restored_backups
            self.options = load_options(self.host.storage)
            self.run_errand(None)
            self._tune()

    def open(self, window: Window) -> None:
        self.waiting_windows.append(window)

    def run_errand(self, errand: Errand | None) -> None:
        """In place of any other."""
        if self._errand:
            self._errand.close()
        self._errand = errand

    def say(self, text: str) -> None:
        self._toast.say(text)

    def warn_once(self, notice: Notice) -> None:
        """For trouble that comes back at every turn, and must not stop play each time."""
        if notice not in self._warned:
            self._warned.add(notice)
            self.open(Question("Sem salvar", notice.value))

    def choose(self, options: Options) -> None:
        before, self.options = self.options, options
        self._tune()
        if notice := save_options(self.host.storage, options, before):
            self.warn_once(notice)

    def toggle_music(self) -> None:
        self.change_settings(music_on=not self.settings.value.music_on)

    def change_settings(self, **changes: object) -> None:
        try:
            self.settings.change(**changes)
        except StorageError as error:
            self.warn_once(notice_for(error))
        self._tune()

    def ask_for_file(self) -> None:
        self.host.ask_for_file()
        self.say("Escolha o arquivo, ou solte-o na janela.")

    def export(self, name: str, data: bytes) -> None:
        try:
            path = self.host.offer_file(name, data)
        except StorageError:
            self.open(Question("Não deu", "Não foi possível gravar o arquivo neste aparelho."))
            return
        if path is None:
            self.say(f"Baixando {name}")
        else:
            self.open(Question("Exportado", f"O arquivo está em:\n{path}"))

    def play(self, music: str) -> None:
        """A frame's share of sound. A piece that has yet to start gets two."""
        self.jukebox.play(music)
        self.jukebox.pump()
        if self.jukebox.title is None:
            self.jukebox.pump()

    def update(self, seconds: float) -> None:
        self._tune()
        if self._errand and not self._errand.update(seconds):
            self.run_errand(None)
        self._toast.update(seconds)
        if (title := self.jukebox.title) != self._announced:
            self._announced = title
            # It is the least of all news, so it never pushes another aside.
            if title and self.options.names_music and not self._has_news():
                self.say(_NOW_PLAYING + title)

    def _has_news(self) -> bool:
        return bool(self.toast) and not self.toast.startswith(_NOW_PLAYING)

    def _tune(self) -> None:
        self.jukebox.music_on = self.settings.value.music_on
        self.jukebox.music_volume = self.settings.value.music_volume / MAX_VOLUME
        self.jukebox.effects_volume = self.settings.value.effects_volume / MAX_VOLUME
