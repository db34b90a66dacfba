"""Errors of saving and loading. Each value is the message for the player."""

from enum import Enum

from game.engine.core.records import Flaw, RecordError
from game.engine.host.storage import StorageError
from game.engine.storage.save_store import Problem
from game.engine.text import msg


class Notice(Enum):
    DAMAGED = msg(
        "Este save está danificado: o conteúdo foi cortado ou alterado. Nada foi apagado."
    )
    EMPTY = msg("Este save está danificado: o arquivo está vazio.")
    TOO_BIG = msg("Este arquivo tem mais de 1 MB, grande demais para um save. Nada foi apagado.")
    NEWER = msg("Este save é de uma versão mais nova do jogo. Atualize o jogo para abri-lo.")
    NOT_A_SAVE = msg("Este arquivo não é um save de JokenGhost. Nada foi apagado.")
    NOT_A_RUN = msg("Este arquivo não é uma corrida de JokenGhost.")
    BAD_RUN = msg("Esta corrida não pode ser refeita: foi alterada ou jogada com outras regras.")
    MISSING = msg("O save sumiu, mas a cópia de segurança continua aqui.")
    FULL = msg("Não há espaço para salvar. Você pode continuar jogando e exportar o progresso.")
    BLOCKED = msg(
        "O armazenamento está bloqueado. Você pode jogar sem salvar e exportar o progresso."
    )
    CONFLICT = msg("Este save mudou em outra aba ou janela. O progresso daqui não foi salvo.")


NOTICES = {problem: Notice[problem.name] for problem in Problem}
_FLAWS = {
    Flaw.DAMAGED: Notice.DAMAGED,
    Flaw.TOO_BIG: Notice.TOO_BIG,
    Flaw.NEWER: Notice.NEWER,
    Flaw.OTHER_KIND: Notice.NOT_A_SAVE,
}


def notice_for(error: RecordError | StorageError) -> Notice:
    return _FLAWS[error.flaw] if isinstance(error, RecordError) else Notice[error.cause.name]
