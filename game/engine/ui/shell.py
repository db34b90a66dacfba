"""The state that a game's screens share: dialogs, notices, sound, settings, unsaved progress."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from game.engine.assets import read_score
from game.engine.audio.jukebox import Jukebox
from game.engine.host.base import Host
from game.engine.host.storage import StorageError
from game.engine.storage.language_choice import language_of
from game.engine.storage.settings import MAX_VOLUME, settings_of
from game.engine.text import tr, translated
from game.engine.ui.choices import Action
from game.engine.ui.dialog import Dialog, Question
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.toast import Toast
from game.engine.ui.unsaved_progress import SaveTexts, Unsaved, UnsavedDialog, leaving_question


class Shell:
    """One for each game, kept from one visit to the next. It shows one screen at a time.

    `home` makes the first screen from the shell. `leave` returns to the hub, if there is one.
    """

    # Music that plays once instead of looping, and the sound effects to synthesise ahead.
    jingles: Collection[str] = ()
    effects: Collection[str] = ("click", "refuse")
    save_texts = SaveTexts()

    def __init__(
        self,
        host: Host,
        stack: SceneStack,
        home: Callable[[Any], Scene],
        leave: Action | None = None,
    ) -> None:
        self.host = host
        self.settings = settings_of(host)
        self.language = language_of(host)
        self.toast = Toast()
        # Set for as long as the last save of what is being played has failed.
        self.unsaved: Unsaved | None = None
        self._stack = stack
        self._home = home
        self._leave = leave
        self._dialogs: list[Dialog[Any]] = []
        self._warnings: set[str] = set()
        self._has_asked_which_save = False
        self._restored_backups = host.restored_backups
        host.open_sound()
        self._start_jukebox(read_score)

    # Screens.

    def first_screen(self) -> Scene:
        """Makes the screen that each visit starts on."""
        # A file that was dropped before now was not meant for this screen.
        self.host.take_file()
        if self._restored_backups != self.host.restored_backups:
            self._restored_backups = self.host.restored_backups
            self.reload()
        return self._home(self)

    def show(self, screen: Scene) -> None:
        """Replaces the screen, and closes the dialogs that the old one had shown."""
        self._dialogs = [dialog for dialog in self._dialogs if dialog.is_new]
        self._stack.pop()
        self._stack.push(screen)

    def shows(self, screen: Scene) -> bool:
        return self._stack.top is screen

    def home(self) -> None:
        self.show(self.first_screen())

    @property
    def has_hub(self) -> bool:
        """False in a build that holds this game alone."""
        return self._leave is not None

    @property
    def needs_language_button(self) -> bool:
        """Whether the first screen shows one: when there is no hub, or to offer English."""
        return not self.has_hub or self.language.is_offering

    def go_to_hub(self) -> None:
        self.confirm_leaving(self._leave_game)

    def release_memory(self) -> None:
        """Frees memory for whichever game is played next."""
        self.jukebox.release_memory()

    def _leave_game(self) -> None:
        assert self._leave is not None
        self._dialogs.clear()
        self.release_memory()
        self._leave()

    # Dialogs and notices.

    @property
    def dialogs(self) -> list[Dialog[Any]]:
        """Those that are open. The last one is the one shown."""
        self._dialogs = [dialog for dialog in self._dialogs if dialog.is_open]
        return self._dialogs

    @property
    def dialog(self) -> Dialog[Any] | None:
        dialogs = self.dialogs
        return dialogs[-1] if dialogs else None

    def open(self, dialog: Dialog[Any], is_beneath: bool = False) -> None:
        """Opens a dialog on top of those that are open or, if asked, beneath them."""
        others = [other for other in self.dialogs if other is not dialog]
        dialog.is_open = dialog.is_new = True
        self._dialogs = [dialog, *others] if is_beneath else [*others, dialog]

    def close_dialogs(self) -> None:
        self._dialogs.clear()

    def say(self, text: str, is_minor: bool = False) -> None:
        """Shows a notice for a few seconds. An empty text takes the last one away."""
        self.toast.say(translated(text), is_minor)

    def warn_once(self, reason: str) -> None:
        """Warns only the first time, for a failure to save that would repeat at every turn."""
        if reason not in self._warnings:
            self._warnings.add(reason)
            self.open(Question(tr("Sem salvar"), reason))

    # Settings and sound.

    def change_settings(self, **changes: object) -> None:
        try:
            self.settings.change(**changes)
        except StorageError:
            self.say(tr("Não foi possível salvar as opções."))
        self._set_volumes()

    def play_music(self, name: str | None) -> None:
        """Synthesises one frame's worth of sound, or two for a piece that has yet to start."""
        self._set_volumes()
        self.jukebox.play(name)
        self.jukebox.pump()
        if self.jukebox.is_starting:
            self.jukebox.pump()

    def use_scores(self, scores: Mapping[str, bytes]) -> None:
        """Adds these scores, by name. One with a shipped score's name replaces it."""
        self.jukebox.release_memory()
        self._start_jukebox(lambda name: scores.get(name) or read_score(name))

    def _start_jukebox(self, read: Callable[[str], bytes]) -> None:
        self.jukebox = Jukebox(read, self.host.can_play_sound, self.jingles)
        self.jukebox.prepare_effects(self.effects)
        self._set_volumes()

    def _set_volumes(self) -> None:
        settings, jukebox = self.settings.value, self.jukebox
        jukebox.music_on = settings.music_on and settings.music_volume > 0
        jukebox.music_volume = settings.music_volume / MAX_VOLUME
        jukebox.effects_volume = settings.effects_volume / MAX_VOLUME

    def update(self, seconds: float) -> None:
        """Called once in each frame, by the screen on show."""
        self.toast.update(seconds)

    # Saves and files.

    def report_unsaved(self) -> None:
        """Opens a dialog once for each cause. After that, the player opens it from the sign."""
        unsaved = self.unsaved
        is_conflict = unsaved is not None and unsaved.is_conflict
        if is_conflict and not self._has_asked_which_save:
            self.explain_unsaved()
        elif unsaved is not None and not is_conflict:
            self.warn_once(unsaved.reason)
        self._has_asked_which_save = is_conflict

    def explain_unsaved(self) -> None:
        if self.unsaved and not any(isinstance(each, UnsavedDialog) for each in self.dialogs):
            self.open(UnsavedDialog(self.unsaved, self.save_texts, self._save_again))

    def confirm_leaving(self, leave: Action) -> None:
        """Calls `leave`, but asks first if progress is unsaved."""
        if self.unsaved:
            self.open(leaving_question(self.unsaved, self.save_texts, leave))
        else:
            leave()

    def _save_again(self, replace: bool) -> None:
        if self.unsaved:
            self.unsaved.save(replace)
        self.explain_unsaved()
        self.say(tr("Ainda não deu para salvar.") if self.unsaved else self.save_texts.saved)

    def ask_for_file(self) -> None:
        """The file then goes to the `receive` of the dialog or the screen on show."""
        self.host.ask_for_file()
        self.say(tr("Escolha o arquivo, ou solte-o na janela."))

    def export(self, name: str, data: bytes) -> None:
        try:
            path = self.host.offer_file(name, data)
        except StorageError:
            self.open(
                Question(tr("Não deu"), tr("Não foi possível gravar o arquivo neste aparelho."))
            )
            return
        if path is None:
            self.say(tr("Baixando {name}", name=name))
        else:
            self.open(
                Question(self.save_texts.exported, tr("O arquivo está em:\n{path}", path=path))
            )

    @property
    def why_not_restore(self) -> str | None:
        """Why a backup can't be restored right now."""
        return None

    def restart(self) -> None:
        """Drops what is being played, saved or not, and starts over from the storage."""
        self.unsaved = None
        self.home()

    def reload(self) -> None:
        """A backup was restored, in any game: read again whatever came from the storage."""
