"""The dialogs that open by themselves over the lobby or a room."""

from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.drawing_choice import DrawingChoice
from game.jokenghost.arena.dialogs.recovery import show_unconfirmed_codes


def open_reminders(client: Client) -> None:
    """Unsaved work, a choice between two drawings, and any code that the player should hold."""
    reopen_editors(client)
    if client.local_profile.has_other_drawing_than(client.profile):
        client.shell.open(DrawingChoice(client))
    show_unconfirmed_codes(client)


def reopen_editors(client: Client) -> None:
    """Reopens the editors that a change of screen closed with unsaved work."""
    client.editors = client.unsaved
    for editor in client.editors:
        editor.reopen()
