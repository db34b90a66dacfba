"""The title screen: the living clearing, and a card for each game."""

from collections.abc import Callable, Hashable, Iterator
from math import ceil
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.anima.entity import Entity
from game.anima.studio import Studio
from game.cartas.art.emblem import emblem as _cards_emblem
from game.clearing.clearing import Clearing
from game.clearing.setting import ELEVATION, RING_RADIUS
from game.engine.host.viewport import Viewport
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.raster.images import with_alpha
from game.engine.ui import shapes, text
from game.engine.ui.compositor import Picture, box_of, centred
from game.engine.ui.controls import TOUCH_TARGET, Controls
from game.engine.ui.glass import Glass
from game.engine.ui.looks import Label
from game.engine.ui.scene import Scene
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Painted, Touch, Tree, Widget
from game.games import GAMES, loading
from game.icon import icon
from game.jokenghost import art

TITLE = "CLAREIRA"
TAGLINE = "Escolha um jogo"
FULL_SCREEN = "full-screen"
# In units of layout: the least width for an emblem beside the words, and for a card at all.
_WIDE_CARD, _NARROW_CARD = 295, 190
_BRIGHT, _SOFT = rgb(0xEEF7FF), rgb(0xBCDAF8)
_BANNER = Glass((14, 28, 72, 150), (6, 12, 40, 190), radius=20)
_CARD = Glass((24, 46, 106, 165), (9, 18, 52, 200), (150, 212, 255, 130), radius=18)
_LIT_CARD = Glass(
    (36, 92, 176, 200), (24, 40, 112, 212), (190, 240, 255, 255), (40, 170, 255, 130), 18
)


