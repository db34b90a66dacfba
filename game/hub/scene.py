"""The title screen: the animated clearing, and a card for each game."""

from collections.abc import Hashable, Iterator
from math import ceil

from pygame import Rect

from game.clearing.clearing import Clearing
from game.clearing.scene import ClearingScene
from game.clearing.world import ELEVATION, RING_RADIUS
from game.engine.descriptor import Launch
from game.engine.host.viewport import Viewport
from game.engine.raster.camera import Camera
from game.engine.raster.color import rgb
from game.engine.storage.language_choice import language_of
from game.engine.text import msg, tr
from game.engine.ui import text
from game.engine.ui.compositor import Picture, box_of
from game.engine.ui.controls import TOUCH_TARGET, Controls
from game.engine.ui.glass import Glass
from game.engine.ui.glass_looks import Label
from game.engine.ui.text import Style
from game.engine.ui.widgets import Tree, Widget
from game.hub.looks import (
    BRIGHT,
    NARROW_CARD,
    OFFER_BUTTON,
    SOFT,
    WIDE_CARD,
    CreditsButton,
    FullScreenButton,
    GameCard,
    LanguageButton,
)

TITLE = "CLAREIRA"
TAGLINE = msg("Escolha um jogo")
FULL_SCREEN, LANGUAGE, CREDITS = "full-screen", "language", "credits"
_BANNER = Glass((14, 28, 72, 150), (6, 12, 40, 190), radius=20)


class Hub(ClearingScene):
    def __init__(self, launch: Launch, clearing: Clearing) -> None:
        super().__init__(clearing)
        self._host = launch.host
        self._language = language_of(launch.host)
        self._open_game = launch.open_game
        self._show_credits = launch.show_credits
        self._cards = {
            name: GameCard(game.title, game.card)
            for name, game in launch.games.items()
            if game.card
        }
        self._opening: Iterator[bool] | None = None

    @property
    def is_finished(self) -> bool:
        return super().is_finished and self._opening is None

    def resize(self, viewport: Viewport) -> None:
        is_low = viewport.height < viewport.px(560)
        banner = _banner(viewport, is_low)
        cards = _card_boxes(viewport, is_low, len(self._cards))
        # The mascot floats midway between the title and the cards.
        top, bottom = Rect(banner.box).bottom, cards[0].top
        zoom = min(viewport.width / (2 * RING_RADIUS + 0.9), viewport.height / 17.3)
        middle = min((top + bottom) / 2 + 2.5 * zoom, viewport.height * 0.62)
        camera = Camera(ELEVATION, zoom, (viewport.width // 2, round(middle)))
        self.clearing.set_view(camera, viewport)
        mascots = [look.card.mascot for look in self._cards.values() if look.card.mascot]
        self._mascot = mascots[0](camera, self.clearing.samples) if mascots else None
        buttons = (
            Widget(name, "button", box_of(box), _label(look), look, name)
            for (name, look), box in zip(self._cards.items(), cards, strict=True)
        )
        corner = (_full_screen(viewport),) if self._host.has_full_screen else ()
        language = self._language_button(viewport, Rect(banner.box))
        widgets = banner, *buttons, language, *corner, _credits_button(viewport, len(corner))
        self.tree = Tree(widgets, takes_focus=not self.tree.widgets)

    def command(self, command: Hashable) -> None:
        if command == FULL_SCREEN:
            self._host.toggle_full_screen()
        elif command == LANGUAGE:
            self._language.switch_to_next()
        elif command == CREDITS:
            self._show_credits()
        else:
            self._opening = self._open_game(str(command))

    def work(self) -> bool:
        if self._opening is None:
            return super().work()
        if (has_more := next(self._opening, None)) is None:
            self._opening = None
        return bool(has_more)

    def draw(self, controls: Controls) -> Picture:
        return self.clearing.picture(self.idle, self._mascot(self.idle) if self._mascot else [])

    def _language_button(self, viewport: Viewport, banner: Rect) -> Widget:
        """A small one in the corner, or the offer of English in full."""
        label, margin, side = self._language.label, viewport.px(10), _button_side(viewport)
        box = Rect(margin, margin, side, side)
        if not self._language.is_offering:
            look = LanguageButton(self._language.next_code)
            return Widget(LANGUAGE, "button", box_of(box), label, look, LANGUAGE)
        box.w = OFFER_BUTTON.width_for(label, viewport.unit) + viewport.px(40)
        if box.right + margin > banner.left:
            box.midtop = banner.centerx, banner.bottom + margin
        return Widget(LANGUAGE, "button", box_of(box), label, OFFER_BUTTON, LANGUAGE)


def _label(look: GameCard) -> str:
    return f"{tr(look.title)}: {tr(look.card.blurb)}"


def _banner(viewport: Viewport, is_low: bool) -> Widget:
    px, unit = viewport.px, viewport.unit
    size = 32 if is_low or viewport.width < px(440) else 46
    title = Style(size, BRIGHT, "Bold", size / 6, rgb(0x2C90E0))
    tagline = Style(15 if is_low else 18, SOFT)
    frame = Rect(0, 0, text.width_of(TITLE, title, unit) + px(64), px(size * 1.25 + 40))
    # It leaves a button's room on each side.
    frame.w = min(frame.w, viewport.width - 2 * (_button_side(viewport) + px(14)))
    frame.midtop = viewport.width // 2, px(10 if is_low else 30)
    upper = Rect(frame.x, frame.y + px(9), frame.w, px(size * 1.25))
    lower = Rect(frame.x, upper.bottom - px(3), frame.w, px(24))
    lines = (
        Widget("title", "title", box_of(upper), TITLE, Label(title)),
        Widget("tagline", "text", box_of(lower), tr(TAGLINE), Label(tagline)),
    )
    return Widget("banner", "group", box_of(frame), look=_BANNER, children=lines)


def _button_side(viewport: Viewport) -> int:
    return ceil(max(viewport.unit, viewport.density) * TOUCH_TARGET)


def _full_screen(viewport: Viewport) -> Widget:
    side, margin = _button_side(viewport), viewport.px(10)
    box = viewport.width - side - margin, margin, side, side
    return Widget(FULL_SCREEN, "button", box, tr("Tela cheia"), FullScreenButton(), FULL_SCREEN)


def _credits_button(viewport: Viewport, row: int) -> Widget:
    side, margin = _button_side(viewport), viewport.px(10)
    box = viewport.width - side - margin, margin + row * (side + margin), side, side
    return Widget(CREDITS, "button", box, tr("Créditos"), CreditsButton(), CREDITS)


def _card_boxes(viewport: Viewport, is_low: bool, count: int) -> list[Rect]:
    """In a row where they fit, or else in a column, at the foot of the window."""
    px = viewport.px
    gap = px(16 if viewport.width >= px(1000) else 10)
    # A column is for a window tall enough to leave the clearing in sight above it.
    least = px(WIDE_CARD + 1 if viewport.height > viewport.width else NARROW_CARD)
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
