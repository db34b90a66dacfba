"""One sealed record under one key. What can't be read is never written over."""

from game.cartas.session.link import RefusalError
from game.core.records import Flaw, RecordError, RecordFormat
from game.host.storage import Cause, Storage, StorageError, set_aside

DAMAGED = "A jornada salva está danificada. Nada foi apagado."
CONFLICT = "A jornada salva mudou em outra aba ou janela. O que você joga aqui não é salvo."
TROUBLE: dict[Flaw | Cause, str] = {
    Flaw.DAMAGED: DAMAGED,
    Flaw.OTHER_KIND: "O arquivo salvo não é uma jornada de Cartas. Nada foi apagado.",
    Flaw.NEWER: "A jornada salva é de uma versão mais nova do jogo. Atualize-o para continuar.",
    Flaw.TOO_BIG: "O arquivo salvo passa de 1 MB, demais para uma jornada. Nada foi apagado.",
    Cause.TOO_BIG: "O arquivo salvo passa de 1 MB, demais para uma jornada. Nada foi apagado.",
    Cause.FULL: "Não há espaço para salvar. Você pode continuar jogando.",
    Cause.BLOCKED: "O armazenamento está bloqueado. Você pode jogar, mas nada será salvo.",
}


class Slot:
    def __init__(self, storage: Storage, key: str, kind: str) -> None:
        self._storage = storage
        self._key = key
        self._format = RecordFormat(kind)
        # What this window last read or wrote. Any other text is someone else's.
        self._mine: str | None = None

    @property
    def has_set_aside(self) -> bool:
        return self._storage.read(f"{self._key}.unreadable1") is not None

    def read(self, *fields: str) -> dict[str, str] | None:
        """A record of texts with these names, if one is stored. Raises RefusalError."""
        try:
            if (text := self._storage.read(self._key)) is None:
                self._mine = None
                return None
            body = self._format.unseal(text)
        except RecordError as error:
            raise RefusalError(error.flaw.name, TROUBLE[error.flaw]) from error
        except StorageError as error:
            raise RefusalError(error.cause.name, TROUBLE[error.cause]) from error
        if not isinstance(body, dict) or not all(isinstance(body.get(n), str) for n in fields):
            raise RefusalError(Flaw.DAMAGED.name, DAMAGED)
        self._mine = text
        return body

    def disown(self) -> None:
        """What was read turned out to be unplayable."""
        self._mine = None

    def is_mine(self) -> bool:
        return self._storage.read(self._key) == self._mine

    def claim(self) -> None:
        """Make way for a new record. One that this window didn't open moves to a key of its own."""
        text = self._storage.read(self._key)
        if text is not None and text != self._mine:
            set_aside(self._storage, self._key, text)
        self._mine = text

    def write(self, body: dict[str, str]) -> None:
        text = self._format.seal(body)
        self._storage.write(self._key, text)
        self._mine = text
