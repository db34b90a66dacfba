"""One fight on its own, from `--encounter`, `--deck` and `--hero`. Nothing of it is saved."""

import re
from collections.abc import Mapping
from typing import Any, cast

from game.cartas.api_types.run import Setup
from game.cartas.engine.api import Content, EngineError, Gateway, Library
from game.cartas.engine.content.actors import MAX_DECK

SEED = 1
"""Always the same, so that an edit is all that differs between two tries."""
_FIELDS = {"encounter": "encounterId", "deck": "deck", "hero": "heroId"}


def parse_deck(text: str) -> list[str]:
    """Ids between commas or spaces, each with any `+item` and then any `*copies`."""
    deck = []
    for entry in re.sub(r"\s*([*+])\s*", r"\1", text).replace(",", " ").split():
        if (found := re.fullmatch(r"([^*]+)(?:\*([1-9][0-9]{0,2}))?", entry)) is None:
            raise ValueError(f"{entry!r} must be a card's id, with any copies after it: strike*4")
        deck += [found[1]] * int(found[2] or 1)
    if not 0 < len(deck) <= MAX_DECK:
        raise ValueError(f"must have from 1 to {MAX_DECK} cards, not {len(deck)}")
    return deck


def setup_of(options: Mapping[str, Any]) -> Setup:
    """The run's setup, which is empty unless the command line asks for a single fight."""
    return cast(Setup, {key: options[name] for name, key in _FIELDS.items() if name in options})


def check_setup(content: Content, setup: Setup) -> None:
    """Raises ValueError."""
    try:
        Gateway(Library(content)).start(SEED, "trial", setup=setup)
    except EngineError as error:
        raise ValueError(error.detail) from error
