"""The bots. Each chooses from the run's state alone, so one can take over any run at any point."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.cartas.api_types.common import Command
from game.cartas.engine.api import EngineError, Json
from game.cartas.engine.cards.composer import active, compose, frozen_upgrade
from game.cartas.engine.commands import check
from game.cartas.engine.content.cards import RARITIES
from game.cartas.engine.journey import events, offers, shop, workshop_and_rest
from game.cartas.engine.journey.inventory import free_items
from game.cartas.engine.journey.travel import next_nodes, node_id
from game.cartas.engine.queries.run import legal_commands
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import CardInstance, OfferState
from game.cartas.simulator.combat_bot import CombatBot
from game.cartas.simulator.valuation import Valuation
from game.engine.core.dice import Dice

Bot = Callable[[RunReader], Command]
# A command's worth, type and payload. Leaving is worth 0.
_Rated = tuple[float, str, dict[str, str]]
# Points of worth for each amber.
_GOLD = 0.09
_OUTCOMES = {
    **{"Gold": _GOLD, "MaxHp": 1.0, "GainRelic": 16.0, "GainPotion": 3.0, "LosePotion": -3.0},
    **{"RemoveCard": 7.0, "CopyCard": 5.0, "TransformCard": 5.0, "UpgradeCard": 8.0},
    **{"GainCard": 6.0, "Fight": 4.0},
}


def _dice(reader: RunReader) -> Dice:
    return Dice(reader.state["seed"] * 7_919 + reader.state["sequence"] * 104_729)


def random_bot(reader: RunReader) -> Command:
    """Any legal command, though it ends no turn while it can do anything else."""
    commands = legal_commands(reader)
    choices = [each for each in commands if each["type"] != "END_TURN"] or commands
    return choices[_dice(reader).below(len(choices))]


class GoodBot:
    """It leans to the cards of one `build`, or of the one that the seed picks.

    Its choice of cards and relics has some noise, so that each gets tried.
    """

    def __init__(self, build: str | None = None, uses_items: bool = True) -> None:
        self._build = build
        self._uses_items = uses_items
        self._revision = ""
        self._valuation: Valuation
        self._combat_bot: CombatBot
        self._gains: dict[object, float] = {}

    def __call__(self, reader: RunReader) -> Command:
        if reader.content.revision != self._revision:
            self._revision, self._valuation = reader.content.revision, Valuation(reader.content)
            self._combat_bot = CombatBot(reader, self._valuation)
            self._gains.clear()
        phase = reader.state["phase"]
        if phase == "combat":
            return self._combat_bot.choose(reader)
        rated = [*self._rated_commands(reader, phase), (0.0, "LEAVE", {})]
        for _, kind, payload in sorted(rated, key=lambda each: -each[0]):
            try:
                check(reader, kind, payload)
            except EngineError:
                continue
            return {"type": kind, "payload": payload}
        return legal_commands(reader)[0]

    def _rated_commands(self, reader: RunReader, phase: str) -> Iterator[_Rated]:
        place, player = reader.state["place"] or {}, reader.player
        if phase == "map":
            for unit in free_items(reader) if self._uses_items else ():
                item = reader.library.get(unit["acquiredRevision"]).items[unit["itemDefinitionId"]]
                worth, card_id = self._best_fit(reader, item["upgradeId"], item)
                payload = {"itemInstanceId": unit["itemInstanceId"], "cardInstanceId": card_id}
                yield 100 * (worth > 0.5) - 50, "APPLY_CARD_MODIFIER_ITEM", payload
            yield 1, "CHOOSE_NODE", {"nodeId": _best_node(reader)}
        elif phase == "event":
            for choice in events.event_of(reader)["choices"] if place["result"] is None else ():
                yield self._rated_choice(reader, choice)
        elif phase == "workshop" and place["operations"]:
            yield from self._rated_at_workshop(reader)
        elif phase == "rest":
            is_before_boss = len(reader.state["path"]) == len(reader.state["map"]) - 1
            is_hurt = player["hp"] < 0.6 * player["maxHp"] or is_before_boss
            yield workshop_and_rest.healing(reader) * (0.6 if is_hurt else 0.25), "REST", {}
            yield 5, "TRAIN", {}
            yield self._removal(reader, 0)
        elif phase in ("reward", "shop"):
            dice = _dice(reader)
            for offer in place["offers"]:
                if not offer["taken"]:
                    worth = self._offer(reader, offer, dice) - _GOLD * (offer["price"] or 0)
                    kind = "CHOOSE_REWARD" if phase == "reward" else "BUY_SHOP_ITEM"
                    yield worth, kind, {"offerId": offer["offerId"]}
            if phase == "shop":
                yield self._removal(reader, shop.removal_price(reader))

    def _suits_build(self, reader: RunReader, definition: Json) -> bool:
        builds = [each["buildId"] for each in reader.hero.get("builds", ())] or [None]
        build = self._build or builds[reader.state["seed"] % len(builds)]
        return build in definition.get("builds", ())

    def _offer(self, reader: RunReader, offer: OfferState, dice: Dice) -> float:
        content, noise = reader.content, dice.below(100) / 100 - 0.5
        match offers.kind_of(offer):
            case "card":
                card, deck = compose(content, offer["cardId"]), reader.state["deck"]
                copies = sum([each["cardId"] == offer["cardId"] for each in deck])
                worth = max(-2.0, min(self._valuation.card(card), 8)) * 0.6 + 5 * noise
                worth += 5 * self._suits_build(reader, card.definition)
                return worth + 5 - 0.3 * len(deck) - copies * (2.5 if card.type == "Power" else 1.2)
            case "item":
                item = content.items[offer[offers.ITEM]]
                return self._item(reader, item) * (1 + noise)
            case "relic":
                relic = content.relics[offer["relicId"]]
                worth = min(self._valuation.relic(relic), 24) * 0.4 + 4 * self._suits_build(
                    reader, relic
                )
                return max(1, worth + 11 + 10 * noise)
        return 2.5

    def _item(self, reader: RunReader, item: Json) -> float:
        if not self._uses_items:
            return -1
        return 2 + 1.1 * min(10, self._best_fit(reader, item["upgradeId"], item)[0])

    def _best_fit(
        self, reader: RunReader, upgrade_id: str, item: Json | None = None
    ) -> tuple[float, str]:
        """The card that gains most from an upgrade, and how much."""
        if upgrade_id not in reader.content.upgrades:
            return -9, ""
        upgrade = frozen_upgrade(reader.content, upgrade_id, item)
        return max(
            (self._gain(reader, instance, upgrade, bool(item)), instance["cardInstanceId"])
            for instance in reader.state["deck"]
        )

    def _gain(
        self, reader: RunReader, instance: CardInstance, upgrade: Json, is_item: bool
    ) -> float:
        card = reader.card(instance["cardInstanceId"])
        if (key := (card.key, upgrade["hash"])) not in self._gains:
            upgrades = [*(entry["upgrade"] for entry in active(instance["ledger"])), upgrade]
            self._gains[key] = -9
            with suppress(EngineError):
                after = compose(
                    reader.content, instance["cardId"], upgrades, card.item_count + is_item
                )
                # A good card is played more often than a poor one.
                was = self._valuation.card(card)
                gain = self._valuation.card(after) - was
                self._gains[key] = gain * (1 + max(-2, min(was, 10)) / 20)
        return self._gains[key]

    def _rated_at_workshop(self, reader: RunReader) -> Iterator[_Rated]:
        for upgrade_id in reader.workshop["upgradeIds"]:
            worth, card_id = self._best_fit(reader, upgrade_id)
            yield worth * 0.7, "UPGRADE_CARD", {"cardInstanceId": card_id, "upgradeId": upgrade_id}
        for item_id in reader.place["items"]:
            worth = self._item(reader, reader.content.items[item_id])
            worth -= _GOLD * 0.7 * workshop_and_rest.item_price(reader, item_id)
            yield worth, "ACQUIRE_CARD_MODIFIER_ITEM", {"itemDefinitionId": item_id}

    def _ranked(self, reader: RunReader) -> list[tuple[float, str]]:
        """The deck, worst first."""
        ids = [instance["cardInstanceId"] for instance in reader.state["deck"]]
        cards = [(reader.card(each), each) for each in ids]
        return sorted(
            (self._valuation.card(card) + 4 * (card.definition["rarity"] in RARITIES), each)
            for card, each in cards
        )

    def _removal(self, reader: RunReader, price: int) -> _Rated:
        worth, card_id = self._ranked(reader)[0]
        return 6.5 - worth - _GOLD * price, "REMOVE_CARD", {"cardInstanceId": card_id}

    def _rated_choice(self, reader: RunReader, choice: Json) -> _Rated:
        risk = choice.get("risk", {"percent": 0, "outcomes": []})
        worth, bad = (
            sum(self._outcome(reader, o) for o in way["outcomes"]) for way in (choice, risk)
        )
        payload = {"choiceId": choice["choiceId"]}
        if events.needs_card(choice):
            ranked, kinds = (
                self._ranked(reader),
                {each["type"]: each for each in choice["outcomes"]},
            )
            payload["cardInstanceId"] = ranked[-1 if "CopyCard" in kinds else 0][1]
            if "UpgradeCard" in kinds:
                payload["cardInstanceId"] = self._best_fit(
                    reader, kinds["UpgradeCard"]["upgradeId"]
                )[1]
        return worth + (bad - worth) * risk["percent"] / 100, "CHOOSE_EVENT", payload

    def _outcome(self, reader: RunReader, outcome: Json) -> float:
        kind, amount = outcome["type"], outcome.get("amount", 1)
        hp, most = reader.player["hp"], reader.player["maxHp"]
        if kind in ("Hp", "HealPercent"):
            change = min(most - hp, amount * most / 100 if kind == "HealPercent" else amount)
            return float(change * (1.1 - 0.7 * hp / most))
        if kind in ("GainItem", "LoseItem"):
            return 8 * self._uses_items * (1 if kind == "GainItem" else -1)
        if "cardId" in outcome and reader.content.cards[outcome["cardId"]]["cardType"] == "Curse":
            return -9
        if kind == "Fight" and hp < 0.75 * most:
            return -10
        return float(_OUTCOMES[kind] * amount)


def _best_node(reader: RunReader) -> str:
    """The first step of the best path, where a far stop counts for less."""
    state, player = reader.state, reader.player
    health = player["hp"] / player["maxHp"]
    appeal = {
        "rest": 1.5 + 8 * (1 - health),
        "shop": min(6, player["gold"] / 40),
        "elite": 14 * health - 7.5,
        "fight": 1 + 2.5 * health,
        **{"workshop": 4, "event": 3, "treasure": 6, "boss": 0},
    }
    ahead: dict[int, float] = {}
    for row in reversed(state["map"][len(state["path"]) :]):
        ahead = {
            column: appeal[kind] + 0.6 * max([ahead[end] for end in ends], default=0)
            for column, kind, ends in row["nodes"]
        }
    worths = {node_id(len(state["path"]), column): worth for column, worth in ahead.items()}
    return max(next_nodes(state), key=worths.__getitem__)
