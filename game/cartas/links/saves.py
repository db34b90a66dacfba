"""A run in storage: its snapshot, its log in chunks, and the content that it was played with."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from game.cartas.engine.api import EngineError, Gateway, Journal, Run
from game.cartas.links.slot import CONFLICT, DAMAGED, TROUBLE, Slot
from game.cartas.session.link import RefusalError
from game.core.canonical import canonical, digest
from game.core.json_text import parse_json
from game.host.storage import Storage, StorageError

KEY = "cartas.run"
# A command rewrites only the last chunk, so a save costs the same however long the run is.
CHUNK = 32
_REFUSALS = {
    "UNSUPPORTED_ENGINE_VERSION": (
        "A jornada salva é de outra versão das regras, que este jogo não traz. Ela continua "
        "intacta, e abre na versão em que foi jogada."
    ),
    "UNKNOWN_REVISION": "Falta o conteúdo com que a jornada salva foi jogada. Nada foi apagado.",
}


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slot = Slot(storage, KEY, "cartas-run")
        self._stored: Run | None = None
        self._lines = 0

    def content(self, revision: str) -> str | None:
        with suppress(StorageError):
            return self._storage.read(_content_key(revision))
        return None

    def load(self, gateway: Gateway) -> tuple[Journal, str] | None:
        """The run and its typed seed. Raises RefusalError, and changes nothing."""
        self._stored = None
        if (body := self._slot.read("snapshot", "seed")) is None:
            return None
        try:
            log = list(self._log(Run.restore(body["snapshot"])))
            journal = Journal.restore(gateway, body["snapshot"], log)
        except EngineError as error:
            self._slot.disown()
            raise RefusalError(error.code, _REFUSALS.get(error.code, DAMAGED)) from error
        self._stored, self._lines = journal.run, len(journal.log)
        return journal, body["seed"]

    def save(self, gateway: Gateway, journal: Journal, seed: str) -> str | None:
        """Stores the run, or says why not. The snapshot goes last, as all else only adds to it."""
        run, before = journal.run, self._stored
        is_new = before is None or before.run_id != run.run_id
        try:
            if is_new:
                self._slot.claim()
                self._lines = 0
            elif not self._slot.is_mine():
                return CONFLICT
            for revision in run.revisions:
                if is_new or before is None or revision not in before.revisions:
                    self._storage.write(_content_key(revision), gateway.library.get(revision).text)
            for first in range(self._lines - self._lines % CHUNK, len(journal.log), CHUNK):
                lines = journal.log[first : first + CHUNK]
                self._storage.write(_log_key(run, first // CHUNK), canonical(lines))
            self._slot.write({"snapshot": run.snapshot(), "seed": seed})
        except StorageError as error:
            return TROUBLE[error.cause]
        self._stored, self._lines = run, len(journal.log)
        if is_new and before is not None:
            with suppress(StorageError):
                self._forget(before, run)
        return None

    def _log(self, run: Run) -> Iterator[str]:
        """As much as can be read. A run resumes without it."""
        with suppress(StorageError, ValueError):
            for number in count():
                lines = parse_json(self._storage.read(_log_key(run, number)) or "")
                if not isinstance(lines, list) or not all(isinstance(s, str) for s in lines):
                    return
                yield from lines

    def _forget(self, old: Run, new: Run) -> None:
        # A run that was set aside may need any of it.
        if not self._slot.has_set_aside:
            for number in range(old.sequence // CHUNK + 1):
                self._storage.remove(_log_key(old, number))
            for revision in set(old.revisions) - set(new.revisions):
                self._storage.remove(_content_key(revision))


def _content_key(revision: str) -> str:
    return f"cartas.content.{digest(canonical(revision))}"


def _log_key(run: Run, number: int) -> str:
    return f"cartas.log.{digest(canonical(run.run_id))}.{number}"
