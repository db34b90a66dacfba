"""The widget tree as data for the page, which lays transparent HTML over the canvas."""

from game.engine.host.base import MirrorNode
from game.engine.host.viewport import Viewport
from game.engine.ui.controls import Controls
from game.engine.ui.text_field import Field
from game.engine.ui.widgets import Widget


def mirrored(controls: Controls, viewport: Viewport) -> list[MirrorNode]:
    """Boxes are fractions of the picture's size, so they stay right when the canvas is scaled."""

    def node(widget: Widget) -> MirrorNode:
        x, y, width, height = widget.box
        wide, high = viewport.size
        return {
            "key": widget.key,
            "role": widget.role,
            "text": widget.text,
            "box": [x / wide, y / high, width / wide, height / high],
            "whyNot": widget.why_not,
            "chosen": widget.is_chosen,
            "focused": widget.key == controls.focused,
            "field": _field(widget.field) if widget.field else None,
            "children": [node(child) for child in widget.children],
        }

    # Always there, since a live region is read only when its text changes.
    refused = controls.button(controls.refused)
    reason = Widget("refusal", "status", (0, 0, 1, 1), (refused and refused.why_not) or "")
    return [node(widget) for widget in (*controls.tree.widgets, reason)]


def _field(field: Field) -> MirrorNode:
    names = "text", "anchor", "caret", "limit", "placeholder", "kind"
    return {"id": f"{id(field)}.{field.revision}"} | {name: getattr(field, name) for name in names}
