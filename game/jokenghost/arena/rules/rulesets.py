"""The Arena's rulesets. Stored matches are replayed, so a released one is never edited.

To rebalance, add one that inherits from the newest and states only what differs:

    THIRD = SECOND._replace(id=3, cards=changed(SECOND.cards, balsamo={"healing": 20}))
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from game.engine.text import msg
from game.jokenghost.arena.rules.ruleset_types import Card, Format, Hunter, Mode, Ruleset
from game.jokenghost.rules.battle_state import Monster
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, PAPER, ROCK, SCISSORS
from game.jokenghost.rules.styles import CountersCommonest, CountersLast, Cycle

Row = TypeVar("Row", Card, Hunter, Mode, Monster)


def _by_id(*rows: Row) -> dict[str, Row]:
    return {row.id: row for row in rows}


def changed(table: Mapping[str, Row], **changes: Mapping[str, Any]) -> dict[str, Row]:
    """A copy of the table, with new figures for the rows that are named."""
    return {**table, **{key: table[key]._replace(**figures) for key, figures in changes.items()}}


# fmt: off
FIRST = Ruleset(
    id=1,
    cards=_by_id(
        Card("escudo", msg("Escudo"), "comum", 0,
             msg("Se perder, não leva dano."), blocks_losses=True),
        Card("balsamo", msg("Bálsamo"), "comum", 0,
             msg("Cura {healing} de vida."), healing=15),
        Card("golpe_duplo", msg("Golpe Duplo"), "comum", 0,
             msg("Se vencer, causa {times}."), win_percent=200),
        Card("trevo", msg("Trevo da Sorte"), "rara", 100,
             msg("Se vencer, {chance_percent}% de chance de +{bonus}."),
             bonus=20, chance_percent=50),
        Card("estaca_prata", msg("Estaca de Prata"), "rara", 150,
             msg("+{bonus} se vencer com a Estaca."), bonus=15, with_weapon=ESTACA),
        Card("empate_forte", msg("Empate Forte"), "rara", 200,
             msg("Se empatar, causa {draw_damage}."), draw_damage=15),
        Card("aspirador_turbo", msg("Aspirador Turbo"), "rara", 250,
             msg("+{bonus} se vencer com o Aspirador."), bonus=15, with_weapon=ASPIRADOR),
        Card("espinhos", msg("Espinhos"), "rara", 300,
             msg("Se perder, devolve {thorns}."), thorns=12),
        Card("cruz_flamejante", msg("Cruz Flamejante"), "rara", 350,
             msg("+{bonus} se vencer com a Cruz."), bonus=15, with_weapon=CRUZ),
        Card("provocacao", msg("Provocação"), "rara", 450,
             msg("O rival não pode repetir a arma."), taunts=True),
        Card("vampirismo", msg("Vampirismo"), "epica", 500,
             msg("Cura {share} do dano que causar."), drain_percent=50),
        Card("disfarce", msg("Disfarce"), "epica", 650,
             msg("Engana a Visão. +{bonus} se vencer."), bonus=10, disguises=True),
        Card("furia", msg("Fúria"), "epica", 750,
             msg("+{bonus} se vencer com menos de meia vida."), bonus=20, below_half=True),
        Card("visao", msg("Visão"), "epica", 900,
             msg("Vê a arma do rival, que só tem {seconds}."), sees=True, rival_ms=5_000),
        Card("escudo_sagrado", msg("Escudo Sagrado"), "lendaria", 1200,
             msg("Imune a todo dano. Cura {healing}."),
             healing=10, blocks_losses=True, is_immune=True),
        Card("juizo_final", msg("Juízo Final"), "lendaria", 1800,
             msg("Se vencer, {times}. Se perder, leva {loss_penalty} a mais."),
             win_percent=300, loss_penalty=10),
    ),
    hunters=_by_id(
        Hunter("cacador", msg("Caçador"), 0,
               msg("{hp} de vida e nenhum truque."), hp=100),
        Hunter("luna", msg("Dra. Luna"), 150,
               msg("+{bonus} ao vencer com o Aspirador."), hp=100, specialty=ASPIRADOR, bonus=5),
        Hunter("bento", msg("Padre Bento"), 400,
               msg("+{bonus} ao vencer com a Cruz."), hp=100, specialty=CRUZ, bonus=5),
        Hunter("helga", msg("Van Helga"), 650,
               msg("+{bonus} ao vencer com a Estaca."), hp=100, specialty=ESTACA, bonus=5),
        Hunter("ze", msg("Mestre Zé"), 1000,
               msg("Começa com {hp} de vida."), hp=120),
        Hunter("sombra", msg("Sombra"), 1600,
               msg("Ao perder, {dodge_percent}% de chance de desviar."), hp=100, dodge_percent=15),
    ),
    modes=_by_id(
        Mode("ranqueada", msg("Ranqueada"), Format.TEAMS, 2, 2),
        Mode("casual", msg("Casual"), Format.TEAMS, 2, 2),
        Mode("duplas", msg("2x2"), Format.TEAMS, 4, 4),
        Mode("chefe", msg("Chefe Cooperativo"), Format.BOSS, 2, 2),
        Mode("torneio", msg("Torneio Relâmpago"), Format.BRACKET, 4, 8, wait=45_000),
        Mode("rei", msg("Rei da Arena"), Format.THRONE, 2, 8),
    ),
    win_damage=20, offer_size=3, shared_hp_percent=75, most_timeouts=3,
    counts_from_round=4, doubled_from_round=12, last_round=20, last_tiebreak_round=30,
    intro_ms=3_000, later_intro_ms=6_000, choice_ms=10_000, reveal_ms=3_000, return_ms=60_000,
    # The Arena's own figures, so that rebalancing the campaign changes no match.
    bosses=_by_id(
        Monster("kastle", hp=480, damage=18,
                weak=(CRUZ, ESTACA, ASPIRADOR), resists=(ASPIRADOR, CRUZ, ESTACA),
                style=CountersLast(50), hint_percent=40, lie_percent=40),
        Monster("coveiro", hp=440, damage=16, weak=(CRUZ,), resists=(ESTACA,),
                style=CountersCommonest(55), hint_percent=30),
        # The second move is never played here, but drawing it moves the dice.
        Monster("relojoeiro", hp=400, damage=14, weak=(ESTACA,), resists=(ASPIRADOR,),
                style=Cycle((SCISSORS, ROCK, PAPER, PAPER), 10), hint_percent=35, moves_twice=True),
        Monster("morgana", hp=480, damage=15,
                weak=(ASPIRADOR, CRUZ, ESTACA), resists=(ESTACA, ASPIRADOR, CRUZ),
                style=CountersLast(60), hint_percent=40, lie_percent=50),
    ),
    damage_to_boss=25, boss_weak_percent=160, boss_resists_percent=50, boss_ecto=40,
    prizes={1: 80, 2: 30, 3: 15},
    throne_duels=12, throne_seats=24,
    throne_win_ecto=10, throne_streak_ecto=5, throne_most_ecto=40,
)
# fmt: on

SECOND = FIRST._replace(id=2, throne_leavers_lose=True)

RULESETS = {ruleset.id: ruleset for ruleset in (FIRST, SECOND)}

# The client never reads these fields, so a change to them needs no newer client.
_SERVER_ONLY = ("id", "throne_leavers_lose")


def newest() -> Ruleset:
    """The ruleset that new matches use."""
    return RULESETS[max(RULESETS)]


def client_needs(ruleset_id: int) -> int:
    """The oldest ruleset that a client must know to show this one correctly."""
    ruleset, before = RULESETS[ruleset_id], RULESETS.get(ruleset_id - 1)
    fields = (name for name in Ruleset._fields if name not in _SERVER_ONLY)
    if before and all(getattr(ruleset, name) == getattr(before, name) for name in fields):
        return client_needs(before.id)
    return ruleset_id
