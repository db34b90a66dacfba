"""Following each line of text from its font to the screen, through the pictures that hold it."""

import sys
from math import cos, radians, sin
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from pygame import Rect, transform

from game.engine.raster import images
from game.engine.ui import text
from game.engine.ui.glass_skin import plates
from game.jokenghost.art import font
from game.jokenghost.art.glyph_scaling import pen_for
from game.jokenghost.scenes.pixel_skin import drawables
from game.jokenghost.scenes.pixel_skin import plates as pixel_plates
from tests.jokenghost.text_limits import covers


class Line(NamedTuple):
    """`box` runs from the top of the capitals to the baseline. `is_cut` if some of it is lost."""

    text: str
    box: Rect
    capitals: float
    is_cut: bool = False


_lines = WeakKeyDictionary()
_bare, _plates = WeakSet(), WeakSet()
# Lines that end in an ellipsis or in half a word, each with the whole text that it came from.
shortened = {}


def lines_in(sprite):
    """On the screen, or on whatever picture the sprite is drawn."""
    image, place, part, _ = sprite
    shown = Rect(part or image.get_rect())
    return [
        line._replace(
            box=line.box.move(place[0] - shown.x, place[1] - shown.y),
            is_cut=line.is_cut or not shown.inflate(2, 2).contains(line.box),
        )
        for line in _lines.get(image, ())
    ]


def is_lettering(image):
    """Whether the image is one line of text, and nothing else."""
    return image in _bare


def is_plate(image):
    return image in _plates


def follow_lettering(patch):
    """Wraps the two fonts, and the functions that move text from one picture to another."""
    patch.setattr(text, "_rendered", _smooth(text._rendered))
    patch.setattr(drawables.Words, "sprites", _pixel(drawables.Words.sprites))
    patch.setattr(drawables, "_fitted", _unbroken(drawables._fitted))
    patch.setattr(pixel_plates, "_image", _plate(pixel_plates._image))
    _replace(patch, drawables.shortened, _noting(drawables.shortened))
    _replace(patch, plates.stamp, _stamp(plates.stamp))
    for recolor in (images.tinted, images.faded):
        _replace(patch, recolor, _moved(recolor, lambda *_: (0, 1)))
    _replace(
        patch, transform.rotozoom, _moved(transform.rotozoom, lambda angle, zoom: (angle, zoom))
    )
    for resize in (transform.smoothscale_by, transform.scale_by):
        _replace(patch, resize, _moved(resize, lambda zoom: (0, zoom)))


def _replace(patch, old, new):
    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and vars(module).get(old.__name__) is old:
            patch.setattr(module, old.__name__, new)


def _smooth(render):
    def rendered(words, style, unit):
        image = render(words, style, unit)
        if image not in _lines and words.strip():
            typeface = text._font(style.weight, round(style.size * unit))
            capitals, ink = typeface.metrics("H")[0][3], image.get_bounding_rect(100)
            box = Rect(ink.x, typeface.get_ascent() - capitals, ink.w, capitals)
            _bare.add(image)
            _lines[image] = [Line(words, box, capitals)]
        return image

    return rendered


def _pixel(sprites_of):
    def sprites(words, dot):
        drawn = sprites_of(words, dot)
        image = drawn[0][0]
        if image not in _lines and words.text.strip():
            capital = sprites_of(words._replace(text="H", edge="plain"), dot)[0][0]
            _, top, _, capitals = capital.get_bounding_rect()
            rim = pen_for(words.size * float(dot)) * (words.edge == "outline")
            width = round(font.width(words.text) * max(1, words.size * float(dot) * words.squeeze))
            is_whole = covers(words.text)
            _bare.add(image)
            _lines[image] = [
                Line(words.text, Rect(rim, rim + top, width, capitals), capitals, not is_whole)
            ]
        return drawn

    return sprites


def _plate(paint):
    def painted(*arguments):
        _plates.add(image := paint(*arguments))
        return image

    return painted


def _unbroken(fit):
    def fitted(words, room, largest):
        found = fit(words, room, largest)
        if " ".join(found[0]).split() != words.split():
            shortened.update(dict.fromkeys(found[0], words))
        return found

    return fitted


def _noting(shorten):
    def noted(words, width):
        short = shorten(words, width)
        if short != words:
            shortened[short] = words
        return short

    return noted


def _stamp(stamp):
    def stamped(image, sprites):
        sprites, whole = list(sprites), image.get_rect()
        stamp(image, sprites)
        for line in (line for sprite in sprites for line in lines_in(sprite)):
            is_cut = line.is_cut or not whole.contains(line.box)
            _lines.setdefault(image, []).append(line._replace(is_cut=is_cut))

    return stamped


def _moved(change, turn_of):
    def changed(image, *arguments):
        result = change(image, *arguments)
        degrees, zoom = turn_of(*arguments)
        across, down = cos(radians(degrees)) * zoom, sin(radians(degrees)) * zoom
        for line in _lines.get(image, ()):
            x, y = line.box.centerx - image.width / 2, line.box.centery - image.height / 2
            box = Rect(0, 0, line.box.w * zoom, line.box.h * zoom)
            box.centerx = result.width / 2 + x * across + y * down
            box.centery = result.height / 2 - x * down + y * across
            _lines.setdefault(result, []).append(
                line._replace(box=box, capitals=line.capitals * zoom)
            )
        return result

    return changed
