"""What can be wrong with a screen, whatever it shows."""

from itertools import combinations

from pygame import Rect

from game.engine.ui.controls import TOUCH_TARGET
from game.jokenghost.art import font
from game.jokenghost.scenes.pixel_skin.marks import Words


def faults_of(player):
    grid, form = player.scene.grid, player.scene.form
    screen, buttons = Rect(0, 0, *grid.pixels), list(player.buttons.values())
    faults = [] if "music" in player.buttons else ["no music button"]
    for widget in form.widgets:
        if not screen.contains(widget.box):
            faults.append(f"{widget.key} leaves the screen")
        box = Rect([value // grid.dot for value in widget.box])
        words = [mark for mark in getattr(widget.look, "marks", ()) if isinstance(mark, Words)]
        faults += [f"no glyph in {mark.text!r}" for mark in words if not font.covers(mark.text)]
        faults += [f"{m.text!r} overflows {widget.key}" for m in words if not box.contains(ink(m))]
    for one, other in combinations(buttons, 2):
        if Rect(one.box).colliderect(other.box):
            faults.append(f"{one.key} overlaps {other.key}")
    least = TOUCH_TARGET * player.host.viewport.density
    faults += [f"{b.key} is too small to touch" for b in buttons if min(b.box[2:]) < least]
    faults += [f"{b.key} has no name" for b in buttons if not b.text]
    words = [
        mark
        for widget in form.widgets
        if widget.key != "toast"
        for mark in getattr(widget.look, "marks", ())
        if isinstance(mark, Words)
    ]
    for one, other in combinations(words, 2):
        if ink(one).colliderect(ink(other)):
            faults.append(f"{one.text!r} runs into {other.text!r}")
    return faults


def ink(words):
    """From the top of the capitals to the tails. Accents may touch the line above."""
    size = words.size
    return Rect(words.x, words.y + 3 * size, font.width(words.text, size), 8 * size)
