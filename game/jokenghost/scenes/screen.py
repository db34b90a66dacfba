"""The base of JokenGhost's screens: a pixel-art backdrop, and the music button."""

from abc import abstractmethod
from functools import partial

from pygame import Rect, Surface

from game.engine.host.picture_caches import clear_pictures
from game.engine.host.viewport import Viewport
from game.engine.raster.images import opaque_surface
from game.engine.text import tr
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.scene import BackAction
from game.engine.ui.screen import Screen
from game.jokenghost.scenes.pixel_skin import plates
from game.jokenghost.scenes.pixel_skin.button_cues import PixelCues
from game.jokenghost.scenes.pixel_skin.drawables import painted, width_of
from game.jokenghost.scenes.pixel_skin.form import PixelForm
from game.jokenghost.scenes.pixel_skin.grid import grid_for
from game.jokenghost.scenes.pixel_skin.scenery import shade, sparks
from game.jokenghost.scenes.shell import JokenGhostShell


class PixelScreen(Screen[JokenGhostShell, PixelForm]):
    """Back to front: the backdrop, `scenery`, a dialog's shade, the decor, `sprites`, widgets."""

    def __init__(self, shell: JokenGhostShell) -> None:
        super().__init__(shell)
        self._repainted: list[Rect] = []
        self._decor: tuple[PixelForm | None, list[Sprite]] = None, []

    @abstractmethod
    def lay_out(self, backdrop: Surface) -> None:
        """Takes in a new `grid`, and paints the backdrop."""

    def scenery(self) -> list[Sprite]:
        """What moves, and stays in sight behind a dialog."""
        return []

    def sprites(self) -> list[Sprite]:
        """What moves over the decor, while no dialog is open."""
        return []

    def load_ahead(self) -> None:
        """Loads one small thing that will soon be needed."""

    @property
    def screen_back_action(self) -> BackAction:
        return partial(self.key, "escape")

    def new_form(self) -> PixelForm:
        return PixelForm(self.grid)

    def add_common_widgets(self, form: PixelForm) -> None:
        super().add_common_widgets(form)
        shell = self.shell
        if not shell.unsaved:
            is_on = shell.settings.value.music_on
            icon, name = (
                ("music", tr("Música: ligada")) if is_on else ("music_off", tr("Música: desligada"))
            )
            form.button("music", self.grid.corner(), "", shell.toggle_music, icon, name=name)

    def add_language_button(self, form: PixelForm) -> Rect:
        """Adds it beside the music button, and returns its rectangle."""
        language, rect = self.shell.language, self.grid.corner(1)
        rect.x, rect.w = rect.right - (width := width_of(language.label) + 16), width
        tone = plates.GILDED if language.is_offering else plates.BUTTON
        form.button("language", rect, language.label, language.switch_to_next, tone=tone)
        return rect

    def receive(self, data: bytes) -> None:
        self.shell.say(tr("Solte saves em Campanha, e corridas em Noite Sem Fim."))

    def resize(self, viewport: Viewport) -> None:
        self.grid = grid_for(viewport)
        self.cues = PixelCues(self.grid)
        # Allocated first, so that it reuses the old backdrop's memory before a sprite can.
        self._backdrop = opaque_surface(viewport.size)
        self.lay_out(self._backdrop)
        super().resize(viewport)

    def backdrop_to_repaint(self) -> Surface:
        """For a change of scenery: a second backdrop would take up to 14 MiB more."""
        self._repainted = [self._backdrop.get_rect()]
        return self._backdrop

    def release_memory(self) -> None:
        self._backdrop = Surface((0, 0))
        # Pictures of the old scale would take the memory that the new ones need.
        if grid_for(self.shell.host.viewport).dot != self.grid.dot:
            clear_pictures()

    def paint_ahead(self) -> bool:
        if not self.is_frame_busy:
            self.load_ahead()
        return False

    def picture(self) -> Picture:
        grid, dialog = self.grid, self.dialog
        if self._decor[0] is not self.form:
            dimming = shade(grid, 0, grid.pixels[1]) if dialog and dialog.dims_screen else []
            self._decor = self.form, dimming + painted(self.form.decor, grid.dot)
        moving = dialog.sprites(self.idle) if dialog else self.sprites()
        drifting = () if self.reduced_motion else sparks(grid, self.idle)
        repainted, self._repainted = self._repainted, []
        sprites = [*drifting, *self.scenery(), *self._decor[1], *moving]
        return Picture(self._backdrop, sprites, repainted)
