"""With a virtual controller of SDL's own, which pygame can't tell from a real one."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from game.engine.host.desktop.gamepad import Controllers

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL's library as Linux lists it")
def test_a_controller_plays_from_when_it_is_plugged_in_until_it_is_pulled_out():
    loaded = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(path for path in loaded if "/libSDL2-2" in path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    pygame.display.init()
    controllers = Controllers()

    def keys():
        return [key.name for key in controllers.keys(pygame.event.get())]

    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
    device = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    assert keys() == []
    sdl.SDL_JoystickSetVirtualButton(device, pygame.CONTROLLER_BUTTON_A, 1)
    assert [keys(), keys()] == [["enter"], []]
    sdl.SDL_JoystickSetVirtualAxis(device, pygame.CONTROLLER_AXIS_LEFTY, -30000)
    assert keys() == ["up"]
    sdl.SDL_JoystickDetachVirtual(index)
    assert keys() == []