def _ghost(side: int) -> Surface:
    ghost = art.frames("fantasma", "idle", max(1, (side + 24) // 64))[0]
    image = with_alpha(ghost)
    return image if side > 48 else smoothscale(image, (side * 5 // 4,) * 2)


_EMBLEMS: dict[str, Callable[[int], Surface]] = {
    "anima": icon,
    "jokenghost": _ghost,
    "cartas": _cards_emblem,
}


class GameCard(NamedTuple):
    """A game's emblem, beside its title and a line about it. A narrow card has the line below."""

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box, unit, game = Rect(widget.box), canvas.unit, GAMES[widget.key]
        is_narrow = box.w < _WIDE_CARD * unit
        title = Style(17 if is_narrow else 23, _BRIGHT, "Bold")
        blurb = Style(13.5 if is_narrow else 15, _SOFT)
        pad, step = round(12 * unit), blurb.line_height(unit)
        if is_narrow:
            side, left = round(34 * unit), box.x + pad
            middle = left + side / 2, (y := box.y + 25 * unit)
            title_left, first_line = left + side + round(5 * unit), y + 27 * unit
        else:
            side, left = round(box.h * 0.74), box.x + box.h
            middle, title_left = (box.x + box.h * 0.52, box.centery), left
        lines = text.wrapped(game.blurb, blurb, unit, box.right - left - pad)
        if not is_narrow:
            y = box.centery - len(lines) * step / 2 - 2 * unit
            first_line = y + 25 * unit
        sprites = [centred(_EMBLEMS[widget.key](side), *middle)]
        sprites += text.line(game.title, title, unit, title_left, y)
        for i, words in enumerate(lines):
            sprites += text.line(words, blurb, unit, left, first_line + i * step)
        glass = _CARD if touch is Touch.IDLE else _LIT_CARD
        return glass.pane(widget.box, canvas)._replace(above=tuple(sprites))


class Corners(NamedTuple):
    """The four corners of a screen, on glass."""

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box, side = Rect(widget.box), round(20 * canvas.unit)
        image = shapes.border((side, side), side // 6, 2.2 * canvas.unit, (*_BRIGHT, 255))
        arm = side // 3
        for gap in ((arm, 0, side - 2 * arm, side), (0, arm, side, side - 2 * arm)):
            image.fill((0, 0, 0, 0), gap)
        glass = (_CARD if touch is Touch.IDLE else _LIT_CARD)._replace(radius=12)
        return glass.pane(widget.box, canvas)._replace(above=(centred(image, *box.center),))


class Hub(Scene):
    def __init__(
        self,
        clearing: Clearing,
        open_game: Callable[[str], None],
        toggle_full_screen: Callable[[], None] | None,
    ) -> None:
        self._toggle_full_screen = toggle_full_screen
        self._clearing = clearing
        self._open_game = open_game
        self._idle = 0.0
        self._opening: Iterator[None] | None = None

    @property
    def is_playable(self) -> bool:
        return self._clearing.is_plain

    @property
    def is_finished(self) -> bool:
        return self._clearing.is_finished and self._opening is None

    def resize(self, viewport: Viewport) -> None:
        is_low = viewport.height < viewport.px(560)
        banner = _banner(viewport, is_low)
        cards = _cards(viewport, is_low)
        # The entity floats midway between the title and the cards.
        top, bottom = Rect(banner.box).bottom, cards[0].top
        zoom = min(viewport.width / (2 * RING_RADIUS + 0.9), viewport.height / 17.3)
        middle = min((top + bottom) / 2 + 2.5 * zoom, viewport.height * 0.62)
        camera = Camera(ELEVATION, zoom, (viewport.width // 2, round(middle)))
        self._clearing.frame(camera, viewport)
        self._entity = Entity(Studio(camera, self._clearing.samples))
        buttons = (
            Widget(name, "button", box_of(box), f"{game.title}: {game.blurb}", GameCard(), name)
            for (name, game), box in zip(GAMES.items(), cards, strict=True)
        )
        corner = (_full_screen(viewport),) if self._toggle_full_screen else ()
        self.tree = Tree((banner, *buttons, *corner), takes_focus=not self.tree.widgets)

    def command(self, command: Hashable) -> None:
        if command != FULL_SCREEN:
            self._opening = self._opened(str(command))
        elif self._toggle_full_screen is not None:
            self._toggle_full_screen()

    def update(self, seconds: float, reduced_motion: bool) -> None:
        self._idle += 0 if reduced_motion else seconds

    def work(self) -> bool:
        if self._opening is not None:
            return next(self._opening, False) is None
        return self._clearing.work()

    def draw(self, controls: Controls) -> Picture:
        return self._clearing.picture(self._idle, self._entity.light(self._idle, 1, is_steady=True))

    def sketch(self, controls: Controls) -> Picture:
        return self._clearing.picture(self._idle, [])

    def _opened(self, name: str) -> Iterator[None]:
        yield from loading(name)
        self._open_game(name)


def _banner(viewport: Viewport, is_low: bool) -> Widget:
    px, unit = viewport.px, viewport.unit
    size = 32 if is_low or viewport.width < px(440) else 46
    title = Style(size, _BRIGHT, "Bold", size / 6, rgb(0x2C90E0))
    tagline = Style(15 if is_low else 18, _SOFT)
    frame = Rect(0, 0, text.width_of(TITLE, title, unit) + px(64), px(size * 1.25 + 40))
    frame.midtop = viewport.width // 2, px(10 if is_low else 30)
    upper = Rect(frame.x, frame.y + px(9), frame.w, px(size * 1.25))
    lower = Rect(frame.x, upper.bottom - px(3), frame.w, px(24))
    lines = (
        Widget("title", "title", box_of(upper), TITLE, Label(title)),
        Widget("tagline", "text", box_of(lower), TAGLINE, Label(tagline)),
    )
    return Widget("banner", "group", box_of(frame), look=_BANNER, children=lines)


def _full_screen(viewport: Viewport) -> Widget:
    side, margin = ceil(max(viewport.unit, viewport.density) * TOUCH_TARGET), viewport.px(10)
    box = viewport.width - side - margin, margin, side, side
    return Widget(FULL_SCREEN, "button", box, "Tela cheia", Corners(), FULL_SCREEN)


def _cards(viewport: Viewport, is_low: bool) -> list[Rect]:
    """In a row where they fit, or else in a column, at the foot of the window."""
    px, count = viewport.px, len(GAMES)
    gap = px(16 if viewport.width >= px(1000) else 10)
    # A column is for a window tall enough to leave the clearing in sight above it.
    least = px(_WIDE_CARD + 1 if viewport.height > viewport.width else _NARROW_CARD)
    columns = count if viewport.width >= count * least + (count + 1) * gap else 1
    height = px(116 if columns > 1 and not is_low else 104 if columns > 1 else 96)
    width = min(px(380), (viewport.width - (columns + 1) * gap) // columns)
    rows = count // columns
    left = (viewport.width - columns * (width + gap) + gap) // 2
    top = viewport.height - rows * (height + gap) - (0 if is_low else viewport.height // 16)
    places = (divmod(i, columns) for i in range(count))
    return [
        Rect(left + c * (width + gap), top + r * (height + gap), width, height) for r, c in places
    ]
