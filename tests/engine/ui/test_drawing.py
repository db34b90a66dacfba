from random import Random

import pygame

from game.engine.raster.color import WHITE
from game.engine.raster.images import faded, opaque_surface
from game.engine.ui import text
from game.engine.ui.button_cues import GlassCues
from game.engine.ui.compositor import Compositor, Picture, sprite
from game.engine.ui.controls import Controls
from game.engine.ui.glass import Glass
from game.engine.ui.overlay import Overlay
from game.engine.ui.text import Style
from game.engine.ui.widgets import Tree, Widget

pygame.font.init()


def test_only_what_moved_is_drawn_again():
    compositor, screen, backdrop = (
        Compositor(),
        opaque_surface((100, 100)),
        opaque_surface((100, 100)),
    )
    dot = opaque_surface((10, 10), WHITE)

    def show(x):
        return compositor.show(screen, Picture(backdrop, [sprite(dot, x, 0), sprite(dot, 80, 80)]))

    assert [show(0), show(0), show(2)] == [[(0, 0, 100, 100)], [], [(0, 0, 12, 10)]]
    assert [screen.get_at((x, 5)).r for x in (1, 2, 11, 12)] == [0, 255, 255, 0]


def test_sprites_that_move_near_each_other_leave_the_picture_that_a_whole_redraw_gives():
    chance, compositor = Random(1), Compositor()
    screen, backdrop = opaque_surface((400, 300)), opaque_surface((400, 300), (0, 0, 90))
    images = [
        faded(opaque_surface((side, 130 // side + 4), (side * 2, 200, 0)), 0.5)
        for side in (3, 9, 40, 120)
    ]
    sprites, counts = [sprite(image, 9 * i, 0) for i, image in enumerate(images * 10)], set()
    for _ in range(50):
        for i in chance.sample(range(len(sprites)), chance.randint(1, 12)):
            sprites[i] = sprite(sprites[i][0], chance.randint(-20, 400), chance.randint(-20, 300))
        picture = Picture(backdrop, list(sprites))
        counts.add(len(compositor.show(screen, picture)))
        Compositor().show(whole := opaque_surface((400, 300)), picture)
        assert screen.get_buffer().raw == whole.get_buffer().raw
    assert max(counts) > 3


def row_through_glass(backdrop, sprites):
    controls, screen = Controls(), opaque_surface((200, 100))
    controls.set_tree(Tree((Widget("pane", "group", (20, 20, 160, 60), look=Glass()),)), 1)
    Compositor().show(screen, Overlay(1, GlassCues()).over(Picture(backdrop, sprites), controls, 1))
    return [screen.get_at((x, 50)).r for x in range(80, 120)], screen


def test_glass_blurs_the_backdrop_and_what_moves_behind_it():
    half = opaque_surface((100, 100), WHITE)
    (lit := opaque_surface((200, 100))).blit(half, (100, 0))
    for backdrop, sprites in ((lit, []), (opaque_surface((200, 100)), [sprite(half, 100, 0)])):
        row, _ = row_through_glass(backdrop, sprites)
        rise = row[-1] - row[0]
        assert rise > 50
        assert max(b - a for a, b in zip(row, row[1:], strict=False)) < rise / 5  # noqa: RUF007


def test_glass_has_round_corners():
    _, screen = row_through_glass(opaque_surface((200, 100), WHITE), [])
    assert screen.get_at((20, 20)).r > 200 > screen.get_at((30, 30)).r


def test_wrapped_text_keeps_its_words_within_the_width():
    words, style = "Uma entidade de luz flutua sobre uma clareira.", Style(16, WHITE)
    lines = text.wrapped(words, style, 1, 130)
    assert " ".join(lines) == words and len(lines) == 3
    assert all(text.width_of(line, style, 1) <= 130 for line in lines)


def test_widgets_painted_ahead_take_a_step_each_and_are_not_painted_again():
    painted = []

    class Counted:
        def paint(self, widget, touch, canvas):
            painted.append(widget.key)
            return Glass().pane(widget.box, canvas)

    controls, overlay = Controls(), Overlay(1, GlassCues())
    controls.set_tree(
        Tree(tuple(Widget(k, "group", (0, 0, 50, 50), look=Counted()) for k in "abc")), 1
    )
    picture = Picture(opaque_surface((100, 100)), [], backdrop_version=1)
    for expected in (["a"], ["a", "b"]):
        next(overlay.painting_ahead(picture, controls))
        assert painted == expected
    assert overlay.over(picture, controls, 1).sprites
    assert painted == ["a", "b", "c"]


def test_glass_is_cut_from_a_new_backdrop_a_pane_at_a_step_and_shows_meanwhile():
    controls, overlay, backdrop = Controls(), Overlay(1, GlassCues()), opaque_surface((200, 100))
    panes = (Widget(str(x), "group", (x, 20, 60, 60), look=Glass()) for x in (20, 120))
    controls.set_tree(Tree(tuple(panes)), 1)

    def are_lit(picture):
        Compositor().show(screen := opaque_surface((200, 100)), overlay.over(picture, controls, 1))
        reds = [screen.get_at((x, 50)).r for x in (50, 150)]
        assert all(0 < red < 200 for red in reds)
        return [red > 40 for red in reds]

    assert are_lit(Picture(backdrop, [])) == [False, False]
    backdrop.fill(WHITE)
    newer = Picture(backdrop, [], backdrop_version=1)
    seen = [are_lit(newer) for _ in overlay.repainting_glass(newer, controls)]
    assert seen == [[False, False], [True, False], [True, True]]
    assert list(overlay.repainting_glass(newer, controls)) == []
