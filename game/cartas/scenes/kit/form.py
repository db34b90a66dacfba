"""A screen's widgets and their actions, gathered as it is built."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.cartas.scenes.cards.explanation import explanation
from game.cartas.scenes.cards.face import Face, face_of
from game.cartas.scenes.cards.face_cache import FaceCache, fitted
from game.cartas.scenes.cards.frame import back
from game.cartas.scenes.cards.looks import CardLook, ItemLook
from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.prose import Paragraph, Prose, spoken
from game.cartas.scenes.kit.tooltip import note
from game.cartas.session.facts import Json
from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import box_of
from game.engine.ui.widgets import Look, Role, Widget

Action = Callable[[], object]
Tip = Callable[[], tuple[Paragraph, ...]]


class Form:
    """Rects are in pixels. A button's command is its key, and `actions` says what that does.

    `sign` is a strip above the `room`, kept free while the run isn't saved.
    """

    def __init__(self, viewport: Viewport, printer: FaceCache, has_sign: bool = False) -> None:
        self.viewport = viewport
        self.printer = printer
        self.unit = viewport.unit
        self.is_upright = viewport.width < self.px(639)
        self.is_low = not self.is_upright and viewport.height < self.px(560)
        is_small = self.is_upright or self.is_low
        self.gap = self.px(6 if is_small else 10)
        self.tall = self.px(45 if is_small else 48)
        margin = self.px(7 if is_small else 16)
        self.room = Rect(0, 0, *viewport.size).inflate(-2 * margin, -2 * margin)
        self.sign: Rect | None = None
        if has_sign:
            height, edge = self.px(26) if self.is_low else self.tall, self.px(2)
            self.sign = Rect(self.room.x, edge, self.room.w, height)
            self.room = below(self.room, self.sign.bottom + self.gap // 2 + edge)
        self.widgets: list[Widget] = []
        self.actions: dict[str, Action] = {}
        self.tips: dict[str, tuple[Tip, Rect | None]] = {}
        self.cards: dict[str, Json] = {}
        self.first: str | None = None
        self.wanted_focus: str | None = None

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def add(self, widget: Widget) -> None:
        self.widgets.append(widget)

    def focus(self, key: str) -> None:
        """Send the focus there now, if the player is on the keyboard."""
        self.first = self.wanted_focus = key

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
        self.actions[key] = action
        box = box_of(rect)
        self.add(Widget(key, "button", box, text, look, key, why_not, is_chosen, is_costly))

    def label(
        self, key: str, rect: Rect, text: str, look: Look | None = theme.BODY, role: Role = "text"
    ) -> None:
        self.add(Widget(key, role, box_of(rect), text, look))

    def prose(self, key: str, rect: Rect, prose: Prose) -> None:
        self.label(key, rect, spoken(prose.paragraphs), prose)

    def panel(self, key: str, rect: Rect, title: str = "") -> Rect:
        """Glass with a heading. Returns the room inside it."""
        self.add(Widget(key, "group", box_of(rect), look=theme.PANEL))
        pad = self.gap + self.px(4)
        inside = rect.inflate(-2 * pad, -2 * pad)
        if not title:
            return inside
        heading = Rect(inside.x, inside.y, inside.w, self.px(30 if self.is_low else 40))
        self.label(f"{key}-title", heading, title, theme.HEADING, "heading")
        return below(inside, heading.bottom + self.gap // 2)

    def card(
        self,
        key: str,
        rect: Rect,
        card: Json,
        action: Action,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        note: str = "",
    ) -> None:
        face, rect = face_of(card), fitted(rect)
        words = f"{face.spoken} {note}".strip()
        self.button(key, rect, words, action, self._look(face, rect.w), why_not, is_chosen)
        self.explain(key, card)

    def face(self, key: str, rect: Rect, card: Json) -> None:
        """A card that is only to be read."""
        face, rect = face_of(card), fitted(rect)
        self.label(key, rect, face.spoken, self._look(face, rect.w))

    def _look(self, face: Face, width: int) -> CardLook:
        return CardLook(self.printer.face(face, width) or back(width))

    def explain(self, key: str, card: Json, beside: Rect | None = None) -> None:
        """Give a button this card's tooltip and inspector."""
        self.cards[key] = card
        self.tips[key] = partial(explanation, card, self.printer.palette), beside

    def item(
        self,
        key: str,
        rect: Rect,
        item: Json,
        action: Action,
        why_not: str | None = None,
        is_chosen: bool | None = None,
        note: str = "",
        category: str = "modifier_items",
    ) -> None:
        """`item` may also be a workshop's upgrade. `category` is its art's."""
        name, description = item["name"], item["description"]
        kind = " · ".join(item[key] for key in ("categoryLabel", "useLabel") if key in item)
        look = ItemLook(self.printer.gallery, category, item["artId"], name, description, kind)
        words = " ".join(filter(None, (f"{name}: {description}", kind and f"{kind}.", note)))
        self.button(key, rect, words, action, look, why_not, is_chosen)

    def tip(self, key: str, title: str, *lines: str) -> None:
        self.tips[key] = partial(note, title, *lines), None

    def centred(self, width: float, height: float, within: Rect | None = None) -> Rect:
        """Of this size in units, or as much of it as fits."""
        room = within or self.room
        rect = Rect(0, 0, min(room.w, self.px(width)), min(room.h, self.px(height)))
        rect.center = room.center
        return rect

    def row(self, rect: Rect, count: int, widest: float = 220) -> list[Rect]:
        width = min(self.px(widest), (rect.w - (count - 1) * self.gap) // max(1, count))
        left = rect.centerx - (count * (width + self.gap) - self.gap) // 2
        return [Rect(left + i * (width + self.gap), rect.y, width, rect.h) for i in range(count)]

    def foot(self, rect: Rect) -> tuple[Rect, Rect]:
        """What is left above a row of buttons, and that row."""
        row = Rect(rect.x, rect.bottom - self.tall, rect.w, self.tall)
        return Rect(rect.x, rect.y, rect.w, rect.h - self.tall - self.gap), row


def below(rect: Rect, top: int) -> Rect:
    return Rect(rect.x, top, rect.w, max(1, rect.bottom - top))
