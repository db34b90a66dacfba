"""What can go wrong with a saved run. Each value is the message for the player."""

from enum import Enum

from game.engine.text import msg


class Notice(Enum):
    DAMAGED = msg("A jornada salva está danificada. Nada foi apagado.")
    MISSING = msg("A jornada salva sumiu, e a cópia de segurança não abre. Nada foi apagado.")
    OTHER_KIND = msg("O arquivo não é uma jornada de Cartas. Nada foi apagado.")
    NEWER = msg("A jornada salva é de uma versão mais nova do jogo. Atualize-o para continuar.")
    TOO_BIG = msg("O arquivo passa de 1 MB, demais para uma jornada. Nada foi apagado.")
    NO_CONTENT = msg("Falta o conteúdo com que a jornada salva foi jogada. Nada foi apagado.")
    UNKNOWN_TO_SERVER = msg("O servidor não reconhece a jornada salva. Nada foi apagado.")
    NEWER_THAN_SERVER = msg("A jornada salva é de uma versão mais nova do que este servidor.")
    FULL = msg("Não há espaço para salvar neste aparelho.")
    BLOCKED = msg("O armazenamento deste aparelho está bloqueado.")
    CONFLICT = msg("A jornada salva mudou em outra aba ou janela.")
