"""SDL's controllers, with their buttons numbered as in the web's standard layout."""

from contextlib import suppress
from time import perf_counter

import pygame
from pygame._sdl2 import controller

from game.engine.host.gamepad import Gamepad
from game.engine.host.inputs import Key

_STANDARD_NUMBERS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
}
_AXES = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_PLUGGING = pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED
_FULL_TILT = 32767


class Controllers:
    """Merges all the connected controllers into one gamepad."""

    def __init__(self) -> None:
        self._gamepad = Gamepad()
        self._open: list[controller.Controller] = []
        with suppress(pygame.error):  # A sandbox may hide the devices.
            controller.init()

    def keys(self, events: list[pygame.Event]) -> list[Key]:
        if any(event.type in _PLUGGING for event in events):
            self._reopen()
        held = {
            number
            for pad in self._open
            for button, number in _STANDARD_NUMBERS.items()
            if pad.get_button(button)
        }
        x, y = (sum(pad.get_axis(axis) for pad in self._open) / _FULL_TILT for axis in _AXES)
        return self._gamepad.keys(held, (x, y), perf_counter())

    def _reopen(self) -> None:
        self._open = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):  # Unplugged again already.
                self._open.append(controller.Controller(index))
