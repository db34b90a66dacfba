"""The fight in words, for the tooltips and for the mirror."""

from game.cartas.scenes.fight.badges import changes_of
from game.cartas.session.facts import Json


def details(actor: Json) -> list[str]:
    block = f", bloqueio {actor['block']}" if actor["block"] else ""
    lines = [f"Vida {actor['hp']} de {actor['maxHp']}{block}."]
    if intent := actor["intent"]:
        lines.append(f"Intenção: {intent['name']}. {intent['text']}")
    return lines + [f"{s['name']} {s['stacks']}: {s['description']}" for s in actor["statuses"]]


def describe_impact(impact: Json, is_sampled: bool) -> str:
    parts = [f"{name} de {before} para {after}" for _, name, before, after in changes_of(impact)]
    parts += ["derrotado"] * impact["defeated"]
    return f"{'Impacto amostrado' if is_sampled else 'Impacto'}: {', '.join(parts) or 'nenhum'}."


def narration(events: list[Json], names: dict[str, str]) -> str:
    return " ".join(filter(None, (_sentence(event, names) for event in events)))


def _sentence(event: Json, names: dict[str, str]) -> str:
    name = names.get(event.get("targetId") or event.get("actorId") or "")
    match event["type"]:
        case "EnemyActed":
            return f"{name} usa {event['name']}."
        case "Damaged":
            critical = ", crítico" if event["critical"] else ""
            return f"{name} perde {event['hpLost']} de vida{critical}, e fica com {event['hp']}."
        case "BlockChanged" if event["amount"] > 0:
            return f"{name} ganha {event['amount']} de bloqueio."
        case "Healed":
            return f"{name} recupera {event['amount']} de vida."
        case "StatusChanged" if event["amount"] > 0:
            return f"{name} fica com {event['stacks']} de {event['name']}."
        case "Defeated":
            return f"{name} cai."
        case "TurnStarted" if event["side"] == "hero":
            return f"Sua vez: turno {event['turn']}."
        case "CombatEnded":
            return "Vitória!" if event["won"] else "Derrota."
    return ""
