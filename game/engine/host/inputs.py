"""What the player did, in the same terms on every platform. Only this module sees key codes."""

from typing import Literal, NamedTuple

import pygame


class Pointer(NamedTuple):
    """A touch that the system interrupts ends in "cancel". `age` is how many seconds old it is."""

    action: Literal["move", "down", "up", "cancel", "leave"]
    position: tuple[int, int] = (0, 0)
    is_touch: bool = False
    finger: int = 0
    age: float = 0.0


class Key(NamedTuple):
    """`name` is one of _KEY_NAMES or _SHORTCUTS, "backtab", or a lower-case letter or digit."""

    name: str
    is_shifted: bool = False


class Typed(NamedTuple):
    """Text from the keyboard, with its accents, or from the clipboard."""

    text: str


class Edit(NamedTuple):
    """What a field's element in the HTML mirror now holds."""

    widget: str
    text: str
    anchor: int
    caret: int


class Assist(NamedTuple):
    """What assistive technology did to a widget's element in the HTML mirror."""

    action: Literal["press", "focus"]
    widget: str


class Back(NamedTuple):
    """The browser's Back."""


class Quit(NamedTuple):
    pass


Input = Pointer | Key | Typed | Edit | Assist | Back | Quit

_KEY_NAMES = {
    pygame.K_TAB: "tab",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"},
}
# With Ctrl, or a Mac's Command.
_SHORTCUTS = {
    pygame.K_a: "select_all",
    pygame.K_c: "copy",
    pygame.K_x: "cut",
    pygame.K_v: "paste",
    pygame.K_z: "undo",
    pygame.K_y: "redo",
}


def input_from_event(event: pygame.Event, pixels_per_point: float = 1.0) -> Input | None:
    """A tap arrives as both finger and mouse events. Only the mouse's are read, so it acts once."""
    match event.type:
        case pygame.MOUSEMOTION:
            return _pointer("move", event, pixels_per_point)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return _pointer("down", event, pixels_per_point)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return _pointer("up", event, pixels_per_point)
        case pygame.WINDOWLEAVE:
            return Pointer("leave")
        case pygame.KEYDOWN:
            return _key(event.key, event.mod)
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.QUIT | pygame.WINDOWCLOSE:
            return Quit()
    return None


def _pointer(action: Literal["move", "down", "up"], event: pygame.Event, factor: float) -> Pointer:
    x, y = event.pos
    return Pointer(action, (round(x * factor), round(y * factor)), getattr(event, "touch", False))


def _key(code: int, modifiers: int) -> Key | None:
    is_shifted = bool(modifiers & pygame.KMOD_SHIFT)
    if modifiers & pygame.KMOD_ALT:
        return None
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
        name = "redo" if code == pygame.K_z and is_shifted else _SHORTCUTS.get(code)
        return Key(name) if name else None
    if code == pygame.K_TAB and is_shifted:
        return Key("backtab")
    if code in _KEY_NAMES:
        return Key(_KEY_NAMES[code], is_shifted)
    return Key(chr(code)) if 0 < code < 128 and chr(code).isalnum() else None
