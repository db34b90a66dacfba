"""How the journey's own widgets are drawn."""

from typing import NamedTuple

from pygame import Rect, Surface
from pygame.transform import rotate

from game.cartas.art.gallery import Gallery
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.color import Color, dimmed, rgb
from game.engine.raster.images import tinted
from game.engine.ui.compositor import Box, Sprite, centred
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import UP, centred_on
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_FIELDS = {
    "elite": 0x8C2848,
    "shop": 0x20785C,
    "workshop": 0x806028,
    "rest": 0x6C3C98,
    "event": 0x1C7088,
    "treasure": 0x98781C,
}
_RIMS = {"next": (255, 224, 130, 255), "visited": (255, 214, 130, 255)}
_FADED: Color = (112, 122, 156)


@picture_cache(32)
def node_icon(gallery: Gallery, kind: str, state: str, side: int) -> Surface:
    """A node of the map. One that was visited bears a tick."""
    field = rgb(_FIELDS.get(kind, 0x2C4888))
    image = plate((side, side), field, dimmed(field, 0.4))
    rim = _RIMS.get(state, (170, 205, 250, 255))
    rimmed(image, side / 2, side / (15 if state == "next" else 28), rim)
    image.blit(*centred(gallery.icon("nodes", kind, round(side * 0.7)), side / 2, side / 2))
    if state in ("missed", "visited"):
        image = tinted(image, _FADED)
    if state == "visited":
        image.blit(*centred(gallery.icon("icons", "check", side * 5 // 9), side / 2, side / 2))
    return image


class Tag(NamedTuple):
    """A few words on one line, after an icon if there is one."""

    words: str
    style: Style
    icon: Surface | None = None

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, icon = Rect(widget.box), self.icon
        room = icon.width + 3 * canvas.unit if icon else 0
        words = centred_on(
            self.words, self.style, canvas.unit, box.centerx + room / 2, box.centery, box.w - room
        )
        if icon is None:
            return Painted(above=(words,))
        left = words[1][0] - room + icon.width / 2
        return Painted(above=(centred(icon, left, box.centery), words))


class Legend(NamedTuple):
    """Each kind of node in a box of its own. Icons are painted here, not as the map is laid out."""

    gallery: Gallery
    entries: tuple[tuple[str, str, Box], ...]

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        above: tuple[Sprite, ...] = ()
        for kind, name, box in self.entries:
            icon = self.gallery.icon("nodes", kind, round(20 * canvas.unit))
            tag = Tag(name, theme.SMALL.style, icon)
            above += tag.paint(widget._replace(box=box), interaction, canvas).above
        return theme.CAPSULE.pane(widget.box, canvas)._replace(above=above)


class ArrowButton(NamedTuple):
    """A button with an arrow, turned so many degrees to the left of up."""

    degrees: int

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        arrow = centred_on(UP, Style(30, theme.BRIGHT), canvas.unit, 0, 0)[0]
        glass = theme.SOLID if interaction is Interaction.IDLE else theme.READY.glass
        above = (centred(rotate(arrow, self.degrees), *box.center),)
        return glass.pane(widget.box, canvas)._replace(above=above)


class Statistic(NamedTuple):
    """A number over its name."""

    number: str
    name: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        (x, y), unit = Rect(widget.box).center, canvas.unit
        number = centred_on(self.number, Style(21, theme.CYAN, "Bold"), unit, x, y - 9 * unit)
        name = centred_on(
            self.name, Style(14, theme.SOFT), unit, x, y + 11 * unit, widget.box[2] - 4 * unit
        )
        return Painted(above=(number, name))
