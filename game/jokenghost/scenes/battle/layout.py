"""Where everything in a battle goes. Rectangles are in dots, and places on the field in pixels."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.jokenghost import art
from game.jokenghost.art.catalog import BACKDROP_SIZE, GROUND_ROW, HORIZON, PLATFORM_SIZE
from game.jokenghost.art.palette import INK, NIGHT
from game.jokenghost.content.rulesets import newest
from game.jokenghost.scenes.battle.clash import clash_size
from game.jokenghost.scenes.pixel_skin.drawables import LINE
from game.jokenghost.scenes.pixel_skin.grid import GAP, MARGIN, Grid, cells, cut_bottom, cut_right
from game.jokenghost.scenes.pixel_skin.scenery import shade

Place = tuple[int, int]
PLATE_HEIGHT = 41
# Short of room, a plate hides this many dots of its monster's feet.
_PLATE_OVERLAP = 5
_PLATE_ROOM = PLATE_HEIGHT - _PLATE_OVERLAP + 1
BUBBLE_HEIGHT = 22
# In pixels of the art, from the middle of the platform.
FOE_SPACING = 63
_HUNTER_PLATE = 106, 42
_HEADING_HEIGHT, _TRIANGLE_HEIGHT = 26, 58


def paint_field(
    image: Surface,
    grid: Grid,
    stage: str,
    floor: int,
    horizon: int,
    grounds: Iterable[tuple[Surface, Place]],
) -> None:
    """With its platforms. It may end behind the console, so that the horizon can rise."""
    width, height = grid.pixels
    floor = max(1, min(height, floor * grid.dot))
    rows = min(height, max(floor, horizon + (BACKDROP_SIZE - HORIZON) * grid.zoom))
    image.fill(INK, (0, rows, width, height - rows))
    art.paint_backdrop(image.subsurface(0, 0, width, rows), stage, grid.zoom, horizon)
    for band in shade(grid, floor, rows):
        image.blit(*band)
    image.set_clip((0, 0, width, floor))
    for ground, middle in grounds:
        image.blit(ground, ground.get_rect(center=middle))
    image.set_clip(None)
    image.fill(NIGHT[3], (0, floor - grid.dot, width, grid.dot))


class Layout:
    def __init__(self, grid: Grid, has_relics: bool) -> None:
        self.grid = grid
        area = grid.area
        self._lay_out_console(area, has_relics)
        self.floor = floor = area.bottom
        top_row = grid.corner(2)
        self.heading = Rect(
            MARGIN,
            MARGIN,
            min(166 if grid.is_roomy else 120, top_row.left - GAP - MARGIN),
            max(_HEADING_HEIGHT, top_row.h),
        )
        self.hunter_plate = Rect((MARGIN, floor - _HUNTER_PLATE[1]), _HUNTER_PLATE)
        self.triangle = Rect(MARGIN, self.heading.bottom + GAP, 72, _TRIANGLE_HEIGHT)
        if grid.is_tall:
            self._lay_tall_field()
        else:
            self._lay_wide_field()
        # Small monsters stand farther apart, since their plates can't shrink with them.
        self._spread = max(self.scale, grid.dot)
        self.hunter_scale = self.scale + max(1, self.scale // 3)

    def foe_scale(self, monster: str) -> int:
        """A boss towers over the rest, where there is room."""
        head = (self.platform[1] - GROUND_ROW * self.hunter_scale) // self.grid.dot
        has_room = self.grid.is_roomy or (self.grid.is_tall and head >= self.heading.bottom)
        return self.hunter_scale if has_room and newest().monsters[monster].is_boss else self.scale

    def foe_place(self, offset: int) -> Place:
        """The outer ones stand a little behind the middle one."""
        x, feet = self.platform
        return x + offset * self._spread, feet - abs(offset) // 20 * self.scale

    def foe_plate(self, offset: int) -> Rect:
        dot = self.grid.dot
        width = min(92, FOE_SPACING * self._spread // dot - 1)
        left = self.foe_place(offset)[0] // dot - width // 2
        top = self.platform[1] // dot + (1 if self.grid.is_roomy else -_PLATE_OVERLAP)
        return Rect(left, top, width, PLATE_HEIGHT)

    def foe_column(self, offset: int, monster: str) -> Rect:
        """The monster and its plate, which together answer to the pointer."""
        plate = self.foe_plate(offset)
        top = max(self.head(offset, monster), self.heading.bottom + GAP)
        return Rect(plate.x, top, plate.w, max(1, plate.bottom - top))

    def head(self, offset: int, monster: str) -> int:
        height = (GROUND_ROW - 3) * self.foe_scale(monster)
        return (self.foe_place(offset)[1] - height) // self.grid.dot

    def paint(self, backdrop: Surface, stage: str) -> None:
        (x, feet), scale = self.platform, self.scale
        grounds = (
            (art.platform(stage, scale), (x, feet + 2 * scale)),
            (art.platform(stage, self.hunter_scale, is_small=True), self.hunter),
        )
        paint_field(backdrop, self.grid, stage, self.floor + 1, feet - 32 * scale, grounds)

    def _lay_out_console(self, area: Rect, has_relics: bool) -> None:
        grid = self.grid
        if grid.is_tall:
            tools = cut_bottom(area, grid.touch)
            if has_relics:
                self.relics = cut_right(tools, tools.w - 2 * (grid.touch + 14))
            self.shop, self.book = cells(tools, 2)
            self.weapons = cells(cut_bottom(area, 66 if grid.height > 460 else 56), 3)
            self.log = cut_bottom(area, min(6, grid.height // 82) * LINE + 8, MARGIN)
            return
        console = cut_bottom(area, max(2 * grid.touch + GAP, 74 if grid.is_roomy else 52), MARGIN)
        tools = cut_right(console, 96 if grid.is_roomy else grid.touch + 12)
        self.shop, self.book = cells(tools, 1, 2)
        self.weapons = cells(cut_right(console, 3 * (82 if grid.is_roomy else 59)), 3)
        self.log = console

    def _lay_tall_field(self) -> None:
        grid, dot = self.grid, self.grid.dot
        self.hunter_plate.right = self.triangle.right = grid.area.right
        self.hunter_plate.y -= GAP
        self.triangle.bottom = self.hunter_plate.top - GAP
        feet = self.triangle.top - _PLATE_ROOM - max(0, self.floor - 280) // 4
        headroom = feet - self.heading.bottom - BUBBLE_HEIGHT + 11
        widest = grid.scale_within(grid.width, PLATFORM_SIZE[0])
        self.scale = min(grid.zoom, widest, grid.scale_within(headroom, GROUND_ROW))
        self.platform = grid.width * dot // 2, feet * dot
        self.hunter = (self.hunter_plate.left // 2 + 2) * dot, (self.floor - 6) * dot
        # Over the triangle, which leaves the hunter and his life in sight.
        width, height = clash_size(grid)
        self.clash = grid.area.right - width // 2, self.hunter_plate.top - height // 2

    def _lay_wide_field(self) -> None:
        grid, dot = self.grid, self.grid.dot
        self.hunter_plate.y -= GAP
        feet = self.floor * 7 // 10 if grid.is_roomy else self.floor - _PLATE_ROOM
        widest = grid.scale_within(grid.width - 190, PLATFORM_SIZE[0])
        self.scale = min(grid.zoom, widest, grid.scale_within(feet - 27, GROUND_ROW))
        half = grid.dots(PLATFORM_SIZE[0] * self.scale // 2)
        middle = grid.width - half - (grid.width // 20 if grid.is_roomy else MARGIN)
        self.platform = middle * dot, feet * dot
        hunter = (self.hunter_plate.right + middle - half) // 2
        self.hunter = hunter * dot, (self.floor - (14 if grid.is_roomy else 2)) * dot
        # Below the top row, whose buttons would hide it. With little room it covers the triangle.
        width, height = clash_size(grid)
        beside = max(hunter + 30, self.heading.right + GAP + width // 2)
        below = self.heading.bottom + GAP + height // 2
        self.clash = beside if grid.is_roomy else MARGIN + width // 2, below
        left = self.heading.right + GAP
        self.relics = Rect(left, MARGIN, grid.corner(2).left - GAP - left, grid.touch)
        if grid.is_roomy:
            self.triangle.w = self.heading.w
