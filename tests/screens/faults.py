"""What can be wrong with any screen of any game."""

from itertools import combinations

from pygame import Rect

from game.engine.raster.images import ADD
from game.engine.ui.controls import TOUCH_TARGET
from game.engine.ui.widgets import Canvas, Interaction, walk
from tests.screens import lettering
from tests.screens.vocabulary import is_users_text, untranslated

LEAST_CAPITALS = 9
"""In CSS pixels."""
_OPAQUE = 200


def layers_of(app):
    """The backdrop, and every sprite over it with its widget or None, farthest first."""
    scene, controls = app.stack.top, app.controls
    picture = scene.draw(controls)
    canvas = Canvas(picture.backdrop, app.host.viewport.unit)
    layers = [(sprite, None) for sprite in picture.sprites]
    for widget in walk(scene.tree.widgets):
        if widget.look is not None:
            painted = widget.look.paint(widget, Interaction.IDLE, canvas)
            layers += [(sprite, widget) for sprite in painted.below + painted.above]
    if button := controls.button_to_explain():
        layers += [(sprite, None) for sprite in scene.cues.disabled_reason(button, canvas)]
    return picture.backdrop, layers


def faults_of(app, layers, may_cover):
    """`may_cover` tells whether a line of text may lie under something."""
    scene, viewport = app.stack.top, app.host.viewport
    widgets = list(walk(scene.tree.widgets))
    window, slack = Rect((0, 0), viewport.size), round(viewport.density)
    faults = faults_of_widgets(app)
    behind, boxes, lines = _behind_dialog(scene, layers), [Rect(s[1]) for s, _ in layers], []
    for index, (sprite, widget) in enumerate(layers):
        for line in () if index in behind else lettering.lines_in(sprite):
            name, core = repr(line.text), line.box.inflate(-2 * slack, -2 * slack)
            core.w = max(1, core.w)
            whole = lettering.shortened.get(line.text)
            if line.capitals < LEAST_CAPITALS * viewport.density - 0.01:
                faults.append(f"{name} is too small")
            if (line.is_cut or whole) and not is_users_text(whole or line.text):
                faults.append(f"{whole or line.text!r} is cut")
            if not window.contains(line.box):
                faults.append(f"{name} leaves the window")
            elif widget is not None and not Rect(widget.box).contains(core):
                faults.append(f"{name} leaves {widget.key}")
            touching = core.collidelistall(boxes)
            plates = [
                boxes[i] for i in touching if i < index and lettering.is_plate(layers[i][0][0])
            ]
            if plates and not plates[-1].left <= core.left <= core.right <= plates[-1].right:
                faults.append(f"{name} leaves its plate")
            over = (layers[i] for i in touching if i > index)
            cover = next((layer for layer in over if _hides(layer[0], core)), None)
            if cover is None:
                lines.append((name, core))
            elif not may_cover(line):
                faults.append(f"{name} is under {cover[1].key if cover[1] else Rect(cover[0][1])}")
    cores = [core for _, core in lines]
    for index, (name, core) in enumerate(lines):
        faults += [
            f"{name} runs into {lines[i][0]}" for i in core.collidelistall(cores) if i > index
        ]
    spoken = [words for widget in widgets for words in (widget.text, widget.why_not) if words]
    drawn = [line.text for sprite, _ in layers for line in lettering.lines_in(sprite)]
    return faults + [f"{words!r} is untranslated" for words in untranslated(spoken, drawn)]


def faults_of_widgets(app):
    """Those that need no record of the lettering, so that any test can ask for them."""
    widgets, viewport = list(walk(app.stack.top.tree.widgets)), app.host.viewport
    window, density = Rect((0, 0), viewport.size), viewport.density
    faults = [f"{w.key} leaves the window" for w in widgets if not window.contains(w.box)]
    # A model's button answers only on the model, so their boxes may overlap.
    buttons = [w for w in widgets if w.role in ("button", "field") and w.shape is None]
    faults += [f"{button.key} has no name" for button in buttons if not button.text]
    least = TOUCH_TARGET * density - 1
    faults += [f"{b.key} is too small to touch" for b in buttons if min(b.box[2:]) < least]
    for one, other in combinations(buttons, 2):
        # A chosen card rises over its neighbours.
        is_lifted = other.drags and other.is_chosen
        if min(Rect(one.box).clip(other.box).size) > 4 * density and not is_lifted:
            faults.append(f"{one.key} overlaps {other.key}")
    return faults


def _behind_dialog(scene, layers):
    """The indices of the screen's own sprites, while a dialog is there to be read instead."""
    if getattr(scene, "dialog", None) is None:
        return set()
    if hasattr(scene, "scenery"):
        scenery = {sprite[1] for sprite in scene.scenery()}
        return {
            i for i, (sprite, widget) in enumerate(layers) if not widget and sprite[1] in scenery
        }
    return {index for index, (_, widget) in enumerate(layers) if widget is None}


def _hides(sprite, area):
    image, place, part, blend = sprite
    if blend == ADD or lettering.is_lettering(image):
        return False
    left, top = (part or (0, 0))[:2]
    shared = area.clip(place).move(left - place[0], top - place[1]).clip(image.get_rect())
    return bool(shared and image.subsurface(shared).get_bounding_rect(_OPAQUE))
