"""The labels around each fighter: the card that they played, and a note at their feet."""

from pygame import Rect

from game.engine.host.picture_caches import picture_cache
from game.engine.text import tr
from game.engine.ui.compositor import Box, Sprite, box_of
from game.engine.ui.tween import overshoot, progress
from game.jokenghost import art
from game.jokenghost.arena.dialogs.cards_and_avatars import badge_mark, card_tone
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.shown_fight import Figure, Stage
from game.jokenghost.art import arena
from game.jokenghost.art.palette import TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    height_of,
    line_in,
    painted,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import Grid, whole_scale
from game.jokenghost.scenes.pixel_skin.plates import Tone

_CAPTION_WIDTH = 64
# In pixels of the art: the widest that a note may be under one of a pair.
_ELBOW_ROOM = 46


def badges(match: Match, stage: Stage, reduced_motion: bool) -> list[Sprite]:
    """The card that each fighter played. With more than two fighters, also the weapon."""
    sprites, grid = [], stage.layout.grid
    for figure in stage.figures.values():
        if figure.weapon and len(stage.figures) > 2:
            sprites += _weapon(grid, box_of(stage.stand(figure).badge), figure.weapon)
        elif figure.card:
            dealt = (
                1.0 if reduced_motion else overshoot(progress(stage.now - figure.card_at, 0, 0.3))
            )
            place = stage.stand(figure).badge.move(0, round(24 * (dealt - 1)))
            cards = match.ruleset.cards
            name, tone = tr(cards[figure.card].name), card_tone(figure.card, cards)
            sprites += _card(grid, box_of(place), figure.card, name, tone)
    return sprites


@picture_cache(4)
def _weapon(grid: Grid, box: Box, weapon: str) -> list[Sprite]:
    rect = Rect(box)
    image = art.icon(weapon, whole_scale(float(grid.dot) * (rect.w // 18)))
    return painted([plate(rect, plates.PANEL), picture(rect, image)], grid.dot)


@picture_cache(8)
def _card(grid: Grid, box: Box, card: str, name: str, tone: Tone) -> list[Sprite]:
    rect = Rect(box)
    marks = [plate(rect, tone), badge_mark(grid, rect.inflate(-6, -6), arena.card, card)]
    if grid.is_roomy:
        caption = Rect(0, 0, _CAPTION_WIDTH, height_of(name, _CAPTION_WIDTH))
        caption.midtop = rect.midbottom
        marks += paragraph(caption, name, TEXT, "centre", edge="outline")
    return painted(marks, grid.dot)


def add_notes(form: PixelForm, match: Match, stage: Stage) -> None:
    dot = form.grid.dot
    for seat, figure in stage.figures.items():
        form.reserved.append(Rect(form.grid.box(stage.stand(figure).badge)))
        if seat is not None and (note := _note(match, stage, figure, seat)):
            (text, told, tone), (x, feet, scale, _) = note, stage.stand(figure)
            rect = Rect(0, 0, width_of(text) + 6, 14)
            if stage.layout.crowd[figure.side] > 1:
                rect.w = min(rect.w, _ELBOW_ROOM * scale // dot)
            rect.center = x // dot, min(feet // dot + 4, stage.layout.floor - 8)
            marks = [
                plate(rect, tone),
                *line_in(rect.inflate(-6, 0).move(0, -1), text, TEXT, "centre"),
            ]
            form.figure(f"note{seat}", rect, told, marks)


def _note(match: Match, stage: Stage, figure: Figure, seat: int) -> tuple[str, str, Tone] | None:
    """What is written, what is read aloud, and its plate."""
    fighter, name, is_me = stage.fighter(seat), match.name_of(seat), seat == match.seat
    is_choosing, is_pair = (
        stage.fight["phase"] in ("cards", "weapons"),
        stage.layout.crowd[figure.side] > 1,
    )
    if seat in match.away:
        wait = f"{int(match.left_until(match.away[seat]))} s"
        return (
            wait if is_pair else tr("Caiu: {wait}", wait=wait),
            tr("{name} caiu, e tem {wait} para voltar", name=name, wait=wait),
            plates.PERIL,
        )
    if fighter["out"]:
        return tr("Fora"), tr("{name} está fora", name=name), plates.OFF
    if is_choosing and fighter["ready"]:
        return tr("Pronto!"), tr("{name} já escolheu", name=name), plates.GOOD
    if is_pair:
        return tr("Você") if is_me else name, name, plates.WELL
    return (
        (tr("Pensando…"), tr("{name} está pensando", name=name), plates.WELL)
        if is_choosing and not is_me
        else None
    )
