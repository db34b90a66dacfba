"""What is stored of mods. The list and the run's keys lie with the saves, and the zips apart."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from game.cartas.mods.installed.archives import KEY_PREFIX, Archive
from game.cartas.mods.installed.interface import ModError, ModProblem
from game.engine.core.incremental_work import Work
from game.engine.core.records import MAX_SIZE, Flaw, RecordError
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import boolean, integer, mapping, record, sequence, string
from game.engine.host.blobs import BlobStorage
from game.engine.host.storage import Storage, StorageError
from game.engine.storage.save_store import Problem, SaveStore
from game.engine.text import languages, msg

LIST_KEY, RUN_KEY = "cartas.mods", "cartas.run-mods"
LIST_FORMAT, RUN_FORMAT = RecordFormat("cartas-mods"), RecordFormat("cartas-run-mods")


class StoredMod(NamedTuple):
    """`texts` has, by language, its name and its description. `errors` are its own faults."""

    key: str
    package_id: str
    author: str
    version: str
    texts: Mapping[str, tuple[str, ...]]
    size: int
    is_on: bool = False
    errors: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return self.texts.get(languages.current()) or self.texts[languages.PORTUGUESE]


class StoreNotice(Enum):
    DAMAGED = msg("A lista de mods está danificada. Adicione os mods de novo.")
    NEWER = msg("A lista de mods é de uma versão mais nova do jogo. Atualize o jogo.")
    FULL = msg("Não há espaço para guardar este mod neste aparelho.")
    BLOCKED = msg("O armazenamento deste aparelho está bloqueado.")


_TEXT = string(MAX_SIZE)
_KEY = string(64).where(lambda key: key.removeprefix(KEY_PREFIX).isalnum() and key.isascii())
_KEY = _KEY.where(lambda key: key.startswith(KEY_PREFIX) and key.islower())
_KEYS = sequence(_KEY, 0, MAX_SIZE)
_MOD = record(
    StoredMod,
    key=_KEY,
    **dict.fromkeys(("package_id", "author", "version"), _TEXT),
    texts=mapping(_TEXT, sequence(_TEXT, 2, 2)).where(lambda texts: languages.PORTUGUESE in texts),
    size=integer(0, 2**31),
    is_on=boolean(),
    errors=sequence(_TEXT, 0, MAX_SIZE),
)
_NOTICES = {
    **dict.fromkeys(Problem, StoreNotice.BLOCKED),
    **dict.fromkeys((Problem.MISSING, Problem.TOO_BIG), StoreNotice.DAMAGED),
    Problem.FULL: StoreNotice.FULL,
}


class ModStore:
    """`saves` is where the run is saved: `storage`, except in an author's single fight."""

    def __init__(self, storage: Storage, blobs: BlobStorage, saves: Storage) -> None:
        self._list = SaveStore[Sequence[StoredMod], StoreNotice](
            storage, LIST_KEY, _encode, _decode, _NOTICES
        )
        self._blobs = blobs
        self._storage = storage
        self._saves = saves
        self.is_run_kept = saves is storage

    def read_list(self) -> list[StoredMod]:
        """As it is now, since another window may have changed it."""
        mods, _, backup = self._list.open()
        return list(mods or backup or ())

    def write_list(self, mods: Sequence[StoredMod]) -> None:
        """Call `read_list` just before. Raises ModError."""
        if (notice := self._list.save(mods)) is StoreNotice.DAMAGED:
            notice = self._list.restore(mods)
        if notice is not None:
            raise ModError(ModProblem(notice.value))

    def read_run_keys(self) -> tuple[str, ...]:
        """The zips that the saved run began with."""
        with suppress(StorageError, RecordError):
            return _run_keys(self._saves)
        return ()

    def write_run_keys(self, keys: tuple[str, ...]) -> None:
        """If it fails the run is still saved, and the next save tries again."""
        with suppress(StorageError):
            if not keys:
                if self._saves.read(RUN_KEY) is not None:
                    self._saves.remove(RUN_KEY)
            elif keys != self.read_run_keys():
                self._saves.write(RUN_KEY, RUN_FORMAT.seal(keys))

    def reading(self, key: str) -> Work[bytes | None]:
        with suppress(StorageError):
            return (yield from self._blobs.read(key))
        return None

    def writing(self, archive: Archive) -> Work[None]:
        """Raises ModError."""
        try:
            yield from self._blobs.write(archive.key, archive.data)
        except StorageError as error:
            raise ModError(ModProblem(self._list.notice_for(error).value)) from error

    def deleting_unused(self, in_use: Iterable[str]) -> Work[None]:
        """Deletes the zips that nothing names. While that can't be known, it deletes none."""
        with suppress(StorageError, RecordError):
            for key in (yield from self._blobs.keys()):
                mods, notice, _ = self._list.peek()
                named = {*in_use, *(mod.key for mod in mods or ()), *_run_keys(self._storage)}
                if notice is None and key.startswith(KEY_PREFIX) and key not in named:
                    yield from self._blobs.remove(key)


def _run_keys(storage: Storage) -> tuple[str, ...]:
    text = storage.read(RUN_KEY)
    return () if text is None else _KEYS.load(RUN_FORMAT.unseal(text))


def _encode(mods: Sequence[StoredMod]) -> str:
    return LIST_FORMAT.seal([mod._asdict() for mod in mods])


def _decode(text: str) -> Sequence[StoredMod] | StoreNotice:
    try:
        return sequence(_MOD, 0, MAX_SIZE).load(LIST_FORMAT.unseal(text))
    except RecordError as error:
        return StoreNotice.NEWER if error.flaw is Flaw.NEWER else StoreNotice.DAMAGED
