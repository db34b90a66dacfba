"""Cancelled, held and resting fingers, and presses that were meant for the last screen."""

import pygame
import pytest

from game.engine.app import App
from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Assist, Key, Pointer, Quit
from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Picture
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.widgets import Tree, Widget

ON_NEXT, ON_FAR, ON_CARD, ON_EDGE = (150, 50), (450, 50), (50, 250), (2, 180)


class Page(Scene):
    """`next` is large, as a story's. Each page's commands carry its name."""

    def __init__(self, name, game):
        self.game = game
        self.tree = Tree(
            (
                Widget("next", "button", (0, 0, 300, 100), command=f"{name} next"),
                Widget("far", "button", (400, 0, 100, 100), command=f"{name} far"),
                Widget("card", "button", (10, 200, 80, 100), command=f"{name} card", drags=True),
            )
        )

    def open_dialog(self, title):
        buttons = tuple(w._replace(command=f"{title} {w.key}") for w in self.tree.widgets)
        self.tree = Tree((Widget("window", "dialog", (0, 0, 640, 360), title, children=buttons),))

    def command(self, command):
        self.game.heard.append(command)

    def drag(self, drag):
        self.game.drags.append(drag.phase)
        return False

    def resize(self, viewport):
        self.backdrop = pygame.Surface(viewport.size)

    def update(self, seconds, reduced_motion):
        pass

    def draw(self, controls):
        return Picture(self.backdrop, [])


class Game:
    def __init__(self):
        self.host, self.stack = HeadlessHost(Viewport(640, 360)), SceneStack()
        self.app, self.now, self.heard, self.drags = App(self.host, self.stack), 0, [], []
        self.show("story")
        self.wait(5)

    def show(self, name):
        self.stack.push(Page(name, self))
        self.wait(0)

    def open(self, name):
        self.stack.top.open_dialog(name)
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        self.app.frame(self.now)

    def send(self, *inputs, after=0):
        self.host.pending += inputs
        self.wait(after)

    def touch(self, action, place, finger=0, after=0, age=0):
        self.send(Pointer(action, place, True, finger, age), after=after)

    def tap(self, place, finger=0, after=0, age=0):
        self.touch("down", place, finger, after, age)
        self.touch("up", place, finger, age=age)


@pytest.fixture
def game():
    return Game()


@pytest.fixture(params=["show", "open"])
def bring(game, request):
    """Brings a new screen, or a dialog."""
    return getattr(game, request.param)


def test_a_cancelled_touch_presses_nothing_and_drops_nothing(game):
    for place in (ON_NEXT, ON_CARD):
        game.touch("down", place)
        game.touch("cancel", place)
    assert (game.heard, game.drags, game.app.controls.hovered) == ([], ["start", "cancel"], None)


@pytest.mark.parametrize(
    ("seconds", "is_touch", "heard"),
    [(0.3, True, ["story next"]), (0.5, True, []), (3, False, ["story next"])],
)
def test_a_held_finger_only_reads_but_a_held_mouse_presses(game, seconds, is_touch, heard):
    game.send(Pointer("down", ON_NEXT, is_touch))
    game.send(Pointer("up", ON_NEXT, is_touch), after=seconds)
    assert game.heard == heard


def test_a_slow_frame_turns_no_tap_into_a_hold_and_no_hold_into_a_tap(game):
    game.touch("down", ON_NEXT)
    game.touch("up", ON_NEXT, after=1, age=0.9)
    game.touch("down", ON_FAR, after=2, age=1)
    game.touch("up", ON_FAR)
    assert game.heard == ["story next"]


def test_a_held_card_can_still_be_dragged(game):
    game.touch("down", ON_CARD)
    game.touch("move", ON_FAR, after=2)
    game.touch("up", ON_FAR)
    assert (game.heard, game.drags) == ([], ["start", "move", "drop"])


@pytest.mark.parametrize("rest", [ON_EDGE, ON_NEXT, ON_CARD])
def test_a_resting_finger_blocks_no_tap_and_presses_nothing(game, rest):
    game.touch("down", rest, finger=1)
    game.touch("move", (rest[0] + 15, rest[1]), finger=1)
    game.touch("down", ON_FAR, finger=2, after=1)
    game.touch("move", rest, finger=1)
    game.touch("up", ON_FAR, finger=2)
    game.tap(ON_FAR, finger=2, after=0.2)
    game.touch("up", rest, finger=1)
    assert game.heard == ["story far"] * 2 and "drop" not in game.drags


