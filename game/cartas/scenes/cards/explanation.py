"""Why a card shows the numbers that it does: each layer, and what made it differ."""

from collections.abc import Iterator

from game.cartas.facts.cards import Card, Layer, Value
from game.cartas.scenes.cards.numbers import number_of
from game.cartas.scenes.cards.palette import Palette
from game.engine.text import msg, tr
from game.engine.ui.glass_skin import theme
from game.engine.ui.glass_skin.prose import Paragraph, Run
from game.engine.ui.glass_skin.tooltip import TITLE, WORDS

LAYERS: dict[Layer, str] = {
    "original": msg("original"),
    "composedBase": msg("base composta"),
    "source": msg("no combate"),
}
_NAME = WORDS._replace(color=theme.BRIGHT, weight="Bold")
_SOURCE = WORDS._replace(color=theme.CYAN)
_FLAVOR = WORDS._replace(color=theme.FAINT)


def explanation(card: Card, palette: Palette, is_whole: bool = False) -> tuple[Paragraph, ...]:
    """A tooltip has what is pertinent. The inspector has it whole."""
    kind = f"{card['typeLabel']} · {card['rarityLabel']}"
    paragraphs: list[Paragraph] = [(Run(card["name"], TITLE), Run(kind, _FLAVOR))]
    layer = card["layer"]
    if is_whole or _is_notable(card["cost"], layer):
        paragraphs += _value(card["cost"], layer, palette, None)
    for effect in card["effects"]:
        for name, value in effect["values"].items():
            if is_whole or f"{{{name}}}" in effect["text"] or _is_notable(value, layer):
                paragraphs += _value(value, layer, palette, effect["addedBy"])
    for keyword in card["keywords"]:
        paragraphs.append((Run(f"{keyword['name']}:", _NAME), Run(keyword["description"], WORDS)))
    for made in card["transformations"]:
        origin = tr("item") if made["origin"] == "Item" else tr("melhoria")
        words = f"{made['name']} ({origin})"
        paragraphs.append((Run(f"{made['categoryLabel']}:", _NAME), Run(words, _SOURCE)))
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
    value: Value, shown: Layer, palette: Palette, added_by: str | None
) -> Iterator[Paragraph]:
    runs = [Run(f"{value['label']}:", _NAME)]
    for layer, name in LAYERS.items():
        if layer == "original" and added_by is not None:
            runs.append(Run(tr("de {source}", source=added_by), _SOURCE))
        else:
            runs += [Run(tr(name), WORDS), *number_of(value, layer).runs(WORDS, palette)]
        steps = [f"{s['name']} {s['text']}" for s in value["trace"] if s["layer"] == layer]
        if steps:
            runs.append(Run(f"({', '.join(steps)})", _SOURCE))
        if layer == shown:
            break
        runs.append(Run("»", _FLAVOR))
    yield tuple(runs)
    if value["note"] or value["contextual"]:
        prefix = tr("Contextual.") + " " if value["contextual"] else ""
        yield (Run(prefix + (value["note"] or ""), _FLAVOR),)
