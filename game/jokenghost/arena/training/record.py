"""What Treino stores: the chosen level, and the match in progress."""

from typing import NamedTuple

from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import (
    boolean,
    integer,
    key_of,
    optional,
    record,
    sequence,
    string,
)
from game.engine.host.storage import Storage
from game.engine.storage.save_store import SaveStore
from game.jokenghost.arena.rules.bots.levels import LEVELS
from game.jokenghost.arena.rules.local_match import MODE_OF, LogLine, Setup
from game.jokenghost.arena.rules.state import Entrant
from game.jokenghost.saves.notices import NOTICES, Notice
from game.jokenghost.saves.record_reading import read_sealed

KEY = "jokenghost.training"
FORMAT = RecordFormat("clareira/jokenghost/training")


class TrainingRecord(NamedTuple):
    """`setup` and `log` are the unfinished match. `is_on_screen` is False once it was left."""

    level: str = next(iter(LEVELS))
    has_had_lesson: bool = False
    setup: Setup | None = None
    log: tuple[LogLine, ...] = ()
    is_on_screen: bool = False


# Cards and hunters belong to the match's ruleset, so they are checked when it is replayed.
_NAME = string(64)
_ENTRANT = record(Entrant, hunter=_NAME, deck=sequence(_NAME, 0, 64))
_SETUP = record(
    Setup,
    kind=key_of(MODE_OF),
    level=key_of(LEVELS),
    ruleset=integer(1, 10_000),
    seed=_NAME,
    entrants=sequence(_ENTRANT, 2, 8),
)
_LINE = record(
    LogLine, at=integer(0, 2**53), seat=optional(integer(0, 7)), command=optional(string(200))
)
_RECORD = record(
    TrainingRecord,
    level=key_of(LEVELS),
    has_had_lesson=boolean(),
    setup=optional(_SETUP),
    log=sequence(_LINE, 0, 5_000),
    is_on_screen=boolean(),
)


def training_store(storage: Storage) -> SaveStore[TrainingRecord, Notice]:
    return SaveStore(
        storage,
        KEY,
        lambda value: FORMAT.seal(_RECORD.dump(value)),
        lambda text: read_sealed(text, FORMAT, _RECORD),
        NOTICES,
    )
