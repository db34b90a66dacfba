"""The top of every screen of a run: life, amber, potions, relics, the deck and the menu."""

from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.cartas.api_types.run import RunView
from game.cartas.art.gallery import Gallery
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.tiles import potion_tile, relic_tile
from game.cartas.scenes.dialogs.bag import BagDialog, UsePotion, bag_summary, offer_potion
from game.cartas.scenes.dialogs.deck import DeckDialog
from game.cartas.scenes.dialogs.modifiers import ModifiersDialog
from game.cartas.scenes.dialogs.pause import PauseDialog
from game.cartas.scenes.dialogs.tiles import TileDialog
from game.cartas.scenes.shell import CartasShell
from game.engine.host.picture_caches import picture_cache
from game.engine.raster.images import Size, faded
from game.engine.text import tr
from game.engine.ui.compositor import centred, sprite
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.layout import GlassLayout, below
from game.engine.ui.glass_skin.plates import plate, rimmed
from game.engine.ui.glass_skin.rich_text import centred_on
from game.engine.ui.text import Style
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget

_FIGURE = Style(17, theme.BRIGHT, "Bold")
_MOST_SLOTS = 4


class Chip(NamedTuple):
    """An icon, a figure, or both, on a tray."""

    gallery: Gallery
    icon: str
    figure: str
    category: str = "icons"
    is_empty: bool = False

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box, unit = Rect(widget.box), canvas.unit
        tray = (sprite(_tray(box.size, unit, interaction is not Interaction.IDLE), box.x, box.y),)
        side = round(26 * unit if box.w > 54 * unit else 19 * unit)
        if not self.icon:
            return Painted(tray, (centred_on(self.figure, _FIGURE, unit, *box.center),))
        if not self.figure:
            icon = self.gallery.icon(self.category, self.icon, round(box.h * 0.8))
            return Painted(
                tray, (centred(faded(icon, 0.2) if self.is_empty else icon, *box.center),)
            )
        figure = centred_on(
            self.figure, _FIGURE, unit, box.centerx + side * 0.5, box.centery, box.w - side * 1.3
        )
        icon = self.gallery.icon(self.category, self.icon, side)
        return Painted(tray, (centred(icon, figure[1][0] - side * 0.58, box.centery), figure))


@picture_cache(12)
def _tray(size: Size, unit: float, is_lit: bool) -> Surface:
    """An opaque plate. The numbers change at every play, and frosted glass would be too slow."""
    top, edge = (
        ((44, 80, 150), (200, 240, 255, 230)) if is_lit else ((22, 44, 100), theme.SOLID.edge)
    )
    return rimmed(plate(size, top, (10, 22, 58)), theme.SOLID.radius * unit, unit, edge)


def is_roomy(form: GlassLayout) -> bool:
    """Whether each potion and relic has a button. Otherwise they are all in the bag."""
    return not form.is_low and form.room.w >= form.px(1000)


