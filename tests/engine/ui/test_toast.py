from pygame import Rect

from game.engine.ui.toast import SECONDS, Toast, free_place


def test_a_toast_goes_when_its_time_is_up():
    toast = Toast()
    toast.say("Olá")
    toast.update(SECONDS - 0.1)
    assert toast.text == "Olá"
    toast.update(0.2)
    assert toast.text == ""


def test_minor_news_replaces_only_minor_news():
    toast = Toast()
    toast.say("Tocando: A", is_minor=True)
    toast.say("Tocando: B", is_minor=True)
    assert toast.text == "Tocando: B"
    toast.say("Salvo.")
    toast.say("Tocando: C", is_minor=True)
    assert toast.text == "Salvo."


def test_a_toast_takes_the_highest_free_place_or_a_narrower_shape():
    room, title = Rect(0, 0, 100, 100), Rect(0, 0, 60, 20)
    assert free_place([(30, 10)], room, [title], 2) == Rect(62, 0, 30, 10)
    assert free_place([(50, 10)], room, [title], 2) == Rect(25, 22, 50, 10)
    column = Rect(0, 0, 60, 100)
    assert free_place([(50, 10), (30, 20)], room, [column], 2) == Rect(62, 0, 30, 20)
    assert free_place([(50, 10)], room, [column], 2) is None
