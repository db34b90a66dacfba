import pygame
import pytest

from game.engine.host.inputs import Key, Pointer, input_from_event
from game.engine.host.viewport import MAX_BROWSER_PIXELS, Viewport, fitted


def test_a_tap_counts_once_though_it_comes_as_finger_and_mouse():
    finger = pygame.Event(pygame.FINGERDOWN, x=0.5, y=0.5)
    mouse = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=1, touch=True)
    assert [input_from_event(finger), input_from_event(mouse, 2)] == [
        None,
        Pointer("down", (10, 12), True),
    ]


def test_the_wheel_and_the_right_button_press_nothing():
    events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=n) for n in (2, 3, 4, 5)]
    assert list(map(input_from_event, events)) == [None] * 4


@pytest.mark.parametrize(
    ("code", "modifiers", "expected"),
    [
        (pygame.K_TAB, pygame.KMOD_LSHIFT, Key("backtab")),
        (pygame.K_KP_ENTER, pygame.KMOD_NUM, Key("enter")),
        (pygame.K_a, 0, Key("a")),
        (pygame.K_TAB, pygame.KMOD_LALT, None),
        (pygame.K_F5, 0, None),
        (pygame.K_LEFT, pygame.KMOD_RSHIFT, Key("left", is_shifted=True)),
        (pygame.K_v, pygame.KMOD_LCTRL, Key("paste")),
        (pygame.K_z, pygame.KMOD_LMETA | pygame.KMOD_LSHIFT, Key("redo")),
        (pygame.K_c, pygame.KMOD_LCTRL | pygame.KMOD_RALT, None),
    ],
)
def test_keys(code, modifiers, expected):
    assert input_from_event(pygame.Event(pygame.KEYDOWN, key=code, mod=modifiers)) == expected


def test_a_dense_screen_is_sharp_up_to_the_stated_pixel_count():
    assert fitted(390, 844, 3) == Viewport(1170, 2532, 3)
    assert fitted(1920, 1080, 2).size == (2560, 1440)
    assert MAX_BROWSER_PIXELS == 2560 * 1440


def test_the_keypads_digits_are_digits():
    events = (pygame.Event(pygame.KEYDOWN, key=k, mod=0) for k in (pygame.K_KP1, pygame.K_KP0))
    assert [input_from_event(event) for event in events] == [Key("1"), Key("0")]