class Header:
    """Building it adds its widgets. `free` is the room left in it, and `rest` that under it."""

    def __init__(
        self, form: CardForm, shell: CartasShell, run: RunView, use: UsePotion, is_fight: bool
    ) -> None:
        self._form, self._shell, self._run = form, shell, run
        self._use, self._open_bag = use, lambda: shell.open(BagDialog(shell, use))
        self.free = Rect(form.room.topleft, (form.room.w, form.button_height))
        player, cards, gallery = run["player"], len(run["deck"]), shell.gallery
        hp, most, gold = player["hp"], player["maxHp"], player["gold"]
        if not is_fight:
            life = tr("Vida {hp} de {most}", hp=hp, most=most)
            chip = Chip(gallery, "health", f"{hp}/{most}")
            form.label("health", self._left(92), life, chip, "status")
        chip = Chip(gallery, "gold", str(gold))
        form.label("gold", self._left(74), tr("Âmbar {gold}", gold=gold), chip, "status")
        menu, deck = self._right(68), self._right(64)
        if form.is_upright and not is_fight:
            self.free = Rect(form.room.x, menu.bottom + form.gap, form.room.w, form.button_height)
        self.rest = below(form.room, self.free.bottom + form.gap)
        self._potions()
        if not is_fight:
            count = run["availableItems"]
            words = tr("MODIFIERS ({count})", count=count)
            look = theme.READY if count else theme.PLAIN
            place = self._right(140 if is_roomy(form) else 124)
            form.button("modifiers", place, words, lambda: shell.open(ModifiersDialog(shell)), look)
        words, chip = tr("Baralho ({cards})", cards=cards), Chip(gallery, "deck", str(cards))
        form.button("deck", deck, words, lambda: shell.open(DeckDialog(shell)), chip)
        form.tip("deck", tr("Baralho"), tr("Todas as suas cartas. Tecla B."))
        form.button("menu", menu, tr("Menu"), lambda: shell.open(PauseDialog(shell)))
        if is_roomy(form) and run["relics"]:
            self._relics()

    def _left(self, units: float) -> Rect:
        rect = Rect(self.free.topleft, (self._form.px(units), self.free.h))
        taken = rect.w + self._form.gap
        self.free = Rect(rect.x + taken, rect.y, self.free.w - taken, rect.h)
        return rect

    def _right(self, units: float) -> Rect:
        width = self._form.px(units)
        rect = Rect(self.free.right - width, self.free.y, width, self.free.h)
        self.free.w -= width + self._form.gap
        return rect

    def _potions(self) -> None:
        form, run, shell = self._form, self._run, self._shell
        potions, slots = run["potions"], max(run["potionSlots"], len(run["potions"]))
        if not is_roomy(form) or slots > _MOST_SLOTS:
            if slots or run["relics"]:
                chip = Chip(shell.gallery, "potion", str(len(potions)))
                words = f"{tr('Bolsa')}. {bag_summary(run)}"
                form.button("bag", self._left(50), words, self._open_bag, chip)
                form.tip("bag", tr("Bolsa"), bag_summary(run))
            return
        for index in range(slots):
            key, rect = f"potion-{index}", self._left(48)
            if index >= len(potions):
                form.label(
                    key,
                    rect,
                    tr("Espaço para uma poção"),
                    Chip(shell.gallery, "potion", "", is_empty=True),
                )
                continue
            tile = potion_tile(potions[index])
            offer = partial(offer_potion, shell, potions[index], self._use)
            form.button(
                key, rect, tile.spoken, offer, Chip(shell.gallery, tile.art_id, "", "potions")
            )
            form.tip(key, tile.name, *tile.lines)

    def _relics(self) -> None:
        """Adds the relics on the left, since a tall enemy's intent may reach into the right."""
        form, shell, relics = self._form, self._shell, self._run["relics"]
        side = form.px(44)
        rect, step = Rect(self.rest.topleft, (side, side)).move(0, -form.px(4)), side + form.px(2)
        places = form.room.w * 9 // 20 // step
        shown = relics if len(relics) <= places else relics[: places - 1]
        for relic in shown:
            key, tile = f"relic-{relic['relicId']}", relic_tile(relic)
            look = _Relic(shell.gallery, tile.art_id)
            # Named briefly, so that a search for "Combate" finds the map's node and not this.
            form.button(
                key, rect, f"{tile.name}: {tile.kind}", partial(shell.open, TileDialog(tile)), look
            )
            form.tip(key, tile.name, *tile.lines)
            rect = rect.move(step, 0)
        if more := len(relics) - len(shown):
            words = f"{tr('Bolsa')}. {bag_summary(self._run)}"
            form.button("relics", rect, words, self._open_bag, Chip(shell.gallery, "", f"+{more}"))
        self.rest = below(self.rest, rect.bottom + form.px(2))


class _Relic(NamedTuple):
    gallery: Gallery
    art_id: str

    def paint(self, widget: Widget, interaction: Interaction, canvas: Canvas) -> Painted:
        box = Rect(widget.box)
        icon = self.gallery.icon("relics", self.art_id, round(box.h * 0.76))
        disc = _disc(round(box.h * 0.94), canvas.unit, interaction is not Interaction.IDLE)
        return Painted((centred(disc, *box.center),), (centred(icon, *box.center),))


@picture_cache(2)
def _disc(side: int, unit: float, is_lit: bool) -> Surface:
    disc = plate((side, side), (70, 76, 150) if is_lit else (44, 48, 110), (14, 18, 56))
    return rimmed(disc, side / 2, 1.5 * unit, (*theme.GOLD, 255 if is_lit else 170))
