from game.engine.host.gamepad import Gamepad

A, B, RIGHT_SHOULDER, CROSS_DOWN = 0, 1, 5, 13


def played(*moments):
    """Each moment is its time, the buttons held and the stick."""
    pad = Gamepad()
    return [[key.name for key in pad.keys(held, stick, now)] for now, held, stick in moments]


def test_buttons_play_as_the_keys_that_work_every_screen():
    assert played((0, [A], (0, 0)), (1, [B, RIGHT_SHOULDER, 3], (0, 0))) == [
        ["enter"],
        ["escape", "tab"],
    ]


def test_a_held_button_acts_once_so_that_it_never_pays_twice():
    assert played(*((now, [A], (0, 0)) for now in (0, 1, 5))) == [["enter"], [], []]


def test_a_held_direction_repeats_after_a_pause():
    moments = ((now, [CROSS_DOWN], (0, 0)) for now in (0, 0.3, 0.41, 0.45, 0.54))
    assert played(*moments) == [["down"], [], ["down"], [], ["down"]]


def test_a_stick_that_drifts_does_nothing_and_one_that_trembles_steps_once():
    leans = (0.3, 0.62, 0.55, 0.63, 0.1, 0.9)
    moments = ((i / 60, [], (x, 0.2)) for i, x in enumerate(leans))
    assert played(*moments) == [[], ["right"], [], [], [], ["right"]]
