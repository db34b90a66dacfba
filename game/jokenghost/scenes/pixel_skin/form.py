"""The pixel skin's form. Rectangles are in dots."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from pygame import Rect

from game.engine.raster.color import Color
from game.engine.text import tr, tr_plural, translated
from game.engine.ui.choices import Action, Choice, Level, Option
from game.engine.ui.compositor import Box
from game.engine.ui.dialog import Dialog
from game.engine.ui.form import NOTICE_KEY, Form, Framed
from game.engine.ui.pager import Pager
from game.engine.ui.toast import free_place
from game.engine.ui.widgets import FieldLook, Widget
from game.jokenghost.art.catalog import ICON_SIZE
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, SPECTRAL, STONE, TEXT
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    LINE,
    Align,
    Drawable,
    Edge,
    Fill,
    Icon,
    captioned,
    fits,
    height_of,
    lines_of,
    paragraph,
    plate,
    shortened,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    MARGIN,
    Grid,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.plates import Tone
from game.jokenghost.scenes.pixel_skin.text_field import PixelFieldLook
from game.jokenghost.scenes.pixel_skin.widget_look import PixelLook, level_bars, unsaved_drawables

TextRole = Literal["title", "heading", "text", "status"]

_PADDING = 6


class PixelForm(Form):
    """`decor` lies under the widgets and means nothing to a screen reader."""

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self.grid = grid
        self.decor: list[Drawable] = []

    def panel(self, rect: Rect, tone: Tone = plates.PANEL, padding: int = 6) -> Rect:
        """Returns the room inside."""
        self.decor.append(plate(rect, tone))
        return rect.inflate(-2 * padding, -2 * padding)

    def text(
        self,
        key: str,
        rect: Rect,
        text: str,
        color: Color = TEXT,
        align: Align = "left",
        *,
        size: int = 1,
        edge: Edge = "plain",
        role: TextRole = "text",
    ) -> None:
        self.figure(key, rect, text, paragraph(rect, text, color, align, size, edge), role)

    def figure(
        self,
        key: str,
        rect: Rect,
        text: str,
        drawables: Iterable[Drawable] = (),
        role: TextRole = "text",
    ) -> None:
        """Drawables that `text` describes. With none, the screen draws the figure itself."""
        self.add(Widget(key, role, self.grid.box(rect), text, self._look(drawables)))

    def icon_label(self, key: str, rect: Rect, icon: str, shown: str, meaning: str) -> None:
        self.figure(key, rect, meaning, [plate(rect, plates.PANEL), *captioned(rect, icon, shown)])

    def button(
        self,
        key: str,
        rect: Rect,
        label: str,
        action: Action,
        icon: str | None = None,
        tone: Tone = plates.BUTTON,
        *,
        name: str | None = None,
        face: Iterable[Drawable] | None = None,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        is_costly: bool = False,
    ) -> None:
        """`name` is read in place of the label, and `face` is drawn in place of label and icon."""
        if face is None:
            ink, solid = (MUTED, STONE[4]) if why_not else (TEXT, None)
            face = captioned(rect, "check" if is_chosen and not icon else icon, label, ink, solid)
        tone = plates.OFF if why_not else plates.CHOSEN if is_chosen else tone
        # A choice is underlined, since its colour must not be all that tells it.
        underline = [Fill((rect.x + 5, rect.bottom - 4, max(1, rect.w - 10), 2), ACCENT)]
        look = self._look([plate(rect, tone), *underline * bool(is_chosen), *face])
        box, text = self.grid.box(rect), name or label
        self.add(Widget(key, "button", box, text, look, key, why_not, is_chosen, is_costly), action)

    def spot(
        self,
        key: str,
        rect: Rect,
        name: str,
        action: Action,
        is_chosen: bool | None = None,
        drags: bool = False,
    ) -> None:
        """A button over something that the screen draws itself."""
        box = self.grid.box(rect)
        self.add(Widget(key, "button", box, name, is_chosen=is_chosen, drags=drags), action)

    def frame(
        self, dialog: Framed, width: int, height: int, icon: str, coins: int | None = None
    ) -> Rect:
        """A dialog's plate and title bar, around that much room or all there is."""
        grid, title = self.grid, translated(dialog.title)
        screen = Rect(0, 0, grid.width, grid.height)
        outer = centred(width + 2 * _PADDING, height + grid.touch + 2 * _PADDING + MARGIN, screen)
        close = grid.corner().move(outer.right - screen.right, outer.top)
        if outer.colliderect(grid.corner()):
            outer, close = screen, grid.corner(1)
        self.panel(outer)
        bar = Rect(outer.x + _PADDING, close.y, close.left - GAP - outer.x - _PADDING, close.h)
        if coins is not None:
            purse = cut_right(bar, width_of(str(coins)) + 30, 0)
            self.icon_label(
                "purse", purse, "coin", str(coins), tr_plural("{n} moeda", "{n} moedas", coins)
            )
        if width_of(title) + ICON_SIZE + 4 <= bar.w:
            self.decor.append(Icon(cut_left(bar, ICON_SIZE, 4).x, bar.centery - 8, icon))
        size = 2 if 2 * width_of(title) <= bar.w else 1
        heading = bar.inflate(0, max(0, 24 - bar.h))
        self.text("title", heading, title, ACCENT, size=size, edge="shadow", role="heading")
        if dialog.can_close:
            self.button("close", close, "", dialog.close, "cross", name=tr("Fechar"))
        self.decor.append(Fill((outer.x + 2, close.bottom + 2, outer.w - 4, 1), NIGHT[3]))
        top = close.bottom + _PADDING
        return Rect(outer.x + _PADDING, top, outer.w - 2 * _PADDING, outer.bottom - _PADDING - top)

    def page_strip(self, pager: Pager, strip: Rect) -> None:
        """An arrow at each end, and the page's number between them."""
        side, middle = self.grid.touch * (2 if strip.w > 7 * self.grid.touch else 1), strip.copy()
        self.page_buttons(pager, cut_left(middle, side), middle, cut_right(middle, side))

    def pixel_box(self, rect: Rect) -> Box:
        return self.grid.box(rect)

    def field_look(self) -> FieldLook:
        return PixelFieldLook(self.grid.dot)

    def choice(self, rect: Rect, choice: Choice) -> None:
        label, action, emphasis, why_not, key, _, name = choice
        tone = plates.EMPHASES[emphasis]
        self.button(
            key or label,
            rect,
            label,
            action,
            None,
            tone,
            name=name,
            why_not=why_not,
            is_costly=choice.is_costly,
        )

    def arrow_button(self, key: str, rect: Rect, name: str, step: int, action: Action) -> None:
        self.button(key, rect, "", action, "left" if step < 0 else "right", name=name)

    def status(self, key: str, rect: Rect, shown: str, spoken: str) -> None:
        self.figure(key, rect, spoken, paragraph(rect, shown, MUTED, "centre"), "status")

    def question(self, dialog: Framed, text: str, choices: Sequence[Choice], pager: Pager) -> None:
        grid, count = self.grid, len(choices)
        columns, rows = (1, count) if grid.is_tall else (count, 1)
        width = min(grid.width - 20, max(230 if len(text) < 160 else 340, 105 * columns))
        buttons = rows * (grid.touch + 2 + GAP) - GAP
        area = self.frame(dialog, width, height_of(text, width) + 8 + GAP + buttons, "question")
        places = cells(cut_bottom(area, buttons), columns, rows)
        shown = text
        if height_of(text, area.w) > area.h:
            strip = cut_bottom(area, grid.touch)
            shown = "\n".join(pager.split(lines_of(text, area.w), (area.h - 1) // LINE))
            self.page_strip(pager, strip)
        self.figure("message", area, text, paragraph(area, shown), "status")
        for place, choice in zip(places, choices, strict=True):
            self.choice(place, choice)

    def options(
        self, dialog: Framed, options: Sequence[Option], links: Sequence[Choice], pager: Pager
    ) -> None:
        grid = self.grid
        # With no height for a row each, labels stand over their buttons in two columns.
        columns = 1 if grid.is_tall or grid.is_roomy else 2
        row = grid.touch + (0 if grid.is_roomy else 13)
        rows, link_rows = -(-len(options) // columns), 1 + (grid.is_tall and len(links) > 2)
        foot = link_rows * (grid.touch + GAP) - GAP
        width = 220 if grid.is_tall else 360 if grid.is_roomy else 440
        area = self.frame(dialog, width, rows * (row + 6) + foot + GAP, "gear")
        self._links(cut_bottom(area, foot), links, link_rows)
        if rows * (row + 1) > area.h + 1:
            strip = cut_bottom(area, grid.touch)
            rows = max(1, (area.h + 1) // (row + 1))
            options = pager.split(options, rows * columns)
            self.page_strip(pager, strip)
        places = [cell for half in cells(area, columns, gap=10) for cell in cells(half, 1, rows, 1)]
        for option, place in zip(options, places, strict=False):
            self._option(centred(place.w, row + 2, place), option)
        self.first = f"{options[0].key}+"

    def _links(self, area: Rect, links: Sequence[Choice], rows: int) -> None:
        """The first may hold an address that the player typed, so it has the most room."""
        if rows == 1:
            places = [cut_left(area, area.w // 3)]
        else:
            top = cut_top(area, self.grid.touch)
            places = [cut_left(top, top.w * 2 // 3), top] if len(links) > 4 else [top]
        places += cells(area, len(links) - len(places))
        for link, place in zip(links, places, strict=True):
            room = place.inflate(-6, -2)
            label = link.label if fits(link.label, room) else shortened(link.label, room.w)
            self.choice(place, link._replace(label=label, name=link.name or link.label))

    def _option(self, row: Rect, option: Option) -> None:
        key, label = option.key, option.label
        name = cut_left(row, row.w * 9 // 20) if self.grid.is_roomy else cut_top(row, 12, 1)
        self.text(label, name, label)
        if isinstance(option, Level):
            side = self.grid.touch + 4
            self.level_buttons(option, cut_left(row, side), cut_right(row, side))
            bars = level_bars(row, option.value, option.most)
            self.figure(key, row, option.spoken, bars, "status")
            return
        places = cells(row, len(option.names))
        for (value, text), rect in zip(option.names.items(), places, strict=True):
            change, is_chosen = partial(option.change, value), value == option.value
            self.button(
                f"{key}{value}", rect, text, change, name=f"{label}: {text}", is_chosen=is_chosen
            )

    def unsaved_sign(self, label: str, reason: str, explain: Action) -> None:
        """In place of the music button: every layout leaves that corner free."""
        corner = self.grid.corner()
        self.button(
            "unsaved", corner, label, explain, tone=plates.ALARM, face=unsaved_drawables(corner)
        )

    def notice(self, text: str, is_minor: bool) -> None:
        grid, place = self.grid, None
        if text:
            widths = [min(width_of(text), most, grid.area.w - 10) for most in (400, 170, 100, 70)]
            sizes = [(width + 10, height_of(text, max(1, width)) + 4) for width in widths]
            occupied = [grid.rect(box) for box in self.occupied()]
            place = free_place(sizes, grid.area, occupied, 2)
            if place is None and not is_minor:
                lent = self.make_room_for_notice(
                    lambda box: fits(text, grid.rect(box).inflate(-10, -2))
                )
                place = grid.rect(lent) if lent else Rect(grid.area.topleft, sizes[0])
        if place is None:
            self.add(Widget(NOTICE_KEY, "status", (0, 0, 1, 1), text))
            return
        words = paragraph(place.inflate(-10, -2), text, SPECTRAL, "centre")
        self.figure(NOTICE_KEY, place, text, [plate(place, plates.WELL), *words], "status")

    def as_dialog(self, title: str, dims_screen: bool) -> Widget:
        """The screen draws the shade itself, since that lies under the decor."""
        whole = 0, 0, *self.grid.pixels
        return Widget("window", "dialog", whole, title, children=tuple(self.widgets))

    def _look(self, drawables: Iterable[Drawable]) -> PixelLook | None:
        drawn = tuple(drawables)
        return PixelLook(self.grid.dot, drawn) if drawn else None


PixelDialog = Dialog[PixelForm]
