"""Cards, tiles and pictures as widgets."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.tiles import Tile
from game.engine.raster.images import Size, tinted, with_alpha
from game.engine.ui import shapes
from game.engine.ui.compositor import Sprite, centred, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.picture_cache import PICTURES
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import Paragraph, RichText, Run
from game.engine.ui.shapes import Paint
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

DIM = (128, 132, 156)
SHADOW: Paint = (0, 2, 14, 190)
LIT: Paint = (70, 200, 255, 235)
CHOSEN: Paint = (255, 200, 90, 255)
_KIND = (164, 184, 226)


@PICTURES.cached
def aura(size: Size, unit: float, paint: Paint) -> Surface:
    reach = max(2, round(12 * unit))
    return shapes.halo((size[0] + reach // 2, size[1] + reach // 2), reach, paint)


def lifted(image: Surface, widget: Widget, interaction: Interaction, unit: float) -> Painted:
    box = Rect(widget.box).move(0, -round(4 * unit) if interaction is Interaction.HOVERED else 0)
    paint = CHOSEN if widget.is_chosen else SHADOW if interaction is Interaction.IDLE else LIT
    if widget.why_not is not None:
        image = tinted(image, DIM)
    sprites: tuple[Sprite, ...] = (
        centred(aura(box.size, unit, paint), *box.center),
        sprite(image, box.x, box.y),
    )
    return Painted(sprites)


class CardLook(NamedTuple):
    image: Surface

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return lifted(self.image, widget, interaction, canvas.unit)


class TileLook(NamedTuple):
    """A picture beside its words or, in a tall place, above them."""

    gallery: Gallery
    tile: Tile

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return lifted(_tile(self, widget.box[2:], canvas.unit), widget, interaction, canvas.unit)


class Illustration(NamedTuple):
    gallery: Gallery
    category: str
    art_id: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        return Painted((sprite(_framed(self, widget.box[2:], canvas.unit), *widget.box[:2]),))


@PICTURES.cached
def _framed(look: Illustration, size: Size, unit: float) -> Surface:
    picture = with_alpha(look.gallery.picture(look.category, look.art_id, size))
    return rimmed(picture, 12 * unit, 1.5 * unit, (255, 214, 140, 200))


def _paragraphs(item: Tile, size: int) -> tuple[Paragraph, ...]:
    runs = (
        Run(item.name, Style(size + 2, theme.GOLD, "Bold")),
        Run(item.description, Style(size, theme.BRIGHT)),
        Run(item.kind, Style(14, _KIND)),
    )
    return tuple((run,) for run in runs if run.words)


@PICTURES.cached
def _tile(look: TileLook, size: Size, unit: float) -> Surface:
    gallery, item = look
    tile, pad = plate(size, (44, 44, 104), (14, 18, 56)), round(8 * unit)
    width, height = size
    is_tall = width < 1.3 * height
    is_large = min(size) > 230 * unit if is_tall else width > 300 * unit and height > 104 * unit
    settings = [(16, 1.0, True)] * is_large + [(14, 1.0, True)]
    for letters, shrink, has_kind in settings + [(14, share, False) for share in (1.0, 0.6, 0.0)]:
        # The picture shrinks until the words fit.
        if is_tall:
            art = width, round(height * shrink * (0.54 if height > 215 * unit else 0.4))
            area = Rect(0, art[1], width, height - art[1]).inflate(-pad * (1 + has_kind), 0)
        else:
            art = round(min(height, width // 3) * shrink), height
            area = Rect(art[0] + pad, 0, width - art[0] - 2 * pad, height)
        shown = item if has_kind else item._replace(kind="")
        rich_text = RichText(_paragraphs(shown, letters), is_tall, gap=1 + 2 * (letters > 14))
        room = area.w, area.h - (pad * 3 // 2 if has_kind else pad // 2)
        block = rich_text.block(unit, area.w) if has_kind else rich_text.fitted(unit, room)
        if block.is_inside(room[1]):
            break
    if min(art):
        tile.blit(gallery.picture(item.category, item.art_id, art), (0, 0))
    top = max(area.y, area.centery - block.height // 2)
    # Under their pictures, the names of a row line up.
    block.draw(tile, area.x, min(top, area.y + pad * 3 // 2) if is_tall else top)
    return rimmed(tile, 12 * unit, 1.5 * unit, (255, 214, 140, 200))
