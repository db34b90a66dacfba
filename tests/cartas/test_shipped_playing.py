"""All of the game's own content is played, in random combinations, and breaks no invariant."""

from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.cartas.engine.commands import check
from game.cartas.engine.journey import fights, inventory, outcomes
from game.cartas.engine.queries.run import legal_commands
from game.cartas.simulator.bots import random_bot
from tests.cartas.shipped import CONTENT, HEROES, do, fitted, start

MOST_ROUNDS, TURNS = 600, 4
PILES = ("hand", "draw", "discard", "exhaust")


def move_names(enemy):
    opening = [enemy["opening"]] if "opening" in enemy else []
    moves = *opening, *enemy["moves"], *enemy.get("enraged", {}).get("moves", ())
    return [move["name"] for move in moves]


def all_content():
    """What must be seen in play, by kind."""
    return {
        "card": set(CONTENT.cards),
        "item": set(CONTENT.items),
        "relic": set(CONTENT.relics),
        "potion": set(CONTENT.potions),
        "encounter": set(CONTENT.encounters),
        "move": {(n, move) for n, enemy in CONTENT.enemies.items() for move in move_names(enemy)},
        "choice": {(n, c["choiceId"]) for n, e in CONTENT.events.items() for c in e["choices"]},
    }


class Sweep:
    """Deals content at random, favouring what is still `unplayed`."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.unplayed = all_content()

    def some(self, kind, entries, count):
        new, any_ = sorted(self.unplayed[kind]), list(entries)
        picked = self.random.sample(new, min(count, len(new))) + self.random.sample(any_, count)
        return list(dict.fromkeys(picked))

    def build(self, card):
        items = []
        for item in self.some("item", CONTENT.items, 2):
            items += [item] if fitted(card, [*items, item]) else []
        return card, *items

    def encounter(self):
        enemies = {name for name, _ in self.unplayed["move"]}
        wanted = [
            name
            for name, each in CONTENT.encounters.items()
            if name in self.unplayed["encounter"] or enemies & set(each["enemyIds"])
        ]
        return self.random.choice(wanted or list(CONTENT.encounters))

    def begin(self, builds):
        deck, hero = ["+".join(each) for each in builds], self.random.choice(list(HEROES))
        draft = start(self.random.getrandbits(32), heroId=hero, deck=deck)
        draft.player.update(hp=700, maxHp=999, gold=500)
        for potion in self.some("potion", CONTENT.potions, 1):
            inventory.gain_potion(draft, potion)
        return draft

    def fight(self):
        builds = [self.build(card) for card in self.some("card", CONTENT.cards, 4)]
        draft, encounter = self.begin(builds), self.encounter()
        dealt = dict(zip([c["cardInstanceId"] for c in draft.state["deck"]], builds, strict=True))
        for relic in self.some("relic", CONTENT.relics, 4):
            outcomes.gain_relic(draft, relic)
        # One with no trigger is at work all the time. The others count once they react.
        self.unplayed["relic"] -= {n for n in draft.relics if not CONTENT.relics[n]["triggers"]}
        self.unplayed["encounter"].discard(encounter)
        fights.begin(draft, "fight", encounter)
        combat = draft.state["combat"]
        for enemy in combat["actors"][1:]:
            # So that some are enraged, and some fall.
            enemy["hp"] = enemy["hp"] // self.random.choice((1, 1, 2))
        if self.random.randrange(4) == 0:
            # Far more reactions at once than a real run gathers.
            crowd = self.random.sample(list(CONTENT.statuses), 30)
            combat["actors"][0]["statuses"].update(dict.fromkeys(crowd, 1))
        self.note(draft, combat, dealt)
        while draft.state["combat"] and combat["turn"] <= TURNS:
            command = random_bot(draft)
            check(draft, command["type"], command["payload"])
            assert len(do(draft, command["type"], **command["payload"])) < 2_000
            self.note(draft, combat, dealt)
            assert_sound(draft, combat)

    def note(self, draft, combat, dealt):
        enemies = {actor["actorId"]: actor.get("enemyId") for actor in combat["actors"]}
        for event in draft.events:
            kind, card_id = event["type"], event.get("cardInstanceId")
            if kind == "EnemyActed":
                self.unplayed["move"].discard((enemies[event["actorId"]], event["name"]))
            elif kind == "RelicTriggered":
                self.unplayed["relic"].discard(event["relicId"])
            elif kind == "PotionUsed":
                self.unplayed["potion"].discard(event["potionId"])
            elif card_id in dealt:
                is_unplayable = "Unplayable" in draft.card(card_id).keywords
                if kind == ("CardDrawn" if is_unplayable else "CardPlayed"):
                    self.unplayed["card"].discard(dealt[card_id][0])
                    self.unplayed["item"] -= set(dealt[card_id][1:])

    def event(self):
        name, choice = self.random.choice(sorted(self.unplayed["choice"]))
        draft = self.begin([[card] for card in self.random.sample(list(CONTENT.cards), 8)])
        draft.go_to("event", {"eventId": name, "result": None})
        ways = [c for c in legal_commands(draft) if c["payload"].get("choiceId") == choice]
        if ways:
            do(draft, "CHOOSE_EVENT", **self.random.choice(ways)["payload"])
            assert 0 < draft.player["hp"] <= draft.player["maxHp"] and draft.player["gold"] >= 0
            assert legal_commands(draft)
            self.unplayed["choice"].remove((name, choice))


def assert_sound(draft, combat):
    owned = [each["cardInstanceId"] for each in draft.state["deck"]]
    in_piles = [card_id for pile in PILES for card_id in combat[pile]]
    assert sorted(in_piles) == sorted([*owned, *combat.get("created", ())])
    assert combat["energy"] >= 0 and len(combat["hand"]) <= 10
    for actor in combat["actors"]:
        assert 0 <= actor["hp"] <= actor["maxHp"] and actor["block"] >= 0
        assert all(stacks > 0 for stacks in actor["statuses"].values())


@settings(max_examples=2, phases=[Phase.generate])
@given(st.integers(0, 10**9))
def test_every_card_item_relic_potion_enemy_move_and_event_choice_plays(seed):
    sweep = Sweep(seed)
    for _ in range(MOST_ROUNDS):
        if sweep.unplayed["choice"]:
            sweep.event()
        elif any(sweep.unplayed.values()):
            sweep.fight()
    assert {kind: left for kind, left in sweep.unplayed.items() if left} == {}
