"""The options, in any skin. Each takes effect, and is saved, as soon as it changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.storage.settings import MAX_VOLUME
from game.engine.text import languages, msg, tr
from game.engine.ui.backup_dialog import BackupDialog
from game.engine.ui.backup_steps import TITLE
from game.engine.ui.choices import Choice, Level, Option, Pick
from game.engine.ui.credits import credits_dialog
from game.engine.ui.dialog import Dialog
from game.engine.ui.form import Form
from game.engine.ui.pager import Pager
from game.engine.ui.shell import Shell

S = TypeVar("S", bound=Shell)


def yes_or_no(key: str, label: str, value: bool, change: Callable[[bool], object]) -> Pick:
    return Pick(key, label, value, {True: tr("Sim"), False: tr("Não")}, change)


class OptionsDialog(Dialog[Form], Generic[S]):
    """The settings that all games share. A game adds its own in a subclass."""

    title = msg("Opções")
    music_label = msg("Volume da música")
    effects_label = msg("Volume dos efeitos")

    def __init__(self, shell: S) -> None:
        self.shell = shell
        self._pager = Pager()
        # Not every skin has a music button, so music that is off can be turned on here.
        self._was_music_off = not shell.settings.value.music_on

    def game_options(self) -> list[Option]:
        return []

    def game_links(self) -> list[Choice]:
        """Buttons for the last row. Each needs a key."""
        return []

    def build(self, form: Form) -> None:
        shell, host = self.shell, self.shell.host
        links, language = self.game_links(), shell.language
        name = languages.name_of(language.next_code)
        links.append(Choice(name, language.switch_to_next, key="language"))
        if host.has_full_screen:
            links.append(Choice(tr("Tela cheia"), host.toggle_full_screen, key="full_screen"))
        links.append(Choice(tr(TITLE), lambda: shell.open(BackupDialog(shell)), key="backup"))
        links.append(
            Choice(tr("Créditos"), lambda: shell.open(credits_dialog(host)), key="credits")
        )
        form.options(self, [*self._settings(), *self.game_options()], links, self._pager)

    def _settings(self) -> list[Option]:
        now, change = self.shell.settings.value, self._changer
        music, effects, motion = "music_volume", "effects_volume", "reduced_motion"
        options: list[Option] = [
            Level(music, tr(self.music_label), now.music_volume, MAX_VOLUME, change(music)),
            Level(effects, tr(self.effects_label), now.effects_volume, MAX_VOLUME, change(effects)),
            yes_or_no(motion, tr("Reduzir o movimento"), now.reduced_motion, change(motion)),
        ]
        if self._was_music_off:
            options.insert(
                0, yes_or_no("music_on", tr("Tocar música"), now.music_on, change("music_on"))
            )
        return options

    def _changer(self, setting: str) -> Callable[[object], None]:
        return lambda value: self.shell.change_settings(**{setting: value})
