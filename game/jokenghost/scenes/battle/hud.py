"""A battle's HUD: HP bars, coins, hints and the log. As sprites, they change with no rebuild."""

from pygame import Rect

from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color
from game.engine.text import tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.art.palette import ACCENT, DANGER, HEALTH, INK, MUTED, TEXT
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules.signs import SIGNS, Outcome
from game.jokenghost.scenes.battle.actors import Bubble
from game.jokenghost.scenes.battle.field import Field
from game.jokenghost.scenes.battle.history import STRIP_HEIGHT, Turn, strip
from game.jokenghost.scenes.battle.layout import BUBBLE_HEIGHT, Layout
from game.jokenghost.scenes.battle.narration import Entry, short_name
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    LINE,
    Drawable,
    Fill,
    Icon,
    Words,
    gauge,
    line_in,
    lines_of,
    one_line,
    painted,
    paragraph,
    picture,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.grid import cut_left

_BUBBLE_WIDTH = 31
_PORTRAIT = 64
# The outcome is the hunter's.
_PLAYED = {
    Outcome.WIN: (plates.GOOD, "↓"),
    Outcome.DRAW: (plates.OFF, "="),
    Outcome.LOSS: (plates.PERIL, "↑"),
}


def hud_sprites(field: Field, idle: float) -> list[Sprite]:
    layout, hunter, now = field.layout, field.hunter, field.now
    charms = ("amuleto",) * field.is_shielded + ("polvora",) * field.is_charged
    sprites = [
        *_triangle(layout),
        *_hunter(layout, hunter.hp, hunter.max_hp, hunter.trail(now), charms),
        *_purse(layout, field.coins, field.gain, field.streak),
    ]
    for slot, foe in field.foes.items():
        is_target = slot == field.target and foe.hp > 0
        health = foe.hp, foe.max_hp, foe.trail(now)
        sprites += _foe(layout, foe.offset, foe.name, health, field.history.of(slot), is_target)
        bob = int(idle * 2.5) % 2 if is_target and len(field.foes) > 1 else None
        sprites += _overhead(layout, foe.offset, foe.name, foe.bubbles, bob)
    return sprites


@picture_cache(2)
def log(layout: Layout, entries: tuple[Entry, ...], face: str) -> list[Sprite]:
    """`face` is the portrait beside the words, where there is room for one."""
    grid, rect = layout.grid, layout.log
    drawables: list[Drawable] = [plate(rect, plates.PANEL)]
    if grid.is_roomy:
        place = Rect(rect.x + 4, rect.y, _PORTRAIT, rect.h)
        drawables.append(picture(place, art.portrait(face, grid.scale_within(_PORTRAIT))))
    return painted(drawables + latest(log_room(layout), entries), grid.dot)


def log_room(layout: Layout) -> Rect:
    room = layout.log.inflate(-12, -7)
    if layout.grid.is_roomy:
        cut_left(room, _PORTRAIT)
    return room


def latest(room: Rect, entries: tuple[Entry, ...]) -> list[Drawable]:
    """As many of the last entries as fit whole. The very last is always shown."""
    rows: list[tuple[str, Color]] = []
    for entry in reversed(entries):
        lines = lines_of(entry.text, room.w)
        if (len(rows) + len(lines)) * LINE > room.h:
            if not rows:
                return paragraph(room, entry.text, entry.color)
            break
        rows[:0] = [(line, entry.color) for line in lines]
    return [Words(room.x, room.y + i * LINE, *row) for i, row in enumerate(rows)]


def triangle_text() -> str:
    pairs = ((WEAPONS[sign].name, MOVES[sign.beats].name) for sign in SIGNS)
    return " ".join(
        tr("{weapon} vence {move}.", weapon=weapon, move=move) for weapon, move in pairs
    )


@picture_cache(1)
def _triangle(layout: Layout) -> list[Sprite]:
    rect = layout.triangle
    drawables: list[Drawable] = [plate(rect, plates.PANEL)]
    for row, sign in enumerate(SIGNS):
        weapon, move = WEAPONS[sign], MOVES[sign.beats]
        line = Rect(rect.x + 20, rect.y + 4 + 17 * row, rect.w - 40, 16)
        sentence = tr("{weapon} vence {move}", weapon=weapon.name, move=move.name)
        text = sentence if width_of(sentence) <= line.w else tr("vence")
        drawables += [Icon(line.x - 16, line.y, weapon.id), Icon(line.right, line.y, move.id)]
        drawables += paragraph(line, text, align="centre")
    return painted(drawables, layout.grid.dot)


