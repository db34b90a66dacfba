"""What opens by itself over the lobby or a room."""

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.recovery import hand_over_codes


def open_reminders(client: Client) -> None:
    """Unsaved work that a change of screen took away, and any code that the player should hold."""
    client.editors = client.unsaved
    for editor in client.editors:
        editor.reopen()
    hand_over_codes(client)
