"""Between two waves: one relic out of three."""

from functools import partial

from pygame import Rect, Surface

from game.engine.text import tr
from game.engine.ui.scene import BackAction
from game.jokenghost import art
from game.jokenghost.art.palette import ACCENT, NIGHT, SPECTRAL, STONE, TEXT
from game.jokenghost.rules.commands import Take
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.run import Taken
from game.jokenghost.scenes.battle.dialogs import open_pause
from game.jokenghost.scenes.dialogs.offers import badge
from game.jokenghost.scenes.dialogs.relics import add_relic_strip
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import (
    Drawable,
    Words,
    height_of,
    line_in,
    paragraph,
    plate,
    width_of,
)
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
)
from game.jokenghost.scenes.runs.run_mode import RunMode
from game.jokenghost.scenes.screen import PixelScreen

_WATCHING_SECONDS = 1.6


class RelicScreen(PixelScreen):
    def __init__(self, run_mode: RunMode) -> None:
        super().__init__(run_mode.shell)
        self._run_mode = run_mode
        self._run, self._heading = run_mode.run, run_mode.heading
        self._watched = 0.0
        events = run_mode.play_on()
        self._recorded = next((e.relic.id for e in events if isinstance(e, Taken)), None)

    @property
    def music(self) -> str:
        return self._heading.music

    @property
    def screen_back_action(self) -> BackAction:
        return self._run_mode.leave

    def lay_out(self, backdrop: Surface) -> None:
        grid = self.grid
        art.paint_backdrop(backdrop, self._heading.stage, grid.zoom, grid.pixels[1] // 2)

    def advance(self, seconds: float) -> None:
        if self._run_mode.is_watched and not self.dialog:
            self._watched += seconds * self.shell.options.battle_speed
            if self._watched >= _WATCHING_SECONDS:
                self._run_mode.go_on()

    def shortcut(self, name: str) -> bool:
        offer = {str(index + 1): relic for index, relic in enumerate(self._run.offer)}
        if name == "escape":
            self._pause()
        elif name in offer and not self.has_new_buttons:
            self._take(offer[name])
        return name == "escape" or name in offer

    def build(self, form: PixelForm) -> None:
        grid, run, area = self.grid, self._run, self.grid.area
        top = cut_top(area, grid.touch)
        health = f"{run.battle.hp}/{run.battle.max_hp}"
        form.icon_label(
            "health", cut_left(top, 76), "heart", health, tr("Vida: {health}", health=health)
        )
        area = centred(560, 350 if grid.is_tall else 250, area)
        if run.relics:
            top.w -= 2 * (grid.touch + GAP)
            strip = cut_bottom(area, grid.touch, 6) if grid.is_roomy or grid.is_tall else top
            strip = centred(18 * len(run.relics) + 24, strip.h, strip)
            add_relic_strip(form, strip, run.mode.relics, run.relics, self.shell)
        size = 3 if grid.is_roomy else 2
        heading = cut_top(area, 12 * size, 0)
        title = tr("Onda {wave} vencida!", wave=run.wave)
        form.text(
            "cleared", heading, title, ACCENT, "centre", size=size, edge="outline", role="title"
        )
        form.text(
            "ask", cut_top(area, 12, 6), tr("Escolha uma relíquia"), TEXT, "centre", edge="outline"
        )
        count = run.mode.offers.size
        places = cells(area, 1, count, gap=5) if grid.is_tall else cells(area, count, gap=8)
        for index, (relic, rect) in enumerate(zip(run.offer, places, strict=False)):
            form.button(
                f"relic{index}",
                rect,
                f"{tr(relic.name)}: {tr(relic.text)}",
                partial(self._take, relic),
                tone=plates.GILDED,
                face=self._face(rect, index, relic),
                is_chosen=(relic.id == self._recorded) or None,
                is_costly=True,
            )
        form.button("pause", grid.corner(1), "", self._pause, "pause", name=tr("Pausar"))
        form.first = "relic0"

    def _face(self, rect: Rect, index: int, relic: Relic) -> list[Drawable]:
        grid, room = self.grid, rect.inflate(-12, -10)
        if grid.is_tall:
            well = centred(52, 52, cut_left(room, 52, 6))
        else:
            side = max(20, min(72, room.h - 62))
            well = centred(side, side, cut_top(room, side + (8 if grid.is_roomy else 0), 1))
        drawables = [plate(well, plates.WELL), badge(grid, well.inflate(-4, -4), relic.id)]
        drawables.append(Words(rect.x + 6, rect.y + 3, str(index + 1), STONE[6]))
        owned = self._run.relics.get(relic.id)
        note = (
            tr("Escolhida!")
            if relic.id == self._recorded
            else tr("Você já tem {owned}", owned=owned)
            if owned
            else ""
        )
        widest = max(width_of(tr(each.name)) for each in self._run.offer)
        size = 2 if grid.is_roomy and room.w >= 2 * widest else 1
        name, text = tr(relic.name), tr(relic.text)
        drawables += line_in(cut_bottom(room, 11, 0), note, SPECTRAL, "centre") if note else []
        needed = 12 * size + height_of(text, room.w)
        room = centred(room.w, needed, room) if grid.is_tall else room
        drawables += paragraph(cut_top(room, 12 * size, 0), name, ACCENT, "centre", size, "shadow")
        room.h = min(room.h, height_of(text, room.w))
        return drawables + paragraph(room, text, NIGHT[7], "centre", edge="shadow")

    def _take(self, relic: Relic) -> None:
        self._run_mode.send(Take(relic.id))
        self.shell.jukebox.effect("relic")
        self._run_mode.go_on()

    def _pause(self) -> None:
        open_pause(self.shell, self._run_mode)
