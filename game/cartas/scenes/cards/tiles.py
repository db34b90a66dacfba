"""A tile: the picture and the text that show an item, a relic or a potion."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.cartas.api_types.cards import Item
from game.cartas.api_types.common import Look
from game.cartas.api_types.places import Offer, Potion, Relic
from game.engine.text import tr


class Tile(NamedTuple):
    """`category` is its art's. `notes` are for its tooltip or dialog, where there is room."""

    category: str
    art_id: str
    name: str
    description: str
    kind: str = ""
    notes: tuple[str, ...] = ()

    @property
    def spoken(self) -> str:
        return f"{self.name}: {self.description}" + (f" {self.kind}." if self.kind else "")

    @property
    def lines(self) -> list[str]:
        """The tile's full description, shown under its name."""
        return list(filter(None, (self.description, *self.notes, self.kind)))


def tile_of(category: str, look: Look, kind: str = "") -> Tile:
    return Tile(category, look["artId"], look["name"], look["description"], kind, _keywords(look))


def item_tile(item: Item) -> Tile:
    return tile_of("modifier_items", item, f"{item['categoryLabel']} · {item['useLabel']}")


def relic_tile(relic: Relic) -> Tile:
    return tile_of("relics", relic, f"{tr('Relíquia')} · {relic['rarityLabel']}")


def potion_tile(potion: Potion) -> Tile:
    tile = tile_of("potions", potion, tr("Poção"))
    flavor = (f"“{tile.description}”",) if tile.description else ()
    return tile._replace(description=potion["text"], notes=tile.notes + flavor)


def offer_tile(offer: Offer) -> Tile:
    """For any offer but a card."""
    if offer["relic"]:
        return relic_tile(offer["relic"])
    if offer["potion"]:
        return potion_tile(offer["potion"])
    assert offer["item"] is not None
    return item_tile(offer["item"])


def _keywords(look: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(f"{word['name']}: {word['description']}" for word in look.get("keywords", ()))
