"""The schemas that campaigns and runs both store: a ruleset's name, a battle, the Monstruário."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TypeVar

from game.engine.core.dice import MAX_STATE
from game.engine.core.records import Flaw, RecordError
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import (
    boolean,
    integer,
    key_of,
    mapping,
    named,
    optional,
    record,
    sequence,
    string,
)
from game.jokenghost.content.rulesets import RULESETS
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.battle_state import MAX_FOES, Battle, Foe, Setup, Status
from game.jokenghost.rules.bestiary import Notebook, Notes
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS
from game.jokenghost.rules.styles import History

T = TypeVar("T")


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
FLAG = boolean()
DICE = integer(0, MAX_STATE)
COUNT = integer(0, 999_999_999)
_POSITIVE = integer(1, 999_999)
_SMALL = integer(0, 99)
_PHASES = sequence(_SMALL, 0, 100)

_HISTORY = record(
    History, last_weapon=optional(_SIGN), last_winner=optional(_SIGN), uses=sequence(COUNT, 3, 3)
)
_NOTES = record(Notes, kills=COUNT, weak_phases=_PHASES, resist_phases=_PHASES)
_ATTRIBUTES = record(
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
    kill_healing=COUNT,
    thorns=COUNT,
    draw_damage=COUNT,
    streak_damage=COUNT,
    side_hit_percent=COUNT,
    wave_shield=COUNT,
    wave_reveal=COUNT,
)


def _load_ruleset(data: object) -> Ruleset:
    name = string(32).load(data)
    if name not in RULESETS:
        raise RecordError(Flaw.NEWER, f"ruleset {name!a} is unknown here")
    return RULESETS[name]


RULESET = Schema[Ruleset](attrgetter("id"), _load_ruleset)


def under_ruleset(
    shape_for: Callable[[Ruleset], Schema[T]], name_of: Callable[[T], str]
) -> Schema[T]:
    """A record with one more field, `ruleset`, which says in whose tables its ids are."""

    def dump(value: T) -> object:
        name = name_of(value)
        fields = shape_for(RULESETS[name]).dump(value)
        assert isinstance(fields, dict)
        return {"ruleset": name, **fields}

    def load(data: object) -> T:
        fields = dict(data) if isinstance(data, dict) else {}
        return shape_for(RULESET.load(fields.pop("ruleset", None))).load(fields)

    return Schema(dump, load)


def notebook_shape(ruleset: Ruleset) -> Schema[Notebook]:
    return mapping(key_of(ruleset.monsters), _NOTES)


def battle_shape(ruleset: Ruleset, *, is_open: bool) -> Schema[Battle]:
    monster = named(ruleset.monsters, attrgetter("id"))
    foe = record(
        Foe,
        monster=monster,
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
    setup = record(
        partial(Setup, ruleset.tuning, is_open=is_open),
        waves=sequence(sequence(monster, 1, MAX_FOES), 1, 99),
        attributes=_ATTRIBUTES,
        shop=sequence(named(ruleset.items, attrgetter("id")), 0, len(ruleset.items)),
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
        foes=sequence(foe, 1, MAX_FOES),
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
