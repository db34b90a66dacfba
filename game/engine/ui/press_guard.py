"""Ignores a click or tap that was meant for the previous screen or dialog."""

from collections.abc import Callable, Iterable
from math import dist, inf
from typing import NamedTuple

from pygame import Rect

from game.engine.ui.compositor import Box

# Two presses closer than this, in one place, are one double click.
_DOUBLE_CLICK_GAP = 0.5
# Nobody answers sooner than this to something that they did not expect.
REACTION_SECONDS = 0.35
# This many presses in one place are steady tapping, if at most _SLOWEST_PACE seconds apart.
_STEADY_COUNT, _SLOWEST_PACE = 3, 1.0
# A pause this many times the usual gap between taps shows that the player has stopped to look.
_PAUSE_IN_PACES = 1.4
# How far apart two presses may land and be in one place, in CSS pixels.
_MOUSE_SLIP, _FINGER_SLIP, _STEADY_FINGER_SLIP = 6, 24, 48


class Target(NamedTuple):
    """A button. Dialogs share keys, so it is also known by the number of its screen or dialog."""

    key: str
    layer: int


class Press(NamedTuple):
    """`target` is None if it landed on no button. `position` is None for a key."""

    time: float
    target: Target | None
    position: tuple[int, int] | None = None
    box: Box = (0, 0, 0, 0)
    is_touch: bool = False


class _Layer:
    """The buttons of a screen or a dialog. `is_expected` if the player's press opened it."""

    # Not a dataclass: that module imports `inspect`, which slows the page's start.
    def __init__(self, number: int, shown_at: float, is_expected: bool) -> None:
        self.number, self.shown_at, self.is_expected = number, shown_at, is_expected
        self.is_drawn = False


class _Streak(NamedTuple):
    """Repeated presses in one place."""

    # The last press that was allowed, and the number of the newest layer at that time.
    accepted: Press
    newest: int
    last: Press
    presses: int = 1
    # The usual gap between them, in seconds.
    pace: float = 0.0


class PressGuard:
    """Refuses the extra presses of a double click or of fast tapping, once the buttons change.

    A press in a new place, on a screen that the player has just opened, is always allowed.

    `clock` gives the frame loop's time. Tests put it ahead, as if the player had stopped to look.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._layers: dict[str | None, _Layer] = {}
        self._newest = 0
        self._acted_at: float | None = None
        self._streak: _Streak | None = None

    def set_layers(self, titles: Iterable[str | None]) -> None:
        """Tracks the layers, given each open dialog's title, and None for the screen itself."""
        self._layers = {
            title: self._layers.get(title) or self._new_layer() for title in dict.fromkeys(titles)
        }

    def target(self, key: str, title: str | None) -> Target:
        return Target(key, self._layers[title].number)

    def note_picture(self, has_widgets: bool) -> None:
        """A frame was drawn. A layer's age counts from the first frame that shows it."""
        for layer in self._layers.values():
            if not layer.is_drawn:
                layer.is_drawn, layer.shown_at = has_widgets, self.clock() if has_widgets else inf

    def note_action(self) -> None:
        """The player did something that may bring a new screen."""
        self._acted_at = self.clock()

    def end_streak(self) -> None:
        """Ends a streak of presses: any other input shows that the player is paying attention."""
        self._streak = None

    def allows(self, press: Press, density: float) -> bool:
        """Notes a press, and says whether it was meant for the button that it landed on."""
        streak, is_meant = self._streak, not self._is_too_soon(press)
        if streak is None or not _continues(streak, press, density):
            # One that came too soon counts as a press on the last screen.
            accepted = press if is_meant else Press(press.time, None)
            self._streak = _Streak(accepted, self._newest if is_meant else 0, press)
            return is_meant
        is_meant = is_meant and not _is_left_over(streak, press)
        gap = press.time - streak.last.time
        pace = gap if streak.presses == 1 else (streak.pace + gap) / 2
        self._streak = streak._replace(last=press, presses=streak.presses + 1, pace=pace)
        if is_meant and press.target is not None:
            if press.target.layer > streak.newest:
                # Clicking through menus is not fast tapping, so each screen starts a new count.
                self._streak = _Streak(press, self._newest, press)
            else:
                self._streak = self._streak._replace(accepted=press)
        return is_meant

    def _new_layer(self) -> _Layer:
        self._newest += 1
        now, acted_at = self.clock(), self._acted_at
        is_expected = acted_at is None or now < acted_at + _DOUBLE_CLICK_GAP
        return _Layer(self._newest, now, is_expected)

    def _is_too_soon(self, press: Press) -> bool:
        """Whether the player can't have seen the button yet. Keys may be typed ahead."""
        for layer in self._layers.values():
            if press.target is not None and layer.number == press.target.layer:
                if layer.is_expected:
                    return press.position is not None and press.time < layer.shown_at
                return press.time < layer.shown_at + REACTION_SECONDS
        return False


def _pause_that_ends(streak: _Streak) -> float:
    """The pause after which the next press counts as a new decision."""
    is_steady = streak.presses >= _STEADY_COUNT
    return max(_DOUBLE_CLICK_GAP, _PAUSE_IN_PACES * streak.pace * is_steady)


def _continues(streak: _Streak, press: Press, density: float) -> bool:
    last, accepted = streak.last, streak.accepted
    gap, is_steady = press.time - last.time, streak.presses >= _STEADY_COUNT
    if gap > max(_SLOWEST_PACE, min(_pause_that_ends(streak), _PAUSE_IN_PACES * _SLOWEST_PACE)):
        return False
    if press.position is None or last.position is None:
        return press.position == last.position
    if press.target is not None and press.target == accepted.target:
        return True
    # Fast tapping on a large button, such as a story's, wanders all over it.
    if is_steady and gap < _DOUBLE_CLICK_GAP and Rect(accepted.box).collidepoint(press.position):
        return True
    finger_slip = _STEADY_FINGER_SLIP if is_steady else _FINGER_SLIP
    slip = finger_slip if press.is_touch else _MOUSE_SLIP
    return dist(press.position, last.position) <= slip * density


def _is_left_over(streak: _Streak, press: Press) -> bool:
    """Whether a press that continues a streak was meant for the button that is gone."""
    accepted, is_key = streak.accepted, press.position is None
    if press.target is None or press.target == accepted.target:
        return False
    if press.target.layer <= streak.newest:
        # One button took another's place on the same screen, so only a double click is stopped.
        is_double = press.time < accepted.time + _DOUBLE_CLICK_GAP
        return is_double and not is_key and accepted.target is not None
    # Pressing Enter twice is a normal way to go through menus.
    if is_key and streak.presses < _STEADY_COUNT:
        return False
    return press.time < streak.last.time + _pause_that_ends(streak)
