"""The sixteen cards. Each is a row of figures, and no rule branches on an id."""

from typing import NamedTuple

from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, Sign

WEAPONS = {"estaca": ESTACA, "aspirador": ASPIRADOR, "cruz": CRUZ}
WEAPON_IDS = {sign: name for name, sign in WEAPONS.items()}


class Rarity(NamedTuple):
    """`limit` is the most that a deck may hold."""

    id: str
    name: str
    limit: int


RARITIES = {
    rarity.id: rarity
    for rarity in (
        Rarity("comum", "Comum", 8),
        Rarity("rara", "Rara", 8),
        Rarity("epica", "Épica", 2),
        Rarity("lendaria", "Lendária", 1),
    )
}


class Card(NamedTuple):
    """`trophies` opens it. A win adds `bonus` when the three conditions after it hold."""

    id: str
    name: str
    rarity: str
    trophies: int
    text: str
    bonus: int = 0
    with_weapon: Sign | None = None
    chance_percent: int = 100
    below_half: bool = False
    win_percent: int = 100
    loss_penalty: int = 0
    draw_damage: int = 0
    thorns: int = 0
    healing: int = 0
    drain_percent: int = 0
    blocks_losses: bool = False
    is_immune: bool = False
    taunts: bool = False
    sees: bool = False
    disguises: bool = False


NO_CARD = Card("", "", "comum", 0, "")

# fmt: off
CARDS = {card.id: card for card in (
    Card("escudo", "Escudo", "comum", 0,
         "Se perder, não leva dano.", blocks_losses=True),
    Card("balsamo", "Bálsamo", "comum", 0,
         "Cura 15 de vida.", healing=15),
    Card("golpe_duplo", "Golpe Duplo", "comum", 0,
         "Se vencer, causa o dobro.", win_percent=200),
    Card("trevo", "Trevo da Sorte", "rara", 100,
         "Se vencer, 50% de chance de +20.", bonus=20, chance_percent=50),
    Card("estaca_prata", "Estaca de Prata", "rara", 150,
         "+15 se vencer com a Estaca.", bonus=15, with_weapon=ESTACA),
    Card("empate_forte", "Empate Forte", "rara", 200,
         "Se empatar, causa 15.", draw_damage=15),
    Card("aspirador_turbo", "Aspirador Turbo", "rara", 250,
         "+15 se vencer com o Aspirador.", bonus=15, with_weapon=ASPIRADOR),
    Card("espinhos", "Espinhos", "rara", 300,
         "Se perder, devolve 12.", thorns=12),
    Card("cruz_flamejante", "Cruz Flamejante", "rara", 350,
         "+15 se vencer com a Cruz.", bonus=15, with_weapon=CRUZ),
    Card("provocacao", "Provocação", "rara", 450,
         "O rival não pode repetir a arma.", taunts=True),
    Card("vampirismo", "Vampirismo", "epica", 500,
         "Cura metade do dano que causar.", drain_percent=50),
    Card("disfarce", "Disfarce", "epica", 650,
         "Engana a Visão. +10 se vencer.", bonus=10, disguises=True),
    Card("furia", "Fúria", "epica", 750,
         "+20 se vencer com menos de meia vida.", bonus=20, below_half=True),
    Card("visao", "Visão", "epica", 900,
         "Vê a arma do rival, que só tem 5 s.", sees=True),
    Card("escudo_sagrado", "Escudo Sagrado", "lendaria", 1200,
         "Imune a todo dano. Cura 10.", healing=10, blocks_losses=True, is_immune=True),
    Card("juizo_final", "Juízo Final", "lendaria", 1800,
         "Se vencer, ×3. Se perder, leva 10 a mais.", win_percent=300, loss_penalty=10),
)}
# fmt: on
