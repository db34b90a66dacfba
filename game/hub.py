"""The title screen: the living clearing, and a card for each game."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from game.anima.entity import Entity
from game.anima.studio import Studio
from game.cartas.art.emblem import emblem as _cards_emblem
from game.games import GAMES, loading
from game.host.viewport import Viewport
from game.icon import icon
from game.jokenghost import art
from game.raster.camera import Camera
from game.raster.color import rgb
from game.raster.images import with_alpha
from game.ui import text
from game.ui.compositor import Picture, box_of, centred
from game.ui.controls import Controls
from game.ui.glass import Glass
from game.ui.looks import Label
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.widgets import Canvas, Painted, Touch, Tree, Widget
from game.world.clearing import Clearing
from game.world.setting import ELEVATION, RING_RADIUS

TITLE = "CLAREIRA"
TAGLINE = "Escolha um jogo"
_BRIGHT, _SOFT = rgb(0xEEF7FF), rgb(0xBCDAF8)
_BANNER = Glass((14, 28, 72, 150), (6, 12, 40, 190), radius=20)
_CARD = Glass((24, 46, 106, 165), (9, 18, 52, 200), (150, 212, 255, 130), radius=18)
_LIT_CARD = Glass(
    (36, 92, 176, 200), (24, 40, 112, 212), (190, 240, 255, 255), (40, 170, 255, 130), 18
)


def _ghost(side: int) -> Surface:
    ghost = art.frames("fantasma", "idle", max(1, (side + 24) // 64))[0]
    return with_alpha(ghost)


_EMBLEMS: dict[str, Callable[[int], Surface]] = {
    "anima": icon,
    "jokenghost": _ghost,
    "cartas": _cards_emblem,
}


class GameCard(NamedTuple):
    """A game's emblem, beside its title and a line about it."""

    def paint(self, widget: Widget, touch: Touch, canvas: Canvas) -> Painted:
        box, unit, game = Rect(widget.box), canvas.unit, GAMES[widget.key]
        title, blurb = Style(23, _BRIGHT, "Bold"), Style(15, _SOFT)
        left = box.x + box.h
        lines = text.wrapped(game.blurb, blurb, unit, box.right - left - round(12 * unit))
        step = blurb.line_height(unit)
        y = box.centery - len(lines) * step / 2 - 2 * unit
        emblem = _EMBLEMS[widget.key](round(box.h * 0.74))
        above = (centred(emblem, box.x + box.h * 0.52, box.centery),)
        sprites = [*above, *text.line(game.title, title, unit, left, y)]
        for i, words in enumerate(lines):
            sprites += text.line(words, blurb, unit, left, y + 25 * unit + i * step)
        glass = _CARD if touch is Touch.IDLE else _LIT_CARD
        return glass.pane(widget.box, canvas)._replace(above=tuple(sprites))


class Hub(Scene):
    def __init__(self, clearing: Clearing, open_game: Callable[[str], None]) -> None:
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
        self.tree = Tree((banner, *buttons), takes_focus=not self.tree.widgets)

    def command(self, command: Hashable) -> None:
        self._opening = self._opened(str(command))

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
    size = 32 if is_low else 46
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


def _cards(viewport: Viewport, is_low: bool) -> list[Rect]:
    """In a row where they fit, or else in a column, at the foot of the window."""
    px, count = viewport.px, len(GAMES)
    gap, height = px(16), px(100 if is_low else 116)
    columns = count if viewport.width >= count * px(296) + (count + 1) * gap - 1 else 1
    width = min(px(380), (viewport.width - (columns + 1) * gap) // columns)
    rows = count // columns
    left = (viewport.width - columns * (width + gap) + gap) // 2
    top = viewport.height - rows * (height + gap) - (0 if is_low else viewport.height // 16)
    places = (divmod(i, columns) for i in range(count))
    return [
        Rect(left + c * (width + gap), top + r * (height + gap), width, height) for r, c in places
    ]
