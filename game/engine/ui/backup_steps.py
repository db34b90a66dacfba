"""What the backup dialog says and does at each step, apart from how it is drawn."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import strftime

from game.engine.core.json_text import imported_text
from game.engine.core.records import Flaw, RecordError, parse_object
from game.engine.host.base import Host
from game.engine.host.storage import Cause, StorageError
from game.engine.storage.backup_file import (
    MAX_BYTES,
    MAX_KEYS,
    Texts,
    is_backup,
    read_backup,
    stored_texts,
    write_backup,
)
from game.engine.storage.backup_keys import export_advice, known_saves
from game.engine.storage.backup_restore import RestorePlan, RollbackError, apply_changes
from game.engine.storage.settings import settings_of
from game.engine.text import msg, tr, translated
from game.engine.ui.choices import Choice

TITLE = msg("Backup")
WARNING = msg("O navegador pode apagar seu progresso. Faça um backup.")

_ABOUT = msg("O backup é um só arquivo, com o progresso e as opções de todos os jogos.")
_SHARED = msg(
    "Neste site, o Safari e o iPhone apagam seu progresso quando o navegador fecha, e outros jogos "
    "podem ler ou apagar tudo. Salve um backup sempre que parar de jogar."
)
_NOT_DURABLE = msg(
    "O navegador pode apagar seu progresso se faltar espaço ou, no Safari, após 7 dias sem jogar. "
    "Salve um backup de vez em quando."
)
_UNSAVED = msg("O que ainda não foi salvo fica de fora.")
_UNSAVED_NAME = msg("o progresso que ainda não foi salvo")
_KEEP_IT = msg("Guarde-o só para você: ele pode dar acesso ao seu perfil online.")
_OTHER_GAMES = msg("O arquivo também tem dados de outro jogo: restaure-o na página desse jogo.")
_UNCHANGED = msg("Nada mudou aqui.")
_HALF_DONE = msg(
    "O armazenamento falhou no meio, e só parte do backup foi restaurada. Libere espaço e restaure "
    "o mesmo arquivo de novo."
)
_LIMITS = {"size": MAX_BYTES // 1_000_000, "items": MAX_KEYS}
_FLAWS = {
    Flaw.DAMAGED: msg("Este backup está danificado: o arquivo foi cortado ou alterado."),
    Flaw.TOO_BIG: msg(
        "Este arquivo passa de {size} MB ou de {items} itens, demais para um backup.", **_LIMITS
    ),
    Flaw.NEWER: msg(
        "Este backup é de uma versão mais nova do jogo. Atualize o jogo para restaurá-lo."
    ),
    Flaw.OTHER_KIND: msg("Este arquivo não é um backup da Clareira."),
}
_CAUSES = {
    Cause.FULL: msg("Não há espaço para restaurar este backup."),
    Cause.BLOCKED: msg("O armazenamento está bloqueado."),
    Cause.TOO_BIG: msg("Um arquivo na pasta de dados do jogo é grande demais para ser lido."),
}


class BackupSteps:
    """The dialog shows `title`, `text` and `choices`, the safest first.

    `restored` is called with a message once the storage has changed, and must restart the game.
    `has_unsaved` says that leaving would lose progress. `why_not` forbids restoring for now.
    """

    def __init__(
        self,
        host: Host,
        restored: Callable[[str], None],
        has_unsaved: bool = False,
        why_not: str | None = None,
    ) -> None:
        self._host = host
        self._restored = restored
        self._has_unsaved = has_unsaved
        self._why_not = why_not
        self._introduce()

    def receive(self, data: bytes) -> None:
        """Restores a file that the player brought, or asks first, or says why not."""
        if self._why_not:
            self._say(self._why_not)
            return
        try:
            imported = read_backup(data)
        except RecordError as error:
            self._say(f"{_refusal(self._host, data, error)} {tr(_UNCHANGED)}")
        else:
            self._restore(imported)

    def _introduce(self) -> None:
        storage = self._host.storage
        risk = (
            None if storage.is_durable else tr(_SHARED) if storage.is_shared else tr(_NOT_DURABLE)
        )
        self._say(risk, tr(_ABOUT) + f" {tr(_UNSAVED)}" * self._has_unsaved)

    def _say(self, *paragraphs: str | None) -> None:
        self.title, self.text = tr(TITLE), "\n".join(filter(None, paragraphs))
        self.choices = [
            Choice(tr("Salvar backup"), self._save, "primary", key="save"),
            Choice(
                tr("Restaurar backup"), self._ask_for_file, why_not=self._why_not, key="restore"
            ),
        ]

    def _save(self) -> None:
        name = strftime("clareira-backup-%Y-%m-%d.json")
        try:
            texts = stored_texts(self._host.storage)
        except StorageError as error:
            self._say(tr("Não foi possível fazer o backup. {cause}", cause=_CAUSES[error.cause]))
            return
        if not texts:
            self._say(
                tr("Ainda não há nada salvo aqui. Jogue um pouco, e volte para fazer o backup.")
            )
            return
        try:
            path = self._host.offer_file(name, write_backup(texts))
        except RecordError:
            self._say(
                tr(
                    "O que está salvo passa de {size} MB ou de {items} itens, demais para um "
                    "backup.",
                    **_LIMITS,
                )
            )
        except StorageError:
            self._say(tr("Não foi possível gravar o arquivo neste aparelho."))
        else:
            place = (
                tr("Baixando {name}.", name=name)
                if path is None
                else tr("O backup está em: {path}", path=path)
            )
            self._say(place, tr(_KEEP_IT), tr(_UNSAVED) * self._has_unsaved)

    def _ask_for_file(self) -> None:
        self._host.ask_for_file()
        self._say(tr("Escolha o arquivo do backup, ou solte-o na janela."))

    def _restore(
        self, imported: Texts, agreed: list[str] | None = None, keep: bool = False
    ) -> None:
        """`agreed` names what the player is willing to lose. `keep` replaces no save."""
        storage = self._host.storage
        try:
            # Planned again after the question, since another window may have saved meanwhile.
            plan = RestorePlan(
                stored_texts(storage), imported, known_saves(self._host), storage.is_shared
            )
            notes = plan.notes + [tr(_OTHER_GAMES)] * plan.has_other_games
            changes = plan.additions if keep else plan.additions | plan.replacements
            losses = ([] if keep else plan.replaced) + [tr(_UNSAVED_NAME)] * self._has_unsaved
            if not changes:
                self._say(tr("Este backup não traz nada de novo para salvar aqui."), *notes)
                return
            if not set(losses) <= set(agreed or ()):
                self._ask(imported, losses, bool(plan.additions) and not self._has_unsaved)
                return
            apply_changes(storage, changes)
            message = (
                tr("O que faltava foi restaurado.") if keep else tr("O backup foi restaurado.")
            )
        except StorageError as error:
            self._say(f"{tr(_CAUSES[error.cause])} {tr(_UNCHANGED)}")
            return
        except RollbackError:
            message = tr(_HALF_DONE)
        self._host.restored_backups += 1
        settings_of(self._host).reload()
        self._restored("\n".join((message, *notes)))

    def _ask(self, imported: Texts, losses: list[str], can_keep: bool) -> None:
        self.title = tr("Substituir?")
        self.text = tr(
            "O backup difere do que está aqui. Substituir apaga: {items}.",
            items=", ".join(map(translated, losses)),
        )
        keep = Choice(tr("Só o que falta"), partial(self._restore, imported, keep=True), key="keep")
        replace = partial(self._restore, imported, losses)
        self.choices = [
            Choice(tr("Cancelar"), self._introduce, key="cancel"),
            *[keep] * can_keep,
            Choice(tr("Substituir"), replace, "danger", key="replace"),
        ]


def _refusal(host: Host, data: bytes, error: RecordError) -> str:
    if error.flaw is Flaw.TOO_BIG or is_backup(data):
        return tr(_FLAWS[error.flaw])
    if not data.strip():
        return tr("Este arquivo está vazio.")
    with suppress(RecordError):
        if hint := export_advice(host).get(str(parse_object(imported_text(data)).get("kind"))):
            return tr("Este arquivo não é um backup. {hint}", hint=hint)
    return tr(_FLAWS[Flaw.OTHER_KIND])
