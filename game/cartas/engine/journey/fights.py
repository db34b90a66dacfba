"""Starting a combat, and the commands that the player gives in one."""

from game.cartas.api_types.combat import CombatKind
from game.cartas.engine.cards.amounts import Effect, effects_of, needs_target
from game.cartas.engine.combat.calculation import Context, cost_of
from game.cartas.engine.combat.fight import Fight
from game.cartas.engine.combat.health import new_enemy
from game.cartas.engine.combat.piles import pile_for
from game.cartas.engine.combat.rulebook import rulebook_of
from game.cartas.engine.content.revision import Content, look_of
from game.cartas.engine.errors import Json, require
from game.cartas.engine.journey import inventory, rewards
from game.cartas.engine.state import RunDraft, RunReader, shuffled
from game.cartas.engine.state_types import CombatState, new_actor

MAX_PLAYS = 50


def begin(draft: RunDraft, kind: CombatKind, encounter_id: str) -> None:
    player, enemy_ids = draft.player, draft.content.encounters[encounter_id]["enemyIds"]
    actors = [new_actor("hero", player["hp"], player["maxHp"])]
    if draft.relics:
        actors[0]["relics"] = list(draft.relics)
    for index, enemy_id in enumerate(enemy_ids):
        # Twins start at different points of their cycle.
        move = enemy_ids[:index].count(enemy_id) - 1
        actors.append({**new_enemy(draft, enemy_id, f"e{index}"), "move": move})
    deck = [instance["cardInstanceId"] for instance in draft.state["deck"]]
    pile = shuffled(draft.dice("shuffles"), deck)
    draft.go_to("combat")
    draft.state["combat"] = {
        "combatId": draft.new_id(),
        "kind": kind,
        "encounterId": encounter_id,
        "actors": actors,
        # Cards are drawn from the end.
        "draw": sorted(pile, key=lambda card_id: "Innate" in draft.card(card_id).keywords),
        "hand": [],
        "discard": [],
        "exhaust": [],
        "step": 0,
        "turn": 0,
        "energy": 0,
        "plays": 0,
    }
    draft.emit("CombatStarted", combatId=draft.combat["combatId"])
    fight = Fight(draft)
    fight.start_hero_turn()
    _finish_command(fight)


def _finish_command(fight: Fight) -> None:
    """After a command: carries HP and statistics to the run, and ends a combat that is over."""
    draft, stats = fight.draft, fight.draft.state["stats"]
    if not fight.is_over:
        fight.skip_forced_choices()
    if (is_over := fight.is_over) and fight.hero["hp"]:
        for minion in fight.foes(fight.hero):
            fight.flee(minion)
        fight.trigger(fight.hero, "Victory")
    draft.player["hp"] = fight.hero["hp"]
    for event in draft.events:
        if event["type"] == "Damaged" and event["targetId"] == "hero":
            stats["damageTaken"] += event["hpLost"]
        elif event["type"] == "Damaged":
            stats["damageDealt"] += event["hpLost"]
            stats["criticals"] += event["critical"]
            stats["bestHit"] = max(stats["bestHit"], event["amount"])
    if not is_over:
        return
    kind, won = fight.combat["kind"], fight.hero["hp"] > 0
    draft.emit("CombatEnded", won=won)
    stats["fights"] += won
    stats["elites"] += won and kind == "elite"
    if won and (kind != "boss" or "next" in draft.world):
        rewards.open_reward(draft, kind)
    else:
        draft.end("Won" if won else "Lost")


def check_no_choice(reader: RunReader, payload: Json) -> None:
    require("choices" not in reader.combat, "CHOICE_PENDING")


def _check_target(combat: CombatState, is_needed: bool, payload: Json, what: str) -> None:
    if is_needed:
        living = [enemy["actorId"] for enemy in combat["actors"][1:] if enemy["hp"]]
        require(payload.get("targetId") in living, "INVALID_TARGET")
    else:
        require("targetId" not in payload, f"INVALID_TARGET.{what}")


def check_play(reader: RunReader, payload: Json) -> None:
    combat, card_id = reader.combat, payload["cardInstanceId"]
    require(card_id in combat["hand"], "NOT_IN_HAND")
    check_no_choice(reader, payload)
    require(combat["plays"] < MAX_PLAYS, "TOO_MANY_PLAYS", most=MAX_PLAYS)
    card = reader.card(card_id)
    require("Unplayable" not in card.keywords, "UNPLAYABLE")
    context = Context(combat, combat["actors"][0], None, card, card_id)
    cost = cost_of(rulebook_of(reader.content), card, context)
    require(cost <= combat["energy"], "NOT_ENOUGH_ENERGY", cost=cost, energy=combat["energy"])
    _check_target(combat, card.needs_target, payload, "card")


def play_card(draft: RunDraft, payload: Json) -> None:
    fight, card_id = Fight(draft), payload["cardInstanceId"]
    card = draft.card(card_id)
    definition = card.definition
    draft.state["stats"]["cardsPlayed"] += 1
    draft.emit(
        "CardPlayed",
        cardInstanceId=card_id,
        cardId=definition["cardId"],
        artId=look_of(definition, definition["cardId"])["artId"],
        cardType=card.type,
        targetId=payload.get("targetId"),
    )
    fight.play(card_id, card, payload.get("targetId"))
    _finish_command(fight)


def end_turn(draft: RunDraft, payload: Json) -> None:
    fight = Fight(draft)
    for part in (fight.end_hero_turn, fight.play_enemy_turn, fight.start_hero_turn):
        if not fight.is_over:
            part()
    _finish_command(fight)


def check_choice(reader: RunReader, payload: Json) -> None:
    combat = reader.combat
    require("choices" in combat, "NO_CHOICE_PENDING")
    pile = combat[pile_for(combat["choices"][0]["action"])]
    require(payload["cardInstanceId"] in pile, "NOT_CHOOSABLE")


def choose_card(draft: RunDraft, payload: Json) -> None:
    fight = Fight(draft)
    fight.choose(payload["cardInstanceId"])
    _finish_command(fight)


def potion_effects(content: Content, potion_id: str) -> list[Effect]:
    authored = content.potions[potion_id]["effects"]
    path = f"potions/{potion_id}"
    return content.cache.get(path, lambda: effects_of(authored, path))


def check_potion(reader: RunReader, payload: Json) -> None:
    potion = inventory.potion_of(reader, payload)
    check_no_choice(reader, payload)
    is_aimed = needs_target(potion_effects(reader.content, potion["potionId"]))
    _check_target(reader.combat, is_aimed, payload, "potion")


def use_potion(draft: RunDraft, payload: Json) -> None:
    fight, potion = Fight(draft), inventory.potion_of(draft, payload)
    potion_id, target_id = potion["potionId"], payload.get("targetId")
    draft.state["potions"].remove(potion)
    look = look_of(draft.content.potions[potion_id], potion_id)
    draft.emit(
        "PotionUsed", potionId=potion_id, name=look["name"], artId=look["artId"], targetId=target_id
    )
    context = Context(fight.combat, fight.hero, fight.enemy(target_id), cause="potion")
    fight.run(potion_effects(draft.content, potion_id), context)
    fight.trigger_all("PotionUsed")
    _finish_command(fight)
