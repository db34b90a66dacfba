"""The protocol's version, limits and errors. docs/api/arena.md describes them."""

import json
from enum import IntEnum
from typing import Any, TypeVar

from game.jokenghost.arena.rules.modes import MODES
from game.jokenghost.arena.rules.ruleset import Mode
from game.jokenghost.arena.rules.rulesets import RULESETS

T = TypeVar("T")
Message = dict[str, Any]

VERSION = 1
MAX_ID_LENGTH = 40
MAX_COMMAND_LENGTH = 200
MAX_NUMBER = 2**31 - 1
HELLO_SECONDS = 10
MESSAGES_A_SECOND = 20
MESSAGE_BURST = 40
MAX_UNREAD_BYTES = 256 * 1024
MAX_CONNECTIONS = 2_000
# A school, or a game night, is one address.
MAX_FROM_ONE_ADDRESS = 64

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Close(IntEnum):
    FULL = 1013
    OUTDATED = 4000
    REPLACED = 4001
    BARRED = 4002
    SIGNED_OUT = 4003
    LIMIT = 4008


_REASONS = {
    "malformed": "O servidor não entendeu a mensagem.",
    "unknown_request": "O servidor não conhece esse pedido.",
    "outdated": "Esta versão do jogo é antiga. Atualize para entrar na Arena.",
    "server_outdated": "O servidor é mais antigo que o jogo. Peça a quem o hospeda para atualizar.",
    "hello_first": "A conexão ainda não se apresentou.",
    "signed_in": "Esta conexão já tem um perfil.",
    "no_profile": "Crie um perfil primeiro.",
    "unavailable": "O servidor está sem o banco de dados. Tente de novo em instantes.",
    "failed": "O servidor falhou. Tente de novo.",
    "too_fast": "Calma! Espere um pouco.",
    "no_mode": "Esse modo não existe.",
    "in_match": "Você já está em uma partida.",
    "no_match": "Essa partida não existe ou já acabou.",
    "not_seated": "Você não está jogando essa partida.",
    "no_room": "Não há sala com esse código.",
    "room_full": "A sala está cheia.",
    "not_host": "Só quem comanda a sala pode fazer isso.",
    "not_member": "Esse caçador não está na sala.",
    "ranked_room": "A Ranqueada não tem sala privada.",
    "no_teams": "Esse modo não tem equipes.",
    "no_rematch": "A revanche não é mais possível.",
    "no_emote": "Você não tem essa expressão.",
    "no_replay": "Só dá para rever uma partida sua que já acabou.",
    "other_rules": "Essa partida usa regras mais novas que as deste servidor.",
}
RELOAD = "A Arena tem regras novas. Recarregue a página ou atualize o jogo."


class ArenaError(Exception):
    """A refusal, with a code for the client and a sentence for its player."""

    def __init__(self, code: str, text: str | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.text = text or _REASONS[code]

    def reply(self, request_id: str | None) -> Message:
        return {"type": "error", "id": request_id, "code": self.code, "message": self.text}


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise ArenaError("no_mode")
    return MODES[name]


def require_known_ruleset(ruleset: int) -> None:
    if ruleset not in RULESETS:
        raise ArenaError("other_rules")


def required(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    is_out_of_range = isinstance(value, int) and not 0 <= value <= MAX_NUMBER
    if type(value) is not kind or is_out_of_range:
        raise ArenaError("malformed", f'O campo "{name}" falta ou tem um valor inválido.')
    return value


def optional(message: Message, name: str, kind: type[T]) -> T | None:
    return None if message.get(name) is None else required(message, name, kind)
