"""One value that a small game keeps between visits, such as its best score."""

from collections.abc import Callable
from enum import Enum
from typing import Generic, TypeVar, cast

from game.engine.core.canonical_json import canonical
from game.engine.core.json_text import parse_json
from game.engine.core.records import Flaw, RecordError
from game.engine.core.save_migrations import RecordFormat
from game.engine.storage.save_store import Problem, SaveStore
from game.engine.text import msg
from game.engine.ui.autosave import Autosaver
from game.engine.ui.shell import Shell

T = TypeVar("T")


class _Notice(Enum):
    DAMAGED = msg("O progresso salvo está danificado. Nada foi apagado.")
    NEWER = msg("O progresso salvo é de uma versão mais nova do jogo. Atualize o jogo.")
    MISSING = msg("O save sumiu, mas a cópia de segurança continua aqui.")
    TOO_BIG = msg("O progresso salvo é grande demais para ser lido.")
    FULL = msg("Não há espaço para salvar neste aparelho.")
    BLOCKED = msg("O armazenamento deste aparelho está bloqueado.")
    CONFLICT = msg("Este save mudou em outra aba ou janela. O progresso daqui não foi salvo.")


class SavedValue(Generic[T]):
    """A number, text, list or dict that is kept under `key`, such as "mygame.score".

    Read `value`, and call `set` to change and save it. A damaged save is set aside, and its last
    good copy takes its place. `migrations` are those of `RecordFormat`.
    """

    def __init__(
        self,
        shell: Shell,
        key: str,
        default: T,
        migrations: tuple[Callable[[object], object], ...] = (),
    ) -> None:
        self._shell = shell
        self.value = self._default = default
        self._format = RecordFormat(key, migrations)
        notices = {problem: _Notice[problem.name] for problem in Problem}
        self._store = SaveStore[T, _Notice](
            shell.host.storage, key, self._encode, self._decode, notices
        )
        self._autosaver = Autosaver(shell, self._save, self._open)
        self._open()

    def set(self, value: T) -> None:
        self.value = value
        self._autosaver.save()

    def _open(self) -> None:
        value, notice, backup = self._store.open()
        self.value = next(each for each in (value, backup, self._default) if each is not None)
        if notice in (_Notice.DAMAGED, _Notice.MISSING):
            self._store.restore(self.value)
        if notice is not None:
            self._shell.say(notice.value)

    def _save(self, *, replace: bool) -> _Notice | None:
        return self._store.save(self.value, replace=replace)

    def _encode(self, value: T) -> str:
        # Hashed as it will be read back, when 2.0 has become 2 and every key is a text.
        return self._format.seal(parse_json(canonical(value)))

    def _decode(self, text: str) -> T | _Notice:
        try:
            value = self._format.unseal(text)
        except RecordError as error:
            return _Notice.NEWER if error.flaw is Flaw.NEWER else _Notice.DAMAGED
        # JSON has one kind of number.
        expected = (int, float) if type(self._default) in (int, float) else type(self._default)
        return cast("T", value) if isinstance(value, expected) else _Notice.DAMAGED
