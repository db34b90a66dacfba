"""The words on a card, never smaller than can be read.

Where the rules don't fit, the card shows an icon and a number for each effect instead.
"""

from collections.abc import Iterator
from itertools import chain, pairwise
from math import ceil

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.face import Face, Line
from game.cartas.scenes.cards.number_colors import Palette
from game.engine.raster.color import WHITE, rgb
from game.engine.ui import text
from game.engine.ui.compositor import centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Block, Run, flowed, plain, stacked
from game.engine.ui.text import LEAST_SIZE, Style

_WORDS, _ADDED, _MET = rgb(0xCFDDF5), rgb(0xF5DFAE), rgb(0x9CF0B4)
# Of a line's width, what its words fill on average.
_FILLED = 0.88


def title_style(name: str, width: int, room: int, unit: float) -> Style | None:
    """For a name on one line of that room, on a card of that width. None if it is too long."""
    least = round(LEAST_SIZE * unit)
    for share, squeeze in ((0.112, 1.0), (0.097, 1.0), (0.082, 1.0), (0.082, 0.9), (0.07, 0.8)):
        style = Style(max(least, round(width * share)), WHITE, "Bold", squeeze=squeeze)
        if text.width_of(name, style, 1) <= room:
            return style
    return None


def caption(name: str, width: int, unit: float) -> Block | None:
    """A name across the card, in two lines at most. None if the card is too narrow for it."""
    size = round(LEAST_SIZE * unit)
    for lines, squeeze in ((1, 1.0), (1, 0.85), (2, 1.0), (2, 0.85), (2, 0.72)):
        style = Style(size, WHITE, "Bold", squeeze=squeeze)
        wrapped = text.wrapped(name, style, 1, width - 2)
        if len(wrapped) <= lines and all(
            text.width_of(row, style, 1) < width - 1 for row in wrapped
        ):
            blocks = (plain(row, style, 1, width, is_centred=True) for row in wrapped)
            return stacked(blocks, -round(2 * unit))
    return None


def rules(
    face: Face, palette: Palette, unit: float, width: int, usual: int, most: int
) -> Iterator[Block | None]:
    """Tries ever tighter settings, and yields None for each that fails and then the one that fits.

    Larger letters must keep to the `usual` height. The smallest may take the `most`.
    """
    least = round(LEAST_SIZE * unit)
    sizes = sorted(
        {max(least, round(width * share)) for share in (0.127, 0.11, 0.093)}, reverse=True
    )
    settings = [(size, 1.0, usual) for size in sizes]
    settings += [(least, squeeze, most) for squeeze in (1.0, 0.88, 0.76)]
    for size, squeeze, height in settings:
        style = Style(size, _WORDS, squeeze=squeeze)
        # Setting words is slow and measuring them is quick, so hopeless settings are skipped.
        if _estimated_height(face, style, width) <= min(height, most):
            block = _set(face, style, palette, width)
            if block.is_inside(min(height, most)):
                yield block
                return
            yield None


def summary(
    face: Face, palette: Palette, gallery: Gallery, unit: float, size: tuple[int, int]
) -> Block:
    """An icon and a number for each effect, in as many rows as fit."""
    (width, height), side, gap = size, round(18 * unit), round(5 * unit)
    style = Style(round(15 * unit), WHITE, "Bold")
    rows: list[Block] = []
    for chip in (
        chip for line in face.lines for chip in _chips(line, style, palette, gallery, (width, side))
    ):
        if rows and (left := rows[-1].width + gap) + chip.width <= width:
            rows[-1] = Block(rows[-1].sprites + chip.at(left, 0), left + chip.width, side)
        elif (len(rows) + 1) * side <= height:
            rows.append(chip)
    return stacked((Block(row.at((width - row.width) // 2, 0), width, side) for row in rows), 0)


def _chips(
    line: Line, style: Style, palette: Palette, gallery: Gallery, room: tuple[int, int]
) -> Iterator[Block]:
    """An effect's icon and number. The hit count gets its own chip if one would be too wide."""
    (width, side), numbers = room, [list(n.runs(style, palette)) for n in line.figure]
    figure = _on_one_line(list(chain.from_iterable(numbers)), width - side)
    apart = numbers[1:] if figure.width >= width - side else []
    if apart:
        figure = _on_one_line(numbers[0], width - side)
    icon = centred(gallery.icon(*line.icon, side), side / 2, side / 2)
    yield Block([icon, *figure.at(side + 1, 0)], side + 1 + figure.width, side)
    yield from (_on_one_line(runs, width)._replace(height=side) for runs in apart)


def _on_one_line(runs: list[Run], width: int) -> Block:
    for squeeze in (1.0, 0.85, 0.72, 0.6):
        block = flowed(
            [Run(words, style._replace(squeeze=squeeze)) for words, style in runs], 1, 9999
        )
        if block.width < width:
            break
    return block


def _estimated_height(face: Face, style: Style, width: int) -> int:
    texts = [
        " ".join(p if isinstance(p, str) else p.text for p in line.parts) for line in face.lines
    ]
    texts += [" · ".join(face.keywords)] * bool(face.keywords)
    widths = [text.width_of(words, style, 1) for words in texts]
    rows = sum(1 if wide <= width else ceil(wide / width / _FILLED - 0.15) for wide in widths)
    return rows * round(style.size * 1.2)


def _sentence(runs: list[Run], width: int) -> Block:
    """Ends its first line at a comma or before a bracket, if that takes no more lines."""
    whole = flowed(runs, 1, width, is_centred=True)
    if whole.height < (two_lines := 2 * runs[0].style.size):
        return whole
    for i, (before, after) in enumerate(pairwise(runs), 1):
        if before.words.endswith(",") or after.words.startswith("("):
            head, tail = (flowed(half, 1, width, is_centred=True) for half in (runs[:i], runs[i:]))
            if head.height < two_lines and head.height + tail.height <= whole.height:
                return stacked((head, tail), 0)
    return whole


def _set(face: Face, style: Style, palette: Palette, width: int) -> Block:
    blocks = []
    for line in face.lines:
        color = _MET if line.is_met else _ADDED if line.is_added else _WORDS
        ink, runs = style._replace(color=color), list[Run]()
        for part in line.parts:
            runs += (Run(part, ink),) if isinstance(part, str) else part.runs(ink, palette)
        blocks.append(_sentence(runs, width))
    if face.keywords:
        keywords = Run(" · ".join(face.keywords), style._replace(color=theme.GOLD, weight="Bold"))
        blocks.append(flowed((keywords,), 1, width, is_centred=True))
    return stacked(blocks, 0)
