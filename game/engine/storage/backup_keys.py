"""What the backup knows of the stored keys: each game's own description, and the settings."""

from collections.abc import Sequence

from game.engine.host.base import Host
from game.engine.host.stored_keys import StoredSave
from game.engine.text import msg

_SETTINGS = StoredSave(msg("ajustes de som, movimento e idioma"), r"clareira\.settings")


def known_saves(host: Host) -> dict[str, Sequence[StoredSave]]:
    """The saves of the games in this build, by the first word of their keys."""
    games = {game: describe()[0] for game, describe in host.stored_keys.items()}
    return {"clareira": (_SETTINGS,), **games}


def export_advice(host: Host) -> dict[str, str]:
    """Where to import each kind of file that a game exports, for one mistaken for a backup."""
    described = (describe()[1] for describe in host.stored_keys.values())
    return {kind: hint for exports in described for kind, hint in exports.items()}
