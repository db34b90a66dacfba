"""A campaign as text, in version 1 of the format.

Loading checks that the state is whole, never that today's figures could have produced it, and
never replays the log. So a change of balance leaves every save readable.
"""

from functools import partial

from game.core.records import MAX_SIZE, RecordFormat
from game.core.shapes import (
    integer,
    key_of,
    mapping,
    optional,
    record,
    sequence,
    string,
)
from game.jokenghost.content.catalog import CATALOG
from game.jokenghost.rules import log
from game.jokenghost.rules.progress import MAX_STARS, Campaign, Visit
from game.jokenghost.saves.files import file_text, read_sealed
from game.jokenghost.saves.notices import Notice
from game.jokenghost.saves.parts import COUNT, DICE, FLAG, NOTEBOOK, battle_shape

KIND = "clareira/jokenghost/campanha"
FORMAT = RecordFormat(KIND)


def _one_purse(campaign: Campaign) -> bool:
    return not campaign.visit or campaign.visit.battle.coins == campaign.coins


_STAGE = key_of(CATALOG.stages)
_DIFFICULTY = key_of(CATALOG.difficulties)
_VISIT = record(
    Visit,
    stage=_STAGE,
    difficulty=_DIFFICULTY,
    battle=battle_shape(is_open=False),
    log=string(2 * log.FULL_LENGTH).where(log.is_readable),
)
_CAMPAIGN = record(
    partial(Campaign, CATALOG),
    dice=DICE,
    skin=key_of(CATALOG.skins),
    stars=mapping(_DIFFICULTY, mapping(_STAGE, integer(1, MAX_STARS))),
    levels=mapping(key_of(CATALOG.upgrades), integer(0, 9)),
    notebook=NOTEBOOK,
    coins=COUNT,
    seen=sequence(string(40), 0, 999),
    taught=FLAG,
    visit=optional(_VISIT),
).where(_one_purse)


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
    text = file_text(data)
    if text and not text.startswith("{") and KIND not in text:
        return Notice.NOT_A_SAVE
    return decode(text)
