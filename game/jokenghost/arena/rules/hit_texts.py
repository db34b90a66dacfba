"""The texts that explain a hit, and how a fight ended."""

from collections.abc import Mapping
from typing import Any

from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.ruleset import Ruleset, multiplier, seconds

_NAMES = {
    "win": "Vitória",
    "boss": "Golpe do chefe",
    "doubled": "Morte súbita",
    "weak": "Fraqueza",
    "resists": "Resistência",
    **{card.id: card.name for card in CARDS.values()},
    **{hunter.id: hunter.name for hunter in HUNTERS.values()},
}
_PLAIN = ("win", "boss")

_ENDINGS = {
    "knockout": "Nocaute",
    "double_knockout": "Nocaute duplo: vale a vida de antes do golpe",
    "rounds": "Fim das {rounds} rodadas: vale a maior fração de vida",
    "tiebreak": "Rodada de desempate",
    "lot": "Empate sem fim: decidido por sorteio",
    "surrender": "Desistência",
    "left": "Abandono",
    "away": "A conexão caiu por mais de {wait}",
    "idle": "{timeouts} rodadas sem escolher a arma",
}


def ending_text(reason: str, ruleset: Ruleset) -> str:
    return _ENDINGS[reason].format(
        rounds=ruleset.last_round, wait=seconds(ruleset.return_ms), timeouts=ruleset.most_timeouts
    )


def cause_name(cause: str) -> str:
    return _NAMES.get(cause, cause)


def explain(hit: Mapping[str, Any]) -> str:
    """A hit's sum, read from left to right: `20 + 15 (Estaca de Prata) ×2 (Morte súbita)`."""
    if hit["stopped"]:
        return f"{cause_name(hit['stopped'])}: sem dano"
    words: list[str] = []
    for part in hit["parts"]:
        if "add" in part:
            words.append(f"+ {part['add']}" if words else str(part["add"]))
        else:
            words.append(multiplier(part["percent"]))
        if part["cause"] not in _PLAIN:
            words.append(f"({cause_name(part['cause'])})")
    return " ".join(words)
