"""A combat as the player may know it: actors, intents and piles, but not the draw order."""

from game.cartas.engine import wording
from game.cartas.engine.amounts import flattened
from game.cartas.engine.battle import MAX_STACKS, moment_of
from game.cartas.engine.calculation import landed, source_value
from game.cartas.engine.combat import MAX_PLAYS, intended
from game.cartas.engine.commands import option
from game.cartas.engine.content import Content
from game.cartas.engine.errors import Json
from game.cartas.engine.table import Table, shown


def combat_view(table: Table) -> Json:
    content, combat = table.content, table.state["combat"]
    intents = _intents(content, combat)
    hero, *enemies = (
        _actor(content, actor, intents.get(actor["actorId"])) for actor in combat["actors"]
    )
    return {
        **{name: combat[name] for name in ("combatId", "step", "kind", "turn", "energy")},
        "name": content.encounters[combat["encounterId"]]["presentation"]["name"],
        "maxEnergy": content.world["hero"]["energy"],
        "playsLeft": MAX_PLAYS - combat["plays"],
        "hero": hero,
        "enemies": enemies,
        "hand": list(combat["hand"]),
        "drawPile": sorted(combat["draw"]),
        "discardPile": list(combat["discard"]),
        "exhaustPile": list(combat["exhaust"]),
        "endTurn": option(table, "END_TURN"),
    }


def _actor(content: Content, actor: Json, intent: Json | None) -> Json:
    enemy_id = actor.get("enemyId")
    definition = content.enemies[enemy_id] if enemy_id else content.world["hero"]
    return {
        **shown(definition, enemy_id or "hero"),
        **{name: actor[name] for name in ("actorId", "hp", "maxHp", "block")},
        "rank": definition.get("rank", "hero"),
        "alive": actor["hp"] > 0,
        "statuses": [
            {
                **shown(content.statuses[name], name),
                "statusId": name,
                "kind": content.statuses[name]["kind"],
                "stacks": stacks,
            }
            for name, stacks in sorted(actor["statuses"].items())
        ],
        "intent": intent,
    }


def _intents(content: Content, combat: Json) -> dict[str, Json]:
    """In the order of their turns, on copies, since one's status can strengthen the next's hit."""
    hero, *enemies = ({**actor, "statuses": dict(actor["statuses"])} for actor in combat["actors"])
    return {each["actorId"]: _intent(content, combat, each, hero) for each in enemies if each["hp"]}


def _intent(content: Content, combat: Json, enemy: Json, hero: Json) -> Json:
    """`damage` is that of each hit, before block. The move's statuses are left on the two."""
    name, effects, kinds = intended(content, enemy)
    moment = moment_of(combat, enemy)._replace(target=hero)
    damage = hits = None
    sentences = []
    for effect, parent, _ in flattened(effects):
        values = {each: source_value(content, effect, each, moment) for each in effect.numbers}
        if effect.type == "Damage":
            values["amount"], _ = landed(content, values["amount"] or 0, None, hero, 0)
        elif effect.type == "ApplyStatus" and parent is None and values["amount"]:
            held = (enemy if effect.target == "Self" else hero)["statuses"]
            held[effect.status_id] = min(
                held.get(effect.status_id, 0) + values["amount"], MAX_STACKS
            )
        is_attack = effect.target != "Self" and effect.type in ("Damage", "Harm", "LoseHp")
        if damage is None and parent is None and is_attack:
            damage, hits = values["amount"], values.get("hits", 1)
        words = {each: "?" if value is None else str(value) for each, value in values.items()}
        words["critChance"] = f"{values.get('critChance')}%"
        sentences.append(wording.sentence(content, effect).format_map(words))
    text = " ".join(sentences)
    return {"name": name, "kinds": kinds, "damage": damage, "hits": hits, "text": text}
