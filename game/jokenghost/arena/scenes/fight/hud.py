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
from game.jokenghost.arena.scenes.fight.field import FighterActor, FightField
from game.jokenghost.arena.scenes.fight.layout import NEAR
from game.jokenghost.arena.scenes.player_tags import avatar_of
from game.jokenghost.art.palette import ACCENT, BLOOD, DANGER, GOLD, MOSS, SPECTRAL, STONE, TEXT
from game.jokenghost.scenes.battle.narration import short_name
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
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
    form: PixelForm, client: Client, match: Match, field: FightField, side: int
) -> dict[FighterActor, Box]:
    """Returns the places of its bars of life, which are drawn in each frame."""
    grid, rect, actors = form.grid, field.layout.plates[side], field.side(side)
    is_mine = any(actor.seat == match.seat for actor in actors) and match.seat is not None
    room = form.panel(rect, plates.GILDED if is_mine else plates.PANEL, 3)
    cut = cut_left if side == NEAR else cut_right
    drawables: list[Drawable] = []
    for actor in actors:
        place = cut(room, room.h if len(actors) == 1 or grid.is_roomy else 18, 1)
        if actor.seat is None:
            face = art.portrait(actor.look, grid.scale_within(place.h))
            fits = face.height <= place.h * grid.dot
            drawables.append(picture(place, face if fits else art.icon("skull", grid.icon_scale)))
        else:
            drawables.append(avatar_of(client, grid, place, match.players[actor.seat]))
    room.inflate_ip(-4, 0)
    names = [_name(match, actor) for actor in actors]
    # Against a boss each hunter has a life of their own.
    is_split = len(actors) > 1 and field.fight["boss"] is not None
    groups = (
        zip(actors, names, cells(room, 2), strict=True)
        if is_split
        else [(actors[0], listed(names), room)]
    )
    bars, description = {}, []
    for actor, name, place in groups:
        bars[actor] = box_of(
            cut_bottom(place, 14 if grid.is_roomy else 12, 0).move(0, -grid.is_roomy)
        )
        has_room = len(actors) == 1 and place.w > 120 and place.h >= 16
        if actor.seat is not None and has_room and not match.is_training:
            trophies = str(match.players[actor.seat]["card"]["trophies"])
            tail = cut_right(place, 18 + width_of(trophies))
            drawables.append(Icon(tail.x, tail.centery - 8, "trophy"))
            drawables.append(Words(tail.x + 18, tail.centery - 6, trophies, STONE[6]))
        color = ACCENT if is_mine else TEXT
        drawables.append(one_line(place.x, place.centery - 7, place.w, name, color, edge="shadow"))
        description.append(
            tr("{name}: vida {hp} de {max_hp}", name=name, hp=actor.hp, max_hp=actor.max_hp)
        )
    form.figure(f"side{side}", rect, ". ".join(description), drawables)
    return bars


@picture_cache(8)
def life(box: Box, hp: int, max_hp: int, trail: float, dot: Dot) -> list[Sprite]:
    rect = Rect(box)
    # Dark enough for the figures over it.
    color = MOSS[3] if 2 * hp > max_hp else GOLD[3] if 4 * hp > max_hp else BLOOD[4]
    text = f"{hp}/{max_hp}" if rect.w > 50 else str(hp)
    drawables = gauge(rect, hp / max_hp, color, trail)
    return painted(
        drawables + paragraph(rect.move(0, -1), text, TEXT, "centre", edge="outline"), dot
    )


def time_to_choose(match: Match, field: FightField) -> tuple[float, float] | None:
    """The seconds left, and how many there were. Visão gives one fighter fewer than the rest."""
    clock: FightView | FighterView = field.fight
    if field.fight["phase"] not in ("cards", "weapons") or match.is_replay or not match.has_clock:
        return None
    if match.seat is not None and match.seat in field.actors:
        own = field.fighter(match.seat)
        clock = clock if own["ready"] else own
    length = clock["length"] / 1000
    return min(length, match.left_until(clock["deadline"])), length


def add_heading(form: PixelForm, rect: Rect, match: Match, words: str) -> None:
    is_live = match.seat is None and not match.is_training
    whole = " · ".join([tr("Reprise")] * match.is_replay + [tr("Ao vivo")] * is_live + [words])
    shown = whole if width_of(whole) <= rect.w - 8 else words
    rect = centred(width_of(shown) + 8, 14, rect)
    words_place = rect.inflate(-8, 0).move(0, -1)
    drawables = [plate(rect, plates.WELL), *line_in(words_place, shown, SPECTRAL, "centre")]
    form.figure("heading", rect, whole, drawables, "title")


def add_clock(form: PixelForm, rect: Rect, fight: FightView, seconds: int | None) -> None:
    is_hot = fight["doubled"] or fight["tiebreak"]
    title, room = tr("Rodada {round}", round=max(1, fight["round"])), rect.inflate(-6, -4)
    drawables: list[Drawable] = [plate(rect, plates.PERIL if is_hot else plates.PANEL)]
    shown = title if width_of(title) <= room.w else tr("R{round}", round=max(1, fight["round"]))
    label = cut_left(room, room.w * 2 // 3) if form.grid.is_tall else cut_top(room, 11, -1)
    drawables += paragraph(
        label, shown + " ×2" * (fight["doubled"] and label.w > 70), STONE[6], "centre"
    )
    color = DANGER if seconds is not None and seconds <= HURRY_SECONDS and not is_hot else ACCENT
    size = 2 if room.h >= 16 else 1
    shown_time = tr("VS") if seconds is None else str(seconds)
    drawables += paragraph(room.move(0, -1), shown_time, color, "centre", size, "shadow")
    text = (tr("{round}, dano em dobro", round=title) if fight["doubled"] else title) + (
        "" if seconds is None else f": {seconds} s"
    )
    form.figure("clock", rect, text, drawables)


@picture_cache(2)
def time_bar(box: Box, left: int, is_short: bool, dot: Dot) -> list[Sprite]:
    """The bar of the time left to choose. `left` is in dots."""
    return painted(gauge(Rect(box), left / box[2], DANGER if is_short else ACCENT), dot)


def _name(match: Match, actor: FighterActor) -> str:
    return short_name(actor.name) if actor.seat is None else match.name_of(actor.seat)
