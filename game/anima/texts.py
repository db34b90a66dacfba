"""Everything that the player reads."""

from game.anima.rules import EVOLUTION_COST, SHOT_COST, Refusal, State

TITLE = "ÂNIMA DO CRISTAL"
WAITING = "Aguardando o pacto"
COUPLED = "Cristal acoplado — escolha seu alvo"
PURIFIED = "Clareira purificada"
HINT = "Clique em um sigilo inimigo para lançar um raio de luz."

COUPLE = "ACOPLAR CRISTAL"
FIRE = f"RAIO DE LUZ ({SHOT_COST} essência)"
EVOLVE = f"EVOLUIR ({EVOLUTION_COST} essência)"
RESTART = "REINICIAR"
LEAVE = "« Jogos"

OPENING_TITLE = "A menina e a luz"
OPENING = (
    "Uma entidade de luz flutua sobre uma clareira. Uma menina oferece um cristal vivo. "
    "Clique em ACOPLAR para iniciar sua evolução."
)
VICTORY_TITLE = "A clareira foi purificada"
VICTORY = (
    "O cristal despertou novos poderes. Evolua mais e transforme a luz em uma guardiã das aldeias."
)

_REASONS = {
    Refusal.NOT_COUPLED: "Acople o cristal primeiro.",
    Refusal.ALREADY_COUPLED: "O cristal já está acoplado.",
    Refusal.NO_SUCH_SIGIL: "Esse sigilo já foi eliminado.",
    Refusal.NO_SIGILS_LEFT: "Não resta nenhum sigilo.",
    Refusal.NO_TARGET: "Escolha um sigilo como alvo.",
    Refusal.SHOT_TOO_DEAR: f"Essência insuficiente: custa {SHOT_COST}, você tem {{}}.",
    Refusal.EVOLUTION_TOO_DEAR: f"Essência insuficiente: custa {EVOLUTION_COST}, você tem {{}}.",
}


def phase(state: State) -> str:
    return PURIFIED if state.is_won else COUPLED if state.coupled else WAITING


def cards(state: State) -> tuple[str, str, str]:
    return f"Essência {state.essence}", f"Nível {state.level}", f"Poder {state.power}"


def sigil(index: int) -> str:
    return f"Sigilo {index + 1}"


def reason(refusal: Refusal, state: State) -> str:
    return _REASONS[refusal].format(state.essence)
