"""Cartas' stored keys, as a backup restores them (game/engine/host/stored_keys.py)."""

from game.cartas.saves.run_export import RUN_FORMAT, TICKET_FORMAT
from game.cartas.session.player_record_store import merged_text
from game.engine.host.stored_keys import StoredSave
from game.engine.text import msg

PARTS = (
    StoredSave(msg("jornada de Cartas"), r"cartas\.run", r"cartas\.((log|content)\..+|run-mods)"),
    # A backup has no zips, and the list is of no use without them.
    StoredSave(msg("lista de mods de Cartas"), r"cartas\.mods", is_transient=True),
    StoredSave(msg("jornada de Cartas no servidor"), r"cartas\.server\..+", is_secret=True),
    StoredSave(msg("histórico de Cartas"), r"cartas\.records", merge=merged_text),
    StoredSave(msg("opções de Cartas"), r"cartas\.options"),
)
EXPORTS = dict.fromkeys(
    (RUN_FORMAT.kind, TICKET_FORMAT.kind), msg("É uma jornada: use Importar, no título de Cartas.")
)
