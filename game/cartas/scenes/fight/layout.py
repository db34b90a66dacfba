"""Where the fighters, the hand and the buttons go, in any window. None covers another."""

from math import ceil, radians, sin
from typing import NamedTuple

from pygame import Rect

from game.cartas.art.stage_camera import feet_row
from game.cartas.scenes.cards.face_painting import ASPECT
from game.cartas.scenes.header import is_roomy
from game.engine.raster.images import Size
from game.engine.ui.glass_skin.layout import GlassLayout

# In units. An intent stands over a head; a bar and rows of statuses lie under the feet.
INTENT_HEIGHT, BAR_DEPTH, STATUS_HEIGHT = 34, 25, 23
_NAME_HEIGHT = 18
# The least room for a status with a count of two digits, and how many a fighter has room for.
STATUS_WIDTH, _USUAL_STATUSES = 19, 6
_BOSS_SHARE = 1.8
_USUAL_HAND = 5
_FAN_DEGREES = 6
# A narrower card isn't tilted, and a lifted one is at least wide enough for its rules.
_LEAST_FANNED_WIDTH, _LEAST_LIFTED_WIDTH = 120, 156
# Two rows of the smallest cards.
_LEAST_UPRIGHT_HAND = 172


class Spot(NamedTuple):
    """Where a fighter stands, and its room. `depth` is the room under its feet."""

    x: int
    y: int
    width: int
    height: int
    depth: int


class CardPlace(NamedTuple):
    """A card's centre in the hand, its tilt, and its box."""

    x: int
    y: int
    degrees: float
    box: Rect


