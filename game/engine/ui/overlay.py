"""The widget tree as sprites. A widget is painted once, and again only when it changes."""

from collections.abc import Hashable, Iterator

from pygame import Rect

from game.engine.raster.images import OVER, faded
from game.engine.ui.button_cues import Cues
from game.engine.ui.compositor import Picture, Sprite
from game.engine.ui.controls import Controls
from game.engine.ui.glass import BlurredCopies
from game.engine.ui.widgets import Canvas, Interaction, Painted, Widget, walk

FADE_SECONDS = 0.22
# Buttons go back and forth between a few states, so this many past ones are kept.
_KEPT_BUTTONS = 16


class _Layer:
    """One top-level widget and all inside it."""

    def __init__(self, is_dialog: bool, opacity: float) -> None:
        self.is_dialog = is_dialog
        self.opacity = opacity
        self.is_leaving = False
        self.pieces: list[tuple[Painted, Rect | None]] = []


class Overlay:
    """Serves one scene at one window size."""

    def __init__(self, unit: float, cues: Cues) -> None:
        self._unit = unit
        self._cues = cues
        self._blurred = BlurredCopies(unit)
        self._painted: dict[Hashable, Painted] = {}
        self._past_buttons: dict[Hashable, Painted] = {}
        self._layers: dict[str, _Layer] = {}
        self._on_top: tuple[Sprite, ...] = ()
        self._built_for: tuple[object, ...] = ()
        self._backdrop_version = self._repaints = 0
        self._stale: set[Hashable] = set()

    def over(self, picture: Picture, controls: Controls, fade: float) -> Picture:
        """The picture with the widgets on it. Dialogs move `fade` of the way in or out."""
        state = controls.hovered, controls.pressed, controls.focused, controls.refused
        if (wanted := (controls.tree, state, controls.typed, self._repaints)) != self._built_for:
            self._build(picture, controls)
            self._built_for = wanted
        world = picture.sprites
        places: list[Rect] = []
        sprites = list(world)
        for key, layer in list(self._layers.items()):
            if layer.is_leaving or layer.opacity < 1:
                layer.opacity = min(1.0, layer.opacity + (-fade if layer.is_leaving else fade))
                if layer.opacity <= 0 and layer.is_leaving:
                    del self._layers[key]
                    continue
            if layer.opacity < 1:
                sprites += _translucent(layer)
                continue
            for painted, glass in layer.pieces:
                sprites += painted.below
                if glass:
                    places = places or [Rect(place) for _, place, _, _ in world]
                    sprites += self._blurred.behind(glass, world, places)
                sprites += painted.above
        sprites += self._on_top
        return picture._replace(sprites=sprites)

    def painting_ahead(self, picture: Picture, controls: Controls) -> Iterator[None]:
        """Paints, one in each step, the widgets that `over` would otherwise paint all at once."""
        canvas = self._canvas(picture)
        for widget in walk(controls.tree.widgets):
            count = len(self._painted)
            self._paint(widget, controls, canvas, self._painted)
            if len(self._painted) > count:
                yield

    def repainting_glass(self, picture: Picture, controls: Controls) -> Iterator[None]:
        """Repaints, one in each step, the widgets whose glass shows an older backdrop.

        Repainting them all at once would stall a frame.
        """
        is_new_backdrop = picture.backdrop_version != self._backdrop_version
        canvas = self._canvas(picture)
        if not self._stale:
            return
        if is_new_backdrop:
            # The new backdrop may have taken all of this frame's time.
            yield
        for widget in walk(controls.tree.widgets):
            if (key := _key_of(widget, controls.interaction_of(widget))) in self._stale:
                self._discard({key})
                self._paint(widget, controls, canvas, self._painted)
                yield
        self._discard(set(self._stale))

    def _discard(self, keys: set[Hashable]) -> None:
        self._stale -= keys
        self._repaints += 1
        for key in keys:
            self._painted.pop(key, None)
            self._past_buttons.pop(key, None)

    def _canvas(self, picture: Picture) -> Canvas:
        if picture.backdrop_version != self._backdrop_version:
            self._backdrop_version = picture.backdrop_version
            self._stale = {*self._painted, *self._past_buttons}
        return Canvas(picture.backdrop, self._unit)

    def _build(self, picture: Picture, controls: Controls) -> None:
        canvas = self._canvas(picture)
        known, self._painted = self._past_buttons | self._painted, {}
        before, self._layers = self._layers, {}
        is_first = not self._built_for
        for root in controls.tree.widgets:
            is_dialog = root.role == "dialog"
            layer = before.pop(root.key, None) or _Layer(is_dialog, is_first or not is_dialog)
            layer.is_leaving = False
            layer.pieces = [
                (painted, Rect(painted.glass) if painted.glass else None)
                for widget in walk((root,))
                if (painted := self._paint(widget, controls, canvas, known))
            ]
            self._layers[root.key] = layer
        for key, layer in before.items():
            if layer.is_dialog:
                layer.is_leaving = True
                self._layers[key] = layer
        self._on_top = ()
        for cue, button in (
            (self._cues.focus_ring, controls.button(controls.focused)),
            (self._cues.disabled_reason, controls.button_to_explain()),
        ):
            if button is not None:
                key_of_cue = cue, button
                painted = known.get(key_of_cue) or Painted(cue(button, canvas))
                self._painted[key_of_cue] = painted
                self._on_top += painted.below

    def _paint(
        self, widget: Widget, controls: Controls, canvas: Canvas, known: dict[Hashable, Painted]
    ) -> Painted | None:
        if widget.look is None:
            return None
        interaction = controls.interaction_of(widget)
        key = _key_of(widget, interaction)
        painted = self._painted[key] = known.get(key) or widget.look.paint(
            widget, interaction, canvas
        )
        if widget.role == "button":
            self._past_buttons[key] = painted
            if len(self._past_buttons) > _KEPT_BUTTONS:
                del self._past_buttons[next(iter(self._past_buttons))]
        return painted


def _key_of(widget: Widget, interaction: Interaction) -> tuple[object, ...]:
    # A look shows that a button is disabled, but not why.
    plain = widget._replace(children=(), why_not=widget.why_not and "")
    return plain, type(widget.look), interaction, widget.field and widget.field.state


def _translucent(layer: _Layer) -> list[Sprite]:
    """The layer's sprites, faded. Additive sprites can't fade, so they are left out."""
    return [
        (faded(image, layer.opacity), place, part, blend)
        for painted, _ in layer.pieces
        for image, place, part, blend in painted.below + painted.above
        if blend == OVER
    ]
