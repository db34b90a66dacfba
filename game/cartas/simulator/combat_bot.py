"""How the good bot fights: it previews each card, and plays the one worth most for its energy."""

from game.cartas.api_types.common import Command
from game.cartas.engine.cards.amounts import flattened, needs_target
from game.cartas.engine.cards.composer import Card
from game.cartas.engine.combat.calculation import Context, cost_of, source_value
from game.cartas.engine.combat.piles import pile_for
from game.cartas.engine.combat.preview import Preview
from game.cartas.engine.combat.rulebook import rulebook_of
from game.cartas.engine.journey.fights import MAX_PLAYS, potion_effects
from game.cartas.engine.queries.intents import steps_of
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import ActorState, CombatState, copy_actor
from game.cartas.simulator.valuation import DRAW, ENERGY, HP, Valuation

_WON = 500.0
# Cards that count these are better played last.
_GROWING = {"CardsPlayed", "SelfBlock", "Discarded", "Companions", "TargetStatus"}


class CombatBot:
    """It sees what a player sees: previews hide the draw order and the dice."""

    def __init__(self, reader: RunReader, valuation: Valuation) -> None:
        self._rules, self._valuation = rulebook_of(reader.content), valuation
        self._threats: dict[object, int] = {}
        self._waits: dict[object, bool] = {}
        self._changing_damage = {*self._rules.modifiers["damage"][0], *self._rules.wards}
        self._turns = 1.0

    def choose(self, reader: RunReader) -> Command:
        combat = reader.combat
        if "choices" in combat:
            card_id = self._pick(reader, combat)
            return {"type": "CHOOSE_CARD", "payload": {"cardInstanceId": card_id}}
        hero, *enemies = combat["actors"]
        living = [enemy for enemy in enemies if enemy["hp"]]
        pace = 14 + 3 * reader.state["stats"]["fights"]
        self._turns = max(1.0, min(8.0, 0.5 + sum([enemy["hp"] for enemy in living]) / pace))
        before, best, seen = self._worth(combat), 0.3, set()
        command: Command = {"type": "END_TURN", "payload": {}}
        # Only the weakest and the most dangerous enemy, since previews take most of the time.
        weakest = min(
            living, key=lambda enemy: enemy["hp"] + enemy["block"] + 30 * ("minion" in enemy)
        )
        aims = [weakest]
        if (
            len(living) > 1
            and (worst := max(living, key=lambda e: self._threat(combat, e))) is not weakest
        ):
            aims.append(worst)
        for card_id in combat["hand"] if combat["plays"] < MAX_PLAYS else ():
            card = reader.card(card_id)
            if card.key in seen or "Unplayable" in card.keywords:
                continue
            seen.add(card.key)
            cost = cost_of(self._rules, card, Context(combat, hero, None, card, card_id))
            if cost > combat["energy"]:
                continue
            for aim in [{"targetId": e["actorId"]} for e in aims] if card.needs_target else [{}]:
                gain = self._gain(reader, card_id, card, aim.get("targetId"), before)
                gain /= max(cost, 0.4)
                if cost < combat["energy"] and self._is_better_later(card):
                    gain *= 0.5
                if gain > best:
                    best = gain
                    command = {"type": "PLAY_CARD", "payload": {"cardInstanceId": card_id, **aim}}
        return self._potion(reader, living, command["type"] == "END_TURN") or command

    def _gain(
        self, reader: RunReader, card_id: str, card: Card, target: str | None, before: float
    ) -> float:
        combat, preview = reader.combat, Preview(reader)
        context = Context(combat, combat["actors"][0], None, card, card_id)
        preview.play(card_id, card, target)
        after = preview.combat
        if preview.is_over:
            return _WON + preview.hero["hp"] if preview.hero["hp"] else -_WON
        while "choices" in after:
            preview.skip_forced_choices()
            if "choices" in after:
                preview.choose(self._pick(reader, after))
        gain = self._worth(after) - before + 0.3 * preview.gold
        if preview.may_crit:
            attack = next((each for each in card.effects if each.type == "Damage"), None)
            chance = attack and source_value(self._rules, attack, "critChance", context)
            gain += sum([hit["amount"] for hit in preview.hits]) * (chance or 0) / 100
        cards = len(after["hand"]) - len(combat["hand"]) + 1
        gain += cards * DRAW * (1.0 if after["energy"] else 0.25)
        refund = after["energy"] - combat["energy"] + cost_of(self._rules, card, context)
        gain += refund * ENERGY * (len(after["hand"]) > 1)
        return float(gain + 1.5 * (card.type == "Curse"))

    def _worth(self, combat: CombatState) -> float:
        hero, status, turns = combat["actors"][0], self._valuation.status, self._turns
        worth, incoming = 0.0, 0
        for enemy in combat["actors"][1:]:
            if hp := enemy["hp"]:
                incoming += self._threat(combat, enemy)
                held = sum([status(name, n, turns) for name, n in enemy["statuses"].items()])
                # Harm past its HP is wasted, and each enemy that stands will attack again.
                left = max(hp + 0.6 * enemy["block"] + held * 0.85, hp * 0.15)
                worth -= left * (0.6 if "minion" in enemy else 1) + 9
        lost = max(0, incoming - hero["block"])
        worth += HP * (hero["hp"] - lost) - 60 * (lost >= hero["hp"])
        keeps_block = not self._rules.block_keepers.isdisjoint(hero["statuses"])
        worth += max(0, hero["block"] - incoming) * (0.9 if keeps_block else 0.08)
        return float(worth + sum([status(name, n, turns) for name, n in hero["statuses"].items()]))

    def _threat(self, combat: CombatState, enemy: ActorState) -> int:
        """The damage that its intent shows."""
        hero, counted = combat["actors"][0], self._changing_damage
        key = (
            enemy["enemyId"], enemy["move"], enemy["enraged"], enemy.get("opened"), combat["turn"],
            enemy["block"] // 4,
            *[each for each in enemy["statuses"].items() if each[0] in counted],
            None,
            *[each for each in hero["statuses"].items() if each[0] in counted],
        )  # fmt: skip
        if key not in self._threats:
            actors = [copy_actor(each) for each in (hero, enemy)]
            context = Context({**combat, "actors": actors}, actors[1], actors[0])
            steps = steps_of(self._rules, self._rules.move_of(enemy), context)
            self._threats[key] = sum([total for *_, total in steps])
        return self._threats[key]

    def _is_better_later(self, card: Card) -> bool:
        if card.key not in self._waits:
            counts = any(number.composed.source in _GROWING for number in card.all_numbers())
            empties = any(
                each.authored.get("pick") == "All" for each, _, _ in flattened(card.effects)
            )
            self._waits[card.key] = counts or empties
        return self._waits[card.key]

    def _pick(self, reader: RunReader, combat: CombatState) -> str:
        """The best card to recover, or the worst to discard or exhaust."""
        action = combat["choices"][0]["action"]

        def worth(card_id: str) -> float:
            if card_id not in reader.combat["hand"] + reader.combat["discard"]:
                return 2
            card = reader.card(card_id)
            moment = {"Discard": "Discarded", "Exhaust": "Exhausted"}.get(action, "")
            is_glad = moment in card.effects_on or (
                action == "Discard" and "Reflex" in card.keywords
            )
            return self._valuation.card(card) - 30 * is_glad

        cards: list[str] = combat[pile_for(action)]
        return max(cards, key=worth) if action == "Recover" else min(cards, key=worth)

    def _potion(self, reader: RunReader, living: list[ActorState], is_last: bool) -> Command | None:
        """Potions are kept for bosses and for danger, unless there is no room for the next."""
        combat = reader.combat
        if not reader.potions:
            return None
        hero = combat["actors"][0]
        lost = sum([self._threat(combat, enemy) for enemy in living]) - hero["block"]
        is_in_danger = is_last and lost > 0 and hero["hp"] - lost < 10
        is_full = len(reader.potions) >= reader.potion_slots and combat["kind"] == "elite"
        if not (is_in_danger or is_full or combat["kind"] == "boss"):
            return None
        for potion in reader.potions:
            effects = potion_effects(reader.content, potion["potionId"])
            types = {effect.type for effect in effects}
            is_defence = "Block" in types or any(
                self._rules.statuses[each.status_id].get("decay", {}).get("on") == "Attacked"
                for each in effects
                if each.status_id
            )
            is_timely = is_last and lost >= 10 if is_defence else not is_last
            if is_in_danger or (
                is_timely and ("Heal" not in types or hero["maxHp"] - hero["hp"] > 15)
            ):
                target = max(living, key=lambda enemy: enemy["hp"])["actorId"]
                aim = {"targetId": target} if needs_target(effects) else {}
                payload = {"potionInstanceId": potion["potionInstanceId"], **aim}
                return {"type": "USE_POTION", "payload": payload}
        return None
