"""The six hunters."""

from typing import NamedTuple

from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, Sign

SPECIALTY_BONUS = 5


class Hunter(NamedTuple):
    """`trophies` opens the hunter."""

    id: str
    name: str
    trophies: int
    text: str
    hp: int = 100
    specialty: Sign | None = None
    dodge_percent: int = 0


FIRST_HUNTER = Hunter("cacador", "Caçador", 0, "100 de vida e nenhum truque.")
HUNTERS = {
    hunter.id: hunter
    for hunter in (
        FIRST_HUNTER,
        Hunter("luna", "Dra. Luna", 150, "+5 ao vencer com o Aspirador.", specialty=ASPIRADOR),
        Hunter("bento", "Padre Bento", 400, "+5 ao vencer com a Cruz.", specialty=CRUZ),
        Hunter("helga", "Van Helga", 650, "+5 ao vencer com a Estaca.", specialty=ESTACA),
        Hunter("ze", "Mestre Zé", 1000, "Começa com 120 de vida.", hp=120),
        Hunter("sombra", "Sombra", 1600, "Ao perder, 15% de chance de desviar.", dodge_percent=15),
    )
}
