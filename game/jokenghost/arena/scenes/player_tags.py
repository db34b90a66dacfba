"""Draws a player: their avatar alone, or with their name and a note."""

from pygame import Rect

from game.engine.raster.color import Color
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.cards_and_avatars import avatar_drawable
from game.jokenghost.arena.rules.names import shown_name
from game.jokenghost.arena.rules.profile_types import PublicPlayer
from game.jokenghost.art.palette import (
    STONE,
    TEXT,
)
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    one_line,
)
from game.jokenghost.scenes.pixel_skin.grid import Grid, cut_left


def avatar_of(client: Client, grid: Grid, rect: Rect, player: PublicPlayer) -> Drawable:
    return avatar_drawable(grid, rect, player["card"], client.hides_drawing(player["player"]))


def player_tag(
    client: Client,
    grid: Grid,
    rect: Rect,
    player: PublicPlayer,
    note: str = "",
    color: Color = TEXT,
) -> list[Drawable]:
    """An avatar, with the name and a note beside it."""
    room = rect.copy()
    drawables = [avatar_of(client, grid, cut_left(room, min(room.h, 32)), player)]
    has_note = bool(note) and room.h >= 20
    top = room.centery - (12 if has_note else 6)
    drawables.append(
        one_line(room.x, top, room.w, shown_name(player["name"]), color, edge="shadow")
    )
    if has_note:
        drawables.append(one_line(room.x, top + 11, room.w, note, STONE[6]))
    return drawables
