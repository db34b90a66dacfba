"""What a player copies to bring a friend into their room or their queue."""

from game.engine.text import tr
from game.jokenghost.arena.rules.modes import MODES

# In a link, this prefix marks a queue's name in place of a room's code. No code is this long.
_QUEUE = "fila-"


def room_link(page: str, code: str) -> str:
    return f"{page}?jogo=jokenghost&sala={code}"


def queue_named(code: str) -> str | None:
    """The mode of the queue that a link invites to."""
    mode = code.lower().removeprefix(_QUEUE)
    return mode if code.lower().startswith(_QUEUE) and mode in MODES else None


def to_room(page: str | None, server: str, code: str) -> str:
    """The invitation to a room: a link, or plain words if no page can open the game."""
    if page:
        return room_link(page, code)
    return tr(
        "Jogue comigo na Arena de JokenGhost! Servidor: {server} · Sala privada: {code}",
        server=server,
        code=code,
    )


def to_queue(page: str | None, server: str, mode: str) -> str:
    if page:
        return room_link(page, _QUEUE + mode)
    return tr(
        "Jogue comigo na Arena de JokenGhost! Servidor: {server} · Fila: {mode}",
        server=server,
        mode=MODES[mode].name,
    )
