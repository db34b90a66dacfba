"""What the shop and the workshop share: a vendor, groups of priced things, and a way out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.cartas.api_types.common import Option
from game.cartas.art.figure import Figure
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.grid import CardGrid
from game.cartas.scenes.cards.tiles import Tile
from game.cartas.scenes.dialogs.tiles import TileDialog
from game.cartas.scenes.journey.base import JourneyScreen
from game.cartas.scenes.journey.widget_looks import Tag
from game.cartas.scenes.shell import CartasShell
from game.engine.text import tr
from game.engine.ui.choices import Choice
from game.engine.ui.compositor import Sprite, box_of
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.dialog_looks import PANE
from game.engine.ui.glass_skin.layout import below
from game.engine.ui.text import Style
from game.engine.ui.widgets import Widget

T = TypeVar("T")
PRICE_HEIGHT = 22
"""In units of layout."""
_GROUP_HEADING = theme.LEFT._replace(style=Style(15, theme.SOFT, "Bold"))


class OfferGroup(NamedTuple):
    """`share` is its part of the height, where all groups are on show at once."""

    name: str
    fill: Callable[[CardForm, Rect], None]
    share: float


class VendorScreen(JourneyScreen):
    def __init__(self, shell: CartasShell) -> None:
        super().__init__(shell)
        self._group = 0
        self._grids: dict[str, CardGrid] = {}
        self._vendor: tuple[Figure, int, int] | None = None

    def lay_out_offers(
        self, form: CardForm, title: str, speech: str, groups: Sequence[OfferGroup]
    ) -> Rect:
        """Lays out the vendor and the offers. Returns the row left for the buttons at the foot."""
        room = self._beside_vendor(form, self.titled(form, title), speech)
        form.add(Widget("offers", "group", box_of(room), look=PANE))
        area, foot = form.foot(room.inflate(-2 * form.gap, -2 * form.gap))
        if not (form.is_low or form.is_upright):
            top = area.y
            for i, group in enumerate(groups):
                rect = Rect(area.x, top, area.w, round(area.h * group.share))
                heading = Rect(rect.x + form.gap, top, rect.w - form.gap, form.px(24))
                form.label(f"group-{i}", heading, group.name, _GROUP_HEADING, "heading")
                group.fill(form, below(rect, heading.bottom))
                top = rect.bottom
            return foot
        if form.is_upright:
            tabs = Rect(area.x, area.y, area.w, form.button_height)
            area = below(area, tabs.bottom + form.gap)
        else:
            tabs = Rect(foot.x, foot.y, form.px(216), foot.h)
            foot = Rect(tabs.right + 3 * form.gap, foot.y, foot.w - tabs.w - 3 * form.gap, foot.h)
        for i, rect in enumerate(form.row(tabs, len(groups))):
            show, is_on = partial(setattr, self, "_group", i), i == self._group
            name = groups[i].name
            look = theme.ShortLabel(theme.READY, f"• {name} •") if is_on else theme.PLAIN
            form.button(f"group-{i}", rect, name, show, look, is_chosen=is_on)
        groups[self._group].fill(form, area)
        return foot

    def grid(self, key: str) -> CardGrid:
        return self._grids.setdefault(key, CardGrid(key))

    def tiles(self, form: CardForm, key: str, area: Rect, things: list[T]) -> list[tuple[T, Rect]]:
        """Places for items or upgrades, each with room for a price under it."""
        if form.is_upright:
            aspect, widest, narrowest = 4.0, 420, 280
        elif len(things) > 4 and not form.is_low:
            columns = -(-len(things) // 2)
            aspect = area.w / columns / max(1, area.h / 2 - form.px(PRICE_HEIGHT + 6))
            widest, narrowest = 400, 200
        else:
            across = area.w / min(4, max(1, len(things))) - form.gap - form.px(2)
            aspect = max(
                0.8 if form.is_low else 1.0, across / max(1, area.h - form.px(PRICE_HEIGHT + 2))
            )
            widest, narrowest = 400, 130
        return self.grid(key).place(
            form, area, things, PRICE_HEIGHT, aspect, widest, narrowest, stretches=True
        )

    def price(
        self, form: CardForm, key: str, above: Rect, price: int | None, is_legal: bool
    ) -> None:
        """Adds a price tag. A price of None means sold."""
        rect = Rect(above.x, above.bottom + form.px(2), above.w, form.px(PRICE_HEIGHT))
        if price is None:
            form.label(
                f"{key}-price", rect, tr("Vendido"), Tag(tr("Vendido"), Style(14, theme.FAINT))
            )
            return
        icon = self.shell.gallery.icon("icons", "gold" if is_legal else "locked", form.px(18))
        style = Style(16, theme.GOLD if is_legal else theme.ROSE, "Bold")
        form.label(
            f"{key}-price",
            rect,
            cost(price),
            Tag(str(price or tr("Grátis")), style, icon if price or not is_legal else None),
        )

    def offer(self, tile: Tile, verb: str, price: int, option: Option) -> None:
        take = self.shell.choice_for(priced(verb, price), option)
        self.shell.open(TileDialog(tile, [Choice(tr("Agora não")), take]))

    def sprites(self) -> list[Sprite]:
        if self._vendor is None or self.shell.dialogs:
            return []
        figure, x, y = self._vendor
        return figure.sprites(x, y, self.idle)

    def _beside_vendor(self, form: CardForm, room: Rect, speech: str) -> Rect:
        """The vendor's figure is shown only if there is room. The vendor's words always are."""
        px = form.px
        if form.is_upright:
            stand = Rect(room.x, room.y, px(130), px(104 if room.h > px(640) else 44))
            has_room = stand.h > px(44)
            left = stand.right if has_room else room.x
            bubble = Rect(left, 0, room.right - left, min(stand.h, px(72)))
            bubble.centery = stand.centery
            rest = below(room, stand.bottom + form.gap)
        elif has_room := room.w > px(800 if form.is_low else 1000):
            width = px(140 if form.is_low else 250)
            stand = Rect(room.x, room.centery - width // 8, width, width)
            bubble = Rect(room.x, 0, width, px(104 if form.is_low else 80))
            bubble.bottom = stand.y - form.gap
            rest = Rect(stand.right + form.gap, room.y, room.w - width - form.gap, room.h)
        else:
            stand = bubble = Rect(room.x, room.y, room.w, px(24))
            rest = below(room, bubble.bottom + form.gap // 2)
        look = theme.NOTICE._replace(style=theme.NOTICE.style._replace(size=14))
        form.add(Widget("bubble", "group", box_of(bubble), look=theme.CAPSULE))
        form.label(
            "speech", bubble.inflate(-px(24), 0), speech, look._replace(glass=None), "status"
        )
        form.hideable.add("speech")
        self._vendor = None
        if has_room:
            art_id = (self.facts.run["shop"] or self.facts.workshop)["artId"]
            figure = self.shell.gallery.figure("keepers", art_id, stand.h, stand.size)
            self._vendor = figure, *stand.midbottom
        return rest


def cost(price: int) -> str:
    return tr("{price} de âmbar", price=price) if price else tr("Grátis")


def priced(verb: str, price: int) -> str:
    return tr("{verb} ({price} âmbar)", verb=verb, price=price) if price else verb
