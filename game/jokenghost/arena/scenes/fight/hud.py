"""A fight's HUD: each side's name plate and HP bar, the heading and the clock."""

from pygame import Rect

from game.engine.host.picture_caches import picture_cache
from game.engine.text import tr
from game.engine.text.formats import listed
from game.engine.ui.compositor import Box, Sprite, box_of
from game.jokenghost import art
from game.jokenghost.arena.client import Client
from game.jokenghost.arena.match import Match
from game.jokenghost.arena.rules.view_types import (
    FighterView,
    FightView,
)
from game.jokenghost.arena.scenes.fight.layout import NEAR
from game.jokenghost.arena.scenes.fight.shown_fight import Figure, Stage
from game.jokenghost.arena.scenes.player_tags import face_of
from game.jokenghost.art.palette import ACCENT, BLOOD, DANGER, GOLD, MOSS, SPECTRAL, STONE, TEXT
from game.jokenghost.scenes.battle.narration import short_name
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Icon,
    Mark,
    Words,
    gauge,
    line_in,
    one_line,
    painted,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    Dot,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

HURRY_SECONDS = 3


def add_plate(
    form: PixelForm, client: Client, match: Match, stage: Stage, side: int
) -> dict[Figure, Box]:
    """Returns the places of its bars of life, which are drawn in each frame."""
    grid, rect, figures = form.grid, stage.layout.plates[side], stage.side(side)
    is_mine = any(figure.seat == match.seat for figure in figures) and match.seat is not None
    room = form.panel(rect, plates.GILDED if is_mine else plates.PANEL, 3)
    cut = cut_left if side == NEAR else cut_right
    marks: list[Mark] = []
    for figure in figures:
        place = cut(room, room.h if len(figures) == 1 or grid.is_roomy else 18, 1)
        if figure.seat is None:
            face = art.portrait(figure.look, grid.scale_within(place.h))
            fits = face.height <= place.h * grid.dot
            marks.append(picture(place, face if fits else art.icon("skull", grid.icon_scale)))
        else:
            marks.append(face_of(client, grid, place, match.players[figure.seat]))
    room.inflate_ip(-4, 0)
    names = [_name(match, figure) for figure in figures]
    # Against a boss each hunter has a life of their own.
    is_split = len(figures) > 1 and stage.fight["boss"] is not None
    groups = (
        zip(figures, names, cells(room, 2), strict=True)
        if is_split
        else [(figures[0], listed(names), room)]
    )
    bars, told = {}, []
    for figure, name, place in groups:
        bars[figure] = box_of(
            cut_bottom(place, 14 if grid.is_roomy else 12, 0).move(0, -grid.is_roomy)
        )
        has_room = len(figures) == 1 and place.w > 120 and place.h >= 16
        if figure.seat is not None and has_room and not match.is_training:
            trophies = str(match.players[figure.seat]["card"]["trophies"])
            tail = cut_right(place, 18 + width_of(trophies))
            marks.append(Icon(tail.x, tail.centery - 8, "trophy"))
            marks.append(Words(tail.x + 18, tail.centery - 6, trophies, STONE[6]))
        color = ACCENT if is_mine else TEXT
        marks.append(one_line(place.x, place.centery - 7, place.w, name, color, edge="shadow"))
        told.append(
            tr("{name}: vida {hp} de {max_hp}", name=name, hp=figure.hp, max_hp=figure.max_hp)
        )
    form.figure(f"side{side}", rect, ". ".join(told), marks)
    return bars


@picture_cache(8)
def life(box: Box, hp: int, max_hp: int, trail: float, dot: Dot) -> list[Sprite]:
    rect = Rect(box)
    # Dark enough for the figures over it.
    color = MOSS[3] if 2 * hp > max_hp else GOLD[3] if 4 * hp > max_hp else BLOOD[4]
    text = f"{hp}/{max_hp}" if rect.w > 50 else str(hp)
    marks = gauge(rect, hp / max_hp, color, trail)
    return painted(marks + paragraph(rect.move(0, -1), text, TEXT, "centre", edge="outline"), dot)


def time_to_choose(match: Match, stage: Stage) -> tuple[float, float] | None:
    """The seconds left, and how many there were. Visão gives one fighter fewer than the rest."""
    clock: FightView | FighterView = stage.fight
    if stage.fight["phase"] not in ("cards", "weapons") or match.is_replay or not match.has_clock:
        return None
    if match.seat is not None and match.seat in stage.figures:
        own = stage.fighter(match.seat)
        clock = clock if own["ready"] else own
    length = clock["length"] / 1000
    return min(length, match.left_until(clock["deadline"])), length


def add_stakes(form: PixelForm, rect: Rect, match: Match, words: str) -> None:
    is_live = match.seat is None and not match.is_training
    whole = " · ".join([tr("Reprise")] * match.is_replay + [tr("Ao vivo")] * is_live + [words])
    shown = whole if width_of(whole) <= rect.w - 8 else words
    rect = centred(width_of(shown) + 8, 14, rect)
    words_place = rect.inflate(-8, 0).move(0, -1)
    marks = [plate(rect, plates.WELL), *line_in(words_place, shown, SPECTRAL, "centre")]
    form.figure("heading", rect, whole, marks, "title")


def add_clock(form: PixelForm, rect: Rect, fight: FightView, seconds: int | None) -> None:
    is_hot = fight["doubled"] or fight["tiebreak"]
    title, room = tr("Rodada {round}", round=max(1, fight["round"])), rect.inflate(-6, -4)
    marks: list[Mark] = [plate(rect, plates.PERIL if is_hot else plates.PANEL)]
    shown = title if width_of(title) <= room.w else tr("R{round}", round=max(1, fight["round"]))
    label = cut_left(room, room.w * 2 // 3) if form.grid.is_tall else cut_top(room, 11, -1)
    marks += paragraph(
        label, shown + " ×2" * (fight["doubled"] and label.w > 70), STONE[6], "centre"
    )
    color = DANGER if seconds is not None and seconds <= HURRY_SECONDS and not is_hot else ACCENT
    size = 2 if room.h >= 16 else 1
    figure = tr("VS") if seconds is None else str(seconds)
    marks += paragraph(room.move(0, -1), figure, color, "centre", size, "shadow")
    text = (tr("{round}, dano em dobro", round=title) if fight["doubled"] else title) + (
        "" if seconds is None else f": {seconds} s"
    )
    form.figure("clock", rect, text, marks)


@picture_cache(2)
def time_bar(box: Box, left: int, is_short: bool, dot: Dot) -> list[Sprite]:
    """The bar of the time left to choose. `left` is in dots."""
    return painted(gauge(Rect(box), left / box[2], DANGER if is_short else ACCENT), dot)


def _name(match: Match, figure: Figure) -> str:
    return short_name(figure.name) if figure.seat is None else match.name_of(figure.seat)
