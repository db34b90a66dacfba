"""Everything that the player reads."""

from game.anima.rules import EVOLUTION_COST, GENEROUS_GRANT, SHOT_COST, Refusal, State
from game.engine.text import msg, tr

TITLE = msg("ÂNIMA DO CRISTAL")
WAITING = msg("Aguardando o pacto")
COUPLED = msg("Cristal acoplado — escolha seu alvo")
PURIFIED = msg("Clareira purificada")
HINT = msg("Clique em um sigilo inimigo para lançar um raio de luz.")

COUPLE = msg("ACOPLAR CRISTAL")
FIRE = msg("RAIO DE LUZ ({cost} essência)", cost=SHOT_COST)
EVOLVE = msg("EVOLUIR ({cost} essência)", cost=EVOLUTION_COST)
RESTART = msg("REINICIAR")
GENEROUS_RUN = msg("JOGAR DE NOVO ({grant} essência)", grant=GENEROUS_GRANT)
LEAVE = msg("« Jogos")

OPENING_TITLE = msg("A menina e a luz")
OPENING = msg(
    "Uma entidade de luz flutua sobre uma clareira. Uma menina oferece um cristal vivo. "
    "Clique em ACOPLAR para iniciar sua evolução."
)
VICTORY_TITLE = msg("A clareira foi purificada")
VICTORY = msg(
    "O cristal despertou novos poderes. Evolua mais e transforme a luz em uma guardiã das aldeias."
)

_REASONS = {
    Refusal.NOT_COUPLED: msg("Acople o cristal primeiro."),
    Refusal.ALREADY_COUPLED: msg("O cristal já está acoplado."),
    Refusal.NO_SUCH_SIGIL: msg("Esse sigilo já foi eliminado."),
    Refusal.NO_SIGILS_LEFT: msg("Não resta nenhum sigilo."),
    Refusal.NO_TARGET: msg("Escolha um sigilo como alvo."),
}
_COSTS = {Refusal.CANNOT_AFFORD_SHOT: SHOT_COST, Refusal.CANNOT_AFFORD_EVOLUTION: EVOLUTION_COST}


def phase(state: State) -> str:
    return tr(PURIFIED if state.is_won else COUPLED if state.coupled else WAITING)


def cards(state: State) -> tuple[str, str, str]:
    """Each ends in its figure, which the card sets large."""
    return (
        tr("Essência {essence}", essence=state.essence),
        tr("Nível {level}", level=state.level),
        tr("Poder {power}", power=state.power),
    )


def sigil(index: int) -> str:
    return tr("Sigilo {number}", number=index + 1)


def reason(refusal: Refusal, state: State) -> str:
    if refusal in _REASONS:
        return tr(_REASONS[refusal])
    cost, essence = _COSTS[refusal], state.essence
    return tr(
        "Essência insuficiente: custa {cost}, você tem {essence}.", cost=cost, essence=essence
    )
