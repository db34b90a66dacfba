"""Where everything goes in any window: the HUD first, then the camera in what is left."""

from math import cos, sin
from typing import NamedTuple

from pygame import Rect

from game.anima import meshes, texts
from game.anima.rules import SIGILS
from game.anima.theme import COMPACT, ROOMY, UPRIGHT, Theme
from game.clearing.world import ELEVATION, RING_RADIUS
from game.engine.host.viewport import Viewport
from game.engine.raster.camera import Camera
from game.engine.text import tr
from game.engine.ui import text
from game.engine.ui.controls import TOUCH_TARGET
from game.engine.ui.glass_looks import Button

# World units on the screen, from the arena's centre.
_ENTITY_TOP = (meshes.ENTITY_PLACE[1] + meshes.BOB) * cos(ELEVATION) + meshes.AURA_RADIUS + 0.1
_RING_DEPTH = RING_RADIUS * sin(ELEVATION)
_UNDER_GIRL = 0.62
_FAR_SIGILS_REACH = meshes.SIGIL_RING / 2 + 1.5
_HEIGHT_IN_VIEW = 17.3
_LEAST_TO_STACK = 360
"""The window's height, in units of layout, from which the opening's button goes under its text."""


class Panel(NamedTuple):
    frame: Rect
    heading: Rect
    body: Rect
    button: Rect


