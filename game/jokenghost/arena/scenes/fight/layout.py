"""Where everything in a fight goes. Rectangles are in dots, and places on the field in pixels."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.jokenghost import art
from game.jokenghost.art.catalog import GROUND_ROW
from game.jokenghost.scenes.battle.layout import paint_field
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    MARGIN,
    Grid,
    cells,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)

NEAR, FAR = 0, 1
# In pixels of the art, from the middle of a pair.
_APART = 23


class Stand(NamedTuple):
    """Where a fighter stands. `badge` is the place beside them for their card or weapon."""

    x: int
    feet: int
    scale: int
    badge: Rect


class Layout:
    """`crowd` is how many stand on the near side, which is the viewer's, and on the far one."""

    def __init__(self, grid: Grid, crowd: tuple[int, int], prompt_height: int) -> None:
        self.grid, self.crowd = grid, crowd
        area = grid.area
        self.menu = Rect(MARGIN, MARGIN, grid.touch, grid.touch)
        self._lay_out_console(area)
        self.prompt = cut_bottom(area, prompt_height, 0)
        self.floor = area.bottom
        if grid.is_tall:
            self._lay_tall(area)
        else:
            self._lay_wide(area)

    def stand(self, side: int, place: int, is_boss: bool = False) -> Stand:
        grid, (x, feet), scale = self.grid, self._middles[side], self._scales[side]
        scale += is_boss and grid.is_roomy
        is_pair, way = self.crowd[side] > 1, 2 * side - 1
        if is_pair:
            way = 2 * place - 1
            x, feet = x + way * _APART * scale, feet + way * scale
        elif grid.is_tall:
            way = -way
        size = 40 if grid.is_roomy or not is_pair else 24
        badge = Rect(0, 0, size, size)
        reach = 21 * scale // grid.dot + size // 2 + (10 if size > 24 else 0)
        badge.center = x // grid.dot + way * reach, (feet - 28 * scale) // grid.dot
        return Stand(x, feet, scale, badge.clamp(grid.area))

    def paint(self, backdrop: Surface, stage: str) -> None:
        grounds = (
            (
                art.platform(stage, self._scales[side] + (self.crowd[side] > 1), True),
                self._middles[side],
            )
            for side in (FAR, NEAR)
        )
        horizon = self._middles[FAR][1] - 30 * self._scales[FAR]
        paint_field(backdrop, self.grid, stage, self.floor, horizon, grounds)

    def _lay_out_console(self, area: Rect) -> None:
        """`console` shows either `cards` or `weapons`. The log gets the room that each leaves."""
        grid = self.grid
        self.card_log: Rect | None = None
        if grid.is_tall:
            self.tools = cells(cut_bottom(area, grid.touch), 2)
            self.console = cut_bottom(area, 3 * (44 if grid.height > 460 else 38), 1)
            self.cards = cells(self.console, 1, 3, gap=2)
            self.weapon_log = self.console.copy()
            self.weapons = cells(cut_bottom(self.weapon_log, self.console.h // 2), 3)
        else:
            self.console = cut_bottom(
                area, max(2 * grid.touch + GAP, 80 if grid.is_roomy else 52), 1
            )
            self.tools = cells(cut_right(self.console, 88 if grid.is_roomy else 44), 1, 2)
            self.weapon_log, hand = self.console.copy(), self.console.copy()
            each = 92 if grid.is_roomy else max(66, min(92, (self.console.w - 190) // 3))
            self.weapons = cells(cut_right(self.weapon_log, 3 * each), 3)
            if grid.is_roomy:
                self.card_log = cut_left(hand, max(130, hand.w - 3 * 136))
            self.cards = cells(hand, 3)

    def _lay_wide(self, area: Rect) -> None:
        grid, dot = self.grid, self.grid.dot
        row = cut_top(area, 42 if grid.is_roomy else 30, 1).inflate(-2 * (grid.touch + GAP), 0)
        width = min(250, (row.w - (70 if grid.is_roomy else 46)) // 2 - GAP)
        self.plates = cut_left(row, width), cut_right(row, width)
        self.clock = Rect(row.centerx - min(row.w, 84) // 2, row.y, min(row.w, 84), row.h)
        strip = Rect(0, area.y, min(width, 176 if grid.is_roomy else 96), grid.touch)
        self.strips = (
            strip.move(self.plates[NEAR].left, 0),
            strip.move(self.plates[FAR].right - strip.w, 0),
        )
        left = self.strips[NEAR].right + GAP
        self.heading = Rect(left, area.y + 2, self.strips[FAR].left - GAP - left, 14)
        scale = min(grid.zoom, grid.scale_within(area.h - 24, GROUND_ROW))
        self._scales = scale + grid.is_roomy * max(1, scale // 3), scale
        near, far = (16, area.h // 4) if grid.is_roomy else (9, 12)
        self._middles = (
            (grid.pixels[0] * 29 // 100, (self.floor - near) * dot),
            (grid.pixels[0] * 71 // 100, (self.floor - far) * dot),
        )
        self.centre = grid.width // 2, area.centery
        self.title_centre = grid.width * 2 // 5, area.y + (62 if grid.is_roomy else 44)

    def _lay_tall(self, area: Rect) -> None:
        grid, dot = self.grid, self.grid.dot
        self.clock = cut_top(area, grid.touch).inflate(-2 * (grid.touch + GAP), 0)
        far, near = cut_top(area, 30, 1), cut_bottom(area.move(0, -2), 30)
        area.h = max(1, near.top - 1 - area.y)
        self.plates = near, far
        strip = Rect(0, 0, area.w * 2 // 5, grid.touch)
        self.strips = (
            strip.move(area.right - strip.w, area.bottom - strip.h),
            strip.move(area.topleft),
        )
        self.heading = Rect(area.x + strip.w + GAP, area.y, area.w - strip.w - GAP, 14)
        scale = min(grid.zoom, grid.scale_within(area.h * 11 // 20, GROUND_ROW))
        self._scales = scale, scale
        near_x, far_x = (37 if self.crowd[NEAR] > 1 else 27), (63 if self.crowd[FAR] > 1 else 73)
        self._middles = (
            (grid.pixels[0] * near_x // 100, (area.bottom - 10) * dot),
            (grid.pixels[0] * far_x // 100, (area.y + area.h * 11 // 20) * dot),
        )
        self.centre = area.center
        self.title_centre = area.centerx, area.y + area.h * 11 // 20 + 26
