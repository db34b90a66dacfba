"""The first duel: a round for each lesson, and then a free fight against a beginner."""

from typing import NamedTuple

from game.engine.core.dice import Dice
from game.engine.text import msg
from game.jokenghost.arena.rules.bots.simple import Beginner
from game.jokenghost.arena.rules.bots.situation import Situation, number_of
from game.jokenghost.arena.rules.state import Entrant

# The lessons need these figures and these offers. A test plays them through.
RULESET = 2
SEED = "aula-11"
STUDENT = Entrant(
    "cacador", ("golpe_duplo", "escudo", "visao", "provocacao", "balsamo", "furia", "trevo")
)
TEACHER = Entrant("ze", ("juizo_final", "espinhos", "empate_forte"))


class Lesson(NamedTuple):
    """The card and weapon that the student is told to play, and what the teacher plays."""

    card: str | None
    card_text: str
    weapon: str
    weapon_text: str
    teacher_card: str | None
    teacher_weapon: str


LESSONS = (
    Lesson(
        None,
        msg("Cada rodada tem dois passos: carta e arma. Desta vez, passe sem carta."),
        "estaca",
        msg("Eu vou de Cruz. Escolha a arma que vence a Cruz."),
        None,
        "cruz",
    ),
    Lesson(
        "golpe_duplo",
        msg("Cartas são poderes, e cada uma vale uma vez. Jogue o Golpe Duplo."),
        "aspirador",
        msg("Agora eu vou de Estaca. Vença, e o seu dano dobra."),
        None,
        "estaca",
    ),
    Lesson(
        "escudo",
        msg("Vou jogar o Juízo Final, que triplica o meu dano. Proteja-se com o Escudo."),
        "estaca",
        msg("Vou de Aspirador. Perca de propósito, com a Estaca, e veja o Escudo agir."),
        "juizo_final",
        "aspirador",
    ),
    Lesson(
        "visao",
        msg("Um rival de verdade não conta a arma dele. Descubra-a com a Visão."),
        "estaca",
        msg("A Visão mostra a minha arma assim que eu escolho. Vença-a!"),
        None,
        "cruz",
    ),
    Lesson(
        "provocacao",
        msg("A Provocação me proíbe de repetir a última arma. Jogue-a."),
        "aspirador",
        msg("Não posso usar a Cruz. Qual arma sua não tem como perder?"),
        None,
        "estaca",
    ),
)
FREE_PLAY = msg("Agora é com você! Eu adoro repetir a minha primeira arma: veja no Histórico.")


def lesson_of(round_number: int) -> Lesson | None:
    return LESSONS[round_number - 1] if 1 <= round_number <= len(LESSONS) else None


class Teacher(Beginner):
    def card(self, now: Situation, dice: Dice) -> str | None:
        lesson = lesson_of(now.fight["round"])
        return lesson.teacher_card if lesson else super().card(now, dice)

    def weapon(self, now: Situation, dice: Dice) -> int:
        lesson = lesson_of(now.fight["round"])
        return number_of(lesson.teacher_weapon) if lesson else super().weapon(now, dice)
