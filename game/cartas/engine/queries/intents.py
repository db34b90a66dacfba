"""All that each enemy's next move will do."""

from collections.abc import Iterator

from game.cartas.api_types.combat import Intent, IntentEffect
from game.cartas.api_types.common import Look
from game.cartas.engine.cards import effect_text
from game.cartas.engine.cards.amounts import Effect, flattened
from game.cartas.engine.combat.calculation import (
    Context,
    condition_holds,
    resolve_hit,
    source_value,
)
from game.cartas.engine.combat.rulebook import Move, Rulebook, intent_kind, rulebook_of
from game.cartas.engine.content.actors import MAX_STACKS
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.engine.errors import Json
from game.cartas.engine.state_types import ActorState, CombatState, copy_actor
from game.cartas.phrases import as_json
from game.cartas.phrases import sentences as joined

_ATTACKS = ("Damage", "Harm", "LoseHp")
_Values = dict[str, int | None]
# An effect, its parent, its values, and the damage that it adds up to.
Step = tuple[Effect, Effect | None, _Values, int]


def upcoming_moves(
    rules: Rulebook, combat: CombatState
) -> Iterator[tuple[ActorState, Move, list[Step]]]:
    """Each enemy's next move, tried in turn on a copy: one move can strengthen the next."""
    actors = [copy_actor(actor) for actor in combat["actors"]]
    copy: CombatState = {**combat, "actors": actors}
    for enemy in actors[1:]:
        if enemy["hp"]:
            move, context = rules.move_of(enemy), Context(copy, enemy, actors[0])
            steps = list(steps_of(rules, move, context))
            for name, effects in _filled_statuses(rules, enemy):
                context = Context(copy, enemy, actors[0], cause=name)
                steps += steps_of(rules, move._replace(effects=effects), context)
            yield enemy, move, steps


def _filled_statuses(rules: Rulebook, enemy: ActorState) -> Iterator[tuple[str, list[Effect]]]:
    """What each status that the move has filled will do."""
    for name, triggers in rules.status_triggers.get("Filled", {}).items():
        if enemy["statuses"].get(name, 0) >= rules.statuses[name].get("fillsAt", MAX_STACKS + 1):
            yield name, [effect for trigger in triggers for effect in trigger.effects]


def steps_of(rules: Rulebook, move: Move, context: Context) -> Iterator[Step]:
    """Damage is that of each hit, before block. The move's statuses are left on the actors."""
    hero, repeats = context.combat["actors"][0], dict[Effect | None, int]({None: 1})
    hits: dict[Effect | None, int] = {}
    for effect, parent, _ in flattened(move.effects):
        values = {name: source_value(rules, effect, name, context) for name in effect.numbers}
        amount, total = values.get("amount") or 0, 0
        # How often it is sure to happen.
        times = repeats[parent] * {"After": 1, "Hit": hits.get(parent, 0)}.get(effect.when, 0)
        if effect.condition and not condition_holds(rules, effect.condition, context):
            times = 0
        repeats[effect], hits[effect] = times, values.get("hits") or 0
        if effect.type == "Damage":
            total, values["amount"] = _attack(rules, amount, hits[effect] * times, hero)
        elif effect.type in _ATTACKS and effect.target not in ("Self", "Allies"):
            total = amount * times
        elif effect.type == "ApplyStatus" and amount * times:
            _apply_status(rules, effect, amount * times, context)
        yield effect, parent, values, total


def _attack(rules: Rulebook, amount: int, hits: int, hero: ActorState) -> tuple[int, int]:
    """The damage of all the hits, and of one that no passing status stops."""
    passing = rules.decays.get("Attacked", {})
    lasting = {name: n for name, n in hero["statuses"].items() if name not in passing}
    each, _ = resolve_hit(rules, amount, None, {**hero, "statuses": lasting}, 0)
    total = 0
    while hits and len(lasting) != len(hero["statuses"]):
        total, hits = total + resolve_hit(rules, amount, None, hero, 0)[0], hits - 1
        for name in passing.keys() & hero["statuses"].keys():
            stacks = hero["statuses"].pop(name)
            if left := {"One": stacks - 1, "Half": stacks // 2, "All": 0}[passing[name]["by"]]:
                hero["statuses"][name] = left
    return total + each * hits, each


def _apply_status(rules: Rulebook, effect: Effect, amount: int, context: Context) -> None:
    hero, *enemies = context.combat["actors"]
    status = rules.statuses[name := effect.authored["statusId"]]
    for holder in {"Self": [context.actor], "Allies": enemies}.get(effect.target, [hero]):
        held = holder["statuses"]
        wards = [ward for ward in sorted(rules.wards) if held.get(ward)]
        if holder is hero and wards and status["kind"] == "Debuff":
            held[wards[0]] -= 1
        else:
            most = status.get("maxStacks", MAX_STACKS)
            held[name] = min(held.get(name, 0) + amount, most)


def intents_of(content: Content, combat: CombatState) -> dict[str, Intent]:
    return {
        enemy["actorId"]: intent_facts(content, move, steps)
        for enemy, move, steps in upcoming_moves(rulebook_of(content), combat)
    }


def intent_facts(content: Content, move: Move, steps: list[Step]) -> Intent:
    effects, texts = list[IntentEffect](), []
    for effect, parent, values, _ in steps:
        text = effect_text.sentence(
            content, effect, parent, effect_text.spelled(values), by_enemy=True
        )
        texts.append(text)
        effects.append(
            {
                "type": effect.type,
                "kind": intent_kind(effect),
                "target": effect.target,
                "when": effect.when,
                "amount": values.get("amount"),
                "hits": values.get("hits"),
                "subject": _subject(content, effect.authored),
                "text": text,
                "textPhrase": as_json(text),
            }
        )
    attacks = [
        values
        for effect, parent, values, _ in steps
        if parent is None and effect.type in _ATTACKS and intent_kind(effect) == "attack"
    ]
    return {
        "name": move.name,
        "kinds": list(dict.fromkeys(each["kind"] for each in effects)),
        "damage": attacks[0]["amount"] if attacks else None,
        "hits": attacks[0].get("hits", 1) if attacks else None,
        "totalDamage": sum(total for *_, total in steps),
        "effects": effects,
        "text": (whole := joined(texts)),
        "textPhrase": as_json(whole),
    }


def _subject(content: Content, authored: Json) -> Look | None:
    for field, kind in (("statusId", "statuses"), ("cardId", "cards"), ("enemyId", "enemies")):
        if field in authored:
            return look_of(content.kinds[kind][authored[field]], authored[field])
    return None
