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
from game.jokenghost.arena.scenes.fight.shown_fight import Stage
from game.jokenghost.art import arena
from game.jokenghost.art.palette import MUTED
from game.jokenghost.scenes.battle.history import Turn, strip
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    Mark,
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
    form: PixelForm, match: Match, stage: Stage, side: int, is_playing: bool, see_all: Action
) -> None:
    """A boss has no strip, since the hunter's shows its moves."""
    if (seat := stage.seat_in_lane(side)) is None:
        return
    rect, history = stage.layout.strips[side], stage.fighter(seat)["history"]
    # The view has this round already, while its weapons are still hidden.
    is_hidden = is_playing and stage.figures[seat].weapon is None
    if is_hidden and stage.fight["phase"] in ("reveal", "over"):
        history = history[:-1]
    face = (_past_boss_rounds if stage.fight["boss"] else _past_rounds)(form.grid, rect, history)
    name = tr("Histórico de {name}", name=match.name_of(seat))
    form.button(f"rounds{side}", rect, name, see_all, tone=plates.PANEL, face=face)


def _past_rounds(grid: Grid, rect: Rect, history: list[PastRound]) -> list[Mark]:
    """The last that fit, oldest first: each a weapon, and the card played with it."""
    room = rect.inflate(-6, -4)
    marks: list[Mark] = []
    scale = grid.scale_within(18, 32)
    for card, weapon, outcome, *_ in reversed(history):
        has_picture = card is not None
        width = 18 + has_picture * min(18, grid.dots(32 * scale))
        if width > room.w:
            break
        place = cut_right(room, width, 1)
        marks += [
            plate(place.inflate(0, 2), OUTCOME_TONES[outcome]),
            Icon(place.x + 1, place.centery - 8, weapon),
        ]
        if card:
            image = arena.card(card, scale)
            marks.append(picture(Rect(place.x + 17, place.y, width - 18, place.h), image))
        marks.append(
            Words(place.x + 12, place.bottom - 11, _OUTCOME_SIGNS[outcome], edge="outline")
        )
    return marks + paragraph(room, tr("Histórico"), MUTED, "centre") * (
        room.w > width_of(tr("Histórico"))
    )


def _past_boss_rounds(grid: Grid, rect: Rect, history: list[PastRound]) -> list[Mark]:
    """Each of the boss's moves over the weapon that met it, as in the campaign."""
    if not history:
        return _past_rounds(grid, rect, history)
    turns = tuple(Turn(WEAPONS[move], WEAPONS[weapon]) for _, weapon, _, move in history)
    return [strip(rect.inflate(-6, 0), turns, grid.dot)]
