"""The tutorial's lines, in the first battle."""

from typing import NamedTuple

from game.engine.text import msg
from game.jokenghost.content.dialogue import Line
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS


class Lesson(NamedTuple):
    """Said before the turn, after a win, and after a draw or a loss."""

    prompt: Line
    praise: Line
    retry: Line


# By the monster's move, which is `BattleView.lesson`.
LESSONS = {
    SCISSORS: Lesson(
        Line(
            "luna", msg("Ele vai de Maldição, que é tesoura. Pedra quebra tesoura: use a Estaca!")
        ),
        Line("luna", msg("Acertou! Doeu pouco porque o Fantasma resiste à Estaca.")),
        Line("luna", msg("Essa não! Contra Maldição, só a Estaca vence. Tente de novo.")),
    ),
    PAPER: Lesson(
        Line("bento", msg("Agora vem Assombração, que é papel. Tesoura corta papel: erga a Cruz!")),
        Line("bento", msg("Amém! Quem vence bate, quem perde apanha, e no empate nada acontece.")),
        Line("bento", msg("Perdoado, meu filho. Mas contra Assombração é a Cruz que vence.")),
    ),
    ROCK: Lesson(
        Line(
            "luna", msg("Lá vem Possessão, que é pedra. Papel embrulha pedra: ligue o Aspirador!")
        ),
        Line("luna", msg("Funcionou! Digo, claro. E a fraqueza dele rende mais dano e moedas.")),
        Line("luna", msg("O Aspirador, criatura! Só ele vence a Possessão.")),
    ),
}

AFTER_LESSONS = (
    Line(
        "luna",
        msg("Daqui em diante, eles escondem o golpe. Mas às vezes deixam escapar uma pista."),
    ),
    Line(
        "bento", msg("O que pesa é Possessão. O que se abre é Assombração. O que corta, Maldição.")
    ),
    Line(
        "luna", msg("Se apertar, abra a Loja: comprar não gasta o turno, mas a bolsa tem limite.")
    ),
)
