from game.engine.ui.toast import Toast


def test_a_toast_says_once_that_its_time_is_up():
    toast = Toast(3)
    toast.say("Olá", times_longer=2)
    seen = [(toast.update(4), toast.text) for _ in range(3)]
    assert seen == [(False, "Olá"), (True, ""), (False, "")]


def test_a_hushed_toast_goes_at_the_next_update():
    toast = Toast(3)
    toast.say("Olá")
    toast.hush()
    assert toast.update(0) and toast.text == ""
