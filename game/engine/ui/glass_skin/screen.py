"""Screens in the glass skin, which adds tooltips to what every screen does."""

from collections.abc import Iterator
from typing import TypeVar

from pygame import Rect, Surface

from game.engine.host.viewport import Viewport
from game.engine.raster.images import opaque_surface
from game.engine.ui import shapes
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import Controls
from game.engine.ui.glass_skin.form import GlassForm
from game.engine.ui.glass_skin.rich_text import flowed
from game.engine.ui.glass_skin.tooltip import tooltip
from game.engine.ui.screen import Screen
from game.engine.ui.shell import Shell
from game.engine.ui.widgets import Widget

S = TypeVar("S", bound=Shell)
F = TypeVar("F", bound=GlassForm)

TOOLTIP_SECONDS = 0.3
_ARRIVAL_FRAMES = 1


class TooltipScreen(Screen[S, F]):
    """The base for a game that has its own shell, form and scenery. Others use GlassScreen."""

    def __init__(self, shell: S) -> None:
        super().__init__(shell)
        self._pointed: str | None = None
        self._tooltip_due_at: float | None = None
        self._tooltip_key: str | None = None
        self._frames_shown = 0
        self._drawn_tree = self.tree
        self._typesetting: Iterator[object] = iter(())

    @property
    def pointed(self) -> str | None:
        """The key of the button that a tooltip would be about."""
        return self.controls.hovered or self.controls.focused

    def refresh(self) -> None:
        before = self.dialog
        super().refresh()
        if self.dialog is not before:
            # A dialog may be full of pictures, so the last frame stays while they are painted.
            self.page, self._frames_shown = self.dialog, 0

    def publish(self, *on_top: Widget) -> None:
        form, key = self.form, self._tooltip_key
        if key in form.tips:
            tip, beside = form.tips[key]
            beside = beside or next(Rect(w.box) for w in form.widgets if w.key == key)
            on_top += (tooltip(tip(), beside, self.viewport),)
        super().publish(*on_top)

    def work(self) -> bool:
        # Such a frame is about to paint widgets, or whatever the pointer has moved to.
        self.is_frame_busy |= self.tree is not self._drawn_tree or self.pointed != self._pointed
        return super().work()

    def paint_ahead(self) -> bool:
        if not self.is_frame_busy and next(self._typesetting, None) is not None:
            self.is_frame_busy = True
        return False

    def draw(self, controls: Controls) -> Picture:
        self.controls, self._drawn_tree = controls, controls.tree
        if (pointed := self.pointed) != self._pointed:
            # No tooltip for a button that a new screen happened to put under the pointer.
            is_asked = self._frames_shown > _ARRIVAL_FRAMES
            self._pointed = pointed
            self._tooltip_due_at = self.now + TOOLTIP_SECONDS if is_asked else None
            self._typesetting = self._typeset(pointed if is_asked else None)
        self._frames_shown += 1
        picture = super().draw(controls)
        is_due = self._tooltip_due_at is not None and self.now >= self._tooltip_due_at
        if (key := pointed if is_due and pointed in self.form.tips else None) != self._tooltip_key:
            self._tooltip_key = key
            self.publish()
        return picture

    def _typeset(self, key: str | None) -> Iterator[object]:
        """Paints a tooltip's words during its delay, one paragraph in each frame."""
        if key in self.form.tips:
            for paragraph in self.form.tips[key][0]():
                yield flowed(paragraph, self.viewport.unit, self.viewport.width)


class GlassScreen(TooltipScreen[Shell, GlassForm]):
    """Write `build` for the widgets, and `sprites` for whatever moves under them."""

    def paint_backdrop(self, backdrop: Surface) -> None:
        """Paints what never moves, once for each size of window. By default, a night sky."""
        backdrop.blit(shapes.gradient(backdrop.size, (26, 42, 104, 255), (6, 10, 32, 255)))

    def sprites(self) -> list[Sprite]:
        """Called in every frame. Only the sprites that differ from the last frame's cost time."""
        return []

    def new_form(self) -> GlassForm:
        return GlassForm(self.viewport, self.has_unsaved_sign)

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self._backdrop = viewport, opaque_surface(viewport.size)
        self.paint_backdrop(self._backdrop)
        super().resize(viewport)

    def release_memory(self) -> None:
        self._backdrop = Surface((0, 0))

    def picture(self) -> Picture:
        return Picture(self._backdrop, self.sprites())