def test_a_palm_that_lands_during_a_drag_or_a_tap_spoils_neither(game):
    game.touch("down", ON_CARD, finger=1)
    game.touch("move", ON_FAR, finger=1)
    game.tap(ON_NEXT, finger=2)
    game.touch("up", ON_FAR, finger=1)
    game.touch("down", ON_FAR, finger=1)
    game.touch("down", ON_EDGE, finger=2)
    game.touch("up", ON_FAR, finger=1)
    assert (game.heard, game.drags) == (["story far"], ["start", "move", "drop"])


@pytest.mark.parametrize("pace", [0.1, 0.3, 0.6, 0.9])
def test_steady_tapping_never_reaches_what_comes_next_until_the_player_pauses(game, bring, pace):
    for _ in range(4):
        game.tap(ON_NEXT, after=pace)
    bring("result")
    for count in range(20):
        wobble = count % 2 * 2 - 1
        game.tap((150 + 15 * wobble, 50), after=pace * (1 + wobble / 10))
    assert game.heard == ["story next"] * 4
    game.tap(ON_NEXT, after=max(0.55, 1.5 * pace))
    assert game.heard[4:] == ["result next"]


def test_fast_tapping_may_wander_over_the_whole_of_the_old_button(game, bring):
    for x in (20, 280, 100):
        game.tap((x, 50), after=0.2)
    bring("result")
    for x in (290, 10, 150):
        game.tap((x, 50), after=0.2)
    assert game.heard == ["story next"] * 3


def test_a_fast_player_is_not_held_up(game, bring):
    for _ in range(4):
        game.tap(ON_NEXT, after=0.1)
    bring("result")
    game.tap(ON_FAR, after=0.05)
    game.show("map")
    game.tap(ON_NEXT, after=0.05)
    assert game.heard[4:] == ["result far", "map next"]


def test_menus_whose_buttons_share_a_place_are_no_steady_tapping(game):
    for name in "abcde":
        game.tap(ON_NEXT, after=0.55)
        game.show(name)
    assert len(game.heard) == 5


@pytest.mark.parametrize(("seconds", "heard"), [(0.2, []), (0.4, ["news far"])])
def test_what_comes_by_itself_waits_until_it_can_have_been_seen(game, bring, seconds, heard):
    game.tap(ON_NEXT)
    game.wait(3)
    bring("news")
    game.tap(ON_FAR, after=seconds)
    assert game.heard[1:] == heard


def test_a_tap_from_before_a_screen_was_drawn_is_not_for_it(game, bring):
    game.tap(ON_NEXT)
    game.wait(0.3)
    bring("result")
    game.tap(ON_FAR, after=0.1, age=0.2)
    assert game.heard == ["story next"]


def test_what_opens_under_a_finger_does_not_get_its_release(game, bring):
    game.touch("down", ON_NEXT)
    bring("news")
    game.touch("up", ON_NEXT, after=0.1)
    assert game.heard == []


def test_steady_enters_stop_at_the_next_screen_but_two_go_through_a_menu(game):
    game.send(Key("enter"))
    game.show("intro")
    for _ in range(3):
        game.send(Key("enter"), after=0.2)
    game.show("result")
    for _ in range(5):
        game.send(Key("enter"), after=0.2)
    assert game.heard == ["story next"] + ["intro next"] * 3
    game.send(Key("tab"), Key("enter"))
    assert game.heard[4:] == ["result far"]


def test_a_press_by_name_is_always_meant(game):
    game.tap(ON_NEXT)
    game.wait(3)
    game.show("news")
    game.send(Assist("press", "next"))
    assert game.heard[1:] == ["news next"]


def test_closing_the_window_on_unsaved_progress_asks_once(game, monkeypatch):
    monkeypatch.setattr(Page, "is_unsaved", True)
    monkeypatch.setattr(Page, "confirm_quit", lambda page, leave: game.heard.append("asked"))
    game.send(Quit(), Quit())
    assert game.heard == ["asked"] and game.stack.top and game.host.warns_before_leaving
    game.send(Quit())
    assert game.stack.top is None
