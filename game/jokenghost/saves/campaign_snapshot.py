"""A campaign as text.

Loading checks that the state is whole, and never replays the log. The stage in progress keeps
its ruleset, and the rest of the campaign moves to the newest.
"""

from functools import partial
from typing import Any

from game.engine.core.json_text import imported_text
from game.engine.core.records import MAX_SIZE
from game.engine.core.save_migrations import RecordFormat
from game.engine.core.schema import Schema
from game.engine.core.schema_builders import (
    integer,
    key_of,
    mapping,
    optional,
    record,
    sequence,
    string,
)
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules import command_log
from game.jokenghost.rules.campaign_state import MAX_STARS, Campaign, Visit
from game.jokenghost.rules.commands import Enter
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.record_reading import read_sealed
from game.jokenghost.saves.schemas import (
    COUNT,
    DICE,
    FLAG,
    battle_shape,
    notebook_shape,
    under_ruleset,
)

KIND = "clareira/jokenghost/campanha"


def _name_the_ruleset(body: Any) -> Any:
    """Migrates from version 1, which had only r1, no bookmark and no relic-only attributes."""
    bookmark = None
    if visit := body["visit"]:
        visit["ruleset"] = "r1"
        visit["battle"]["setup"]["attributes"].update(
            kill_healing=0,
            thorns=0,
            draw_damage=0,
            streak_damage=0,
            side_hit_percent=100,
            wave_shield=0,
            wave_reveal=0,
        )
        bookmark = {"stage": visit["stage"], "difficulty": visit["difficulty"]}
    return {**body, "ruleset": "r1", "bookmark": bookmark}


FORMAT = RecordFormat(KIND, (_name_the_ruleset,))


def _one_purse(campaign: Campaign) -> bool:
    return not campaign.visit or campaign.visit.battle.coins == campaign.coins


def _visit_shape(ruleset: Ruleset) -> Schema[Visit]:
    return record(
        partial(Visit, ruleset),
        stage=key_of(ruleset.stages),
        difficulty=key_of(ruleset.difficulties),
        battle=battle_shape(ruleset, is_open=False),
        log=string(2 * command_log.FULL_LENGTH).where(command_log.is_readable),
    )


def _campaign_shape(ruleset: Ruleset) -> Schema[Campaign]:
    stage, difficulty = key_of(ruleset.stages), key_of(ruleset.difficulties)
    return record(
        partial(Campaign, newest()),
        dice=DICE,
        skin=key_of(ruleset.skins),
        stars=mapping(difficulty, mapping(stage, integer(1, MAX_STARS))),
        levels=mapping(key_of(ruleset.upgrades), integer(0, 9)),
        notebook=notebook_shape(ruleset),
        coins=COUNT,
        seen=sequence(string(40), 0, 999),
        taught=FLAG,
        visit=optional(under_ruleset(_visit_shape, lambda visit: visit.ruleset.id)),
        bookmark=optional(record(Enter, stage=stage, difficulty=difficulty)),
    ).where(_one_purse)


_CAMPAIGN = under_ruleset(_campaign_shape, lambda campaign: campaign.ruleset.id)


def encode(campaign: Campaign) -> str:
    return FORMAT.seal(_CAMPAIGN.dump(campaign))


def decode(text: str) -> Campaign | Notice:
    """The campaign in the text, or why there is none."""
    return read_sealed(text, FORMAT, _CAMPAIGN)


def export_file(campaign: Campaign) -> bytes:
    return f"{encode(campaign)}\n".encode()


def import_file(data: bytes) -> Campaign | Notice:
    """Reads an exported file, even after an editor has saved it again. Stores nothing."""
    if len(data) > MAX_SIZE:
        return Notice.TOO_BIG
    text = imported_text(data)
    if text and not text.startswith("{") and KIND not in text:
        return Notice.NOT_A_SAVE
    return decode(text)
