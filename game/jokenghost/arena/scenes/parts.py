"""What several Arena screens draw: titles, a player's tag, and the look of each mode."""

from typing import NamedTuple

from pygame import Rect

from game.engine.raster.color import Color
from game.engine.text import msg
from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.dialogs.faces import avatar_mark
from game.jokenghost.art.palette import (
    ACCENT,
    AZURE,
    BLOOD,
    EMBER,
    MOSS,
    STONE,
    TEAL,
    TEXT,
    VIOLET,
    Ramp,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import Grid, cut_left
from game.jokenghost.scenes.pixel_skin.marks import Mark, Words, shortened, width_of
from game.jokenghost.scenes.pixel_skin.plates import Tone


class ModeLook(NamedTuple):
    """`face` is the portrait on its tile, and `stage` is where it is fought."""

    name: str
    blurb: str
    icon: str
    tone: Tone
    face: str
    stage: str


def tone_of(ramp: Ramp) -> Tone:
    return Tone(ramp[5], ramp[3], ramp[2], ramp[1])


MODE_LOOKS = {
    "ranqueada": ModeLook(
        msg("Ranqueada"), msg("Duelo que vale troféus"), "trophy", tone_of(EMBER), "helga", "arena"
    ),
    "casual": ModeLook(
        msg("Casual"), msg("Duelo com todas as cartas"), "swords", tone_of(TEAL), "cacador", "arena"
    ),
    "duplas": ModeLook(
        msg("2x2"), msg("Duas duplas, vida dividida"), "people", tone_of(AZURE), "luna", "patio"
    ),
    "chefe": ModeLook(
        msg("Chefe Cooperativo"),
        msg("Dois contra um chefe"),
        "skull",
        tone_of(VIOLET),
        "kastle",
        "portal",
    ),
    "torneio": ModeLook(
        msg("Torneio Relâmpago"), msg("Mata-mata de 4 a 8"), "flag", tone_of(MOSS), "ze", "torre"
    ),
    "rei": ModeLook(
        msg("Rei da Arena"), msg("Quem vence, fica"), "crown", tone_of(BLOOD), "sombra", "camara"
    ),
}


def look_of_mode(mode: str) -> ModeLook:
    """A newer server may list a mode that this client lacks."""
    return MODE_LOOKS.get(mode) or MODE_LOOKS["casual"]._replace(name=mode)


def bold_title(
    form: PixelForm, rect: Rect, title: str, color: Color = ACCENT, most: int = 4
) -> None:
    """As large as fits, on two lines in a narrow place."""
    size = max(1, min(most, rect.w // (width_of(title) + 2), (rect.h + 4) // 12))
    if size == 1 and rect.h >= 48:
        size = 2
    rect = rect.inflate(0, max(0, 12 * size - rect.h))
    form.text("heading", rect, title, color, "centre", size=size, edge="outline", role="title")


def face_of(client: Client, grid: Grid, rect: Rect, player: Json) -> Mark:
    return avatar_mark(grid, rect, player["card"], client.hides_drawing(player["player"]))


def tag(
    client: Client, grid: Grid, rect: Rect, player: Json, note: str = "", color: Color = TEXT
) -> list[Mark]:
    """An avatar, with the name and a note beside it."""
    room = rect.copy()
    marks = [face_of(client, grid, cut_left(room, min(room.h, 32)), player)]
    has_note = bool(note) and room.h >= 20
    top = room.centery - (12 if has_note else 6)
    marks.append(Words(room.x, top, shortened(player["name"], room.w), color, edge="shadow"))
    if has_note:
        marks.append(Words(room.x, top + 11, shortened(note, room.w), STONE[6]))
    return marks
