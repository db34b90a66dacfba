import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.host.inputs import Pointer
from game.jokenghost.arena.dialogs.atelier import Atelier
from game.jokenghost.arena.dialogs.sketch import EMPTY, MAX_UNDOS, Sketch
from game.jokenghost.arena.rules.cosmetics import is_drawing
from game.jokenghost.art.arena_pictures import PAINTS
from tests.jokenghost.arena.dialogs.canned import CannedClient
from tests.jokenghost.scenes.player import UPRIGHT, Player

WHITE, RED = (list(PAINTS).index(name) for name in ("branco", "vermelho"))


class Painter(Player):
    def __init__(self):
        super().__init__(UPRIGHT)
        client = CannedClient(self.scene.shell)
        client.profile["drawing"] = None
        self.atelier = Atelier(client)
        self.scene.shell.open(self.atelier)
        self.wait(0.6)

    @property
    def cells(self):
        pixels = self.atelier.board.sketch.pixels
        return {(i % 16, i // 16): paint for i, paint in enumerate(pixels) if paint}

    def place(self, cell):
        box = self.atelier.board.box
        return box.x + (2 * cell[0] + 1) * box.w // 32, box.y + (2 * cell[1] + 1) * box.h // 32

    def stroke(self, *cells):
        steps = [("down", cells[0]), *(("move", cell) for cell in cells[1:]), ("up", cells[-1])]
        for action, cell in steps:
            self.host.pending.append(Pointer(action, self.place(cell), True))
            self.wait(0.3, frames=1)


@pytest.fixture
def painter():
    return Painter()


def test_a_quick_stroke_has_no_gaps_shows_at_once_and_is_undone_whole(painter):
    painter.press(f"paint{RED}")
    painter.host.pending += [Pointer("down", painter.place((0, 0)), True)]
    painter.host.pending += [Pointer("move", painter.place((9, 9)), True)]
    painter.wait(0)
    assert painter.host.screen.get_at(painter.place((4, 4)))[:3] == PAINTS["vermelho"]
    painter.host.pending += [Pointer("up", painter.place((9, 9)), True)]
    painter.wait(0.6)
    diagonal = {(i, i): RED for i in range(10)}
    assert painter.cells == diagonal
    painter.press("undo")
    assert painter.cells == {}
    painter.press("redo")
    assert painter.cells == diagonal


def test_a_stroke_that_leaves_the_board_presses_nothing_beyond_it(painter):
    painter.stroke((15, 14), (15, 17))
    assert painter.cells == {(15, 14): WHITE, (15, 15): WHITE}


def test_the_bucket_stops_at_a_diagonal_and_acts_where_the_finger_lifts(painter):
    painter.stroke((0, 2), (2, 0))
    painter.press("bucket", f"paint{RED}")
    painter.stroke((9, 9), (0, 0))
    assert [cell for cell, paint in painter.cells.items() if paint == RED] == [
        (0, 0),
        (1, 0),
        (0, 1),
    ]


def test_the_dropper_takes_a_colour_without_painting_and_the_mirror_doubles_the_eraser(painter):
    painter.press(f"paint{RED}", "mirror")
    painter.stroke((0, 0), (1, 0))
    painter.press(f"paint{WHITE}", "dropper")
    painter.stroke((5, 5))
    assert (painter.atelier.board.paint, len(painter.cells)) == (0, 4)
    painter.press("dropper")
    painter.stroke((15, 0))
    assert "Lápis: vermelho · espelho" in painter.text
    painter.press("eraser")
    painter.stroke((0, 0))
    assert painter.cells == {(1, 0): RED, (14, 0): RED}


def test_the_keyboard_alone_draws_and_leaves_the_board_by_its_edge(painter):
    painter.type("tab", "space", "left", "c", "enter", "undo", "y", "m", "up", "space")
    assert painter.cells == {(8, 8): WHITE, (7, 8): WHITE + 1, (7, 7): WHITE + 1, (8, 7): WHITE + 1}
    assert "coluna 8, linha 8, creme" in painter.text
    painter.type(*["down"] * 8, wait=0)
    assert painter.app.controls.focused == "board"
    painter.type("down")
    assert painter.app.controls.focused != "board"


def test_an_unsaved_drawing_is_not_lost_by_one_press(painter):
    painter.stroke((3, 3))
    painter.type("escape")
    painter.press("answer0")
    assert (painter.scene.dialog, len(painter.cells)) == (painter.atelier, 1)
    painter.press("close", "answer1")
    assert painter.scene.dialog is None


def test_it_asks_for_its_own_music(painter):
    asked = []
    painter.scene.shell.play_music = asked.append
    painter.wait(0.1)
    assert set(asked) == {"atelie"}


CELLS = st.tuples(st.integers(-3, 18), st.integers(-3, 18))


@given(st.lists(st.tuples(CELLS, st.none() | CELLS, st.integers(0, 23), st.booleans()), max_size=9))
def test_undo_and_redo_walk_through_every_drawing_that_there_was(steps):
    sketch, history = Sketch(), [EMPTY]
    for start, end, paint, sketch.is_mirrored in steps:
        sketch.fill(start, paint) if end is None else sketch.line(start, end, paint)
        sketch.commit()
        assert is_drawing(list(sketch.pixels))
        history += [sketch.pixels] * (sketch.pixels != history[-1])
    for move, drawings in (
        (sketch.undo, history[-2::-1] * (len(history) > 1)),
        (sketch.redo, history[1:]),
    ):
        for pixels in drawings:
            move()
            assert sketch.pixels == pixels
    assert not sketch.can_redo


def test_the_history_is_bounded_and_a_new_stroke_ends_the_redos():
    sketch = Sketch()
    for step in range(MAX_UNDOS + 5):
        sketch.line((0, 0), (0, 0), 1 + step % 2)
        sketch.commit()
    for _ in range(MAX_UNDOS):
        sketch.undo()
    assert (sketch.can_undo, sketch.can_redo) == (False, True)
    sketch.clear()
    assert not sketch.can_redo
