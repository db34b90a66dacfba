"""The three weapon buttons, each with what it would do to the target."""

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.choices import Action
from game.jokenghost import art
from game.jokenghost.art.catalog import ICON_SIZE, SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, STONE, TEXT
from game.jokenghost.content.weapons import MOVES, SIGN_NAMES, WEAPONS
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.tuning import Affinity
from game.jokenghost.rules.view import BattleView
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    Words,
    large_icon,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import Grid, cut_bottom

# The word for a screen reader, the words for a wide and a narrow button, and their colour.
_AFFINITIES = {
    Affinity.WEAK: (
        msg("{name}: vence {move}, dano {damage}, fraqueza do alvo"),
        msg("{damage} · fraqueza!"),
        msg("Dano {damage} ↑"),
        ACCENT,
    ),
    Affinity.RESISTS: (
        msg("{name}: vence {move}, dano {damage}, o alvo resiste"),
        msg("{damage} · resiste"),
        msg("Dano {damage} ↓"),
        STONE[6],
    ),
    Affinity.NEUTRAL: (
        msg("{name}: vence {move}, dano {damage}"),
        msg("Dano {damage}"),
        msg("Dano {damage}"),
        TEXT,
    ),
}


def add_weapon(
    form: PixelForm, rect: Rect, sign: Sign, view: BattleView, action: Action, why_not: str | None
) -> None:
    target = next(foe for foe in view.foes if foe.slot == view.target)
    weapon, (affinity, damage, is_certain) = WEAPONS[sign], target.previews[sign.value]
    spoken, wide, narrow, color = _AFFINITIES[affinity]
    room = rect.inflate(-6, -6)
    figure = str(damage) if is_certain else f"{damage}?"
    note = (
        tr(wide, damage=figure)
        if rect.w >= 70 and width_of(tr(wide, damage=figure)) <= room.w
        else tr(narrow, damage=figure)
    )
    face: list[Drawable] = [Words(room.x + 2, room.y, str(sign.value + 1), STONE[6])]
    face += paragraph(cut_bottom(room, 12, -2), note, color, "centre")
    face += weapon_face(form.grid, room, sign)
    if rect.w >= 70:
        face.append(Icon(room.right - ICON_SIZE - 1, room.y + 1, SIGN_NAMES[sign].lower()))
    name = tr(spoken, name=weapon.name, move=MOVES[sign.beats].name, damage=damage)
    is_taught = view.lesson is not None and sign.beats is view.lesson
    tone = plates.PRIMARY if is_taught else plates.SIGN_TONES[sign.value]
    form.button(
        weapon.id, rect, name, action, tone=tone, face=face, why_not=why_not, is_costly=True
    )


def weapon_face(grid: Grid, room: Rect, sign: Sign) -> list[Drawable]:
    """The weapon's name, cut from the bottom of `room`, under the largest picture that fits."""
    weapon = WEAPONS[sign]
    name = paragraph(cut_bottom(room, 12, -1), tr(weapon.name), TEXT, "centre", edge="shadow")
    if room.h * grid.dot >= SPRITE_SIZE:
        return [*name, picture(room, art.emblem(weapon.id, grid.scale_within(room.h)))]
    return [*name, large_icon(room, weapon.id, grid.dot)]
