"""The Monstruário: a tile for each monster, and the page of the chosen one."""

from functools import partial, reduce

from pygame import Rect

from game.engine.text import msg, tr
from game.engine.ui.compositor import Sprite
from game.jokenghost import art
from game.jokenghost.art.catalog import ICON_SIZE, SPRITE_SIZE
from game.jokenghost.art.palette import ACCENT, MUTED, NIGHT, SPECTRAL, STONE, VIOLET
from game.jokenghost.content.lore import LORE
from game.jokenghost.content.weapons import MOVES, WEAPONS
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.foes import spawn
from game.jokenghost.rules.ruleset import Ruleset
from game.jokenghost.rules.signs import SIGNS, Sign
from game.jokenghost.rules.view import Page, page
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Icon,
    height_of,
    paragraph,
    picture,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelDialog, PixelForm
from game.jokenghost.scenes.pixel_skin.grid import cells, cut_left, cut_top
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame


class Bestiary(PixelDialog):
    """It shows each monster as it would enter a battle with these `attributes`."""

    title = msg("Monstruário")

    def __init__(
        self, ruleset: Ruleset, notebook: Notebook, attributes: Attributes, chosen: str = ""
    ) -> None:
        self._monsters, self._tuning = ruleset.monsters, ruleset.tuning
        self._notebook = notebook
        self._attributes = attributes
        self._chosen = chosen or next(iter(ruleset.monsters))

    def key(self, name: str) -> bool:
        return super().key("escape" if name in ("a", "b") else name)

    def build(self, form: PixelForm) -> None:
        self._grid = grid = form.grid
        # Where a dot is one pixel, the usual tile is smaller than a sprite or a finger.
        tile = max(grid.touch, grid.dots(SPRITE_SIZE) + 2) + 1
        side = max(180, 4 * tile)
        fours = -(-len(self._monsters) // 4)
        wide = 320 + side * fours // 4, max(232, side)
        size = (300, 250 + fours * max(55, tile)) if grid.is_tall else wide
        area = form.frame(self, *size, "book")
        if grid.is_tall:
            columns = 4 if area.h >= 440 else 6 if area.w >= 210 else 5
            rows = -(-len(self._monsters) // columns)
            tiles = cut_top(area, rows * min(max(55, tile), area.w // columns), 5)
        else:
            columns, rows = fours, 4
            tiles = cut_left(area, min(area.h, side) * fours // 4, 7)
        for monster, rect in zip(self._monsters, cells(tiles, columns, rows, gap=1), strict=False):
            self._add_tile(form, rect, monster)
        known = page(self._monsters[self._chosen], self._notebook, self._tuning)
        self._add_page(form, area, known)
        form.first = self._chosen

    def sprites(self, idle: float) -> list[Sprite]:
        scale = self._grid.scale_within(self._stand.w - 4)
        if self._chosen in self._notebook:
            image = idle_frame(self._chosen, scale, idle)
        else:
            image = art.frames(self._chosen, "idle", scale, solid=NIGHT[2])[0]
        return picture(self._stand, image).sprites(self._grid.dot)

    def _add_tile(self, form: PixelForm, rect: Rect, monster: str) -> None:
        is_met = monster in self._notebook
        scale = form.grid.scale_within(min(rect.size) - 2)
        image = art.frames(monster, "idle", scale, solid=None if is_met else NIGHT[0])[0]
        form.button(
            monster,
            rect,
            tr(LORE[monster].name) if is_met else tr("Monstro desconhecido"),
            partial(self._choose, monster),
            tone=plates.OFFER,
            face=[picture(rect, image)],
            is_chosen=monster == self._chosen,
        )

    def _add_page(self, form: PixelForm, area: Rect, known: Page) -> None:
        monster, lore = self._monsters[self._chosen], LORE[self._chosen]
        name = tr(lore.name) if known.met else "???"
        size = 2 if area.h > 215 and 2 * width_of(name) <= area.w else 1
        heading = cut_top(area, 12 * size, 1)
        form.text("name", heading, name, ACCENT, size=size, edge="shadow", role="status")
        side = 100 if form.grid.is_roomy else 94 if min(area.size) > 210 else SPRITE_SIZE + 4
        facts = cut_top(area, side, 2)
        self._stand = cut_left(facts, side, 6)
        form.panel(self._stand, plates.WELL)
        if not known.met:
            form.text(
                "unmet", facts, tr("Você ainda não cruzou com este monstro. Sorte sua."), MUTED
            )
            return
        figures, kills, weak, resists = cells(facts, 1, 4, gap=0)
        foe = spawn(monster, self._attributes)
        form.text(
            "figures",
            figures,
            tr("Vida {max_hp} · Dano {damage}", max_hp=foe.max_hp, damage=foe.damage),
        )
        form.text(
            "kills",
            kills,
            tr("Chefe · Vencidos: {kills}", kills=known.kills)
            if monster.is_boss
            else tr("Vencidos: {kills}", kills=known.kills),
        )
        _add_signs(form, weak, tr("Fraqueza"), known.weak)
        _add_signs(form, resists, tr("Resiste"), known.resists)
        locked = tr(
            "Vença-o {times} vezes para anotar o jeito de jogar.",
            times=self._tuning.kills_to_learn_style,
        )
        paragraphs = [(tr(lore.style), SPECTRAL) if known.style else (locked, MUTED)]
        paragraphs.append((tr(lore.text), STONE[6]))
        hints = "\n".join(f"{tr(MOVES[sign].name)}: {tr(lore.hint(sign))}" for sign in SIGNS)
        for index, (text, color) in enumerate([*paragraphs, (hints, VIOLET[6])]):
            # The hints are an extra, for a page with room to spare.
            if (height := height_of(text, area.w)) <= area.h or text is not hints:
                form.text(f"paragraph{index}", cut_top(area, height, 3), text, color)

    def _choose(self, monster: str) -> None:
        self._chosen = monster


def _add_signs(form: PixelForm, row: Rect, label: str, signs: tuple[Sign | None, ...]) -> None:
    """One for each of the monster's phases."""
    names = reduce(
        lambda first, then: tr("{first}, depois {then}", first=first, then=then),
        (tr(WEAPONS[sign].name) if sign else tr("a descobrir") for sign in signs),
    )
    room = row.copy()
    drawables: list[Drawable] = paragraph(
        cut_left(room, max(42, width_of(label) * 4 // 5)), label, MUTED
    )
    for sign in signs:
        place = cut_left(room, ICON_SIZE, 2)
        icon = WEAPONS[sign].id if sign else "question"
        drawables.append(Icon(place.x, place.centery - ICON_SIZE // 2, icon))
    if len(signs) == 1 and width_of(names) <= room.w:
        drawables += paragraph(room, names)
    form.figure(label, row, f"{label}: {names}", drawables)
