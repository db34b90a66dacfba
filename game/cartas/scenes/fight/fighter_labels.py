"""What is written around a fighter: its name, life, block, statuses and intent."""

from pygame import Rect, Surface

from game.cartas.api_types.combat import Actor, Status
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.fight.badges import ICON_SIDE, SHIELD_SIDE, outlined
from game.cartas.scenes.fight.layout import BAR_DEPTH, STATUS_HEIGHT, STATUS_WIDTH, Spot
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import WHITE, Color, rgb
from game.engine.raster.images import Size
from game.engine.ui.compositor import Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.text import Style, fitted_line, width_of, wrapped

_SMALL, _BLOCK = Style(14, WHITE, "Bold"), Style(15, WHITE, "Bold")
_RANK_COLORS = {"elite": rgb(0xFFB0A0), "boss": theme.GOLD}


def life(actor: Actor, bar: Rect, spot: Spot, gallery: Gallery, unit: float) -> list[Sprite]:
    sprites, figures = list[Sprite](), bar.copy()
    if actor["block"]:
        shield = gallery.icon("icons", "block", round(SHIELD_SIDE * unit))
        x = max(bar.left, spot.x - spot.width // 2 + 13 * unit)
        sprites.append(centred(shield, x, bar.centery))
        sprites.append(outlined(str(actor["block"]), _BLOCK, unit, x, bar.centery))
        figures.left, figures.w = x + 13 * unit, bar.right - x - 13 * unit
    words = f"{actor['hp']}/{actor['maxHp']}"
    words = words if width_of(words, _SMALL, unit) <= figures.w else str(actor["hp"])
    return [*sprites, outlined(words, _SMALL, unit, *figures.center)]


def name_plate(actor: Actor, bar: Rect, spot: Spot, unit: float, has_room: bool) -> list[Sprite]:
    """Over the bar. Short of room there is no plate, and the hero shows only a stance."""
    stances = [status["name"] for status in actor["statuses"] if status.get("group")]
    names = stances if actor["rank"] == "hero" and not has_room else [actor["name"], *stances]
    if not (words := " · ".join(names)):
        return []
    style = Style(14, _RANK_COLORS.get(actor["rank"], theme.BRIGHT), "Semibold")
    room = spot.width - round((14 if has_room else 4) * unit)
    rows = wrapped(words, style._replace(squeeze=0.8), unit, room)
    sprites, step = [], round(15 * unit)
    y = bar.top - round(11 * unit if has_room else 9 * unit) - step * (len(rows) - 1)
    styles = [fitted_line(row, style, unit, room) for row in rows]
    if has_room:
        width = max(width_of(row, each, unit) for row, each in zip(rows, styles, strict=True))
        size = width + round(14 * unit), step * len(rows) + round(3 * unit)
        sprites.append(
            centred(_plate(size, style.color, unit), spot.x, y + step * (len(rows) - 1) / 2)
        )
    for i, (row, each) in enumerate(zip(rows, styles, strict=True)):
        sprites.append(outlined(row, each, unit, spot.x, y + i * step))
    return sprites


def status_rows(spot: Spot, bar: Rect, unit: float) -> tuple[int, int]:
    """How many statuses fit in a row, and how many rows under the bar."""
    depth = (spot.y + spot.depth - bar.top) / unit + 6 - BAR_DEPTH
    return max(1, int(spot.width / (STATUS_WIDTH * unit))), round(depth / STATUS_HEIGHT)


def statuses(
    all_of: list[Status], bar: Rect, spot: Spot, gallery: Gallery, unit: float
) -> list[Sprite]:
    """In rows under the bar, and then over it. Counts come last, so that no icon hides one."""
    side, (each, rows_under) = round(ICON_SIDE * unit), status_rows(spot, bar, unit)
    icons, counts, top = [], [], bar.top - 6 * unit
    for index, status in enumerate(all_of):
        row, column = divmod(index, each)
        in_row = min(each, len(all_of) - row * each)
        step = min(side * 1.5, spot.width / in_row)
        x = spot.x + (column - (in_row - 1) / 2) * step
        y = top + (BAR_DEPTH + (row + 0.45) * STATUS_HEIGHT) * unit
        if row >= rows_under:
            y = top - (row - rows_under + 0.45) * STATUS_HEIGHT * unit
        icon = gallery.icon("statuses", status["artId"], side)
        icons.append(centred(_on_disc(icon) if step >= side * 1.05 else icon, x, y))
        if status.get("group") and status["stacks"] == 1:
            continue
        stacks = str(status["stacks"])
        if (most := status.get("fillsAt")) and step >= side * 1.25 and most < 10:
            stacks += f"/{most}"
        style = fitted_line(stacks, _SMALL, unit, step - 3 * unit)
        # The last count of a row has room beside its icon, and so hides less of it.
        half = width_of(stacks, style, unit) / 2
        room = spot.x + spot.width / 2 - x if column == in_row - 1 else step / 2
        aside = min(side / 5 + half, room - half - unit)
        counts.append(outlined(stacks, style, unit, x + aside, y + side / 4))
    return icons + counts


@picture_cache(16)
def _on_disc(icon: Surface) -> Surface:
    """An icon alone is lost against a floor of its own colour."""
    side = icon.width + icon.width // 16 * 2
    disc = rimmed(plate((side, side), (44, 52, 108), (14, 18, 52)), side / 2, 1, (*theme.INK, 255))
    disc.blit(*centred(icon, side / 2, side / 2))
    return disc


@picture_cache(6)
def _plate(size: Size, color: Color, unit: float) -> Surface:
    return rimmed(plate(size, (20, 26, 62), (8, 12, 36)), 8 * unit, unit, (*color, 110))