class Layout:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        width, height = viewport.width / viewport.unit, viewport.height / viewport.unit
        self.theme: Theme = UPRIGHT if width < 639 else COMPACT if height < 560 else ROOMY
        self._place_header()
        self._place_footer()
        if height < _LEAST_TO_STACK:
            opening = self._low_opening()
        else:
            opening = self._panel(tr(texts.OPENING), has_button=True)
        self.camera = self._fit_camera(opening.frame.h)
        # Under the girl's feet, so that she and the entity stay in clear view.
        top = round(self.camera.origin[1] + _UNDER_GIRL * self.camera.pixels_per_unit)
        if self.theme is UPRIGHT:
            ring_bottom = self.camera.origin[1] + (_RING_DEPTH + 1) * self.camera.pixels_per_unit
            top = max(top, min(round(ring_bottom), self._footer_top - opening.frame.h))
        self.opening = Panel(*(rect.move(0, top) for rect in opening))
        victory = self._panel(tr(texts.VICTORY), has_button=False)
        top += (opening.frame.h - victory.frame.h) * 2 // 3
        self.victory = Panel(*(rect.move(0, top) for rect in victory))
        self.sigils = [self._sigil(index) for index in range(SIGILS)]
        self.generous_run, self.generous_run_look = self._button_between_sigils(
            tr(texts.GENEROUS_RUN)
        )

    def _place_header(self) -> None:
        theme, px, unit = self.theme, self.viewport.px, self.viewport.unit
        margin, height, pad = px(theme.margin), px(theme.header), px(theme.padding)
        width = 2 + max(
            text.width_of(tr(texts.TITLE), theme.title.style, unit),
            text.width_of(tr(texts.COUPLED), theme.phase.style, unit),
        )
        card, gap = px(theme.card_width), px(theme.gap)
        left = self.viewport.width - margin - 3 * card - 2 * gap
        self.cards = [Rect(left + i * (card + gap), margin, card, height) for i in range(3)]
        # It stops short of the cards or, where the entity rises between them, of the entity.
        right = left - gap if theme is UPRIGHT else self.viewport.width // 2 - px(84)
        width = min(width, right - margin - 2 * pad)
        self.brand = Rect(margin, margin, width + 2 * pad, height)
        # Upright, the phase has two lines.
        top, title, phase = (0.07, 0.36, 0.5) if theme is UPRIGHT else (0.14, 0.42, 0.3)
        self.title = Rect(margin + pad, margin + round(height * top), width, round(height * title))
        self.phase = Rect(margin + pad, self.title.bottom, width, round(height * phase))
        longest = tr(texts.COUPLED)
        tightest = text.fitted_line(longest, theme.phase.style, unit, width)
        if theme is not UPRIGHT and text.width_of(longest, tightest, unit) > width:
            self.phase.h += tightest.line_height(unit)
            self.brand.h += tightest.line_height(unit)
        self.leave = Rect(margin, self.brand.bottom + gap, px(78), px(48))

    def _place_footer(self) -> None:
        theme, px, unit = self.theme, self.viewport.px, self.viewport.unit
        width, height = self.viewport.size
        gap, tall = px(theme.gap + 2), px(theme.button_height)
        labels = tr(texts.FIRE), tr(texts.EVOLVE), tr(texts.RESTART)
        widths = [theme.plain.width_for(label, unit) for label in labels]
        room = width - 2 * px(theme.margin) - 2 * gap
        # Labels that are too long share the room, and their buttons set them narrower.
        share = min(1.0, (room - px(30)) / sum(widths))
        widths = [int(lettering * share) for lettering in widths]
        padding = min(px(46), (room - sum(widths)) // 3)
        x = (width - sum(widths) - 3 * padding - 2 * gap) // 2
        self.buttons: list[Rect] = []
        for lettering in widths:
            self.buttons.append(
                Rect(x, height - px(theme.margin) - tall, lettering + padding, tall)
            )
            x += lettering + padding + gap
        style = theme.hint.style
        hint_width = text.width_of(tr(texts.HINT), style, unit) + px(32)
        hint_width = min(hint_width, width - 2 * px(theme.margin))
        lines = len(text.wrapped(tr(texts.HINT), style, unit, hint_width - px(12)))
        self.hint = Rect(0, 0, hint_width, lines * style.line_height(unit) + px(theme.gap + 2))
        self.hint.midbottom = width // 2, self.buttons[0].top - gap
        self._footer_top = self.hint.top - gap

    def _panel(self, body: str, has_button: bool) -> Panel:
        """Centred, with its top at row 0."""
        theme, px, unit = self.theme, self.viewport.px, self.viewport.unit
        width = min(px(theme.panel_width), self.viewport.width - 2 * px(theme.margin + 4))
        left, pad, gap = (self.viewport.width - width) // 2, px(theme.padding), px(theme.panel_gap)
        inner = width - 2 * pad
        heading = Rect(left + pad, gap, inner, theme.heading.style.line_height(unit))
        lines = len(text.wrapped(body, theme.body.style, unit, inner))
        words = Rect(left + pad, heading.bottom, inner, lines * theme.body.style.line_height(unit))
        words.y += gap // 5
        button = Rect(0, 0, theme.primary.width_for(tr(texts.COUPLE), unit) + px(72), px(48))
        button.w = min(button.w, inner)
        button.midtop = self.viewport.width // 2, words.bottom + gap * 4 // 5
        bottom = (button if has_button else words).bottom + gap * 5 // 4
        return Panel(Rect(left, 0, width, bottom), heading, words, button)

    def _low_opening(self) -> Panel:
        """As wide as the window, with the button beside the text, to leave the arena its room."""
        theme, px, unit = self.theme, self.viewport.px, self.viewport.unit
        pad, gap = px(theme.padding), px(theme.panel_gap)
        frame = Rect(0, 0, min(px(680), self.viewport.width - 2 * px(theme.margin)), 0)
        frame.centerx = self.viewport.width // 2
        wanted = theme.primary.width_for(tr(texts.COUPLE), unit) + px(28)
        button = Rect(0, 0, min(wanted, px(190)), px(48))
        inner = frame.w - button.w - 3 * pad
        heading = Rect(frame.x + pad, gap, inner, theme.heading.style.line_height(unit))
        lines = len(text.wrapped(tr(texts.OPENING), theme.body.style, unit, inner))
        words = Rect(heading.bottomleft, (inner, lines * theme.body.style.line_height(unit)))
        frame.h = words.bottom + gap * 5 // 4
        button.midright = frame.right - pad, frame.centery
        return Panel(frame, heading, words, button)

    def _fit_camera(self, panel_height: int) -> Camera:
        width, height = self.viewport.size

        def fitting(ceiling: int) -> float:
            room = self._footer_top - ceiling - self.viewport.px(6)
            ring, figures = 2 * _RING_DEPTH + 0.6, _ENTITY_TOP + _UNDER_GIRL
            return min(room / ring, (room - panel_height) / figures)

        # The arena fits under the header, or rises between its two halves where that shows more.
        gap = min(width // 2 - self.brand.right, self.cards[0].left - width // 2)
        zoom = max(fitting(self.brand.bottom), min(fitting(0), gap / _FAR_SIGILS_REACH), 2.0)
        zoom = min(zoom, width / (2 * RING_RADIUS + 0.9), height / _HEIGHT_IN_VIEW)
        below = max((_RING_DEPTH + 0.3) * zoom, _UNDER_GIRL * zoom + panel_height)
        ideal = height * (0.485 if self.theme is UPRIGHT else 0.565)
        return Camera(ELEVATION, zoom, (width // 2, int(min(ideal, self._footer_top - below))))

    def reason(self, height: int, panel: Panel | None, has_hint: bool) -> Rect:
        """The row for a refusal's reason: over the hint or, with no room there, in its place."""
        row = Rect(0, 0, self.viewport.width, height)
        row.bottom = self._footer_top
        if not has_hint or (panel is not None and row.colliderect(panel.frame)):
            row.bottom = self.hint.bottom
        return row

    def _button_between_sigils(self, label: str) -> tuple[Rect, Button]:
        """On the floor of the arena. Its label takes two lines if one would crowd the edges."""
        theme, px, unit = self.theme, self.viewport.px, self.viewport.unit
        x, y = self.camera.origin
        sides = [box for box in self.sigils if box.top < y < box.bottom]
        room = max(box.left for box in sides) - min(box.right for box in sides) - px(4)
        is_crowded = theme.primary.width_for(label, unit) + px(28) > room
        look = theme.primary._replace(is_stacked=is_crowded)
        width = min(room, look.width_for(label, unit) + px(40))
        box = Rect(0, 0, width, px(theme.button_height))
        box.midtop = round(x), round(y)
        box.bottom = min(box.bottom, max(sigil.top for sigil in self.sigils))
        return box, look

    def _sigil(self, index: int) -> Rect:
        zoom, least = self.camera.pixels_per_unit, (TOUCH_TARGET + 2) * self.viewport.density
        box = Rect(0, 0, max(least, 2.7 * zoom), max(least, 1.9 * zoom))
        x, y, z = meshes.sigil_place(index)
        box.center = self.camera.to_screen((x, y + 0.12, z))
        return box
