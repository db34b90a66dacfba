"""What can go wrong with a saved run. Each value is the message for the player."""

from enum import Enum


class Notice(Enum):
    DAMAGED = "A jornada salva está danificada. Nada foi apagado."
    MISSING = "A jornada salva sumiu, e a cópia de segurança não abre. Nada foi apagado."
    OTHER_KIND = "O arquivo não é uma jornada de Cartas. Nada foi apagado."
    NEWER = "A jornada salva é de uma versão mais nova do jogo. Atualize-o para continuar."
    TOO_BIG = "O arquivo passa de 1 MB, demais para uma jornada. Nada foi apagado."
    NO_CONTENT = "Falta o conteúdo com que a jornada salva foi jogada. Nada foi apagado."
    UNKNOWN_TO_SERVER = "O servidor não reconhece a jornada salva. Nada foi apagado."
    NEWER_THAN_SERVER = "A jornada salva é de uma versão mais nova do que este servidor."
    FULL = "Não há espaço para salvar neste aparelho."
    BLOCKED = "O armazenamento deste aparelho está bloqueado."
    CONFLICT = "A jornada salva mudou em outra aba ou janela."
