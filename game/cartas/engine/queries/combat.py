"""A combat as the player may know it: actors, intents and piles, but not the draw order."""

from game.cartas.api_types.combat import Actor, Combat, Intent, PendingChoice
from game.cartas.engine.combat.piles import pile_for
from game.cartas.engine.commands import option
from game.cartas.engine.content.revision import look_of
from game.cartas.engine.journey.fights import MAX_PLAYS
from game.cartas.engine.queries.intents import intents_of
from game.cartas.engine.queries.keywords import status_facts
from game.cartas.engine.state import RunReader
from game.cartas.engine.state_types import ActorState
from game.cartas.phrases import PHRASES, as_json


def combat_view(reader: RunReader) -> Combat:
    combat = reader.combat
    encounter = reader.content.encounters[combat["encounterId"]]
    usual = reader.world.get("music", {}).get("boss" if combat["kind"] == "boss" else "fight")
    intents = intents_of(reader.content, combat)
    hero, *enemies = (
        _actor(reader, each, intents.get(each["actorId"])) for each in combat["actors"]
    )
    return {
        "combatId": combat["combatId"],
        "encounterId": combat["encounterId"],
        "name": encounter["presentation"]["name"],
        "music": encounter.get("music", usual),
        "kind": combat["kind"],
        "step": combat["step"],
        "turn": combat["turn"],
        "energy": combat["energy"],
        "maxEnergy": max(0, reader.hero["energy"] + reader.adjustment("energy")),
        "playsLeft": MAX_PLAYS - combat["plays"],
        "hero": hero,
        "enemies": enemies,
        "hand": list(combat["hand"]),
        "drawPile": sorted(combat["draw"]),
        "discardPile": list(combat["discard"]),
        "exhaustPile": list(combat["exhaust"]),
        "choice": pending_choice(reader),
        "endTurn": option(reader, "END_TURN"),
    }


def pending_choice(reader: RunReader) -> PendingChoice | None:
    combat = reader.combat
    if "choices" not in combat:
        return None
    action, count = combat["choices"][0]["action"], combat["choices"][0]["count"]
    prompt, pile = PHRASES(f"choose.{action}", n=count), pile_for(action)
    return {
        "action": action,
        "pile": "hand" if pile == "hand" else "discard",
        "count": count,
        "prompt": prompt,
        "promptPhrase": as_json(prompt),
        "cards": [
            {"cardInstanceId": each, "option": option(reader, "CHOOSE_CARD", cardInstanceId=each)}
            for each in combat[pile]
        ],
    }


def _actor(reader: RunReader, actor: ActorState, intent: Intent | None) -> Actor:
    content, enemy_id = reader.content, actor.get("enemyId")
    definition = content.enemies[enemy_id] if enemy_id else reader.hero
    return {
        **look_of(definition, enemy_id or reader.hero["heroId"]),
        "actorId": actor["actorId"],
        "enemyId": enemy_id,
        "rank": definition.get("rank", "hero"),
        "minion": "minion" in actor,
        "hp": actor["hp"],
        "maxHp": actor["maxHp"],
        "block": actor["block"],
        "alive": actor["hp"] > 0,
        "fled": "fled" in actor,
        "statuses": [status_facts(content, *each) for each in sorted(actor["statuses"].items())],
        "intent": intent,
    }
