"""The glass skin's form. Rectangles are in pixels, and sizes in units of layout."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.host.viewport import Viewport
from game.engine.text import msg, tr, translated
from game.engine.ui.choices import Action, Choice, Level, Option
from game.engine.ui.compositor import Box, box_of
from game.engine.ui.form import NOTICE_KEY, Form, Framed
from game.engine.ui.glass_looks import TextBox
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE, Shade
from game.engine.ui.glass_skin.layout import GlassLayout, below
from game.engine.ui.glass_skin.rich_text import Capsule, Paragraph, RichText, Run, paged, spoken
from game.engine.ui.glass_skin.tooltip import note
from game.engine.ui.pager import Pager
from game.engine.ui.toast import free_place
from game.engine.ui.widgets import FieldLook, Look, Role, Widget

Tip = Callable[[], tuple[Paragraph, ...]]

_TITLE = theme.HEADING._replace(is_centred=False)
_SMALL_TITLE = _TITLE._replace(style=_TITLE.style._replace(size=19))
_NOTICE = Capsule(theme.NOTICE.style._replace(color=theme.GOLD, weight="Semibold"))


class GlassForm(GlassLayout, Form):
    """`tips` holds each tooltip by its button's key, with the box to show it beside."""

    page_name = msg("Página {page}/{count}")
    less_name = msg("{label}: menos")
    more_name = msg("{label}: mais")

    def __init__(self, viewport: Viewport, has_unsaved_sign: bool = False) -> None:
        GlassLayout.__init__(self, viewport, has_unsaved_sign)
        Form.__init__(self)
        self.tips: dict[str, tuple[Tip, Rect | None]] = {}

    def button(
        self,
        key: str,
        rect: Rect,
        text: str,
        action: Action,
        look: Look | None = theme.PLAIN,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        is_costly: bool = False,
    ) -> None:
        """With a `why_not` it is disabled. One that `is_costly` ignores a double click."""
        box = box_of(rect)
        self.add(Widget(key, "button", box, text, look, key, why_not, is_chosen, is_costly), action)

    def label(
        self, key: str, rect: Rect, text: str, look: Look | None = theme.BODY, role: Role = "text"
    ) -> None:
        self.add(Widget(key, role, box_of(rect), text, look))

    def rich_text(self, key: str, rect: Rect, rich_text: RichText) -> None:
        self.label(key, rect, spoken(rich_text.paragraphs), rich_text)

    def tip(self, key: str, title: str, *lines: str) -> None:
        self.tips[key] = partial(note, title, *lines), None

    def panel(self, key: str, rect: Rect, title: str = "") -> Rect:
        """Glass with a heading. Returns the room inside it."""
        self.add(Widget(key, "group", box_of(rect), look=theme.PANEL))
        inside = rect.inflate(-2 * self.padding, -2 * self.padding)
        if not title:
            return inside
        heading = Rect(inside.x, inside.y, inside.w, self.px(30 if self.is_low else 40))
        self.label(f"{key}-title", heading, title, theme.HEADING, "heading")
        return below(inside, heading.bottom + self.gap // 2)

    def frame(
        self, dialog: Framed, width: float, height: float, close_label: str = msg("Fechar")
    ) -> Rect:
        """A dialog's pane, title and closing button, at most this large. Returns the room left."""
        rect = self.centred(width, height)
        self.add(Widget("window-glass", "group", box_of(rect), look=PANE))
        inside = rect.inflate(-2 * self.padding, -2 * self.padding)
        has_button = close_label and dialog.can_close
        button = Rect(0, 0, self.px(84) if has_button else 0, self.button_height)
        button.topright = inside.topright
        title = Rect(
            inside.x + self.px(6), inside.y, inside.w - button.w - self.padding, self.button_height
        )
        look = _SMALL_TITLE if title.w < self.px(400) else _TITLE
        self.label("window-title", title, translated(dialog.title), look, "heading")
        if has_button:
            self.button("close", button, translated(close_label), dialog.close)
        return below(inside, button.bottom + self.gap)

    def choices(self, places: Sequence[Rect], choices: Sequence[Choice]) -> None:
        """A button in each place. If no choice has an emphasis, the last is made primary."""
        is_plain = all(choice.emphasis == "plain" for choice in choices)
        for place, choice in zip(places, choices, strict=True):
            is_main = is_plain and choice is choices[-1]
            self.choice(place, choice._replace(emphasis="primary") if is_main else choice)

    def paged_text(
        self, area: Rect, paragraphs: Sequence[Paragraph], pager: Pager, is_centred: bool = False
    ) -> RichText:
        """The current page of these paragraphs. With several, `area` shrinks to fit the arrows."""
        if len(pages := paged(paragraphs, self.unit, area.size)) > 1:
            rest, row = self.foot(area)
            area.update(rest)
            shown = pager.pick(paged(paragraphs, self.unit, area.size))
            self.page_buttons(pager, *self.row(row, 3, 72))
            return RichText(shown, is_centred)
        return RichText(pager.pick(pages), is_centred)

    def pixel_box(self, rect: Rect) -> Box:
        return box_of(rect)

    def field_look(self) -> FieldLook:
        return TextBox(theme.BODY.style)

    def choice(self, rect: Rect, choice: Choice) -> None:
        label, action, emphasis, why_not, key, _, name = choice
        look: Look = theme.EMPHASES[emphasis]
        if name:
            # The page's subset of the font has a dash, but no minus sign.
            look = theme.ShortLabel(look, label.replace("−", "–"))
        self.button(
            key or label, rect, name or label, action, look, why_not, is_costly=choice.is_costly
        )

    def arrow_button(self, key: str, rect: Rect, name: str, step: int, action: Action) -> None:
        self.button(
            key, rect, name, action, theme.ShortLabel(theme.PLAIN, "«" if step < 0 else "»")
        )

    def status(self, key: str, rect: Rect, shown: str, spoken: str) -> None:
        self.label(key, rect, spoken, theme.ShortLabel(theme.BODY, shown), "status")

    def question(self, dialog: Framed, text: str, choices: Sequence[Choice], pager: Pager) -> None:
        lines, step = text.splitlines(), self.button_height + self.gap
        paragraphs = tuple((Run(line, theme.BODY.style),) for line in lines)
        width = 480 if len(choices) < 3 and len(text) < 200 else 600
        inside = min(self.px(width), self.room.w) - 2 * self.padding
        needed = max(theme.PLAIN.width_for(choice.label, self.unit) for choice in choices)
        is_stacked = len(choices) * (needed + self.px(20) + self.gap) > inside
        rows = len(choices) if is_stacked else 1
        words = RichText(paragraphs).block(self.unit, inside - self.px(12)).height
        height = (words + (rows + 1) * step + 2 * self.padding) / self.unit + 26
        area = self.frame(dialog, width, height)
        foot = Rect(area.x, area.bottom - rows * step + self.gap, area.w, self.button_height)
        column = [foot.move(0, row * step) for row in range(rows)]
        area = Rect(area.x, area.y, area.w, foot.y - self.gap - area.y).inflate(-self.px(12), 0)
        rich_text = self.paged_text(area, paragraphs, pager, is_centred=len(lines) == 1)
        self.label("message", area, " ".join(lines), rich_text, "status")
        self.choices(column if is_stacked else self.row(foot, len(choices), 280), choices)

    def options(
        self, dialog: Framed, options: Sequence[Option], links: Sequence[Choice], pager: Pager
    ) -> None:
        columns, step = 1 if self.is_upright else 2, self.button_height + self.gap
        rows = -(-len(options) // columns)
        height = ((rows + 2) * step + 2 * self.padding) / self.unit
        area, foot = self.foot(self.frame(dialog, 760, height))
        if rows * step > area.h + self.gap:
            if self.is_upright:
                area, arrows = self.foot(area)
            else:
                arrows = Rect(foot.x, foot.y, self.px(170), foot.h)
                foot = Rect(arrows.right + self.gap, foot.y, foot.w - arrows.w - self.gap, foot.h)
            rows = max(1, (area.h + self.gap) // step)
            options = pager.split(options, rows * columns)
            self.page_buttons(pager, *self.row(arrows, 3, 72))
        between = self.px(24)
        width = (area.w + between) // columns - between
        for index, option in enumerate(options):
            column, row = divmod(index, rows)
            corner = area.x + column * (width + between), area.y + row * step
            self._option(Rect(corner, (width, self.button_height)), option)
        for place, link in zip(self.row(foot, len(links), 380), links, strict=True):
            self.choice(place, link)

    def _option(self, row: Rect, option: Option) -> None:
        key, label = option.key, option.label
        place = Rect(row.right - self.px(138), row.y, self.px(138), row.h)
        beside = Rect(row.x + self.px(6), row.y, row.w - place.w - self.px(10), row.h)
        self.label(f"{key}-name", beside, label, theme.LEFT)
        if isinstance(option, Level):
            less = Rect(place.topleft, (place.h, place.h))
            self.level_buttons(option, less, less.move(place.w - place.h, 0))
            self.status(key, place.inflate(-2 * place.h, 0), str(option.value), option.spoken)
            return
        values, shown = list(option.names), option.names[option.value]
        following = values[(values.index(option.value) + 1) % len(values)]
        look = theme.ShortLabel(option.look or theme.PLAIN, shown)
        name = label if isinstance(option.value, bool) else f"{label}: {shown}"
        change = partial(option.change, following)
        self.button(key, place, name, change, look, is_chosen=option.value is True)

    def unsaved_sign(self, label: str, reason: str, explain: Action) -> None:
        if self.sign is not None:
            self.button(
                "unsaved",
                self.sign,
                tr("{label} (ver o motivo)", label=label),
                explain,
                theme.ALARM,
            )
            self.label("unsaved-cause", self.sign, f"{label}. {reason}", None, "status")

    def notice(self, text: str, is_minor: bool) -> None:
        place = None
        if text:
            widths = sorted({min(self.px(width), self.room.w) for width in (640, 340, 200)})
            sizes = [_NOTICE.size_for(text, self.unit, width) for width in reversed(widths)]
            place = free_place(sizes, self.room, self.occupied(), self.gap // 2)
            if place is None and not is_minor:
                place = self.make_room_for_notice(partial(_NOTICE.fits, text, self.unit))
                place = place or Rect(self.room.topleft, sizes[0])
        box = box_of(place) if place else (0, 0, 1, 1)
        self.add(Widget(NOTICE_KEY, "status", box, text, _NOTICE if place else None))

    def as_dialog(self, title: str, dims_screen: bool) -> Widget:
        pane = next((w.box for w in self.widgets if w.look is PANE), (0, 0, 0, 0))
        look, whole = Shade(pane) if dims_screen else None, (0, 0, *self.viewport.size)
        return Widget("window", "dialog", whole, title, look, children=tuple(self.widgets))
