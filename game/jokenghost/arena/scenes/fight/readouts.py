"""The plates, the clock, each side's past rounds, and the signs around the fighters."""

from functools import lru_cache

from game.jokenghost.arena.rules.cards import CARDS
from pygame import Rect

from game.jokenghost import art
from game.jokenghost.arena.client import Client, Json
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.scenes.fight.director import OUTCOME_TONES
from game.jokenghost.arena.scenes.fight.layout import FAR, NEAR
from game.jokenghost.arena.scenes.fight.stage import Figure, Stage
from game.jokenghost.arena.scenes.signs import face_of
from game.jokenghost.arena.windows.faces import card_tone
from game.jokenghost.art import arena
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, MUTED, STONE, TEXT
from game.jokenghost.scenes.battle.narration import short_name
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Form
from game.jokenghost.scenes.kit.grid import Grid, cells, cut_bottom, cut_left, cut_right, cut_top
from game.jokenghost.scenes.kit.marks import (
    Icon,
    Mark,
    Words,
    gauge,
    painted,
    paragraph,
    picture,
    plate,
    shortened,
    width_of,
)
from game.ui.compositor import Box, Sprite, box_of
from game.ui.tween import overshoot, progress

HURRY_SECONDS = 3
OUTCOME_SIGNS = {"win": "↑", "draw": "=", "loss": "↓"}


def add_plate(
    form: Form, client: Client, match: Match, stage: Stage, side: int
) -> dict[Figure, Box]:
    """Returns the places of its bars of life, which are drawn live."""
    grid, rect, figures = form.grid, stage.layout.plates[side], stage.side(side)
    is_mine = any(figure.seat == match.seat for figure in figures) and match.seat is not None
    room = form.panel(rect, plates.GILDED if is_mine else plates.PANEL, 3)
    cut, marks = (cut_left if side == NEAR else cut_right), []
    for figure in figures:
        place = cut(room, room.h if len(figures) == 1 or grid.is_roomy else 18, 1)
        if figure.seat is None:
            marks.append(picture(place, arena.avatar(figure.name, None, place.h * grid.dot)))
        else:
            marks.append(face_of(client, grid, place, match.players[figure.seat]))
    room.inflate_ip(-4, 0)
    names = [_name(match, figure) for figure in figures]
    # Against a boss each hunter has a life of their own.
    is_split = len(figures) > 1 and stage.fight["boss"] is not None
    groups = (
        zip(figures, names, cells(room, 2), strict=True)
        if is_split
        else [(figures[0], " e ".join(names), room)]
    )
    bars, told = {}, []
    for figure, name, place in groups:
        bars[figure] = box_of(
            cut_bottom(place, 14 if grid.is_roomy else 12, 0).move(0, -grid.is_roomy)
        )
        if figure.seat is not None and len(figures) == 1 and place.w > 120:
            trophies = str(match.players[figure.seat]["card"]["trophies"])
            tail = cut_right(place, 18 + width_of(trophies))
            marks += [Icon(tail.x, tail.centery - 8, "trophy")] * (place.h >= 16)
            marks.append(Words(tail.x + 18, tail.centery - 6, trophies, STONE[6]))
        color = ACCENT if is_mine else TEXT
        marks.append(
            Words(place.x, place.centery - 7, shortened(name, place.w), color, edge="shadow")
        )
        told.append(f"{name}: vida {figure.hp} de {figure.max_hp}")
    form.figure(f"side{side}", rect, ". ".join(told), marks)
    return bars


@lru_cache(maxsize=8)
def life(box: Box, hp: int, max_hp: int, trail: float, dot: int) -> list[Sprite]:
    rect = Rect(box)
    color = HEALTH if 2 * hp > max_hp else ACCENT if 4 * hp > max_hp else DANGER
    text = f"{hp}/{max_hp}" if rect.w > 50 else str(hp)
    marks = gauge(rect, hp / max_hp, color, trail)
    return painted(marks + paragraph(rect.move(0, -1), text, TEXT, "centre", edge="outline"), dot)


