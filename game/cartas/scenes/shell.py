"""What all the screens share: the session, the art, the sound, the options and the windows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.cartas.art import sounds
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face_cache import FaceCache
from game.cartas.scenes.kit.screen import Screen
from game.cartas.scenes.kit.theme import TINTS, Palette
from game.cartas.scenes.kit.window import Choice, Question, Window
from game.cartas.scenes.saving import confirm_leaving, confirm_replacing, explain_unsaved
from game.cartas.session.facts import Facts, Json
from game.cartas.session.notices import Notice
from game.cartas.session.options import Options, read_options, write_options
from game.cartas.session.session import Published, Refused, Session, Stalled
from game.clearing.clearing import Clearing
from game.engine.audio.jukebox import Jukebox
from game.engine.host.assets import read_score
from game.engine.host.base import Host
from game.engine.host.caches import forget
from game.engine.host.storage import StorageError
from game.engine.storage.settings import MAX_VOLUME, settings_of
from game.engine.ui.scene import SceneStack
from game.engine.ui.toast import Toast

TITLE = "title"
_TOAST_SECONDS = 3.2
_OFFLINE = (
    "O servidor não respondeu como devia. Tentar de novo é seguro: nenhuma jogada conta duas vezes."
)


class Shell:
    """`screens` has one for each phase, and TITLE. `leave` returns to the hub, if there is one."""

    def __init__(
        self,
        host: Host,
        stack: SceneStack,
        clearing: Clearing,
        session: Session,
        gallery: Gallery,
        screens: Mapping[str, Callable[["Shell"], Screen]],
        leave: Callable[[], None] | None,
    ) -> None:
        self.host = host
        self.clearing = clearing
        self.session = session
        self.gallery = gallery
        self.leave = leave
        self.options = read_options(host.storage)
        self.settings = settings_of(host)
        self.printer = FaceCache(gallery, _palette(self.options))
        self.windows: list[Window] = []
        self._restored_backups = host.restored_backups
        self._stack = stack
        self._screens = screens
        self._toast = Toast(_TOAST_SECONDS)
        # Whether the title goes straight into the run that the session publishes next.
        self.is_entering = False
        self._has_asked_which = False
        host.open_sound()
        self.jukebox = Jukebox(read_score, host.can_play_sound, sounds.ONE_SHOTS)
        self.jukebox.prepare_effects(sounds.EFFECTS)
        self._tune()

    @property
    def toast(self) -> str:
        return self._toast.text

    @property
    def facts(self) -> Facts:
        assert self.session.facts is not None
        return self.session.facts

    def title(self) -> Screen:
        self.is_entering = False
        # A file that was dropped before the title opened was not meant for it.
        self.host.take_file()
        self._reread_after_restore()
        self.session.open()
        return self._screens[TITLE](self)

    def home(self) -> None:
        self._show(self.title)

    def reopen(self) -> None:
        """Leaves this window's run for the one that another window saved."""
        self.home()
        self.session.open(drops_unsaved=True)
        self.is_entering = True

    def play(self) -> None:
        self._show(lambda: self._screens[self.facts.phase](self))

    def shows(self, screen: Screen) -> bool:
        return self._stack.top is screen

    def new_run(self, seed: str = "") -> None:
        confirm_replacing(self, "Nova jornada?", "Começar", partial(self._start, seed))

    def import_run(self, data: bytes, replace: bool) -> None:
        self.is_entering = True
        self.session.import_file(data, replace)

    def send(self, option: Json) -> bool:
        return self.session.send(option)

    def open(self, window: Window) -> None:
        window.shell = self
        self.windows.append(window)

    def close(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)

    def say(self, text: str) -> None:
        self._toast.say(text)

    def hush(self) -> None:
        self._toast.hush()

    def choose(self, **changes: Any) -> None:
        self.options = self.options._replace(**changes)
        self.printer.palette = _palette(self.options)
        self._tune()
        try:
            write_options(self.host.storage, changes)
        except StorageError:
            self.say("Não foi possível salvar as opções.")

    def change_settings(self, **changes: object) -> None:
        try:
            self.settings.change(**changes)
        except StorageError:
            self.say("Não foi possível salvar as opções.")
        self._tune()

    def update(self, screen: Screen, seconds: float) -> bool:
        """A frame's share of the session and the sound. Says whether the widgets may differ."""
        self._tune()
        self.jukebox.play(screen.music)
        self.jukebox.pump()
        self.session.pump(seconds)
        has_changed = self._toast.update(seconds) or bool(self.session.news)
        while self.session.news and self.shows(screen):
            match self.session.news.popleft():
                case Published(events):
                    screen.hear(events)
                case Refused(text):
                    self.is_entering = False
                    self.windows.clear()
                    self.jukebox.effect(sounds.REFUSE)
                    self.say(text)
                case Stalled():
                    retry = Choice("Tentar de novo", self.session.retry)
                    self.open(Question("Sem conexão", _OFFLINE, retry, *self._ways_out()))
        self._ask_which_run(screen)
        return has_changed

    def _ask_which_run(self, screen: Screen) -> None:
        """Once for each conflict, and on a screen that will stay. After that, the sign asks."""
        if self.session.link.unsaved is not Notice.CONFLICT:
            self._has_asked_which = False
        elif not (self._has_asked_which or self.session.is_waiting or screen.is_over):
            self._has_asked_which = self.shows(screen)
            if self._has_asked_which:
                explain_unsaved(self)

    def _ways_out(self) -> list[Choice]:
        if self.session.facts is not None:
            return [Choice("Sair", self.home)]
        return [] if self.leave is None else [Choice("Sair", self.to_the_hub)]

    def to_the_hub(self) -> None:
        if self.session.link.unsaved:
            confirm_leaving(self, self._leave_for_the_hub)
        else:
            self._leave_for_the_hub()

    def _leave_for_the_hub(self) -> None:
        assert self.leave is not None
        self.jukebox.put_away()
        self.forget_pictures()
        self.leave()

    def forget_pictures(self) -> None:
        self.gallery.clear()
        self.printer.clear()
        forget("cartas.scenes")

    def _start(self, seed: str, replace: bool) -> None:
        self.is_entering = True
        self.session.start(seed, replace)

    def _show(self, make: Callable[[], Screen]) -> None:
        # First, since a screen may open a window as it is made.
        self.windows.clear()
        self._stack.pop()
        self.gallery.trim()
        self._stack.push(make())

    def _reread_after_restore(self) -> None:
        """A backup restored in any game outdates the options."""
        if self._restored_backups != self.host.restored_backups:
            self._restored_backups = self.host.restored_backups
            self.options = read_options(self.host.storage)
            self.printer.palette = _palette(self.options)
            self._tune()

    def _tune(self) -> None:
        self.jukebox.music_on = (
            self.settings.value.music_on and self.settings.value.music_volume > 0
        )
        self.jukebox.music_volume = self.settings.value.music_volume / MAX_VOLUME
        self.jukebox.effects_volume = self.settings.value.effects_volume / MAX_VOLUME


def _palette(options: Options) -> Palette:
    return Palette(*(TINTS[name][1] for name in (options.neutral, options.lower, options.higher)))
