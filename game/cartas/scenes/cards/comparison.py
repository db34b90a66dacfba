"""A card before and after a change."""

from pygame import Rect

from game.cartas.scenes.kit import theme
from game.cartas.scenes.kit.form import Form
from game.cartas.session.facts import Json
from game.ui.looks import Label
from game.ui.text import Style

_ARROW = Label(Style(40, theme.GOLD, "Bold"))


def before_and_after(form: Form, area: Rect, before: Json, after: Json) -> None:
    caption, between = form.px(24), form.px(34)
    width = min((area.w - between) // 2, (area.h - caption) * 5 // 7, form.px(220))
    height = width * 7 // 5
    top = area.centery - (height + caption) // 2
    for key, name, card, left in (
        ("before", "Antes", before, area.centerx - between // 2 - width),
        ("after", "Depois", after, area.centerx + between // 2),
    ):
        form.label(f"{key}-name", Rect(left, top, width, caption), name, theme.SMALL, "heading")
        form.face(key, Rect(left, top + caption, width, height), card)
    arrow = Rect(area.centerx - between // 2, top + caption, between, height)
    form.label("becomes", arrow, "", theme.Worded(_ARROW, "»"), "group")