@picture_cache(2)
def _hunter(
    layout: Layout, hp: int, max_hp: int, trail: float, charms: tuple[str, ...]
) -> list[Sprite]:
    rect = layout.hunter_plate
    x, y = rect.x + 4, rect.y + 4
    drawables: list[Drawable] = [plate(rect, plates.PANEL), Icon(x, y, "heart")]
    drawables.append(Words(x + 19, y - 2, f"{hp}/{max_hp}"))
    drawables += gauge(
        Rect(x + 18, y + 10, rect.w - 27, 6), hp / max_hp, _life_color(hp, max_hp), trail
    )
    drawables += [Icon(rect.right - 19 - 15 * i, y + 18, name) for i, name in enumerate(charms)]
    return painted(drawables, layout.grid.dot)


@picture_cache(2)
def _purse(layout: Layout, coins: int, gain: int, streak: int) -> list[Sprite]:
    rect = layout.hunter_plate
    drawables: list[Drawable] = [Icon(rect.x + 4, rect.y + 22, "coin")]
    drawables.append(Words(rect.x + 23, rect.y + 24, str(coins), ACCENT))
    if streak > 1:
        text = tr("Série {streak}", streak=streak)
        drawables += line_in(Rect(rect.x + 64, rect.y + 2, rect.w - 69, 12), text, ACCENT, "right")
    if gain:
        left = rect.x + 27 + width_of(str(coins))
        drawables.append(Words(left, rect.y + 24, f"+{gain}", HEALTH, edge="outline"))
    return painted(drawables, layout.grid.dot)


@picture_cache(8)
def _foe(
    layout: Layout,
    offset: int,
    monster: str,
    health: tuple[int, int, float],
    turns: tuple[Turn, ...],
    is_target: bool,
) -> list[Sprite]:
    rect, (hp, max_hp, trail) = layout.foe_plate(offset), health
    drawables: list[Drawable] = [plate(rect, plates.GILDED if is_target else plates.PANEL)]
    x, color = rect.x + 4, ACCENT if is_target else TEXT
    drawables.append(one_line(x, rect.y, rect.w - 7, short_name(monster), color))
    is_wide = rect.w >= 80 and width_of(f"{max_hp}/{max_hp}") <= rect.w - 36
    count, longest = (f"{n}/{max_hp}" if is_wide else str(n) for n in (hp, max_hp))
    drawables.append(Words(rect.right - 4 - width_of(count), rect.y + 10, count, MUTED))
    bar = Rect(x - 1, rect.y + 14, rect.w - 9 - width_of(longest), 6)
    drawables += gauge(bar, hp / max_hp, _life_color(hp, max_hp), trail)
    place = Rect(rect.x + 2, rect.bottom - 3 - STRIP_HEIGHT, rect.w - 4, STRIP_HEIGHT)
    drawables.append(strip(place, turns, layout.grid.dot))
    return painted(drawables, layout.grid.dot)


@picture_cache(12)
def _overhead(
    layout: Layout, offset: int, monster: str, bubbles: tuple[Bubble, ...], bob: int | None
) -> list[Sprite]:
    """A monster's bubbles, after the arrow that marks the target when `bob` is its height."""
    width = _BUBBLE_WIDTH * len(bubbles) + (0 if bob is None else 16)
    x = layout.foe_plate(offset).centerx - width // 2
    y = max(layout.head(offset, monster) - BUBBLE_HEIGHT, layout.grid.corner().bottom + 1)
    drawables: list[Drawable] = []
    if bob is not None:
        drawables.append(Icon(x, y + 4 + 2 * bob, "target"))
        x += 16
    for move, is_certain, outcome in bubbles:
        tone, sign = _PLAYED[outcome] if outcome else (plates.PAPER, "!" if is_certain else "?")
        drawables.append(plate(Rect(x, y, _BUBBLE_WIDTH, BUBBLE_HEIGHT), tone))
        drawables += [Fill((x + 13 + i, y + 21 + i, 5 - 2 * i, 1), tone.rim) for i in range(3)]
        drawables.append(Icon(x + 4, y + 3, MOVES[move].id))
        drawables.append(Words(x + 24 - width_of(sign) // 2, y + 4, sign, TEXT if outcome else INK))
        x += _BUBBLE_WIDTH
    return painted(drawables, layout.grid.dot)


def _life_color(hp: int, max_hp: int) -> Color:
    return HEALTH if 2 * hp > max_hp else ACCENT if 4 * hp > max_hp else DANGER
