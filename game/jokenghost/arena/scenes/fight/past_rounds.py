"""The strip under each plate, which shows that side's last rounds."""

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.view_types import (
    PastRound,
)
from game.jokenghost.arena.scenes.fight.animator import OUTCOME_TONES
from game.jokenghost.arena.scenes.fight.field import FightField
from game.jokenghost.art import arena_pictures
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.battle.history import Turn, strip
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    Words,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    Grid,
    cut_right,
)

_OUTCOME_SIGNS = {"win": "↑", "draw": "=", "loss": "↓"}


def add_strip(
    form: PixelForm, match: Match, field: FightField, side: int, is_playing: bool, see_all: Action
) -> None:
    """A boss has no strip, since the hunter's shows its moves."""
    if (seat := field.seat_in_lane(side)) is None:
        return
    rect, history = field.layout.strips[side], field.fighter(seat)["history"]
    # The view has this round already, while its weapons are still hidden.
    is_hidden = is_playing and field.actors[seat].weapon is None
    if is_hidden and field.fight["phase"] in ("reveal", "over"):
        history = history[:-1]
    face = (_past_boss_rounds if field.fight["boss"] else _past_rounds)(form.grid, rect, history)
    name = tr("Histórico de {name}", name=match.name_of(seat))
    form.button(f"rounds{side}", rect, name, see_all, tone=plates.PANEL, face=face)


def _past_rounds(grid: Grid, rect: Rect, history: list[PastRound]) -> list[Drawable]:
    """The last that fit, oldest first: each a weapon, and the card played with it."""
    room = rect.inflate(-6, -4)
    drawables: list[Drawable] = []
    scale = grid.scale_within(18, 32)
    for card, weapon, outcome, *_ in reversed(history):
        has_picture = card is not None
        width = 18 + has_picture * min(18, grid.dots(32 * scale))
        if width > room.w:
            break
        place = cut_right(room, width, 1)
        drawables += [
            plate(place.inflate(0, 2), OUTCOME_TONES[outcome]),
            Icon(place.x + 1, place.centery - 8, weapon),
        ]
        if card:
            image = arena_pictures.card(card, scale)
            drawables.append(picture(Rect(place.x + 17, place.y, width - 18, place.h), image))
        drawables.append(
            Words(place.x + 12, place.bottom - 11, _OUTCOME_SIGNS[outcome], edge="outline")
        )
    return drawables + paragraph(room, tr("Histórico"), MUTED, "centre") * (
        room.w > width_of(tr("Histórico"))
    )


def _past_boss_rounds(grid: Grid, rect: Rect, history: list[PastRound]) -> list[Drawable]:
    """Each of the boss's moves over the weapon that met it, as in the campaign."""
    if not history:
        return _past_rounds(grid, rect, history)
    turns = tuple(Turn(WEAPONS[move], WEAPONS[weapon]) for _, weapon, _, move in history)
    return [strip(rect.inflate(-6, 0), turns, grid.dot)]
