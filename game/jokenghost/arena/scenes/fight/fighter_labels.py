"""The labels around each fighter: the card that they played, and a note at their feet."""

from pygame import Rect

from game.engine.host.picture_caches import picture_cache
from game.engine.text import tr
from game.engine.ui.compositor import Box, Sprite, box_of
from game.engine.ui.tween import overshoot, progress
from game.jokenghost import art
from game.jokenghost.arena.dialogs.cards_and_avatars import badge_drawable, card_tone
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.field import FighterActor, FightField
from game.jokenghost.art import arena_pictures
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
_NOTE_WIDTH_IN_PAIR = 46


def badges(match: Match, field: FightField, reduced_motion: bool) -> list[Sprite]:
    """The card that each fighter played. With more than two fighters, also the weapon."""
    sprites, grid = [], field.layout.grid
    for actor in field.actors.values():
        if actor.weapon and len(field.actors) > 2:
            sprites += _weapon(grid, box_of(field.stand(actor).badge), actor.weapon)
        elif actor.card:
            dealt = (
                1.0 if reduced_motion else overshoot(progress(field.now - actor.card_at, 0, 0.3))
            )
            place = field.stand(actor).badge.move(0, round(24 * (dealt - 1)))
            cards = match.ruleset.cards
            name, tone = tr(cards[actor.card].name), card_tone(actor.card, cards)
            sprites += _card(grid, box_of(place), actor.card, name, tone)
    return sprites


@picture_cache(4)
def _weapon(grid: Grid, box: Box, weapon: str) -> list[Sprite]:
    rect = Rect(box)
    image = art.icon(weapon, whole_scale(float(grid.dot) * (rect.w // 18)))
    return painted([plate(rect, plates.PANEL), picture(rect, image)], grid.dot)


@picture_cache(8)
def _card(grid: Grid, box: Box, card: str, name: str, tone: Tone) -> list[Sprite]:
    rect = Rect(box)
    drawables = [
        plate(rect, tone),
        badge_drawable(grid, rect.inflate(-6, -6), arena_pictures.card, card),
    ]
    if grid.is_roomy:
        caption = Rect(0, 0, _CAPTION_WIDTH, height_of(name, _CAPTION_WIDTH))
        caption.midtop = rect.midbottom
        drawables += paragraph(caption, name, TEXT, "centre", edge="outline")
    return painted(drawables, grid.dot)


def add_notes(form: PixelForm, match: Match, field: FightField) -> None:
    dot = form.grid.dot
    for seat, actor in field.actors.items():
        form.reserved.append(Rect(form.grid.box(field.stand(actor).badge)))
        if seat is not None and (note := _note(match, field, actor, seat)):
            (text, description, tone), (x, feet, scale, _) = note, field.stand(actor)
            rect = Rect(0, 0, width_of(text) + 6, 14)
            if field.layout.crowd[actor.side] > 1:
                rect.w = min(rect.w, _NOTE_WIDTH_IN_PAIR * scale // dot)
            rect.center = x // dot, min(feet // dot + 4, field.layout.floor - 8)
            drawables = [
                plate(rect, tone),
                *line_in(rect.inflate(-6, 0).move(0, -1), text, TEXT, "centre"),
            ]
            form.figure(f"note{seat}", rect, description, drawables)


def _note(
    match: Match, field: FightField, actor: FighterActor, seat: int
) -> tuple[str, str, Tone] | None:
    """What is written, what is read aloud, and its plate."""
    fighter, name, is_me = field.fighter(seat), match.name_of(seat), seat == match.seat
    is_choosing, is_pair = (
        field.fight["phase"] in ("cards", "weapons"),
        field.layout.crowd[actor.side] > 1,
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
