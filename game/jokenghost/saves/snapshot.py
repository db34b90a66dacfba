"""A campaign as text, in version 1 of the format.

Loading checks that the state is whole, never that today's figures could have produced it, and
never replays the log. So a change of balance leaves every save readable.
"""

from functools import partial
from operator import attrgetter

from game.core.dice import MAX_STATE
from game.core.records import MAX_SIZE, RecordError, seal, unseal
from game.core.shapes import (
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
from game.core.text import decode_text
from game.jokenghost.content.catalog import CATALOG
from game.jokenghost.content.goods import ITEMS
from game.jokenghost.content.monsters import MONSTERS
from game.jokenghost.rules import log
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.discoveries import Notes
from game.jokenghost.rules.progress import MAX_STARS, Campaign, Visit
from game.jokenghost.rules.signs import PAPER, ROCK, SCISSORS
from game.jokenghost.rules.state import MAX_FOES, Battle, Foe, Setup, Status
from game.jokenghost.rules.styles import History
from game.jokenghost.saves.notices import Notice, notice_for

KIND = "clareira/jokenghost/campanha"
VERSION = 1


def _within_its_hp(foe: Foe) -> bool:
    return foe.hp <= foe.max_hp


def _a_playable_battle(battle: Battle) -> bool:
    setup = battle.setup
    if battle.hp > battle.max_hp or battle.lessons_done > len(setup.lessons):
        return False
    if battle.wave >= len(setup.waves) or battle.target >= len(battle.foes):
        return False
    if battle.status is Status.FIGHTING:
        return battle.target in battle.living
    return battle.status is Status.LOST or battle.is_last_wave


def _one_purse(campaign: Campaign) -> bool:
    return not campaign.visit or campaign.visit.battle.coins == campaign.coins


_LETTERS = {ROCK: "R", PAPER: "P", SCISSORS: "S"}
_SIGN = named({letter: sign for sign, letter in _LETTERS.items()}, _LETTERS.__getitem__)
_MONSTER = named(MONSTERS, attrgetter("id"))
_STAGE = key_of(CATALOG.stages)
_DIFFICULTY = key_of(CATALOG.difficulties)
_FLAG = boolean()
_DICE = integer(0, MAX_STATE)
_COUNT = integer(0, 999_999_999)
_POSITIVE = integer(1, 999_999)
_SMALL = integer(0, 99)
_PHASES = sequence(_SMALL, 0, 100)

_ATTRIBUTES = record(
    Attributes,
    max_hp=_POSITIVE,
    estaca_damage=_POSITIVE,
    aspirador_damage=_POSITIVE,
    cruz_damage=_POSITIVE,
    wave_healing=_COUNT,
    bag=_COUNT,
    drop_percent=_COUNT,
    coin_percent=_POSITIVE,
    monster_hp_percent=_POSITIVE,
    monster_damage_percent=_POSITIVE,
)
_SETUP = record(
    Setup,
    waves=sequence(sequence(_MONSTER, 1, MAX_FOES), 1, 99),
    attributes=_ATTRIBUTES,
    shop=sequence(named(ITEMS, attrgetter("id")), 0, len(ITEMS)),
    seed=_DICE,
    coins=_COUNT,
    lessons=sequence(_SIGN, 0, 9),
)
_FOE = record(
    Foe,
    monster=_MONSTER,
    hp=_COUNT,
    max_hp=_POSITIVE,
    damage=_COUNT,
    summoned=_FLAG,
    turns=_COUNT,
    last_move=optional(_SIGN),
    move=_SIGN,
    second_move=optional(_SIGN),
    hint=optional(_SIGN),
).where(_within_its_hp)
_HISTORY = record(
    History, last_weapon=optional(_SIGN), last_winner=optional(_SIGN), uses=sequence(_COUNT, 3, 3)
)
_BATTLE = record(
    Battle,
    setup=_SETUP,
    dice=_DICE,
    hp=_COUNT,
    coins=_COUNT,
    wave=_SMALL,
    foes=sequence(_FOE, 1, MAX_FOES),
    target=_SMALL,
    bag=_COUNT,
    drops=_SMALL,
    shielded=_FLAG,
    charged=_FLAG,
    revealed=_FLAG,
    streak=_COUNT,
    turns=_COUNT,
    earned=_COUNT,
    damage_taken=_COUNT,
    lessons_done=_SMALL,
    history=_HISTORY,
).where(_a_playable_battle)
_VISIT = record(
    Visit,
    stage=_STAGE,
    difficulty=_DIFFICULTY,
    battle=_BATTLE,
    log=string(2 * log.FULL_LENGTH).where(log.is_readable),
)
_NOTES = record(Notes, kills=_COUNT, weak_phases=_PHASES, resist_phases=_PHASES)
_CAMPAIGN = record(
    partial(Campaign, CATALOG),
    dice=_DICE,
    skin=key_of(CATALOG.skins),
    stars=mapping(_DIFFICULTY, mapping(_STAGE, integer(1, MAX_STARS))),
    levels=mapping(key_of(CATALOG.upgrades), integer(0, 9)),
    notebook=mapping(key_of(MONSTERS), _NOTES),
    coins=_COUNT,
    seen=sequence(string(40), 0, 999),
    taught=_FLAG,
    visit=optional(_VISIT),
).where(_one_purse)


def encode(campaign: Campaign) -> str:
    return seal(KIND, VERSION, _CAMPAIGN.dump(campaign))


def decode(text: str) -> Campaign | Notice:
    """The campaign in the text, or why there is none."""
    if not text:
        return Notice.EMPTY
    try:
        _, body = unseal(text, KIND, VERSION)
        return _CAMPAIGN.load(body)
    except RecordError as error:
        return notice_for(error)


def export_file(campaign: Campaign) -> bytes:
    return f"{encode(campaign)}\n".encode()


def import_file(data: bytes) -> Campaign | Notice:
    """Reads an exported file, even after an editor has saved it again. Stores nothing."""
    if len(data) > MAX_SIZE:
        return Notice.TOO_BIG
    # A save that travelled as a chat message may come in a code fence.
    text = decode_text(data).strip().strip("`").removeprefix("json").strip()
    if text and not text.startswith("{") and KIND not in text:
        return Notice.NOT_A_SAVE
    return decode(text)
