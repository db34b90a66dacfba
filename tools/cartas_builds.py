"""Three ways to build a deck. All play alike, a card ahead; they differ in what they collect."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.cartas.engine.api import Json, Run

# What a stack is worth, in HP, on whoever it helps or against whoever it harms.
_STACKS = {
    **{"poison": 2.4, "burn": 1.6, "weak": 2, "vulnerable": 3, "fury": 3, "rooted": 25},
    **{"strength": 8, "focus": 5, "thorns": 4, "toughness": 7, "spores": 12, "moss": 6},
    "instinct": 3,
}
_STARTERS = ("strike", "guard", "stone_throw")
_MAX_COPIES = 3


class Build(NamedTuple):
    """Each list is in order of preference, and the bot takes nothing that isn't on it."""

    cards: tuple[str, ...]
    items: tuple[str, ...]
    upgrades: tuple[str, ...]

    def choose(self, gateway: Any, run: Run) -> Json:
        view = gateway.view(run)
        if run.combat_id:
            return _fight(view["combat"], gateway.evaluations(run, run.combat_id)["cards"])
        shown = gateway.presentations(run)
        deck = {card["cardInstanceId"]: card["cardId"] for card in shown["cards"]}
        wishes = [
            self._fit(deck, unit["compatibility"])
            for unit in gateway.modifier_items(run)["inventory"]
        ]
        if view["phase"] == "map":
            return _first_legal([*wishes, _next_node(view)])
        place = view[view["phase"]]
        if "offers" in place:
            wishes += self._offers(place["offers"], shown["offers"], list(deck.values()))
        if view["phase"] == "workshop":
            wishes += self._services(place, deck)
        if view["phase"] == "rest" and view["player"]["hp"] < 0.8 * view["player"]["maxHp"]:
            wishes.append(place["heal"]["option"])
        for each in place.get("removal", {}).get("cards", ()):
            if deck[each["cardInstanceId"]] == "strike":
                wishes.append(each["option"])
        return _first_legal([*wishes, place.get("train", {}).get("option"), place["leave"]])

    def _fit(self, deck: dict[str, str], choices: list[Json]) -> Json | None:
        """The option that goes to the best card."""
        order = (*self.cards, *reversed(_STARTERS))
        options = [
            (order.index(deck[each["cardInstanceId"]]), each["option"])
            for each in choices
            if each["option"]["legal"] and deck[each["cardInstanceId"]] in order
            if "operation" not in each["option"]["payload"]
        ]
        return min(options, key=lambda pair: pair[0])[1] if options else None

    def _offers(self, offers: list[Json], faces: list[Json], owned: list[str]) -> list[Json]:
        cards = {face["identity"]["offerId"]: face["cardId"] for face in faces}
        by_name = {
            cards.get(offer["offerId"]) or offer["item"]["itemDefinitionId"]: offer["option"]
            for offer in offers
        }
        wanted = [card for card in self.cards if owned.count(card) < _MAX_COPIES]
        return [by_name[name] for name in (*wanted, *self.items) if name in by_name]

    def _services(self, workshop: Json, deck: dict[str, str]) -> list[Json | None]:
        items = {each["item"]["itemDefinitionId"]: each["option"] for each in workshop["items"]}
        upgrades = {each["upgradeId"]: each["cards"] for each in workshop["upgrades"]}
        wishes = [items.get(name) for name in self.items[:3]]
        return wishes + [self._fit(deck, upgrades.get(name, [])) for name in self.upgrades]


def _first_legal(options: Iterable[Json | None]) -> Json:
    return next(option for option in options if option and option["legal"])


def _next_node(view: Json) -> Json:
    player = view["player"]
    health = player["hp"] / player["maxHp"]
    appeal = {
        "rest": 9 * (1 - health),
        "shop": player["gold"] / 35,
        "workshop": 3,
        "fight": 2.5,
        "elite": 3 if health > 0.85 else 0,
    }
    nodes = [node for node in view["map"]["nodes"] if node["state"] == "next"]
    option: Json = max(nodes, key=lambda node: appeal.get(node["kind"], 0))["option"]
    return option


def _fight(combat: Json, hand: list[Json]) -> Json:
    threats = {
        enemy["actorId"]: (enemy["intent"]["damage"] or 0) * (enemy["intent"]["hits"] or 0)
        for enemy in combat["enemies"]
        if enemy["alive"]
    }
    plays = [
        (_worth(combat, threats, card["presentation"], play["impacts"]), play["option"])
        for card in hand
        for play in card["plays"]
        if play["impacts"]
    ]
    best: tuple[float, Json] = max([(0, combat["endTurn"]), *plays], key=lambda pair: pair[0])
    return best[1]


def _worth(combat: Json, threats: dict[str, int], card: Json, impacts: Json) -> float:
    """HP gained, for each energy spent."""
    worth = 2.0 * impacts["drawn"] + 4 * max(0, impacts["energy"])
    chances = [e["values"].get("critChance", {}).get("source") or 0 for e in card["effects"]]
    luck = 1 + max(chances) / 100 * (impacts["validity"] == "Sampled")
    for change in impacts["actors"]:
        stacks = sum(
            _STACKS.get(each["statusId"], 0) * (each["after"] - each["before"])
            for each in change["statuses"]
        )
        hp = change["hpAfter"] - change["hpBefore"]
        block = change["blockAfter"] - change["blockBefore"]
        if change["actorId"] == "hero":
            needed = min(block, max(0, sum(threats.values()) - change["blockBefore"]))
            is_kept = any(each["statusId"] == "rooted" for each in combat["hero"]["statuses"])
            worth += stacks + 1.5 * (hp + needed) + (0.9 if is_kept else 0.05) * (block - needed)
        elif change["defeated"]:
            worth += 10 - hp + 2 * threats[change["actorId"]]
        else:
            # Slightly more against the weaker, so that enemies fall one at a time.
            worth += (stacks - luck * hp - 0.7 * block) * (1 + 2 / (change["hpBefore"] + 10))
    return float(worth / max(0.5, -impacts["energy"]))


def _build(cards: str, items: str, upgrades: str) -> Build:
    return Build(tuple(cards.split()), tuple(items.split()), tuple(upgrades.split()))


BUILDS = {
    "poison": _build(
        "mycelium ferment sting spore_cloud toad_skin nightshade wither flare",
        "viper_fang turtle_shell light_feather wind_seed split_matrix",
        "distill reinforce",
    ),
    "critical": _build(
        "leaf_storm instinct wild_sap claws hawk_eye feint pounce frenzy",
        "keen_eye turtle_shell light_feather whetstone split_matrix wind_seed",
        "sharpen reinforce",
    ),
    "wall": _build(
        "deep_roots thorn_coat moss shield_bash trunk_slam heartwood bark stone_wall",
        "turtle_shell light_feather heavy_stone wind_seed",
        "reinforce sharpen",
    ),
}
