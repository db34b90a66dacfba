"""The name, colours, portrait and stage of each mode, and the tile that shows them."""

from typing import NamedTuple

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.jokenghost import art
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
    Drawable,
    height_of,
    large_icon,
    paragraph,
    picture,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cut_bottom, cut_left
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
    face: list[Drawable] = []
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
