"""What all of Cartas' screens share: the session, the art and the options."""

from collections.abc import Callable, Mapping
from functools import partial
from time import time
from typing import Any

from game.cartas.api_types.common import Option, Verdict
from game.cartas.api_types.receipts import Event
from game.cartas.art import sounds
from game.cartas.art.catalogue import load_catalogue
from game.cartas.art.gallery import Gallery
from game.cartas.mods.installed.interface import Media, Mods
from game.cartas.scenes.cards.card_cache import CardCache
from game.cartas.scenes.cards.number_colors import TINTS, Palette
from game.cartas.scenes.painting_pace import PaintingPace
from game.cartas.session.backend import RefusalError
from game.cartas.session.options import Options, read_options, write_options
from game.cartas.session.player_record_store import RecordStore
from game.cartas.session.player_records import Records, past_run
from game.cartas.session.run_facts import Facts
from game.cartas.session.save_notices import Notice
from game.cartas.session.session import Session
from game.clearing.clearing import Clearing
from game.engine.host.base import Host
from game.engine.host.picture_caches import clear_pictures
from game.engine.host.storage import Storage, StorageError
from game.engine.text import msg, tr
from game.engine.ui.choices import Action, Choice, Emphasis
from game.engine.ui.dialog import Question
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.screen import Screen
from game.engine.ui.shell import Shell
from game.engine.ui.unsaved_progress import SaveTexts, Unsaved

TITLE, MODS = "title", "mods"
FILE_NAME = "cartas-jornada.json"


