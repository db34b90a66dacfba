"""Where a key moves the focus."""

from pygame import Rect

from game.engine.ui.widgets import Widget

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MOVING_KEYS = frozenset({"tab", "backtab", *_DIRECTIONS})


def neighbour(buttons: list[Widget], current: Widget, key: str) -> Widget:
    """Tab follows the tree and wraps round. An arrow takes the nearest button that way, if any."""
    if key not in _DIRECTIONS:
        return buttons[(buttons.index(current) + (1 if key == "tab" else -1)) % len(buttons)]
    step_x, step_y = _DIRECTIONS[key]
    x, y = Rect(current.box).center
    best, lowest = current, float("inf")
    for button in buttons:
        other_x, other_y = Rect(button.box).center
        ahead = (other_x - x) * step_x + (other_y - y) * step_y
        aside = abs((other_x - x) * step_y + (other_y - y) * step_x)
        if ahead > 1 and (cost := ahead + 2 * aside) < lowest:
            best, lowest = button, cost
    return best
