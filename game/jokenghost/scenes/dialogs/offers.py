"""Cards of things for sale, as the shop and the Oficina lay them out."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.text import tr
from game.engine.ui.choices import Action
from game.jokenghost import art
from game.jokenghost.art.catalog import EMBLEMS, ICON_SIZE, SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, STONE, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Fill,
    Icon,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    Grid,
    cells,
    centred,
    cut_left,
    cut_right,
    cut_top,
)


class Offer(NamedTuple):
    """`price` is None when there is no more to buy. `levels` is (owned, total)."""

    icon: str
    name: str
    text: str
    price: int | None
    action: Action
    why_not: str | None
    levels: tuple[int, int] | None = None


def add_offers(form: PixelForm, area: Rect, offers: Sequence[Offer]) -> list[Rect]:
    """Returns the cells that are left over."""
    columns = 1 if form.grid.is_tall else 2
    places = cells(area, columns, -(-len(offers) // columns), gap=2)
    for offer, rect in zip(offers, places, strict=False):
        facts = [f"{offer.name}: {offer.text}"]
        if offer.levels:
            facts.append(
                tr("Nível {level} de {most}.", level=offer.levels[0], most=offer.levels[1])
            )
        if offer.price:
            facts.append(tr("{price} moedas.", price=offer.price))
        form.button(
            offer.name,
            rect,
            " ".join(facts),
            offer.action,
            tone=plates.OFFER,
            face=_face(form.grid, rect, offer),
            why_not=offer.why_not,
            is_costly=True,
        )
    form.first = next((offer.name for offer in offers if not offer.why_not), "close")
    return places[len(offers) :]


def badge(grid: Grid, rect: Rect, icon: str) -> Drawable:
    """The largest picture of the thing that fits."""
    side = min(rect.size)
    if icon in EMBLEMS and side * grid.dot >= SPRITE_SIZE:
        return picture(rect, art.emblem(icon, grid.scale_within(side)))
    size = max(1, side // ICON_SIZE)
    return Icon(*centred(ICON_SIZE * size, ICON_SIZE * size, rect).topleft, icon, size)


def _face(grid: Grid, rect: Rect, offer: Offer) -> list[Drawable]:
    room, is_off = rect.inflate(-10, -2), offer.why_not is not None
    is_large = rect.h >= 44 and rect.w >= (215 if offer.levels else 180)
    drawables = [badge(grid, cut_left(room, 34 if is_large else ICON_SIZE), offer.icon)]
    room = centred(room.w, 39, room)
    top = cut_top(room, 12 if room.h < 39 else 16, -1)
    price = tr("Máx.") if offer.price is None else str(offer.price)
    drawables += paragraph(
        cut_right(top, width_of(price), 2), price, MUTED if is_off else ACCENT, "right"
    )
    if offer.price is not None:
        coin = cut_right(top, 10, 2)
        drawables.append(picture(coin, art.icon("coin", grid.scale_within(11, ICON_SIZE))))
    if offer.levels:
        owned, count = offer.levels
        pips = cut_right(top, 6 * count + 1, 1)
        for level in range(count):
            x, y = pips.x + 6 * level, pips.centery - 3
            drawables.append(Fill((x, y, 5, 7), ACCENT if level < owned else NIGHT[5]))
            drawables += [Fill((x + 1, y + 1, 3, 5), NIGHT[0])] * (level >= owned)
    drawables += paragraph(top, offer.name, STONE[6] if is_off else TEXT, edge="shadow")
    return drawables + paragraph(room, offer.text, MUTED if is_off else NIGHT[6])
