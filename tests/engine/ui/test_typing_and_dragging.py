import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.app import App
from game.engine.host.headless import HeadlessHost
from game.engine.host.inputs import Edit, Key, Pointer, Typed
from game.engine.host.viewport import Viewport
from game.engine.ui.compositor import Picture
from game.engine.ui.glass_looks import TextBox
from game.engine.ui.scene import Scene, SceneStack
from game.engine.ui.text import Style
from game.engine.ui.text_field import EDITING_KEYS, Field
from game.engine.ui.widgets import Tree, Widget

IN_FIELD, ON_CARD = (290, 30), (50, 150)


class Desk(Scene):
    """A field, a card that can be dragged, and the shortcut N, which goes to the field."""

    def __init__(self):
        self.field, self.heard, self.drags, self.edits = Field(limit=12), [], [], 0
        look = TextBox(Style(18, (255, 255, 255)))
        self.tree = Tree(
            (
                Widget("name", "field", (10, 10, 300, 44), "Nome", look, "OK", field=self.field),
                Widget("card", "button", (10, 100, 80, 100), "Carta", None, "PLAY", drags=True),
            )
        )
        self.host, stack = HeadlessHost(Viewport(640, 360)), SceneStack()
        self.backdrop = pygame.Surface((640, 360))
        stack.push(self)
        self.app = App(self.host, stack)
        self.send()

    def send(self, *inputs):
        self.host.pending += inputs
        self.app.frame(0)
        return pygame.image.tobytes(self.host.screen, "RGB")

    def click(self, place):
        self.send(Pointer("down", place), Pointer("up", place))

    def resize(self, viewport):
        pass

    def update(self, seconds, reduced_motion):
        pass

    def draw(self, controls):
        return Picture(self.backdrop, [])

    def command(self, command):
        self.heard.append(command)

    def key(self, name):
        self.heard.append(name)
        if name == "n":
            self.tree = self.tree._replace(first="name", takes_focus=True)
        return name == "n"

    def edited(self):
        self.edits += 1

    def drag(self, drag):
        self.drags.append((drag.phase, drag.position, drag.has_moved))


@pytest.fixture
def desk():
    return Desk()


def test_typing_fires_no_shortcut_and_enter_confirms(desk):
    desk.click(IN_FIELD)
    desk.send(Key("z"), Typed("Z"), Typed("é"), Key("space"), Typed(" "), Key("n"), Typed("n"))
    assert (desk.field.text, desk.heard, desk.edits) == ("Zé n", [], 4)
    desk.send(Key("enter"), Key("escape"))
    assert desk.heard == ["OK", "escape"]


def test_the_key_that_opens_a_field_is_not_typed_into_it(desk):
    desk.send(Typed("x"), Key("n"), Typed("n"), Key("a"), Typed("a"))
    assert desk.field.text == "a"


def test_a_paste_loses_its_blanks_and_what_passes_the_limit(desk):
    desk.click(IN_FIELD)
    desk.send(Typed("\t Ana\x00\nMaria da Silva\r\n"))
    assert desk.field.text == "Ana Maria da"


def test_selecting_cutting_and_clicking_between_letters(desk):
    desk.click(IN_FIELD)
    plain = desk.send(Typed("Caçador"))
    assert desk.send(*[Key("left", True)] * 3) != plain
    desk.send(Key("cut"), Key("home"), Key("delete"), Key("end"), Key("backspace"))
    assert (desk.field.text, desk.host.clipboard) == ("aç", "dor")
    desk.click((12, 30))
    desk.send(Typed("L"))
    assert desk.field.text == "Laç"


def test_a_text_set_by_the_scene_shows_without_the_focus_on_the_canvas_and_in_the_mirror(desk):
    mirrors = []
    desk.host.has_mirror, desk.host.mirror = True, mirrors.append
    before = desk.send()
    desk.field.set("Ana")
    assert desk.send() != before
    assert [nodes[0]["field"]["text"] for nodes in mirrors] == ["", "Ana"]


def test_tab_leaves_the_field_and_shortcuts_return(desk):
    desk.click(IN_FIELD)
    desk.send(Key("tab"), Key("x"), Typed("x"))
    assert (desk.app.controls.focused, desk.heard, desk.field.text) == ("card", ["x"], "")


def test_the_pages_input_is_corrected_only_when_it_breaks_a_rule(desk):
    revision = desk.field.revision
    desk.send(Edit("name", "Joã", 1, 3))
    assert (desk.field.selected, desk.field.revision) == ("oã", revision)
    desk.send(Edit("name", "Jo\u202eão", 5, 5))
    assert (desk.field.state, desk.field.revision) == (("João", 4, 4), revision + 1)


@given(st.lists(st.text() | st.tuples(st.sampled_from(sorted(EDITING_KEYS)), st.booleans())))
def test_any_editing_keeps_the_limit_and_the_caret_in_sight(steps):
    field = Field(limit=9, kind="code")
    for step in steps:
        field.insert(step) if isinstance(step, str) else field.press(*step)
        line = field.line(4, len)
        assert len(field.text) <= 9 and field.text.isprintable()
        assert 0 <= line.caret <= len(line.text) == min(4, len(field.text))


def test_a_drag_is_followed_out_of_its_button_and_presses_nothing(desk):
    far = 400, 50
    desk.send(Pointer("down", ON_CARD), Pointer("move", far), Pointer("leave"))
    desk.send(Pointer("up", ON_CARD), Pointer("move", far))
    assert desk.drags == [("start", ON_CARD, False), ("move", far, True), ("drop", ON_CARD, True)]
    assert desk.heard == []


def test_a_tap_that_slips_is_still_a_press_and_a_lost_release_cancels(desk):
    desk.send(Pointer("down", ON_CARD, True), Pointer("down", ON_CARD, True))
    desk.send(Pointer("up", (58, 150), True))
    assert [phase for phase, *_ in desk.drags] == ["start", "cancel", "start", "drop"]
    assert desk.heard == ["PLAY"]
