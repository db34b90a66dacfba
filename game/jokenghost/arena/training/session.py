"""Starts, saves and resumes Treino's matches."""

from collections.abc import Callable
from random import SystemRandom

from game.engine.text import tr
from game.engine.ui.autosave import Autosaver
from game.engine.ui.dialog import Question
from game.jokenghost.arena.rules.local_match import (
    LESSON,
    TWO_PLAYERS,
    LocalMatch,
    Setup,
    new_setup,
)
from game.jokenghost.arena.rules.profile_types import PlayerCard, Profile, PublicPlayer
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.rulesets import RULESETS
from game.jokenghost.arena.rules.state import Entrant
from game.jokenghost.arena.training.match import TrainingMatch
from game.jokenghost.arena.training.record import TrainingRecord, training_store
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.record_reading import open_or_restore
from game.jokenghost.scenes.shell import JokenGhostShell

# By hunter. A tournament of eight has some hunters twice.
_BOT_NAMES = {
    "cacador": ("Nico", "Tião"),
    "luna": ("Luna", "Iara"),
    "bento": ("Bento", "Abel"),
    "helga": ("Helga", "Frida"),
    "ze": ("Zé", "Juca"),
    "sombra": ("Sombra", "Breu"),
}


class Training:
    """`profile` gives the player's own, or the device's. `pace` is raised only by tests."""

    record: TrainingRecord

    def __init__(self, shell: JokenGhostShell, profile: Callable[[], Profile]) -> None:
        self.match: TrainingMatch | None = None
        self.is_menu_open = False
        self.pace = 1
        self._shell = shell
        self._profile = profile
        self._store = training_store(shell.host.storage)
        self._autosaver = Autosaver(shell, self._write, self._open_other_save)
        self._read()

    @property
    def is_on(self) -> bool:
        return self.is_menu_open or self.match is not None

    def open_menu(self) -> None:
        self.is_menu_open = True
        # Another window may have played since.
        if not self._shell.unsaved:
            self._read()

    def choose_level(self, level: str) -> None:
        self.record = self.record._replace(level=level)
        self._autosaver.save()

    def start(self, kind: str, second_hunter: str | None = None) -> None:
        """Replaces any saved match. Two people share the deck, and each has a hunter."""
        loadout = self._profile()["loadouts"]["lent"]
        hunters = [loadout["hunter"], *([second_hunter] if second_hunter else [])]
        people = [Entrant(hunter, tuple(loadout["deck"])) for hunter in hunters]
        seed = f"{SystemRandom().getrandbits(128):032x}"
        self._begin(LocalMatch(new_setup(kind, self.record.level, seed, people)))

    def play_again(self, setup: Setup) -> None:
        self.start(setup.kind, setup.entrants[1].hunter if setup.kind == TWO_PLAYERS else None)

    def resume(self) -> None:
        if (setup := self.record.setup) is None:
            return
        if setup.ruleset not in RULESETS:
            self._shell.open(Question(tr("Treino"), tr(Notice.NEWER.value)))
            return
        try:
            host = LocalMatch(setup, self.record.log)
        except (Refused, LookupError, ValueError):
            self._shell.open(Question(tr("Treino"), tr(Notice.DAMAGED.value)))
            return
        self._begin(host)

    def leave_match(self) -> None:
        """An unfinished match stays saved."""
        if self.match:
            self._save(is_on_screen=False)
        self.match = None

    def close(self) -> None:
        self.leave_match()
        self.is_menu_open = False

    def _begin(self, host: LocalMatch) -> None:
        self.match = TrainingMatch(host, self._players(host.setup), self._save)
        self.match.pace, self.is_menu_open = self.pace, True
        self._save()

    def _players(self, setup: Setup) -> list[PublicPlayer]:
        profile = self._profile()
        players: list[PublicPlayer] = []
        for seat, (hunter, *_) in enumerate(setup.entrants):
            card: PlayerCard = {**profile["card"], "hunter": hunter}
            if seat > 0:
                card |= {"avatar": hunter, "frame": None}
            if setup.kind == TWO_PLAYERS:
                name = tr("Jogador {number}", number=seat + 1)
            elif seat in setup.people:
                name = profile["name"]
            else:
                earlier = sum(bot.hunter == hunter for bot in setup.entrants[1:seat])
                name = tr("Bot {name}", name=_BOT_NAMES[hunter][earlier % 2])
            # No server gives a player a number below 1.
            players.append({"player": -seat, "name": name, "card": card})
        return players

    def _save(self, is_on_screen: bool = True) -> None:
        if (match := self.match) is None:
            return
        record, setup = self.record, match.host.setup
        if match.is_finished:
            has_learned = record.has_had_lesson or setup.kind == LESSON
            self.record = TrainingRecord(record.level, has_learned)
        else:
            log = tuple(match.host.log)
            self.record = record._replace(setup=setup, log=log, is_on_screen=is_on_screen)
        if self.record != record:
            self._autosaver.save()

    def _write(self, *, replace: bool) -> Notice | None:
        return self._store.save(self.record, replace=replace)

    def _read(self) -> None:
        self.record, notice = open_or_restore(self._store, TrainingRecord())
        if notice:
            self._shell.say(tr(notice.value))

    def _open_other_save(self) -> None:
        self.match = None
        self._read()
        self.resume()
