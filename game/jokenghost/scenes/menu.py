"""The title screen."""

from pygame import Rect, Surface

from game.engine.text import msg, tr
from game.engine.ui.backup_dialog import BackupDialog
from game.engine.ui.backup_steps import WARNING
from game.engine.ui.choices import Action
from game.engine.ui.compositor import Sprite
from game.engine.ui.scene import BackAction
from game.jokenghost import art
from game.jokenghost.art.catalog import GROUND_ROW, HUNTER
from game.jokenghost.art.palette import ACCENT
from game.jokenghost.content.modes import DAILY, ENDLESS
from game.jokenghost.scenes.campaign.slots import SlotsDialog
from game.jokenghost.scenes.dialogs.options import JokenGhostOptions
from game.jokenghost.scenes.logo import NAME, logo, logo_width
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.drawables import paragraph, picture
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import (
    GAP,
    MARGIN,
    cells,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.jokenghost.scenes.pixel_skin.scenery import idle_frame, shadow, standing
from game.jokenghost.scenes.runs.lobby import RunLobby
from game.jokenghost.scenes.screen import PixelScreen
from game.jokenghost.scenes.shell import JokenGhostShell

_MOTTO = msg("Caçada em Turnos")
# Who stands where, as a percentage of the room that the buttons leave.
_WIDE_CAST = ("fogo_fatuo", 9), ("morcego", 31), ("fantasma", 54), (HUNTER, 85)
_TALL_CAST = ("fantasma", 22), (HUNTER, 78)


class MenuScreen(PixelScreen):
    def __init__(self, shell: JokenGhostShell) -> None:
        super().__init__(shell)
        if shell.arena.is_expected(shell):
            shell.arena.enter(shell)
        else:
            shell.arena.send_daily(shell)

    @property
    def music(self) -> str:
        return "menu"

    @property
    def screen_back_action(self) -> BackAction:
        return self.shell.go_to_hub if self.shell.has_hub else None

    def lay_out(self, backdrop: Surface) -> None:
        grid, area = self.grid, self.grid.area
        step = grid.touch + GAP + (8 if grid.is_roomy else 2)
        # Where a column of six would crowd the window, the way to the hub is a corner button.
        spare = grid.height - grid.touch - (200 if grid.is_tall else 2 * MARGIN - GAP)
        self._has_corner_exit = self.shell.has_hub and 6 * step > spare
        count = len(self._entries())
        height = count * step - GAP
        self._warning: Rect | None = None
        is_at_risk = not self.shell.host.storage.is_durable
        if grid.is_tall:
            room = area.inflate(0, -8)
            if is_at_risk:
                self._warning = centred(170, room.h, cut_bottom(room, max(grid.touch, 30), 2 * GAP))
            column = centred(170, height, cut_bottom(room, height))
            self._feet = (column.top - 6) * grid.dot
            self._logo = Rect(0, grid.touch + 6, grid.width, 58)
        else:
            area.inflate_ip(-grid.width // 16, 0)
            column = cut_right(area, 150 if grid.is_roomy else 124)
            cut_top(column, grid.touch)
            column = centred(column.w, height, column)
            self._feet = grid.pixels[1] - 8 * grid.zoom
            if is_at_risk:
                self._warning = centred(330, area.h, cut_bottom(area, grid.touch))
                self._feet = min(self._feet, (self._warning.top - GAP) * grid.dot)
            self._logo = Rect(
                area.x, grid.height // 24, area.w * 3 // 4, 96 if grid.is_roomy else 58
            )
        if self._has_corner_exit and not grid.is_tall:
            cut_left(self._logo, max(0, grid.touch + MARGIN - self._logo.x))
        headroom = self._feet // grid.dot - self._logo.bottom + 8
        self._scale = min(grid.zoom, grid.scale_within(headroom, GROUND_ROW))
        self._buttons = cells(column, 1, count)
        cast = _TALL_CAST if grid.is_tall else _WIDE_CAST
        self._cast = [(name, (area.x + area.w * share // 100) * grid.dot) for name, share in cast]
        horizon = 0 if grid.is_tall else grid.pixels[1] * 3 // 5
        art.paint_backdrop(backdrop, "menu", grid.zoom, horizon)

    def scenery(self) -> list[Sprite]:
        zoom, feet, sprites = self._scale, self._feet, []
        for name, x in self._cast:
            image = idle_frame(name, zoom, self.idle, self.shell.skin)
            sprites += [shadow(x, feet, zoom), standing(image, x, feet)]
        return sprites

    def build(self, form: PixelForm) -> None:
        room, small = self._logo.copy(), 2 if self.grid.is_roomy else 1
        drawables = paragraph(
            cut_bottom(room, 12 * small, 0), tr(_MOTTO), align="centre", size=small, edge="outline"
        )
        sizes = [size for size in (3, 4, 5) if logo_width(size) <= room.w and 13 * size <= room.h]
        scale = self.grid.icon_scale
        drawables.append(picture(room, logo(max(sizes, default=2) * self.grid.dot // scale, scale)))
        form.figure("logo", self._logo, f"{NAME}: {tr(_MOTTO)}", drawables, "title")
        for (label, icon, action), rect in zip(self._entries(), self._buttons, strict=True):
            tone = plates.PRIMARY if rect is self._buttons[0] else plates.BUTTON
            form.button(label, rect, label, action, icon, tone)
        if self._has_corner_exit:
            corner = Rect(MARGIN, MARGIN, self.grid.touch, self.grid.touch)
            name = tr("Voltar à Clareira")
            form.button(name, corner, "", self.shell.go_to_hub, "left", name=name)
        if self.shell.needs_language_button:
            self.add_language_button(form)
        if self._warning:
            face = paragraph(self._warning.inflate(-10, 0), tr(WARNING), ACCENT, "centre")
            form.button(
                "backup", self._warning, tr(WARNING), self._back_up, None, plates.GILDED, face=face
            )

    def _back_up(self) -> None:
        self.shell.open(BackupDialog(self.shell))

    def _entries(self) -> list[tuple[str, str, Action]]:
        shell = self.shell
        entries: list[tuple[str, str, Action]] = [
            (tr("Campanha"), "map", lambda: shell.open(SlotsDialog(shell))),
            (tr(ENDLESS.name), "moon", lambda: RunLobby(shell, ENDLESS).open()),
            (tr(DAILY.name), "star", lambda: RunLobby(shell, DAILY).open()),
            (tr("Arena"), "swords", lambda: shell.arena.enter(shell)),
            (tr("Opções"), "gear", lambda: shell.open(JokenGhostOptions(shell))),
        ]
        if shell.has_hub and not self._has_corner_exit:
            entries.append((tr("Voltar à Clareira"), "left", shell.go_to_hub))
        return entries
