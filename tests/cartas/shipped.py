"""The game's own content, loaded once for all the tests of it."""

from contextlib import suppress

from game.cartas.engine.api import RULES, EngineError, Gateway, Library
from game.cartas.engine.cards.composer import compose, frozen_upgrade
from game.cartas.engine.journey.start import first_state
from game.cartas.engine.state import RunDraft
from game.cartas.mods.mod_set import ModSet, shipped_folder

MODS = ModSet.at(shipped_folder())
CONTENT = MODS.content()
GATEWAY = Gateway(LIBRARY := Library(CONTENT))
HEROES = CONTENT.heroes(CONTENT.world_id)


def fitted(card, items, content=CONTENT):
    """The composed card, or None if one of the items doesn't fit."""
    upgrades = [frozen_upgrade(content, i["upgradeId"], i) for i in map(content.items.get, items)]
    with suppress(EngineError):
        return compose(content, card, upgrades, len(upgrades))
    return None


def start(seed, library=LIBRARY, **setup):
    return RunDraft(library, first_state(library, library.latest.revision, seed, setup))


def do(draft, kind, **payload):
    """With no check, commit or hash. Returns the events."""
    draft.begin_command()
    RULES[kind].do(draft, payload)
    return draft.events
