"""No cards, items, relics and statuses of the game's own make a turn that need never end.

Every play or discard takes a card from the hand, so a turn is endless only if cards keep coming
back. Costs are therefore waived here, and only what moves cards tells two builds apart.
"""

import pytest

from game.cartas.engine.api import Library
from game.cartas.engine.combat.piles import MAX_CHOICES, pile_for
from game.engine.core.canonical_json import canonical
from tests.cartas.engine.scenarios import edited
from tests.cartas.shipped import CONTENT, do, fitted, start

MOVING = ("Draw", "Discard", "Exhaust", "Recover", "AddCard")
MARKS = {"Exhaust", "Power", "Unplayable", "Return", "Reflex", "Echo"}
# No card of a deck this small comes back more than a few times in a turn that ends.
ENDLESS = 100


def mentions(entry, words):
    return any(f'"{word}"' in canonical(entry) for word in words)


def movement(card):
    """All of a composed card that bears on where cards go."""
    effects = [repr(each.authored) for each in card.all_effects() if each.type in MOVING]
    return *sorted(effects), *sorted(MARKS & {*card.tags, *card.keywords})


def builds(content):
    """A card with its items, for each way of moving cards that any card and items can reach."""
    upgrades = {name: content.upgrades[item["upgradeId"]] for name, item in content.items.items()}
    words = *MOVING, *MARKS, "Slots", "Bundle"
    items = [name for name, upgrade in upgrades.items() if mentions(upgrade["patches"], words)]
    waiting, seen, found = [(name,) for name in content.cards], set(), set()
    for name, *held in waiting:
        if (card := fitted(name, held, content)) is None:
            continue
        if (moves := movement(card)) not in found:
            found.add(moves)
            yield "+".join([name, *held])
        room = [(*slot["categories"], slot["capacity"] - slot["used"]) for slot in card.slots]
        asked = card.capabilities() & {"Cost", "VariableCost", "Heal", "Gold"}
        if (key := (moves, *room, *sorted(asked))) not in seen:
            seen.add(key)
            waiting += [(name, *held, item) for item in items]


def movers(content, holders):
    """The statuses or relics that move cards, but for those that only clog the deck."""
    curses = [name for name, card in content.cards.items() if card["cardType"] == "Curse"]
    return [
        name
        for name, each in holders.items()
        if mentions([t["effects"] for t in each["triggers"]], MOVING)
        and not mentions(each["triggers"], curses)
    ]


def is_endless(library, deck, statuses, relics):
    """Plays every card that it can, for free, against an enemy that never falls."""
    draft = start(0, library, encounterId="old_boar", deck=deck)
    combat = draft.state["combat"]
    hero, enemy = combat["actors"]
    hero.update(statuses=dict.fromkeys(statuses, 1), relics=relics, hp=10**9, maxHp=10**9)
    enemy.update(hp=10**9, maxHp=10**9)
    for _ in range(ENDLESS):
        combat["energy"] = 9
        playable = [n for n in combat["hand"] if "Unplayable" not in draft.card(n).keywords]
        if combat.get("turnCounts", {}).get("choices", 0) > MAX_CHOICES:
            break
        if "choices" in combat:
            pile = combat[pile_for(combat["choices"][0]["action"])]
            do(draft, "CHOOSE_CARD", cardInstanceId=pile[0])
        elif playable:
            do(draft, "PLAY_CARD", cardInstanceId=playable[0], targetId=enemy["actorId"])
        else:
            return False
    return True


def endless_decks(content):
    library = Library(content)
    passives = movers(content, content.statuses), movers(content, content.relics)
    for build in builds(content):
        # Alone, and beside a card that draws and discards, which sets off Reflex.
        for deck in ([build] * 3, ["sleight", build, build]):
            if is_endless(library, deck, *passives):
                yield deck


def test_no_turn_can_go_on_for_ever():
    assert list(endless_decks(CONTENT)) == []


RECOVER = {"type": "Recover", "pick": "Random", "amount": 1}
LOOPS = {
    "shuffling at will": lambda kinds: kinds["pipelines"]["standard"].pop("oneShufflePerTurn"),
    "a card that recovers its twin": lambda kinds: kinds["cards"]["second_look"].update(tags=[]),
    "an item that stops it exhausting": lambda kinds: kinds["upgrades"]["everlasting"].update(
        predicate={}
    ),
    "a card that creates itself": lambda kinds: kinds["cards"]["jab"]["effects"].append(
        {"type": "AddCard", "cardId": "jab", "pile": "Hand", "amount": 1}
    ),
    "a relic that recovers": lambda kinds: kinds["relics"]["thimble"].update(
        triggers=[{"on": "CardPlayed", "effects": [RECOVER]}]
    ),
}


@pytest.mark.parametrize("loop", LOOPS)
def test_the_search_finds(loop):
    assert next(endless_decks(edited(LOOPS[loop], CONTENT)), None)


def test_no_card_earns_amber_turn_after_turn():
    earners = [name for name, card in CONTENT.cards.items() if mentions(card["effects"], ["Gold"])]
    cards = [fitted(name, items) for name in earners for items in [[], *zip(CONTENT.items)]]
    assert earners
    assert all("Exhaust" in card.tags and "Reflex" not in card.keywords for card in cards if card)
