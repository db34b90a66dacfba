import pytest

from game.engine.host.inputs import Assist, Key, Pointer
from game.engine.host.viewport import Viewport
from game.engine.ui.accessibility_mirror import mirrored
from game.engine.ui.controls import Controls
from game.engine.ui.widgets import Tree, Widget

GO = Widget("go", "button", (0, 0, 50, 50), "Ir", command="go")
PAY = Widget("pay", "button", (100, 0, 50, 50), "Pagar", command="pay", is_costly=True)
OFF = Widget("off", "button", (0, 100, 50, 50), "Não", command="off", why_not="Fechado.")
ON_GO, ON_PAY, ON_OFF, NOWHERE = (9, 9), (109, 9), (9, 109), (190, 190)


@pytest.fixture
def controls():
    controls = Controls()
    controls.set_tree(Tree((GO, PAY, OFF), first="pay"), 1)
    return controls


def click(controls, down, up=None, is_touch=False):
    controls.handle(Pointer("down", down, is_touch))
    return controls.handle(Pointer("up", up or down, is_touch))


def test_a_click_must_start_and_end_on_its_button(controls):
    paths = ((ON_GO, ON_GO), (ON_GO, NOWHERE), (NOWHERE, ON_GO), (ON_PAY, ON_GO))
    assert [click(controls, *path) for path in paths] == ["go", None, None, None]


def test_a_mouse_leaves_a_hover_and_a_finger_does_not(controls):
    click(controls, ON_GO)
    assert controls.hovered == "go"
    click(controls, ON_GO, is_touch=True)
    assert controls.hovered is None


def test_a_dialog_stops_the_pointer(controls):
    controls.set_tree(Tree((GO, Widget("panel", "dialog", (0, 0, 200, 60), children=(PAY,)))), 1)
    assert (click(controls, ON_GO), click(controls, ON_PAY)) == (None, "pay")


def test_only_a_costly_button_ignores_a_double_click(controls):
    assert [click(controls, point) for point in (ON_GO, ON_GO, ON_PAY, ON_PAY)] == [
        "go",
        "go",
        "pay",
        None,
    ]
    controls.tick(0.6)
    assert click(controls, ON_PAY) == "pay"


def test_a_disabled_button_explains_itself_when_hovered_focused_or_tapped(controls):
    assert controls.button_to_explain() is None
    controls.handle(Pointer("move", ON_OFF))
    assert controls.button_to_explain() == OFF
    controls.handle(Key("tab"))
    assert controls.button_to_explain() is None
    controls.handle(Key("tab"))
    assert (controls.button_to_explain(), controls.handle(Key("enter"))) == (OFF, None)
    assert click(controls, ON_OFF, is_touch=True) is None
    controls.tick(2)
    assert controls.button_to_explain() == OFF
    controls.tick(3)
    assert controls.button_to_explain() is None


def test_tab_follows_the_tree_and_arrows_follow_the_screen(controls):
    visited = []
    for name in ("tab", "tab", "tab", "backtab", "up", "up", "right", "left", "down"):
        controls.handle(Key(name))
        visited.append(controls.focused)
    assert visited == ["pay", "off", "go", "off", "go", "go", "pay", "go", "off"]


def test_enter_starts_at_the_first_button_and_the_focus_outlives_it(controls):
    assert controls.handle(Key("enter")) == "pay"
    controls.set_tree(Tree((GO, OFF)), 1)
    assert controls.handle(Key("space")) == "go"


def test_assistive_technology_presses_by_name_and_may_be_late(controls):
    assert [controls.handle(Assist("press", key)) for key in ("go", "off", "gone")] == [
        "go",
        None,
        None,
    ]


def test_the_mirror_carries_boxes_states_and_a_refusal_to_read_aloud(controls):
    controls.handle(Assist("press", "off"))
    _, pay, off, refusal = mirrored(controls, Viewport(200, 200))
    assert (pay["box"], pay["whyNot"], pay["focused"]) == ([0.5, 0, 0.25, 0.25], None, False)
    assert (off["whyNot"], off["focused"]) == ("Fechado.", True)
    assert (refusal["role"], refusal["text"]) == ("status", "Fechado.")


@pytest.mark.parametrize(
    ("seconds", "place", "is_touch", "command"),
    [
        (0.45, (12, 9), False, None),
        (0.45, (25, 9), True, None),
        (0.45, (25, 9), False, "next"),
        (0.45, (45, 45), True, "next"),
        (0.5, ON_GO, False, "next"),
    ],
)
def test_a_double_click_spares_the_button_it_brings(controls, seconds, place, is_touch, command):
    click(controls, ON_GO, is_touch=is_touch)
    controls.set_tree(Tree((GO._replace(key="next", command="next"),)), 1)
    controls.tick(seconds)
    assert click(controls, place, is_touch=is_touch) == command


def test_the_same_key_in_another_scene_is_another_button(controls):
    click(controls, ON_GO)
    controls.reset()
    controls.set_tree(Tree((GO,)), 1)
    assert click(controls, ON_GO) is None


def test_the_same_key_in_another_dialog_is_another_button(controls):
    commands = []
    for title in ("Um", "Um", "Outro"):
        controls.set_tree(Tree((Widget("panel", "dialog", GO.box, title, children=(GO,)),)), 1)
        commands.append(click(controls, ON_GO))
    assert commands == ["go", "go", None]
