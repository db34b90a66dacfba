"""What the three signs are called, in the hunter's hands and in a monster's."""

from typing import NamedTuple

from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS


class Named(NamedTuple):
    id: str
    name: str
    text: str


SIGN_NAMES = {ROCK: "Pedra", PAPER: "Papel", SCISSORS: "Tesoura"}

WEAPONS = {
    ROCK: Named("estaca", "Estaca", "Vence Maldição. Perde para Assombração."),
    PAPER: Named("aspirador", "Aspirador", "Vence Possessão. Perde para Maldição."),
    SCISSORS: Named("cruz", "Cruz", "Vence Assombração. Perde para Possessão."),
}

MOVES = {
    ROCK: Named("possessao", "Possessão", "Vence a Cruz. Perde para o Aspirador."),
    PAPER: Named("assombracao", "Assombração", "Vence a Estaca. Perde para a Cruz."),
    SCISSORS: Named("maldicao", "Maldição", "Vence o Aspirador. Perde para a Estaca."),
}
