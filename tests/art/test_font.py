import pygame

from game.jokenghost.art import font
from game.jokenghost.art.palette import INK, TEXT
from tests.jokenghost.text_limits import covers

ACCENTS = "áàâãéêíóôõúüç"
REQUIRED = "".join(map(chr, range(32, 127))) + ACCENTS + ACCENTS.upper() + "—–…×•ºª«»“”‘’←→↑↓★♥♪"


def picture(text):
    image = font.render(text, TEXT)
    return image.size, pygame.image.tobytes(image, "RGBA")


def test_every_character_has_a_glyph_of_its_own():
    assert covers(REQUIRED)
    assert len({picture(character) for character in REQUIRED}) == len(REQUIRED)


def test_an_unknown_character_is_drawn_as_a_question_mark():
    assert not covers("漢")
    assert picture("漢") == picture("?")


def test_width_is_what_render_takes():
    assert font.render("Ação!", TEXT, 3).size == (font.width("Ação!", 3), 36)
    assert font.render("Ação!", TEXT, 2, INK, INK).size == (font.width("Ação!", 2) + 6, 30)
    assert font.render("", TEXT, 2).width == 0
    assert font.width("i") < font.width("m")


def test_wrapping_keeps_words_and_newlines():
    room = font.width("uma noite", 2)
    assert font.wrap("uma noite sem fim\n\nfim", room, 2) == ["uma noite", "sem fim", "", "fim"]


def test_a_word_too_long_for_a_line_is_split():
    assert font.wrap("o aaaaa", font.width("aa")) == ["o", "aa", "aa", "a"]
