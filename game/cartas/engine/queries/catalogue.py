"""What a revision holds, apart from any run: what a run can start with, and the compendium."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar, cast

from game.cartas.api_types.catalogue import Choices, Compendium, EnemyEntry, HeroChoice, Unlock
from game.cartas.api_types.combat import Intent
from game.cartas.engine.combat.calculation import Context
from game.cartas.engine.combat.rulebook import move_from, rulebook_of
from game.cartas.engine.content.fields import ITEMS
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.engine.content.validation import starting_worlds, tiers_of
from game.cartas.engine.errors import Json
from game.cartas.engine.queries.cards import definition_facts
from game.cartas.engine.queries.intents import intent_facts, steps_of
from game.cartas.engine.queries.inventory import item_facts, potion_facts, relic_facts
from game.cartas.engine.queries.keywords import status_facts
from game.cartas.engine.state_types import ActorState, CombatState, new_actor
from game.engine.core.incremental_work import Work, batches

T = TypeVar("T")
_ENTRIES_A_STEP = 16


def choices(content: Content) -> Choices:
    unlocks: list[Unlock] = [
        {**look_of(entry, name), "kind": kind, "id": name, "unlockAt": entry["unlockAt"]}
        for kind in ("heroes", "cards", ITEMS, "relics", "potions")
        for name, entry in content.kinds[kind].items()
        if entry.get("unlockAt")
    ]
    return {
        "revision": content.revision,
        "heroes": [_hero(content, hero) for hero in content.heroes(content.world_id).values()],
        "worlds": [
            {**look_of(content.worlds[name], name), "worldId": name}
            for name in starting_worlds(content.worlds, content.world_id)
        ],
        "levels": [
            {**look_of(level, level["levelId"]), "number": level["number"]}
            for level in content.levels
        ],
        "unlocks": sorted(unlocks, key=lambda unlock: unlock["unlockAt"]),
    }


def _hero(content: Content, hero: Json) -> HeroChoice:
    return {
        **look_of(hero, hero["heroId"]),
        "heroId": hero["heroId"],
        "unlockAt": hero.get("unlockAt", 0),
        "hp": hero["hp"],
        "deck": [definition_facts(content, name) for name in hero["deck"]],
        "relics": [relic_facts(content, name) for name in hero.get("relics", ())],
        "items": [item_facts(content, name) for name in hero["items"]],
        "builds": [build["name"] for build in hero.get("builds", ())],
    }


def _each(build: Callable[[str], T], names: Iterable[str]) -> Work[list[T]]:
    built = list[T]()
    for batch in batches(list(names), _ENTRIES_A_STEP):
        built += map(build, batch)
        yield
    return built


def compendium(content: Content) -> Work[Compendium]:
    """In steps, since wording every card at once would stall a frame."""
    return {
        "revision": content.revision,
        "cards": (yield from _each(partial(definition_facts, content), content.cards)),
        "items": (yield from _each(partial(item_facts, content), content.items)),
        "relics": (yield from _each(partial(relic_facts, content), content.relics)),
        "potions": [potion_facts(content, name) for name in content.potions],
        "enemies": (yield from _each(partial(_enemy, content), content.enemies)),
        "events": [
            {**look_of(event, name), "eventId": name, "text": event["text"]}
            for name, event in content.events.items()
        ],
    }


def _enemy(content: Content, name: str) -> EnemyEntry:
    enemy = content.enemies[name]
    tiers = {each["tier"] for each in content.encounters.values() if name in each["enemyIds"]}
    opening = [enemy["opening"]] if "opening" in enemy else []
    moves = [*opening, *enemy["moves"], *enemy.get("enraged", {}).get("moves", ())]
    return {
        **look_of(enemy, name),
        "enemyId": name,
        "rank": enemy["rank"],
        "hp": enemy["hp"],
        "worldIds": [each for each, world in content.worlds.items() if tiers & tiers_of(world)],
        "statuses": [status_facts(content, s["statusId"], s["stacks"]) for s in enemy["statuses"]],
        "moves": [_move(content, enemy, move) for move in moves],
    }


def _move(content: Content, enemy: Json, authored: Json) -> Intent:
    """As it would be on the first turn, against a hero with no statuses."""
    hero = new_actor("hero", 1, 1)
    statuses = {each["statusId"]: each["stacks"] for each in enemy["statuses"]}
    actor: ActorState = {**hero, "enemyId": enemy["enemyId"], "statuses": statuses}
    # Only the members that a formula can read.
    combat = cast(
        CombatState, {"actors": [hero, actor], "exhaust": [], "turn": 1, "energy": 0, "plays": 0}
    )
    move, context = move_from(authored), Context(combat, actor, hero)
    return intent_facts(content, move, list(steps_of(rulebook_of(content), move, context)))
