"""A run in storage: its snapshot, its log in chunks, and the content that it was played with."""

from contextlib import suppress
from typing import NamedTuple

from game.cartas.engine.api import EngineError, Gateway, Journal, Run
from game.cartas.saves import log_and_content
from game.cartas.saves.recovery import recovered
from game.cartas.saves.run_store import RECOVERABLE, RunStore, refusal
from game.cartas.saves.seeds import new_run_id
from game.cartas.session.backend import Job
from game.cartas.session.save_notices import Notice
from game.engine.core.records import MAX_SIZE
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema_builders import record, string
from game.engine.host.storage import Storage, StorageError

KEY = "cartas.run"
FORMAT = RecordFormat("cartas-run")
_BODY = record(dict[str, str], snapshot=string(MAX_SIZE), seed=string(MAX_SIZE))
_NOTICES = {"UNSUPPORTED_ENGINE_VERSION": Notice.NEWER, "UNKNOWN_REVISION": Notice.NO_CONTENT}


class SavedRun(NamedTuple):
    """`run_id` names the log in storage. `seed` is as it was typed."""

    run_id: str
    run: Run
    seed: str


class Saves:
    def __init__(self, storage: Storage, gateway: Gateway) -> None:
        self._storage = storage
        self._gateway = gateway
        self._store = RunStore[SavedRun](storage, KEY, _encode, self._decode)
        # The journal whose first `_lines` are in storage, under the id of `_saved`.
        self._journal: Journal | None = None
        self._saved: SavedRun | None = None
        self._lines = 0

    def has_other_run(self) -> bool:
        return self._store.has_other_run()

    def load(self) -> Job[tuple[Journal, str, bool] | None]:
        """The run, its typed seed and whether it was recovered. Raises RefusalError.

        Writes nothing, so a recovered run has yet to be saved.
        """
        saved, notice, backup = self._store.open()
        self._journal = self._saved = None
        if saved is not None:
            log = log_and_content.read_log(self._storage, log_and_content.log_name(saved.run_id))
            self._journal, self._saved = Journal(self._gateway, saved.run, log), saved
            self._lines = len(self._journal.log)
            return self._journal, saved.seed, False
        if notice is None:
            return None
        if notice in RECOVERABLE:
            with suppress(StorageError):
                remains = self._storage.read(KEY) or ""
                copy = backup and (backup.run, backup.seed)
                if found := (yield from recovered(self._storage, self._gateway, remains, copy)):
                    return *found, True
        raise refusal(notice)

    def save(self, journal: Journal, seed: str, replace: bool = False) -> Notice | None:
        """Stores the run, or says why not. The snapshot goes last, as all else only adds to it.

        `replace` is the player's consent to lose what another window saved.
        """
        before, run, replaced = self._saved, journal.run, None
        if before and journal is self._journal and self._store.check() is None:
            run_id, lines, stored = before.run_id, self._lines, before.run.revisions
        elif self._store.has_conflict() and not replace:
            return Notice.CONFLICT
        else:
            replaced = self._store.peek().value
            # Another window may be playing the same run. Under a new id the two logs can't mix,
            # and the stored run stays whole until the snapshot replaces it.
            is_taken = replaced is not None and replaced.run_id == run.run_id
            is_taken = is_taken or log_and_content.has_log(self._storage, run.run_id)
            run_id, lines, stored = new_run_id() if is_taken else run.run_id, 0, []
        saved = SavedRun(run_id, run, seed)
        try:
            for revision in set(run.revisions) - set(stored):
                log_and_content.write_content(self._storage, self._gateway.library.get(revision))
            log_and_content.write_log(self._storage, run_id, journal.log, lines)
            notice = self._store.overwrite(saved)
        except StorageError as error:
            notice = self._store.notice_for(error)
        with suppress(StorageError):
            if notice and not stored:
                # Each try takes a new id, and would fill storage with logs that nothing names.
                log_and_content.remove_log(self._storage, run_id)
            elif replaced:
                self._remove(replaced, run)
        if notice is None:
            self._journal, self._saved, self._lines = journal, saved, len(journal.log)
        return notice

    def _decode(self, text: str) -> SavedRun | Notice:
        body = _BODY.load(FORMAT.unseal(text))
        run = restored_run(self._gateway, body["snapshot"])
        return run if isinstance(run, Notice) else SavedRun(run.run_id, run, body["seed"])

    def _remove(self, old: SavedRun, new: Run) -> None:
        log_and_content.remove_log(self._storage, old.run_id)
        # An unreadable run that was set aside may need any of the stored content.
        if self._storage.read(f"{KEY}.unreadable1") is None:
            for revision in set(old.run.revisions) - set(new.revisions):
                log_and_content.remove_content(self._storage, revision)


def restored_run(gateway: Gateway, snapshot: str) -> Run | Notice:
    try:
        return Journal.restore(gateway, snapshot, ()).run
    except EngineError as error:
        return _NOTICES.get(error.code, Notice.DAMAGED)


def _encode(saved: SavedRun) -> str:
    return FORMAT.seal({"snapshot": saved.run.snapshot(saved.run_id), "seed": saved.seed})
