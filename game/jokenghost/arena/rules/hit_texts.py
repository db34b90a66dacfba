"""The texts that explain a hit, and how a fight ended."""

from game.engine.text import msg, tr
from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.events import Hit
from game.jokenghost.arena.rules.hunters import HUNTERS
from game.jokenghost.arena.rules.ruleset_types import Ruleset, multiplier, seconds

_NAMES = {
    "win": msg("Vitória"),
    "boss": msg("Golpe do chefe"),
    "doubled": msg("Morte súbita"),
    "weak": msg("Fraqueza"),
    "resists": msg("Resistência"),
    **{card.id: card.name for card in CARDS.values()},
    **{hunter.id: hunter.name for hunter in HUNTERS.values()},
}
_PLAIN = ("win", "boss")

_ENDINGS = {
    "knockout": msg("Nocaute"),
    "double_knockout": msg("Nocaute duplo: vale a vida de antes do golpe"),
    "rounds": msg("Fim das {rounds} rodadas: vale a maior fração de vida"),
    "tiebreak": msg("Rodada de desempate"),
    "lot": msg("Empate sem fim: decidido por sorteio"),
    "surrender": msg("Desistência"),
    "left": msg("Abandono"),
    "away": msg("A conexão caiu por mais de {wait}"),
    "idle": msg("{timeouts} rodadas sem escolher a arma"),
}


def ending_text(reason: str, ruleset: Ruleset) -> str:
    return tr(
        _ENDINGS[reason],
        rounds=ruleset.last_round,
        wait=seconds(ruleset.return_ms),
        timeouts=ruleset.most_timeouts,
    )


def cause_name(cause: str) -> str:
    return tr(_NAMES.get(cause, cause))


def explain(hit: Hit) -> str:
    """A hit's sum, read from left to right: `20 + 15 (Estaca de Prata) ×2 (Morte súbita)`."""
    if hit["stopped"]:
        return tr("{cause}: sem dano", cause=cause_name(hit["stopped"]))
    words: list[str] = []
    for part in hit["parts"]:
        if "add" in part:
            words.append(f"+ {part['add']}" if words else str(part["add"]))
        else:
            words.append(multiplier(part["percent"]))
        if part["cause"] not in _PLAIN:
            words.append(f"({cause_name(part['cause'])})")
    return " ".join(words)
