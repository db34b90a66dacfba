"""The shapes that campaigns and runs both store: a battle, and the Monstruário."""

from functools import partial
from operator import attrgetter
from typing import Any

from game.core.dice import MAX_STATE
from game.core.shapes import (
    Shape,
    boolean,
    integer,
    key_of,
    mapping,
    named,
    optional,
    record,
    sequence,
)
from game.jokenghost.content.goods import ITEMS
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.discoveries import Notes
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS
from game.jokenghost.rules.state import MAX_FOES, Battle, Foe, Setup, Status
from game.jokenghost.rules.styles import History


def _within_its_hp(foe: Foe) -> bool:
    return foe.hp <= foe.max_hp


def _a_playable_battle(battle: Battle) -> bool:
    setup = battle.setup
    if battle.hp > battle.max_hp or battle.lessons_done > len(setup.lessons):
        return False
    if battle.target >= len(battle.foes) or not (setup.is_open or battle.wave < len(setup.waves)):
        return False
    if battle.status is Status.FIGHTING:
        return battle.target in battle.living
    return battle.status is Status.LOST or battle.is_last_wave or setup.is_open


_LETTERS = {ROCK: "R", PAPER: "P", SCISSORS: "S"}
_SIGN = named({letter: sign for sign, letter in _LETTERS.items()}, _LETTERS.__getitem__)
_MONSTER = named(MONSTERS, attrgetter("id"))
FLAG = boolean()
DICE = integer(0, MAX_STATE)
COUNT = integer(0, 999_999_999)
_POSITIVE = integer(1, 999_999)
_SMALL = integer(0, 99)
_PHASES = sequence(_SMALL, 0, 100)

_FOE = record(
    Foe,
    monster=_MONSTER,
    hp=COUNT,
    max_hp=_POSITIVE,
    damage=COUNT,
    summoned=FLAG,
    turns=COUNT,
    last_move=optional(_SIGN),
    move=_SIGN,
    second_move=optional(_SIGN),
    hint=optional(_SIGN),
).where(_within_its_hp)
_HISTORY = record(
    History, last_weapon=optional(_SIGN), last_winner=optional(_SIGN), uses=sequence(COUNT, 3, 3)
)
_NOTES = record(Notes, kills=COUNT, weak_phases=_PHASES, resist_phases=_PHASES)
NOTEBOOK = mapping(key_of(MONSTERS), _NOTES)


def battle_shape(*, is_open: bool, **more_attributes: Shape[Any]) -> Shape[Battle]:
    """An attribute that isn't stored takes its default."""
    attributes = record(
        Attributes,
        max_hp=_POSITIVE,
        estaca_damage=_POSITIVE,
        aspirador_damage=_POSITIVE,
        cruz_damage=_POSITIVE,
        wave_healing=COUNT,
        bag=COUNT,
        drop_percent=COUNT,
        coin_percent=_POSITIVE,
        monster_hp_percent=_POSITIVE,
        monster_damage_percent=_POSITIVE,
        **more_attributes,
    )
    setup = record(
        partial(Setup, is_open=is_open),
        waves=sequence(sequence(_MONSTER, 1, MAX_FOES), 1, 99),
        attributes=attributes,
        shop=sequence(named(ITEMS, attrgetter("id")), 0, len(ITEMS)),
        seed=DICE,
        coins=COUNT,
        lessons=sequence(_SIGN, 0, 9),
    )
    return record(
        Battle,
        setup=setup,
        dice=DICE,
        hp=COUNT,
        coins=COUNT,
        wave=COUNT,
        foes=sequence(_FOE, 1, MAX_FOES),
        target=_SMALL,
        bag=COUNT,
        drops=_SMALL,
        shielded=FLAG,
        charged=FLAG,
        revealed=FLAG,
        streak=COUNT,
        turns=COUNT,
        earned=COUNT,
        damage_taken=COUNT,
        lessons_done=_SMALL,
        history=_HISTORY,
    ).where(_a_playable_battle)
