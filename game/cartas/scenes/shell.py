"""What all the screens share: the session, the art, the sound, the options and the windows."""

from collections.abc import Callable, Mapping
from typing import Any

from game.audio.jukebox import Jukebox
from game.cartas.art import sounds
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.printer import Printer
from game.cartas.scenes.kit.screen import Screen
from game.cartas.scenes.kit.theme import TINTS, Palette
from game.cartas.scenes.kit.window import Choice, Question, Window
from game.cartas.session.facts import Facts, Json
from game.cartas.session.options import MAX_VOLUME, Options, read_options, write_options
from game.cartas.session.session import Published, Refused, Session, Stalled
from game.host.assets import read_score
from game.host.base import Host
from game.host.caches import forget
from game.host.storage import StorageError
from game.ui.scene import SceneStack
from game.ui.toast import Toast
from game.world.clearing import Clearing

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
        self.printer = Printer(gallery, _palette(self.options))
        self.windows: list[Window] = []
        self._stack = stack
        self._screens = screens
        self._toast = Toast(_TOAST_SECONDS)
        self._warned: set[str] = set()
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
        """A run that couldn't be saved is kept, since the save would take it back in time."""
        session = self.session
        if session.facts is None or session.is_waiting or not session.link.unsaved:
            session.open()
        return self._screens[TITLE](self)

    def home(self) -> None:
        self._show(self.title)

    def play(self) -> None:
        self._show(lambda: self._screens[self.facts.phase](self))

    def shows(self, screen: Screen) -> bool:
        return self._stack.top is screen

    def new_run(self, seed: str = "") -> None:
        self.session.start(seed)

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
        """Takes away old news, but not a warning that the run isn't being saved."""
        if self.toast not in self._warned:
            self._toast.hush()

    def choose(self, **changes: Any) -> None:
        self.options = self.options._replace(**changes)
        self.printer.palette = _palette(self.options)
        self._tune()
        try:
            write_options(self.host.storage, changes)
        except StorageError:
            self.say("Não foi possível salvar as opções.")

    def update(self, screen: Screen, seconds: float) -> bool:
        """A frame's share of the session and the sound. Says whether the widgets may differ."""
        self.jukebox.play(screen.music)
        self.jukebox.pump()
        self.session.pump(seconds)
        has_changed = self._toast.update(seconds) or bool(self.session.news)
        while self.session.news and self.shows(screen):
            match self.session.news.popleft():
                case Published(events):
                    screen.hear(events)
                case Refused(text):
                    self.windows.clear()
                    self.jukebox.effect(sounds.REFUSE)
                    self.say(text)
                case Stalled():
                    retry = Choice("Tentar de novo", self.session.retry)
                    self.open(Question("Sem conexão", _OFFLINE, retry, *self._ways_out()))
        # It comes back at every command, and must not stop play each time.
        if (trouble := self.session.link.unsaved) and trouble not in self._warned:
            self._warned.add(trouble)
            self._toast.say(trouble, times_longer=3)
            return True
        return has_changed

    def _ways_out(self) -> list[Choice]:
        if self.session.facts is not None:
            return [Choice("Sair", self.home)]
        return [] if self.leave is None else [Choice("Sair", self.to_the_hub)]

    def to_the_hub(self) -> None:
        assert self.leave is not None
        self.jukebox.put_away()
        self.forget_pictures()
        self.leave()

    def forget_pictures(self) -> None:
        self.gallery.clear()
        self.printer.clear()
        forget("cartas.scenes")

    def _show(self, make: Callable[[], Screen]) -> None:
        # First, since a screen may open a window as it is made.
        self.windows.clear()
        self._stack.pop()
        self.gallery.trim()
        self._stack.push(make())

    def _tune(self) -> None:
        self.jukebox.music_on = self.options.music_volume > 0
        self.jukebox.music_volume = self.options.music_volume / MAX_VOLUME
        self.jukebox.effects_volume = self.options.effects_volume / MAX_VOLUME


def _palette(options: Options) -> Palette:
    return Palette(*(TINTS[name][1] for name in (options.neutral, options.lower, options.higher)))
