"""The pixel font's glyphs at sizes that are no whole multiple of their own.

Scaling the picture would make some strokes twice as thick as others. Here each lit pixel is a point
that moves to its new place, and a square pen joins it to its neighbours, so all stay alike.
"""

from pygame import Surface, mask

from game.engine.raster.color import WHITE
from game.engine.raster.images import transparent_surface


def pen_for(scale: float) -> int:
    """The thickness of a stroke, in pixels."""
    return max(1, int(scale + 0.4))


def restroked(glyph: Surface, across: float, down: float) -> Surface:
    """The glyph in white, scaled by `across` in width and by `down` in height."""
    pen = pen_for(across), pen_for(down)
    columns = _columns(glyph.width, across, pen[0])
    # Capitals fill rows 3 to 9, and come out 7 times the scale high.
    step = (int(7 * down + 0.5) - pen[1]) / 6
    rows = [max(0, round(3 * down) + round((row - 3) * step - 0.01)) for row in range(glyph.height)]
    image = transparent_surface((columns[-1] + pen[0], rows[-1] + pen[1]), WHITE)
    ink = mask.from_surface(glyph)
    lit = {(x, y) for x in range(glyph.width) for y in range(glyph.height) if ink.get_at((x, y))}
    for x, y in lit:
        ends = [(x, y), (x + 1, y), (x, y + 1)]
        # A diagonal is a stroke only where no square corner joins its two ends.
        ends += [(x + side, y + 1) for side in (-1, 1) if not lit & {(x + side, y), (x, y + 1)}]
        for end_x, end_y in lit.intersection(ends):
            run, rise = columns[end_x] - columns[x], rows[end_y] - rows[y]
            steps = max(abs(run), rise, 1)
            for step in range(steps + 1):
                share = step / steps
                corner = columns[x] + round(run * share), rows[y] + round(rise * share)
                image.fill((*WHITE, 255), (corner, pen))
    return image


def _columns(count: int, scale: float, pen: int) -> list[int]:
    """Where each column goes. A symmetric glyph stays so, and a gap stays before the next one."""
    widest = int((count + 1) * scale) - pen - 1
    span = max(count - 1, min(widest, round((count - 1) * scale)))
    if count % 2 and span % 2:
        span += 1 if span < widest else -1
    half = [int(index * span / max(1, count - 1) + 0.49) for index in range((count + 1) // 2)]
    return half + [span - column for column in reversed(half[: count // 2])]
