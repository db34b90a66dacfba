"""A run in progress, and a mode's records, as text. As with a campaign, loading never replays."""

import re
from operator import attrgetter

from game.core.canonical import canonical, digest
from game.core.records import RecordFormat
from game.core.shapes import (
    integer,
    key_of,
    mapping,
    named,
    optional,
    record,
    sequence,
    string,
)
from game.jokenghost.content.modes import MODES
from game.jokenghost.content.relics import RELICS
from game.jokenghost.rules.records import Records, Result
from game.jokenghost.rules.relics import OFFER_SIZE
from game.jokenghost.rules.run_state import MAX_COMMANDS, Ending, Recording, Run, Score
from game.jokenghost.rules.state import Status
from game.jokenghost.saves.files import read_sealed
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.parts import COUNT, DICE, NOTEBOOK, battle_shape

RUN_KIND = "clareira/jokenghost/corrida-em-andamento"
RECORDS_KIND = "clareira/jokenghost/recordes"
RUN_FORMAT = RecordFormat(RUN_KIND)
RECORDS_FORMAT = RecordFormat(RECORDS_KIND)
LONGEST_WORD = 24


def _a_seed_of_letters_digits_and_hyphens(seed: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9-]+", seed) is not None


def _a_run_that_can_go_on(run: Run) -> bool:
    if len(run.log.split()) != run.commands:
        return False
    if run.ending:
        return not run.offer
    return run.battle.status is (Status.WON if run.offer else Status.FIGHTING)


MODE = named(MODES, attrgetter("id"))
SEED = string(64).where(_a_seed_of_letters_digits_and_hyphens)
_LOG = string(MAX_COMMANDS * (LONGEST_WORD + 1))
_ENDING = named(Ending.__members__, attrgetter("name"))
_RUN = record(
    Run,
    mode=MODE,
    seed=SEED,
    battle=battle_shape(
        is_open=True,
        kill_healing=COUNT,
        thorns=COUNT,
        draw_damage=COUNT,
        streak_damage=COUNT,
        side_hit_percent=COUNT,
        wave_shield=COUNT,
        wave_reveal=COUNT,
    ),
    wave_dice=DICE,
    relic_dice=DICE,
    notebook=NOTEBOOK,
    relics=mapping(key_of(RELICS), integer(1, MAX_COMMANDS)),
    offer=sequence(named(RELICS, attrgetter("id")), 0, OFFER_SIZE),
    ending=optional(_ENDING),
    commands=integer(0, MAX_COMMANDS),
    log=_LOG,
).where(_a_run_that_can_go_on)
_RESULT = optional(
    record(
        Result,
        recording=record(Recording, mode=MODE, seed=SEED, log=_LOG),
        ending=_ENDING,
        score=record(Score, waves=COUNT, hp=COUNT, earned=COUNT, turns=COUNT),
    )
)
_RECORDS = record(Records, best=_RESULT, last=_RESULT, seed_best=_RESULT)


def state_hash(run: Run) -> str:
    """Of the whole state, generators and log included. The same on every platform."""
    return digest(canonical(_RUN.dump(run)))


def encode_run(run: Run) -> str:
    return RUN_FORMAT.seal(_RUN.dump(run))


def decode_run(text: str) -> Run | Notice:
    return read_sealed(text, RUN_FORMAT, _RUN)


def encode_records(records: Records) -> str:
    return RECORDS_FORMAT.seal(_RECORDS.dump(records))


def decode_records(text: str) -> Records | Notice:
    return read_sealed(text, RECORDS_FORMAT, _RECORDS)
