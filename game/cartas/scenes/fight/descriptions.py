"""The fight in words, for tooltips and screen readers."""

from game.cartas.api_types.combat import Actor, ActorChange
from game.cartas.api_types.receipts import Event
from game.cartas.scenes.fight.badges import changes_of
from game.engine.text import msg, tr


def details(actor: Actor) -> list[str]:
    """A line for its life, one for its intent if it has one, and one for each status."""
    life = (
        msg("Vida {hp} de {most}, bloqueio {block}.")
        if actor["block"]
        else msg("Vida {hp} de {most}.")
    )
    lines = [tr(life, hp=actor["hp"], most=actor["maxHp"], block=actor["block"])]
    if intent := actor["intent"]:
        lines.append(tr("Intenção: {name}. {text}", name=intent["name"], text=intent["text"]))
    return lines + [f"{s['name']} {s['stacks']}: {s['description']}" for s in actor["statuses"]]


def describe_impact(impact: ActorChange, is_sampled: bool) -> str:
    parts = [
        tr("{name} de {before} para {after}", name=name, before=before, after=after)
        for _, name, before, after in changes_of(impact)
    ]
    parts += [tr("derrotado")] * impact["defeated"]
    text = msg("Impacto amostrado: {changes}.") if is_sampled else msg("Impacto: {changes}.")
    return tr(text, changes=", ".join(parts) or tr("nenhum"))


def narration(events: list[Event], names: dict[str, str]) -> str:
    return " ".join(filter(None, (_sentence(event, names) for event in events)))


def _sentence(event: Event, names: dict[str, str]) -> str:
    name = names.get(event.get("targetId") or event.get("actorId") or "")
    match event["type"]:
        case "EnemyActed":
            return tr("{name} usa {move}.", name=name, move=event["name"])
        case "Damaged":
            text = (
                msg("{name} perde {lost} de vida, crítico, e fica com {hp}.")
                if event["critical"]
                else msg("{name} perde {lost} de vida, e fica com {hp}.")
            )
            return tr(text, name=name, lost=event["hpLost"], hp=event["hp"])
        case "BlockChanged" if event["amount"] > 0:
            return tr("{name} ganha {amount} de bloqueio.", name=name, amount=event["amount"])
        case "Healed":
            return tr("{name} recupera {amount} de vida.", name=name, amount=event["amount"])
        case "StatusChanged" if event["amount"] > 0:
            return tr(
                "{name} fica com {stacks} de {status}.",
                name=name,
                stacks=event["stacks"],
                status=event["name"],
            )
        case "Summoned":
            return tr("{name} entra na luta.", name=event["name"])
        case "Fled":
            return tr("{name} foge.", name=name)
        case "Defeated":
            return tr("{name} cai.", name=name)
        case "TurnStarted" if event["side"] == "hero":
            return tr("Sua vez: turno {turn}.", turn=event["turn"])
        case "CombatEnded":
            return tr("Vitória!") if event["won"] else tr("Derrota.")
    return ""
