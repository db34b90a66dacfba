"""The records in storage. They only grow, so two windows or a backup merge and never conflict."""

from enum import Enum

from game.cartas.session.player_records import HISTORY_LENGTH, HistoryItem, PastRun, Records
from game.engine.core.records import MAX_SIZE, Flaw, RecordError
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Default
from game.engine.core.schema_builders import (
    fields,
    integer,
    mapping,
    one_of,
    record,
    sequence,
    string,
)
from game.engine.host.storage import Storage
from game.engine.storage.save_store import Problem, SaveStore
from game.engine.text import msg

KEY = "cartas.records"
FORMAT = RecordFormat("cartas-records")

_TEXT, _COUNT = string(MAX_SIZE), integer(0, 2**35)
_HISTORY_ITEM = record(
    HistoryItem, name=_TEXT, art_id=_TEXT, copies=_COUNT, additions=sequence(_TEXT, 0, MAX_SIZE)
)
_RUN = record(
    PastRun,
    **dict.fromkeys(("key", "seed", "hero_id", "world"), _TEXT),
    **dict.fromkeys(("ended_at", "level", "floor", "score"), _COUNT),
    **dict.fromkeys(("deck", "relics"), sequence(_HISTORY_ITEM, 0, MAX_SIZE)),
    setup=fields(
        heroId=Default(_TEXT), worldId=Default(_TEXT), level=Default(_COUNT), renown=Default(_COUNT)
    ),
    hero=_HISTORY_ITEM,
    status=one_of("Won", "Lost", "Abandoned"),
)
_RECORDS = record(
    Records,
    scores=mapping(_TEXT, _COUNT),
    wins=mapping(_TEXT, _COUNT),
    runs=sequence(_RUN, 0, HISTORY_LENGTH),
)


class RecordsNotice(Enum):
    DAMAGED = msg("O histórico salvo está danificado. Nada foi apagado.")
    NEWER = msg("O histórico salvo é de uma versão mais nova do jogo. Atualize o jogo.")
    UNSAVED = msg("Não foi possível salvar o histórico neste aparelho.")


class RecordStore:
    """What couldn't be saved stays in `value`, and is saved with the next `read` or `add`."""

    def __init__(self, storage: Storage) -> None:
        self.value = Records()
        self.notice: RecordsNotice | None = None
        notices = dict.fromkeys(Problem, RecordsNotice.UNSAVED)
        notices |= dict.fromkeys((Problem.MISSING, Problem.TOO_BIG), RecordsNotice.DAMAGED)
        self._store = SaveStore[Records, RecordsNotice](storage, KEY, _encode, _decode, notices)

    def read(self) -> Records:
        """Takes in what other windows have saved."""
        stored, self.notice, backup = self._store.open()
        self.value = (stored or backup or Records()).merged(self.value)
        if self.notice is RecordsNotice.DAMAGED:
            self.notice = self._store.restore(self.value) or (None if backup else self.notice)
        elif self.notice is None and self.value != (stored or Records()):
            self.notice = self._store.save(self.value)
        return self.value

    def add(self, run: PastRun) -> None:
        """Call `read` first, for the levels that other windows have opened."""
        self.value = self.value.after(run)
        self.read()


def merged_text(stored: str | None, brought: str, is_shared: bool) -> str | None:
    """For restoring a backup."""
    here, there = Records() if stored is None else _decode(stored), _decode(brought)
    if isinstance(here, Records) and isinstance(there, Records):
        return _encode(here.merged(there))
    return None


def _encode(records: Records) -> str:
    return FORMAT.seal(_RECORDS.dump(records))


def _decode(text: str) -> Records | RecordsNotice:
    try:
        return _RECORDS.load(FORMAT.unseal(text))
    except RecordError as error:
        return RecordsNotice.NEWER if error.flaw is Flaw.NEWER else RecordsNotice.DAMAGED
