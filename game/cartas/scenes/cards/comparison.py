"""A card before and after a change."""

from pygame import Rect

from game.cartas.api_types.cards import Card, Layer
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.form import CardForm
from game.cartas.scenes.cards.number_colors import Palette
from game.cartas.scenes.cards.numbers import number_of
from game.engine.text import tr
from game.engine.ui.glass_looks import Label
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Paragraph, RichText, Run
from game.engine.ui.text import Style

_ARROW = Label(Style(40, theme.GOLD, "Bold"))
_CHANGE = Style(16, theme.BRIGHT)
_LAYER: Layer = "composedBase"


def before_and_after(form: CardForm, area: Rect, before: Card, after: Card) -> None:
    caption, between = form.px(24), form.px(34)
    if unseen := unseen_changes(before, after, form.faces.palette):
        rich_text = RichText(unseen, is_centred=True)
        line = Rect(area.x, 0, area.w, rich_text.block(form.unit, area.w).height + form.gap)
        line.bottom = area.bottom
        area = Rect(area.x, area.y, area.w, area.h - line.h)
        form.rich_text("unseen", line, rich_text)
    width = min((area.w - between) // 2, (area.h - caption) * 5 // 7, form.px(220))
    height = width * 7 // 5
    top = area.centery - (height + caption) // 2
    for key, name, card, left in (
        ("before", tr("Antes"), before, area.centerx - between // 2 - width),
        ("after", tr("Depois"), after, area.centerx + between // 2),
    ):
        form.label(f"{key}-name", Rect(left, top, width, caption), name, theme.SMALL, "heading")
        form.face(key, Rect(left, top + caption, width, height), card)
    arrow = Rect(area.centerx - between // 2, top + caption, between, height)
    form.label("becomes", arrow, "", theme.ShortLabel(_ARROW, "»"), "group")


def unseen_changes(before: Card, after: Card, palette: Palette) -> tuple[Paragraph, ...]:
    """The changes that the faces do not show, such as the chance of a critical."""
    earlier = {effect["effectPath"]: effect for effect in before["effects"]}
    changes: list[Paragraph] = []
    for effect in after["effects"]:
        if (old := earlier.get(effect["effectPath"])) is None:
            continue
        for name, value in effect["values"].items():
            if f"{{{name}}}" in effect["text"] or name not in old["values"]:
                continue
            was, now = number_of(old["values"][name], _LAYER), number_of(value, _LAYER)
            if was.text != now.text:
                words = Run(f"{value['label']}: {was.text} »", _CHANGE)
                changes.append((words, *now.runs(_CHANGE, palette)))
    known = {keyword["name"] for keyword in before["keywords"]}
    words_shown = face_of(after).spoken
    for keyword in after["keywords"]:
        if keyword["name"] not in known and keyword["name"] not in words_shown:
            changes.append((Run(keyword["description"], _CHANGE),))
    return tuple(dict.fromkeys(changes))
