"""Turns a gamepad's buttons and stick into key presses, so every screen supports it."""

from collections.abc import Collection

from game.engine.host.inputs import Key

# By their numbers in the web's standard layout: A, B, the shoulders, Start and the D-pad.
_BUTTON_KEYS = {
    **{0: "enter", 1: "escape", 4: "backtab", 5: "tab", 9: "escape"},
    **{12: "up", 13: "down", 14: "left", 15: "right"},
}
_REPEATING = ("up", "down", "left", "right")
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.12
# The release threshold is lower, so that a trembling stick presses only once.
_STICK_PRESS, _STICK_RELEASE = 0.6, 0.4


class Gamepad:
    def __init__(self) -> None:
        self._repeats_at: dict[str, float] = {}
        self._stick_direction: str | None = None

    def keys(self, buttons: Collection[int], stick: tuple[float, float], now: float) -> list[Key]:
        """What is newly pressed, or repeats, given all that is held at `now` (in seconds)."""
        held = [key for number, key in _BUTTON_KEYS.items() if number in buttons]
        if direction := self._read_stick(*stick):
            held.append(direction)
        before, self._repeats_at, pressed = self._repeats_at, {}, []
        for name in dict.fromkeys(held):
            due = before.get(name)
            if due is None or (name in _REPEATING and now >= due):
                pressed.append(Key(name))
                due = now + (_FIRST_REPEAT_SECONDS if due is None else _REPEAT_SECONDS)
            self._repeats_at[name] = due
        return pressed

    def _read_stick(self, x: float, y: float) -> str | None:
        reach = {"left": -x, "right": x, "up": -y, "down": y}
        if self._stick_direction is None or reach[self._stick_direction] < _STICK_RELEASE:
            farthest = max(reach, key=reach.__getitem__)
            self._stick_direction = farthest if reach[farthest] >= _STICK_PRESS else None
        return self._stick_direction