def add_clock(form: Form, rect: Rect, fight: Json, seconds: int | None) -> None:
    is_hot = fight["doubled"] or fight["tiebreak"]
    title, room = f"Rodada {max(1, fight['round'])}", rect.inflate(-6, -4)
    marks: list[Mark] = [plate(rect, plates.PERIL if is_hot else plates.PANEL)]
    shown = title if width_of(title) <= room.w else f"R{max(1, fight['round'])}"
    label = cut_left(room, room.w * 2 // 3) if form.grid.is_tall else cut_top(room, 11, -1)
    marks += paragraph(
        label, shown + " ×2" * (fight["doubled"] and label.w > 70), STONE[6], "centre"
    )
    color = DANGER if seconds is not None and seconds <= HURRY_SECONDS and not is_hot else ACCENT
    size = 2 if room.h >= 16 else 1
    figure = "VS" if seconds is None else str(seconds)
    marks += paragraph(room.move(0, -1), figure, color, "centre", size, "shadow")
    text = (
        title + ", dano em dobro" * fight["doubled"] + ("" if seconds is None else f": {seconds} s")
    )
    form.figure("clock", rect, text, marks)


@lru_cache(maxsize=2)
def fuse(box: Box, left: int, is_short: bool, dot: int) -> list[Sprite]:
    """The time to choose, burning down. `left` is in dots."""
    return painted(gauge(Rect(box), left / box[2], DANGER if is_short else ACCENT), dot)


def past_rounds(grid: Grid, rect: Rect, history: list[list[str]]) -> list[Mark]:
    """The last that fit, oldest first: each a weapon, and the card played with it."""
    room, marks = rect.inflate(-6, -4), []
    if not history:
        return paragraph(room, "Histórico", MUTED, "centre")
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
        if has_picture:
            image = arena.card(card, scale)
            marks.append(picture(Rect(place.x + 17, place.y, width - 18, place.h), image))
        marks.append(Words(place.x + 12, place.bottom - 11, OUTCOME_SIGNS[outcome], edge="outline"))
    return marks


def badges(stage: Stage, is_calm: bool) -> list[Sprite]:
    """Each fighter's card for this round, dealt from above."""
    sprites, grid = [], stage.layout.grid
    for figure in stage.figures.values():
        if figure.card or (figure.weapon and len(stage.figures) > 2):
            dealt = 1.0 if is_calm else overshoot(progress(stage.now - figure.card_at, 0, 0.3))
            box = box_of(stage.stand(figure).badge.move(0, round(24 * (dealt - 1))))
            sprites += _badge(grid, box, figure.card, figure.weapon)
    return sprites


@lru_cache(maxsize=8)
def _badge(grid: Grid, box: Box, card: str | None, weapon: str | None) -> list[Sprite]:
    rect = Rect(box)
    marks: list[Mark] = [plate(rect, card_tone(card) if card else plates.PANEL)]
    if card is None:
        assert weapon is not None
        return painted(
            [*marks, picture(rect, art.icon(weapon, grid.dot * (rect.w // 18)))], grid.dot
        )
    marks.append(picture(rect, arena.card(card, grid.scale_within(rect.w - 6, 32))))
    if rect.w > 30:
        caption = Rect(
            rect.centerx - 32, rect.bottom, 64, 23 if width_of(CARDS[card].name) > 64 else 12
        )
        marks += paragraph(
            caption.clamp(grid.area), CARDS[card].name, TEXT, "centre", edge="outline"
        )
    return painted(marks, grid.dot)


def add_notes(form: Form, match: Match, stage: Stage) -> None:
    """Under each fighter: whether they have chosen, or how long they have to come back."""
    grid, is_choosing = form.grid, stage.fight["phase"] in ("cards", "weapons")
    for figure in (*stage.side(FAR), *stage.side(NEAR)):
        if figure.seat is None:
            continue
        fighter, name = stage.fighter(figure.seat), match.name_of(figure.seat)
        is_pair = stage.layout.crowd[figure.side] > 1
        shown = "Você" if figure.seat == match.seat else name
        if figure.seat in match.away:
            wait = f"{int(match.left_until(match.away[figure.seat]))} s"
            text, told, tone = (
                f"Caiu: {wait}",
                f"{name} caiu, e tem {wait} para voltar",
                plates.PERIL,
            )
        elif fighter["out"]:
            text, told, tone = "Fora", f"{name} está fora", plates.OFF
        elif is_choosing and fighter["ready"]:
            text, told, tone = "Pronto!", f"{name} já escolheu", plates.GOOD
        elif is_pair or is_choosing:
            text, told, tone = (
                shown if is_pair else "Pensando…",
                f"{name} ainda não escolheu",
                plates.WELL,
            )
        else:
            continue
        x, feet, scale, _ = stage.stand(figure)
        text = shortened(text, 46 * scale // grid.dot - 6) if is_pair and text is shown else text
        rect = Rect(0, 0, width_of(text) + 6, 14)
        rect.center = x // grid.dot, min(feet // grid.dot + 4, stage.layout.floor - 8)
        marks = [plate(rect, tone), *paragraph(rect.move(0, -1), text, TEXT, "centre")]
        form.figure(f"note{figure.seat}", rect, told, marks)


def _name(match: Match, figure: Figure) -> str:
    return short_name(figure.name) if figure.seat is None else match.name_of(figure.seat)
