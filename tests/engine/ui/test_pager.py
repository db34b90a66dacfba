from game.engine.ui.pager import Pager


def test_a_list_is_split_into_pages_and_the_last_holds_the_rest():
    pager, pages = Pager(), []
    for _ in range(3):
        pages.append(pager.split("abcdefg", 3))
        pager.turn(1)
    assert (pages, pager.count) == (["abc", "def", "g"], 3)


def test_turning_wraps_round_in_both_directions():
    pager = Pager()
    pager.pick("abc")
    pager.turn(-1)
    assert pager.pick("abc") == "c"
    pager.turn(1)
    assert pager.pick("abc") == "a"


def test_when_the_list_shrinks_its_last_page_is_shown():
    pager = Pager()
    pager.split("abcdefg", 2)
    pager.turn(3)
    assert (pager.split("abc", 2), pager.page) == ("c", 1)


def test_an_empty_list_has_one_empty_page():
    pager = Pager()
    assert (pager.split([], 4), pager.count) == ([], 1)


def test_with_no_room_a_page_still_holds_one_item():
    assert Pager().split("ab", 0) == "a"
