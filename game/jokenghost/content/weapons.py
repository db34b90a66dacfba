"""The names of rock, paper and scissors, as weapons and as monsters' moves."""

from typing import NamedTuple

from game.engine.text import msg
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS


class NamedSign(NamedTuple):
    id: str
    name: str
    text: str


SIGN_NAMES = {ROCK: msg("Pedra"), PAPER: msg("Papel"), SCISSORS: msg("Tesoura")}

WEAPONS = {
    ROCK: NamedSign("estaca", msg("Estaca"), msg("Vence Maldição. Perde para Assombração.")),
    PAPER: NamedSign("aspirador", msg("Aspirador"), msg("Vence Possessão. Perde para Maldição.")),
    SCISSORS: NamedSign("cruz", msg("Cruz"), msg("Vence Assombração. Perde para Possessão.")),
}

MOVES = {
    ROCK: NamedSign("possessao", msg("Possessão"), msg("Vence a Cruz. Perde para o Aspirador.")),
    PAPER: NamedSign("assombracao", msg("Assombração"), msg("Vence a Estaca. Perde para a Cruz.")),
    SCISSORS: NamedSign(
        "maldicao", msg("Maldição"), msg("Vence o Aspirador. Perde para a Estaca.")
    ),
}
