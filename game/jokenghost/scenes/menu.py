"""The title screen."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.jokenghost import art
from game.jokenghost.art.catalog import HUNTER
from game.jokenghost.art.palette import ACCENT, SPECTRAL, TEXT, VIOLET
from game.jokenghost.scenes.campaign.slots import Slots
from game.jokenghost.scenes.kit import plates
from game.jokenghost.scenes.kit.form import Action, Form
from game.jokenghost.scenes.kit.grid import GAP, cells, centred, cut_bottom, cut_right
from game.jokenghost.scenes.kit.marks import Mark, Words, width_of
from game.jokenghost.scenes.kit.scenery import idling, shadow, standing
from game.jokenghost.scenes.screen import Screen
from game.jokenghost.scenes.shell import Shell
from game.jokenghost.scenes.windows.options import OptionsWindow
from game.ui.compositor import Sprite

_NAME = ("Joken", ACCENT), ("Ghost", SPECTRAL)
_MOTTO = "Caçada em Turnos"


class MenuScreen(Screen):
    """`leave` goes back to the hub, where there is one."""

    def __init__(self, shell: Shell, leave: Callable[[], None] | None) -> None:
        super().__init__(shell)
        self._leave = leave

    @property
    def music(self) -> str:
        return "menu"

    def lay_out(self) -> Surface:
        grid, area, count = self.grid, self.grid.area, len(self._entries())
        step = grid.touch + GAP + (6 if grid.is_roomy or grid.is_tall else 0)
        width, dot, zoom = grid.pixels[0], grid.dot, grid.zoom
        if grid.is_tall:
            column = cut_bottom(area.inflate(0, -16), count * step - GAP)
            self._buttons = cells(centred(170, column.h, column), 1, count)
            self._logo = Rect(0, grid.touch + 10, grid.width, 52)
            feet, horizon = (column.top - 8) * dot, 0
            self._cast = [("fantasma", width * 3 // 4, feet), (HUNTER, width // 4, feet)]
        else:
            area.inflate_ip(-grid.width // 14, 0)
            column = cut_right(area, 150 if grid.is_roomy else 124)
            below = Rect(
                column.x, grid.corner().bottom, column.w, column.bottom - grid.corner().bottom
            )
            self._buttons = cells(centred(column.w, count * step - GAP, below), 1, count)
            self._logo = Rect(
                area.x, grid.height // 24, area.w * 3 // 4, 84 if grid.is_roomy else 52
            )
            feet, horizon = grid.pixels[1] - 10 * zoom, grid.pixels[1] * 3 // 5
            names = HUNTER, "fantasma", "morcego", "fogo_fatuo"
            xs = [(area.x + area.w * share // 100) * dot for share in (14, 46, 68, 90)]
            self._cast = [
                (name, x, feet - i % 2 * 6 * zoom)
                for i, (name, x) in enumerate(zip(names, xs, strict=True))
            ]
        return art.backdrop("menu", zoom, grid.pixels, horizon)

    def scenery(self) -> list[Sprite]:
        zoom, sprites = self.grid.zoom, []
        for name, x, feet in self._cast:
            sprites += [shadow(x, feet, zoom), standing(idling(name, zoom, self.idle), x, feet)]
        return sprites

    def build(self, form: Form) -> None:
        form.figure("logo", self._logo, f"JokenGhost: {_MOTTO}", self._logo_marks(), "title")
        for (label, icon, action), rect in zip(self._entries(), self._buttons, strict=True):
            tone = plates.PRIMARY if rect is self._buttons[0] else plates.BUTTON
            form.button(label, rect, label, action, icon, tone)

    def _entries(self) -> list[tuple[str, str, Action]]:
        shell = self.shell
        entries: list[tuple[str, str, Action]] = [
            ("Campanha", "map", lambda: shell.open(Slots(shell))),
            ("Opções", "gear", lambda: shell.open(OptionsWindow(shell))),
        ]
        if self._leave:
            entries.append(("Voltar à Clareira", "left", self._go_to_hub))
        return entries

    def _logo_marks(self) -> list[Mark]:
        rect, whole = self._logo, width_of("JokenGhost")
        size = max(1, min(5 if self.grid.is_roomy else 3, (rect.w - 8) // whole))
        x = rect.centerx - whole * size // 2
        depth: list[Mark] = []
        letters: list[Mark] = []
        for word, color in _NAME:
            depth.append(Words(x, rect.y + size, word, VIOLET[3], size, "outline"))
            letters += [Words(x, rect.y, word, color, size, "shadow")]
            x += (width_of(word) + 1) * size
        small = 2 if self.grid.is_roomy else 1
        left = rect.centerx - width_of(_MOTTO) * small // 2
        return [
            *depth,
            *letters,
            Words(left, rect.bottom - 12 * small, _MOTTO, TEXT, small, "outline"),
        ]

    def _go_to_hub(self) -> None:
        assert self._leave is not None
        self.shell.fall_silent()
        self._leave()
