"""The data that a card's face shows. It is the key of the face's picture in the cache.

Traces, versions, identities and impacts are left out, so a change in them redraws nothing.
"""

from typing import NamedTuple

from game.cartas.api_types.cards import Card, Effect, Layer
from game.cartas.scenes.cards.numbers import Number, number_of
from game.engine.text import tr

_OTHER = "icons", "upgrade"
_ICONS = {
    **dict.fromkeys(("Damage", "Harm", "Overflow", "Detonate"), ("intents", "attack")),
    "Block": ("icons", "block"),
    "Heal": ("intents", "heal"),
    "LoseHp": ("icons", "health"),
    "Draw": ("icons", "draw"),
    "Energy": ("icons", "energy"),
    "Gold": ("icons", "gold"),
    "Discard": ("icons", "discard"),
    "Exhaust": ("icons", "exhaust"),
    "Recover": ("icons", "reroll"),
    "Shift": ("icons", "reroll"),
    "AddCard": ("icons", "deck"),
    "Activate": ("intents", "summon"),
    "RemoveStatus": ("icons", "remove"),
}


class Line(NamedTuple):
    """One effect. `is_added` when an item or an upgrade brought it.

    `icon` and `figure` stand for its words on a small card.
    """

    parts: tuple[str | Number, ...]
    is_added: bool = False
    icon: tuple[str, str] = _OTHER
    figure: tuple[Number, ...] = ()
    # None unless it has a condition that can be told now.
    is_met: bool | None = None


class Face(NamedTuple):
    """`marks` are the art ids of its transformations, each with whether an item made it.

    A card that can never be played shows no cost.
    """

    name: str
    art_id: str
    card_type: str
    type_label: str
    rarity: str
    cost: Number | None
    is_cost_contextual: bool
    lines: tuple[Line, ...]
    keywords: tuple[str, ...]
    marks: tuple[tuple[str, bool], ...]

    @property
    def spoken(self) -> str:
        words = [p if isinstance(p, str) else p.spoken for line in self.lines for p in line.parts]
        words += [f"{keyword}." for keyword in self.keywords]
        if self.cost is None:
            return f"{self.name}: {self.type_label}. {' '.join(words)}"
        cost = self.cost.spoken
        if self.is_cost_contextual:
            cost = tr("{cost}, contextual", cost=cost)
        return tr(
            "{name}: {kind}, custo {cost}. {effects}",
            name=self.name,
            kind=self.type_label,
            cost=cost,
            effects=" ".join(words),
        ).strip()


def face_of(card: Card) -> Face:
    layer, cost = card["layer"], card["cost"]
    # The list is already flat: a chained effect is in it, and is not looked for in its parent.
    lines = [_line(effect, layer) for effect in card["effects"] if effect["text"]]
    if card["costRule"]:
        lines.insert(0, Line(tuple(card["costRule"].split()), icon=_ICONS["Energy"]))
    return Face(
        card["name"],
        card["artId"],
        card["cardType"],
        card["typeLabel"],
        card["rarity"],
        number_of(cost, layer) if card["playable"] else None,
        cost["contextual"] and cost[layer] is None,
        tuple(lines),
        tuple([keyword["name"] for keyword in card["keywords"] if keyword["onFace"]]),
        tuple([(made["artId"], made["origin"] == "Item") for made in card["transformations"]]),
    )


def _line(effect: Effect, layer: Layer) -> Line:
    """One effect's text, split into words and numbers. A number keeps its adjacent "+" or "."."""
    parts: list[str | Number] = []
    for word in effect["text"].split():
        before, _, rest = word.partition("{")
        name, _, after = rest.partition("}")
        if (value := effect["values"].get(name)) is None:
            parts.append(word)
        else:
            text, trend = number_of(value, layer)
            parts.append(Number(before + text + (after.rstrip(".,") if trend else after), trend))
    icon = ("statuses", effect["statusId"]) if effect["statusId"] else _ICONS.get(effect["type"])
    shown = [name for name in ("amount", "hits") if f"{{{name}}}" in effect["text"]]
    figure = [number_of(effect["values"][name], layer) for name in shown]
    figure[1:] = [Number("×" + hits.text, hits.trend) for hits in figure[1:]]
    is_added = effect["addedBy"] is not None
    return Line(tuple(parts), is_added, icon or _OTHER, tuple(figure), effect["conditionMet"])
