"""Where the fighters, the hand and the buttons go, in any window."""

from math import ceil, radians, sin
from typing import NamedTuple

from pygame import Rect

from game.cartas.art.stage import feet_row
from game.cartas.scenes.cards.frame import ASPECT, size_of
from game.engine.ui.glass_skin.layout import GlassLayout

# In units: an intent over a head, and a bar with its statuses under the feet.
INTENT_HEIGHT, PLATE_HEIGHT = 34, 50
# From the feet to the foot of the life bar, with the shield on it.
_BAR_DEPTH = 27
_FAN_DEGREES = 6
_LEGIBLE_WIDTH = 88


class Spot(NamedTuple):
    """Where a fighter stands, and the room that it has."""

    x: int
    y: int
    width: int
    height: int


class Seat(NamedTuple):
    """A card's centre in the hand, its tilt, and the part of it that the next leaves uncovered."""

    x: int
    y: int
    degrees: float
    strip: Rect


class Layout:
    def __init__(self, form: GlassLayout, enemies: int) -> None:
        px, room, gap, tall = form.px, form.room, form.gap, form.tall
        width, height = form.viewport.size
        self.unit, self.is_upright = form.unit, form.is_upright
        self.badge_unit = form.unit * (1 if form.is_upright or form.is_low else 1.22)
        self._gap = gap
        self._most_in_a_fan = 3
        feet, ceiling = (
            feet_row(form.viewport),
            room.y + tall + round(INTENT_HEIGHT * self.badge_unit),
        )
        if form.is_upright:
            self.hero_height = min(px(104), round(height * 0.115))
            row, slot = feet - round(height * 0.06), min(px(190), room.w // enemies)
            middle = min(round(width * 0.62), room.right - enemies * slot // 2)
            hero_feet = row + px(PLATE_HEIGHT) + self.hero_height
            self.hero = Spot(round(width * 0.2), hero_feet, px(130), self.hero_height)
            self.energy = Rect(room.x, room.bottom - tall - px(3), tall + px(6), tall + px(6))
            self.draw = Rect(self.energy.right + gap, room.bottom - tall, px(78), tall)
            self.discard = self.draw.move(self.draw.w + gap, 0)
            left = self.discard.right + gap
            self.main = Rect(left, self.draw.y, room.right - left, tall)
            top = hero_feet + px(PLATE_HEIGHT)
            self.hand = Rect(room.x, top, room.w, self.draw.y - gap - px(2) - top)
            card = min(px(124), round((self.hand.h - gap) / 2 * ASPECT))
            if card < px(_LEGIBLE_WIDTH):
                # Too short for two whole rows: a fan, and then one row over the other's foot.
                card, self._most_in_a_fan = min(px(112), round((self.hand.h - tall) * ASPECT)), 6
            self.card_width = max(px(40), card)
            self.hint = Rect(room.x, room.y + tall + gap, room.w, px(44))
        else:
            # High enough that a lifted card leaves the statuses in sight, where there is room.
            feet -= round(height * (0.035 if form.is_low else 0.02))
            self.hero_height = round(min(height * 0.215, width * 0.13))
            row, slot = (
                feet,
                min(
                    round(self.hero_height * (2.4 if enemies == 1 else 1.35)),
                    round(width * 0.56) // enemies,
                ),
            )
            middle = min(round(width * 0.66), room.right - enemies * slot // 2)
            self.hero = Spot(round(width * 0.29), feet, round(width * 0.2), self.hero_height)
            side, orb = px(88 if form.is_low else 132), px(62 if form.is_low else 92)
            self.draw = Rect(room.x, room.bottom - tall, side, tall)
            self.discard = Rect(room.right - side, self.draw.y, side, tall)
            self.energy = Rect(self.draw.centerx - orb // 2, self.draw.y - gap - orb, orb, orb)
            self.main = Rect(self.discard.x, self.draw.y - gap - px(58), side, px(58))
            top = feet + px(PLATE_HEIGHT + 4)
            self.card_width = max(px(40), min(px(144), round((height - top - gap) * ASPECT)))
            rise = size_of(self.card_width)[1] + (0 if form.is_low else px(18))
            left = self.draw.right + gap + (0 if form.is_low else px(10))
            self.hand = Rect(left, height - rise, width - 2 * left, rise)
            self.hint = Rect(0, room.y, min(px(520), width - px(340)), tall)
            self.hint.centerx = width // 2
        # A lifted card stays under every life bar, and grows only as far as that allows.
        top = self.hero.y + round(_BAR_DEPTH * self.badge_unit)
        floor = self.hand.bottom - (0 if form.is_upright else px(2) if form.is_low else gap)
        across = room if form.is_upright else self.hand
        self._lifting = Rect(across.x, top, across.w, max(1, floor - top))
        most = max(self.card_width, int(self._lifting.h * ASPECT))
        self.lifted_width = min(round(self.card_width * 1.38), most)
        first = middle - (enemies - 1) * slot // 2
        self.enemies = [Spot(first + i * slot, row, slot, row - ceiling) for i in range(enemies)]

    def seats(self, count: int) -> list[Seat]:
        """A fan or, in an upright window, two rows."""
        height = size_of(self.card_width)[1]
        if not self.is_upright:
            return self._row(count, self.hand.y + height // 2, _FAN_DEGREES)
        if count <= self._most_in_a_fan:
            return self._row(count, self.hand.centery, _FAN_DEGREES)
        reach = max(1, min(height + self._gap, self.hand.h - height) // 2)
        upper = self._row(ceil(count / 2), self.hand.centery - reach, 0)
        for seat in upper:
            seat.strip.h = min(height, 2 * reach)
        return upper + self._row(count // 2, self.hand.centery + reach, 0)

    def lifted(self, seat: Seat) -> Rect:
        rect = Rect((0, 0), size_of(self.lifted_width))
        rect.center = seat.x, seat.y
        return rect.clamp(self._lifting)

    def _row(self, count: int, y: int, most_degrees: float) -> list[Seat]:
        width, height = size_of(self.card_width)
        step = min(width + self._gap * 0.6, (self.hand.w - width) / max(1, count - 1))
        seats = []
        for i in range(count):
            offset = i - (count - 1) / 2
            degrees = round(-offset * min(2.0, 2 * most_degrees / max(1, count - 1)) * 2) / 2
            x = round(self.hand.centerx + offset * step)
            sag = round(abs(offset * step * sin(radians(degrees))) * 0.45)
            seen = width if i == count - 1 else min(width, ceil(step))
            strip = Rect(x - width // 2, y + sag - height // 2, seen, height)
            strip.h = min(strip.h, self.hand.bottom - strip.y)
            seats.append(Seat(x, y + sag, degrees, strip))
        return seats