class Layout:
    """`bosses` says of each enemy whether it is one, and so gets more of the width."""

    def __init__(self, form: GlassLayout, bosses: tuple[bool, ...]) -> None:
        self._form, self.bosses = form, bosses
        self.unit, self.is_upright = form.unit, form.is_upright
        self.badge_unit = form.unit * (1 if form.is_upright or form.is_low else 1.22)
        # Short of height, a name is written over its fighter's feet.
        has_room = form.viewport.height >= form.px(760 if form.is_upright else 600)
        self.name_height = round(_NAME_HEIGHT * self.badge_unit) * has_room
        self.header_bottom = form.room.y + form.button_height
        # A roomy window has a row of relics there, over the hero and the nearest of a crowd.
        self.relics_bottom = self.header_bottom + form.px(52) * is_roomy(form)
        top = self.relics_bottom if len(bosses) > 1 else self.header_bottom
        self._ceiling = top + round(INTENT_HEIGHT * self.badge_unit)
        (self._lay_upright if form.is_upright else self._lay_lying)()
        # A lifted card stays under every bar and status. Short of height, it grows wider.
        width = max(round(self.card_size(_USUAL_HAND)[0] * 1.38), form.px(_LEAST_LIFTED_WIDTH))
        height = min(round(width / ASPECT), self._lifting.h)
        if height < form.px(150):
            width = form.px(200)
        self.lifted_size = min(width, self._lifting.w), height

    def card_size(self, count: int) -> Size:
        """The card size at which that many cards are all fully visible."""
        return self._arrangement(max(_USUAL_HAND, count))[1]

    def seats(self, count: int, most: int) -> list[CardPlace]:
        """For `count` cards, at the size that suits `most`: a fan, or one or two straight rows."""
        rows, size = self._arrangement(max(_USUAL_HAND, most))
        step = size[1] + self._form.gap
        if not self.is_upright:
            return self._row(count, self.hand.y + size[1] // 2, size)
        if rows == 1 or count * (size[0] + 2) <= self.hand.w:
            return self._row(count, self.hand.centery, size)
        upper = self._row(ceil(count / 2), self.hand.centery - step // 2, size)
        return upper + self._row(count // 2, self.hand.centery + step // 2, size)

    def piles(self, has_exhausted: bool) -> list[Rect]:
        """The draw pile, the discards and, if it has cards, the exhaust pile."""
        if not has_exhausted:
            return [self.draw, self.discard]
        if self.is_upright:
            return self._form.row(self.draw.union(self.discard), 3)
        half = Rect(self.discard.topleft, (self.discard.w // 2 - self._form.px(1), self.discard.h))
        return [self.draw, half, half.move(self.discard.w - half.w, 0)]

    def lifted(self, seat: CardPlace) -> Rect:
        rect = Rect((0, 0), self.lifted_size)
        rect.center = seat.x, seat.y
        return rect.clamp(self._lifting)

    def _lay_upright(self) -> None:
        form = self._form
        px, room, gap, tall = form.px, form.room, form.gap, form.button_height
        width, height = form.viewport.size
        self.energy = Rect(room.x, room.bottom - tall - px(3), tall + px(6), tall + px(6))
        self.draw = Rect(self.energy.right + gap, room.bottom - tall, px(78), tall)
        self.discard = self.draw.move(self.draw.w + gap, 0)
        left, floor = self.discard.right + gap, self.draw.y - gap
        self.main = Rect(left, self.draw.y, room.right - left, tall)
        slots, hero_slot = self._slots(px(190), room.w), px(130)
        slot = min(slots)
        depths = self._depth(slot) + self._depth(hero_slot)
        # The enemies and the hero share the height that the hand can spare.
        spare = floor - px(_LEAST_UPRIGHT_HAND) - gap - depths - self._ceiling
        self.hero_height = max(px(20), min(px(104), round(height * 0.115), spare // 2))
        row = feet_row(form.viewport) - round(height * 0.06)
        row = max(
            self._ceiling + self.hero_height, min(row, self._ceiling + spare - self.hero_height)
        )
        self._place_enemies(slots, round(width * 0.62), row)
        top = row + self._depth(slot)
        feet, depth = top + self.hero_height, self._depth(hero_slot)
        self.hero = Spot(
            max(round(width * 0.2), room.x + hero_slot // 2),
            feet,
            hero_slot,
            self.hero_height,
            depth,
        )
        left = self.hero.x + hero_slot // 2 + gap
        self.hint = Rect(left, feet + depth - gap - px(76), max(1, room.right - left), px(76))
        self.hint.top = max(top, self.hint.top)
        # The gap keeps the cards' glow, and a hint's outline, off the hero's statuses.
        top = feet + depth + gap
        self.hand = Rect(room.x, top, room.w, max(px(40), floor - top))
        self._lifting = self.hand

    def _lay_lying(self) -> None:
        form = self._form
        px, room, gap, tall = form.px, form.room, form.gap, form.button_height
        width, height = form.viewport.size
        feet = feet_row(form.viewport) - round(height * (0.035 if form.is_low else 0.02))
        self.hero_height = round(min(height * 0.215, width * 0.13))
        wanted = round(self.hero_height * (2.4 if len(self.bosses) == 1 else 1.35))
        wanted = max(wanted, round((_USUAL_STATUSES * STATUS_WIDTH + 4) * self.badge_unit))
        # The hero steps back from a crowd.
        hero_x, share = (0.29, 0.59) if len(self.bosses) < 3 else (0.15, 0.73)
        slot = min(slots := self._slots(wanted, round(width * share)))
        feet -= self._depth(slot) - self._depth(wanted) + self.name_height // 2
        self._place_enemies(slots, round(width * 0.66), feet)
        hero_slot = round(width * 0.2)
        room_above = min(self.hero_height, max(1, feet - self.header_bottom))
        self.hero = Spot(round(width * hero_x), feet, hero_slot, room_above, self._depth(hero_slot))
        top = feet + max(self.hero.depth, self._depth(slot)) + px(2)
        side, orb = px(92 if form.is_low else 132), px(62 if form.is_low else 92)
        self.draw = Rect(room.x, room.bottom - tall, side, tall)
        self.discard = Rect(room.right - side, self.draw.y, side, tall)
        self.energy = Rect(self.draw.centerx - orb // 2, self.draw.y - gap - orb, orb, orb)
        main = max(tall, min(px(58), self.draw.y - gap - top))
        self.main = Rect(self.discard.x, self.draw.y - gap - main, side, main)
        left, margin = (
            self.draw.right + (px(4) if form.is_low else 2 * gap),
            px(3 if form.is_low else 18),
        )
        card = max(px(40), min(round(px(144) / ASPECT), height - top - margin))
        self.hand = Rect(left, height - margin - card, max(px(40), width - 2 * left), card)
        self._lifting = Rect(left, top, self.hand.w, max(card, height - top - min(gap, margin)))
        self.hint = Rect(
            0, room.y, max(1, min(px(520), width - px(660 if is_roomy(form) else 316))), tall
        )
        self.hint.centerx = width // 2

    def _slots(self, wanted: int, room: int) -> list[int]:
        """The enemies' widths. A boss gets only what the others can spare."""
        count, bosses = len(self.bosses), sum(self.bosses)
        if bosses in (0, count):
            return [min(wanted, room // count)] * count
        usual = min(wanted, int(room / (count + bosses * (_BOSS_SHARE - 1))))
        usual = max(
            usual, min(room // count, ceil(_USUAL_STATUSES * STATUS_WIDTH * self.badge_unit))
        )
        large = min(round(usual * _BOSS_SHARE), (room - usual * (count - bosses)) // bosses)
        return [large if is_boss else usual for is_boss in self.bosses]

    def _place_enemies(self, slots: list[int], middle: int, row: int) -> None:
        left = min(middle - sum(slots) // 2, self._form.room.right - sum(slots))
        depth, self.enemies = self._depth(min(slots)), list[Spot]()
        for slot in slots:
            self.enemies.append(Spot(left + slot // 2, row, slot, row - self._ceiling, depth))
            left += slot

    def _depth(self, slot: int) -> int:
        """The height of a bar and its statuses, which take two rows in a narrow slot."""
        rows = 1 if slot >= _USUAL_STATUSES * STATUS_WIDTH * self.badge_unit else 2
        return self.name_height + round((BAR_DEPTH + rows * STATUS_HEIGHT) * self.badge_unit)

    def _arrangement(self, count: int) -> tuple[int, Size]:
        """The number of rows that gives the largest cards, and their size."""
        form, hand = self._form, self.hand

        def size_in(rows: int) -> Size:
            columns, room = ceil(count / rows), (hand.h + form.gap) // rows - form.gap
            room = room if self.is_upright else hand.h
            across = hand.w // columns
            across -= 0 if across < form.px(50) else form.px(4)
            # Two rows are short of height, so their cards are nearly square.
            widest = round(room * (0.8 if rows == 1 else 1.05))
            width = min(form.px(124 if self.is_upright else 144), across, widest)
            # A narrow card stays tall, to hold a row for each of its effects.
            return max(8, width), max(8, min(room, max(round(width / ASPECT), form.px(116))))

        sizes = {rows: size_in(rows) for rows in ((1, 2) if self.is_upright else (1,))}
        return max(sizes.items(), key=lambda pair: pair[1][0] * pair[1][1])

    def _row(self, count: int, y: int, size: Size) -> list[CardPlace]:
        width, height = size
        step = min(width + self._form.gap * 0.6, self.hand.w / max(1, count))
        is_fan = width >= self._form.px(_LEAST_FANNED_WIDTH) and not self.is_upright
        tilt = min(2.0, 2 * _FAN_DEGREES / max(1, count - 1)) * is_fan
        seats = []
        for i in range(count):
            offset = i - (count - 1) / 2
            degrees = round(-offset * tilt * 2) / 2
            x = round(self.hand.centerx + offset * step)
            sag = round(abs(offset * step * sin(radians(degrees))) * 0.45)
            box = Rect(x - width // 2, y + sag - height // 2, width, height)
            box.h = min(height, self._form.viewport.height - box.y)
            seats.append(CardPlace(x, y + sag, degrees, box))
        return seats
