"""The player's language: which one to start in, switching it, and keeping the choice."""

from contextlib import suppress
from weakref import WeakKeyDictionary, proxy

from game.engine.host.base import Host
from game.engine.host.storage import StorageError
from game.engine.storage.settings import settings_of
from game.engine.text import languages
from game.engine.text.languages import ENGLISH, PORTUGUESE

OFFER = "Play in English"
"""Never translated, since it is for those who can't read the current language."""


class LanguageChoice:
    """Get the page's one from `language_of`. The frame loop calls `update`."""

    def __init__(self, host: Host) -> None:
        # Weak, or the table below would keep every host alive.
        self._host: Host = proxy(host)
        self._settings = settings_of(host)
        self._stored = self._settings.value.language
        self._wanted: str | None = None
        self._was_asked_for = False
        self.codes = languages.available()

    def start(self, asked_for: str | None) -> None:
        """`asked_for` comes from the command line. The page has chosen before Python starts."""
        stored = self._stored if self._stored in self.codes else None
        self._was_asked_for = asked_for is not None
        if code := asked_for or self._host.language or stored:
            languages.use(code)

    @property
    def is_offering(self) -> bool:
        """Whether to offer English: the player has chosen nothing, and may not read Portuguese."""
        system = self._host.system_language.lower()
        is_foreign = bool(system) and not system.startswith(PORTUGUESE)
        is_default = languages.current() == PORTUGUESE and not (self._stored or self._was_asked_for)
        return is_foreign and is_default and ENGLISH in self.codes

    @property
    def next_code(self) -> str:
        """The language that the button switches to. It cycles through them all."""
        if self.is_offering:
            return ENGLISH
        now = languages.current()
        return self.codes[(self.codes.index(now) + 1) % len(self.codes) if now in self.codes else 0]

    @property
    def label(self) -> str:
        """For the button: the offer, or else the next language's own name."""
        return OFFER if self.is_offering else languages.name_of(self.next_code)

    def switch_to_next(self) -> None:
        self.choose(self.next_code)

    def choose(self, code: str) -> None:
        """Takes effect, and is kept, once the language has been downloaded."""
        self._wanted = code

    def update(self) -> None:
        # Restoring a backup may have changed the stored setting.
        if (stored := self._settings.value.language) != self._stored:
            self._stored = stored
            self._wanted = stored if stored in self.codes else None
        if (code := self._wanted) is None:
            return
        if (download := self._host.download_language(code)) == "waiting":
            return
        self._wanted = None
        if download == "ready":
            languages.use(code)
            self._stored = code
            # Even if it can't be saved, the choice holds until the window closes.
            with suppress(StorageError):
                self._settings.change(language=code)


_choices: WeakKeyDictionary[Host, LanguageChoice] = WeakKeyDictionary()


def language_of(host: Host) -> LanguageChoice:
    if host not in _choices:
        _choices[host] = LanguageChoice(host)
    return _choices[host]
