"""Explains a card: its effects, its keywords, and what changed each of its numbers."""

from collections.abc import Iterator
from itertools import chain

from game.cartas.api_types.cards import Card, Layer, Value
from game.cartas.scenes.cards.face import face_of
from game.cartas.scenes.cards.number_colors import Palette
from game.cartas.scenes.cards.numbers import BENEATH, number_of
from game.engine.text import msg, tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.rich_text import Paragraph, Run
from game.engine.ui.glass_skin.tooltip import TITLE, WORDS

LAYERS: dict[Layer, str] = {
    "original": msg("original"),
    "composedBase": msg("base composta"),
    "source": msg("no combate"),
}
_NAME = WORDS._replace(color=theme.BRIGHT, weight="Bold")
_EFFECT = WORDS._replace(size=15, color=theme.BRIGHT)
_SOURCE = WORDS._replace(color=theme.CYAN)
_FLAVOR = WORDS._replace(color=theme.FAINT)


def explanation(card: Card, palette: Palette, is_whole: bool = False) -> tuple[Paragraph, ...]:
    """A tooltip has the layers of a number only where they differ. The inspector has them all."""
    kind = f"{card['typeLabel']} · {card['rarityLabel']}"
    paragraphs: list[Paragraph] = [(Run(card["name"], TITLE), Run(kind, _FLAVOR))]
    layer = card["layer"]
    for line in face_of(card).lines:
        runs = (
            (Run(p, _EFFECT),) if isinstance(p, str) else p.runs(_EFFECT, palette)
            for p in line.parts
        )
        paragraphs.append(tuple(chain.from_iterable(runs)))
    for keyword in card["keywords"]:
        paragraphs.append((Run(f"{keyword['name']}:", _NAME), Run(keyword["description"], WORDS)))
    values = [(card["cost"], None)] * card["playable"]
    for value, added_by in (
        *values,
        *((v, e["addedBy"]) for e in card["effects"] for v in e["values"].values()),
    ):
        if is_whole or _is_notable(value, layer):
            paragraphs += _value(value, layer, palette, added_by, is_whole)
    by_category: dict[str, list[str]] = {}
    for made in card["transformations"]:
        origin = tr("item") if made["origin"] == "Item" else tr("melhoria")
        by_category.setdefault(made["categoryLabel"], []).append(f"{made['name']} ({origin})")
    for category, names in by_category.items():
        paragraphs.append((Run(f"{category}:", _NAME), Run(", ".join(names), _SOURCE)))
    if is_whole:
        slots = (f"{slot['label']} {slot['used']}/{slot['capacity']}" for slot in card["slots"])
        paragraphs.append(
            (Run(tr("Encaixes:"), _NAME), Run(" · ".join(slots) or tr("nenhum"), WORDS))
        )
        if card["flavor"]:
            paragraphs.append((Run(f"“{card['flavor']}”", _FLAVOR),))
    return tuple(paragraphs)


def _is_notable(value: Value, layer: Layer) -> bool:
    return bool(value["trace"]) or (value[layer] is None and value["unknown"] != "Default")


def _value(
    value: Value, shown: Layer, palette: Palette, added_by: str | None, is_whole: bool
) -> Iterator[Paragraph]:
    runs = [Run(f"{value['label']}:", _NAME)]
    for layer, name in list(LAYERS.items())[: list(LAYERS).index(shown) + 1]:
        steps = [f"{s['name']} {s['text']}" for s in value["trace"] if s["layer"] == layer]
        if layer in BENEATH:
            if not (is_whole or steps) and value[layer] == value[BENEATH[layer]]:
                continue
            runs.append(Run("»", _FLAVOR))
        if layer == "original" and added_by is not None:
            runs.append(Run(tr("de {source}", source=added_by), _SOURCE))
        else:
            runs += [Run(tr(name), WORDS), *number_of(value, layer).runs(WORDS, palette)]
        if steps:
            runs.append(Run(f"({', '.join(steps)})", _SOURCE))
    yield tuple(runs)
    if value["note"] or value["contextual"]:
        prefix = tr("Contextual.") + " " if value["contextual"] else ""
        yield (Run(prefix + (value["note"] or ""), _FLAVOR),)
