"""What several Arena screens draw: titles, a player's tag, and the look of each mode."""

from typing import NamedTuple

from pygame import Rect

from game.engine.raster.color import Color
from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.engine.ui.dialog import Question
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.dialogs.cards_and_avatars import avatar_mark
from game.jokenghost.arena.rules.names import shown_name
from game.jokenghost.arena.rules.profile_types import PublicPlayer
from game.jokenghost.art.palette import (
    ACCENT,
    AZURE,
    BLOOD,
    EMBER,
    MOSS,
    SPECTRAL,
    STONE,
    TEAL,
    TEXT,
    VIOLET,
    Ramp,
)
from game.jokenghost.scenes.pixel_skin.drawables import (
    Mark,
    height_of,
    large_icon,
    one_line,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import Grid, cut_bottom, cut_left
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


def add_mode_tile(
    form: PixelForm,
    key: str,
    rect: Rect,
    look: ModeLook,
    note: str,
    is_note_lit: bool,
    action: Action,
    why_not: str | None = None,
) -> None:
    grid, room, name, blurb = form.grid, rect.inflate(-10, -8), tr(look.name), tr(look.blurb)
    face: list[Mark] = []
    is_lying = rect.w >= 140 and rect.h >= 56
    if is_lying:
        place = cut_left(room, min(64, room.h), 2)
        face.append(picture(place, art.portrait(look.face, grid.scale_within(place.w))))
    line = cut_bottom(room, min(height_of(note, room.w), max(12, room.h // 2)), 0)
    face += paragraph(line, note, SPECTRAL if is_note_lit else STONE[6], "centre")
    if is_lying:
        face += paragraph(
            cut_bottom(room, min(height_of(blurb, room.w), max(12, room.h - 12)), 0),
            blurb,
            TEXT,
            "centre",
        )
    title = cut_bottom(room, min(height_of(name, room.w), max(12, room.h)), 0)
    face += paragraph(title, name, ACCENT, "centre", edge="shadow")
    if not is_lying and room.h * grid.dot >= 64 + 2 * grid.dot:
        face.append(picture(room, art.portrait(look.face, grid.scale_within(room.h))))
    elif room.h >= 14:
        face.append(large_icon(room, look.icon, form.grid.dot))
    spoken = f"{name}: {blurb}. {note}"
    form.button(key, rect, spoken, action, tone=look.tone, face=face, why_not=why_not)


def copy_text(client: Client, text: str, copied: str) -> None:
    """Says `copied`, or shows the text where the clipboard refuses it."""
    if client.shell.host.copy(text):
        client.shell.say(copied)
    else:
        client.shell.open(
            Question(tr("Não deu"), tr("Não deu para copiar. Anote:\n{text}", text=text))
        )


def bold_title(
    form: PixelForm, rect: Rect, title: str, color: Color = ACCENT, most: int = 4
) -> None:
    """As large as fits, on two lines in a narrow place."""
    size = max(1, min(most, rect.w // (width_of(title) + 2), (rect.h + 4) // 12))
    if size == 1 and rect.h >= 48:
        size = 2
    rect = rect.inflate(0, max(0, 12 * size - rect.h))
    form.text("heading", rect, title, color, "centre", size=size, edge="outline", role="title")


def face_of(client: Client, grid: Grid, rect: Rect, player: PublicPlayer) -> Mark:
    return avatar_mark(grid, rect, player["card"], client.hides_drawing(player["player"]))


def tag(
    client: Client,
    grid: Grid,
    rect: Rect,
    player: PublicPlayer,
    note: str = "",
    color: Color = TEXT,
) -> list[Mark]:
    """An avatar, with the name and a note beside it."""
    room = rect.copy()
    marks = [face_of(client, grid, cut_left(room, min(room.h, 32)), player)]
    has_note = bool(note) and room.h >= 20
    top = room.centery - (12 if has_note else 6)
    marks.append(one_line(room.x, top, room.w, shown_name(player["name"]), color, edge="shadow"))
    if has_note:
        marks.append(one_line(room.x, top + 11, room.w, note, STONE[6]))
    return marks