class CartasShell(Shell):
    """`screens` has one for each phase of a run, TITLE and MODS.

    On a server there are no `mods`. `records` is where runs are recorded, if not with the saves.
    """

    jingles = sounds.ONE_SHOTS
    effects = sounds.EFFECTS
    save_texts = SaveTexts(
        sign=msg("Jornada não salva"),
        saved=msg("Jornada salva."),
        exported=msg("Exportada"),
        play_on=(
            msg(
                "Você pode continuar jogando, mas o progresso se perde se fechar o jogo sem "
                "exportar."
            )
        ),
        leaving=msg("A jornada não foi salva, e se perde se você fechar o jogo sem exportar."),
        conflict=msg("Duas jornadas"),
        which=msg("Só uma das duas fica salva. Exporte esta antes, se quiser guardar as duas."),
        open_other=msg("Abrir a outra"),
        keep_this=msg("Ficar com esta"),
    )

    def __init__(
        self,
        host: Host,
        stack: SceneStack,
        clearing: Clearing,
        session: Session,
        mods: Mods | None,
        screens: Mapping[str, Callable[["CartasShell"], Scene]],
        leave: Action | None,
        records: Storage | None = None,
    ) -> None:
        super().__init__(host, stack, screens[TITLE], leave)
        self.clearing = clearing
        self.session = session
        self.mods = mods
        self._media = mods.media if mods else Media(load_catalogue(), {}, {})
        self.gallery = Gallery(self._media.catalogue)
        self._painting_pace = PaintingPace()
        self.options = read_options(host.storage)
        self.faces = CardCache(self.gallery, _palette(self.options))
        # Whether the title goes straight into the run that the session publishes next.
        self.is_entering = False
        self.is_in_run = False
        # Called with the seconds that have passed. It reloads an author's folder.
        self.each_frame: Callable[[float], None] | None = None
        # The events of the command that ended the last phase, for the next screen.
        self.arrival: list[Event] = []
        # The records before the run that has just ended, until its screen takes them.
        self.records_before: Records | None = None
        self._records = RecordStore(records or host.storage)
        self._recorded: object = None
        self._screens = screens

    @property
    def facts(self) -> Facts:
        assert self.session.facts is not None
        return self.session.facts

    def first_screen(self) -> Scene:
        self.is_entering = self.is_in_run = False
        self._follow_mods()
        self.session.open()
        return super().first_screen()

    def show(self, screen: Scene) -> None:
        super().show(screen)
        self.gallery.trim()

    def play(self) -> None:
        """Shows the screen of the run's phase."""
        self.is_in_run = True
        self._follow_mods()
        screen = self._screens[self.facts.phase](self)
        self.arrival = []
        self.show(screen)

    def show_mods(self, brought: bytes | None = None) -> None:
        """`brought` is a zip to add."""
        self.close_dialogs()
        self.show(screen := self._screens[MODS](self))
        if brought is not None and isinstance(screen, Screen):
            screen.receive(brought)

    def read_records(self) -> Records:
        records = self._records.read()
        if self._records.notice:
            self.say(self._records.notice.value)
        return records

    def copy_seed(self, seed: str) -> None:
        self.say(tr("Semente copiada.") if self.host.copy(seed) else tr("Não foi possível copiar."))

    def restart(self) -> None:
        self.session.open(drops_unsaved=True)
        super().restart()

    def open_other_run(self) -> None:
        """Leaves this window's run for the one that another window saved."""
        self.restart()
        self.is_entering = True

    def send(self, option: Option) -> bool:
        return self.session.send(option)

    def choice_for(self, label: str, option: Option, emphasis: Emphasis = "primary") -> Choice:
        """A choice that sends one of the engine's options, or says why it can't."""
        return Choice(label, partial(self.send, option), emphasis, reason_of(option))

    def choose(self, **changes: Any) -> None:
        self._use(self.options._replace(**changes))
        try:
            write_options(self.host.storage, changes)
        except StorageError:
            self.say(tr("Não foi possível salvar as opções."))

    def reload(self) -> None:
        self._use(read_options(self.host.storage))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The press that sent a command has already run its first part in this frame.
        if not (isinstance(top := self._stack.top, Screen) and top.is_frame_busy):
            self.session.pump(seconds)
        self._follow_link()
        self._record_ending()
        if self._follow_mods() and (screen := self._stack.top) is not None:
            screen.resize(self.host.viewport)
        if self.each_frame is not None:
            self.each_frame(seconds)

    def paint_art_ahead(self) -> bool:
        """Gives the gallery its share of this frame. False if it had nothing left to paint."""
        seconds = self._painting_pace.seconds(self.jukebox.work_seconds)
        return not seconds or self.gallery.work(seconds)

    def export_run(self) -> None:
        try:
            self.export(FILE_NAME, self.session.backend.export())
        except RefusalError as refusal:
            self.open(Question(tr("Não deu"), refusal.text))

    def release_memory(self) -> None:
        super().release_memory()
        self.forget_pictures()

    def forget_pictures(self) -> None:
        self.gallery.clear()
        self.faces.clear()
        clear_pictures()

    def _follow_mods(self) -> bool:
        """A run has the art and the music of its own mods. Says whether those have changed."""
        if self.mods is None:
            return False
        media = self.mods.run_media if self.is_in_run else self.mods.media
        if media is self._media:
            return False
        if media.scores != self._media.scores:
            self.use_scores(media.scores)
        self.forget_pictures()
        self._media = media
        self.gallery.use(media.catalogue)
        return True

    def _use(self, options: Options) -> None:
        self.options, self.faces.palette = options, _palette(options)

    def _record_ending(self) -> None:
        """Records a finished run at once, on any screen, so that closing the game loses nothing."""
        facts = self.session.original
        if facts is None or facts is self._recorded:
            return
        self._recorded = facts
        if run := past_run(facts, self.session.seed, int(time())):
            before = self._records.read()
            if run.key not in before.scores:
                self.records_before = before
                self._records.add(run)
                self.read_records()

    def _save(self, replace: bool) -> None:
        self.session.backend.save(replace)
        self._follow_link()

    def _follow_link(self) -> None:
        """Shows whether the last save failed. The backend saves after each command."""
        self.unsaved = None
        if notice := self.session.backend.unsaved:
            is_conflict = notice is Notice.CONFLICT
            self.unsaved = Unsaved(
                notice.value, is_conflict, self._save, self.open_other_run, self.export_run
            )


def reason_of(option: Verdict) -> str | None:
    """Why the engine would refuse this command, if it would."""
    return None if option["legal"] else option["reason"] or tr("Agora não.")


def _palette(options: Options) -> Palette:
    return Palette(*(TINTS[name][1] for name in (options.neutral, options.lower, options.higher)))
