"""The Portuguese that the engine publishes, apart from its refusals and the content's own."""

from game.cartas.engine.amounts import Amount, Effect
from game.cartas.engine.content import Content

CATEGORIES = {"Base": "Base", "Affinity": "Afinidade", "Behavior": "Comportamento"}
CARD_TYPES = {"Attack": "Ataque", "Skill": "Técnica", "Power": "Poder"}
RARITIES = {"Starter": "Inicial", "Common": "Comum", "Uncommon": "Incomum", "Rare": "Rara"}
USES = {"Bind": "Vincula-se à carta", "Consume": "É consumido ao usar"}
UNIT_STATES = {"Available": "Disponível", "Bound": "Vinculado", "Consumed": "Consumido"}
KEYWORDS = {
    "Exhaust": ("Esgota", "Depois de jogada, só volta no próximo combate."),
    "Retain": ("Retém", "Fica na mão no fim do turno."),
    "NoCritical": ("Sem críticos", "Esta carta nunca causa um golpe crítico."),
}
POWER = ("Poder", "Jogada uma vez, vale até o fim do combate.")
BLOCK = ("Bloqueio", "Absorve dano até o começo do seu próximo turno.")
NODES = {
    "fight": ("Combate", "Criaturas da mata. Rende âmbar e uma carta."),
    "elite": ("Elite", "Um inimigo perigoso. Rende também um item."),
    "shop": ("Loja", "Compre cartas e itens, ou livre-se de uma carta."),
    "workshop": ("Oficina", "Melhore cartas ou adquira itens."),
    "rest": ("Descanso", "Cure-se, treine ou queime uma carta."),
    "boss": ("Chefe", "O coração da mata. Vença para salvar a clareira."),
}
ENDINGS = {
    "Won": ("Vitória!", "A sombra recua, e a clareira volta a respirar."),
    "Lost": ("Derrota", "A mata se fecha sobre a trilha. Outra jornada espera por você."),
    "Abandoned": ("Jornada abandonada", "A trilha continua lá, para quando você voltar."),
}
_CAPABILITIES = {
    "Damage": "causam dano de ataque",
    "Harm": "causam dano direto",
    "LoseHp": "tiram vida",
    "Overflow": "fazem o dano saltar",
    "Detonate": "detonam cargas",
    "ApplyStatus": "aplicam um estado",
    "Block": "dão Bloqueio",
    "Heal": "curam",
    "Draw": "compram cartas",
    "Energy": "dão energia",
    "Cost": "têm custo fixo de 1 ou mais",
    "SingleTarget": "atacam um só inimigo",
    "MultiHit": "golpeiam várias vezes",
    "Critical": "podem causar críticos",
}
_AMOUNTS = {
    **dict.fromkeys(("Damage", "Harm", "Overflow"), "Dano"),
    "LoseHp": "Vida perdida",
    "Detonate": "Dano por carga",
    "Block": "Bloqueio",
    "Heal": "Cura",
    "Draw": "Cartas",
    "Energy": "Energia",
}
_ATTRIBUTES = {
    "hits": "Golpes",
    "critChance": "Chance de crítico",
    "critMultiplier": "Dano crítico",
    "jumps": "Saltos",
}
_SOURCES = {
    "TargetStatus": "{} do alvo",
    "SelfStatus": "suas cargas de {}",
    "SelfBlock": "seu Bloqueio",
    "CardsPlayed": "cartas já jogadas no turno",
    "Energy": "sua energia",
    "Carried": "dano causado",
    "Default": "padrão do combate",
}
_WHEN = {"Hit": "A cada golpe, ", "Critical": "A cada crítico, ", "Kill": "Se abater, "}


def lacks(capability: str) -> str:
    return f"Só serve em cartas que {_CAPABILITIES[capability]}."


def already(capability: str) -> str:
    return f"Não serve em cartas que já {_CAPABILITIES[capability]}."


def tagged(tag: str) -> str:
    if tag in CARD_TYPES:
        return f"de {CARD_TYPES[tag]}"
    return f"com a marca “{KEYWORDS[tag][0] if tag in KEYWORDS else tag}”"


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "–")


def factor(percent: int) -> str:
    return f"×{percent // 100},{percent % 100:02d}".rstrip("0").rstrip(",")


def status_name(content: Content, status_id: str | None) -> str:
    return str(content.statuses[status_id]["presentation"]["name"]) if status_id else ""


def label(content: Content, effect: Effect, attribute: str) -> str:
    if attribute != "amount":
        return _ATTRIBUTES[attribute]
    return _AMOUNTS.get(effect.type) or status_name(content, effect.status_id)


def formula(content: Content, amount: Amount, when: str = "After") -> str:
    """Such as "4 + Veneno do alvo ×2"."""
    assert amount.source
    words = _SOURCES[amount.source].format(status_name(content, amount.status_id))
    if amount.source == "Carried" and when == "Kill":
        words = "dano que sobrar"
    if abs(amount.percent) != 100:
        words += f" {factor(abs(amount.percent))}"
    if amount.base or amount.percent < 0:
        words = f"{amount.base} {'–' if amount.percent < 0 else '+'} {words}"
    return words


def sentence(content: Content, effect: Effect, can_crit: bool = True) -> str:
    """What the effect does, with `{attribute}` where each value goes. It names no target."""
    amount = effect.numbers["amount"].composed
    everyone = effect.target == "AllEnemies"
    status = status_name(content, effect.status_id)
    if effect.type == "Overflow":
        words = "o dano que sobrar salta até {jumps} vezes"
    elif effect.type == "Detonate":
        names = [s["presentation"]["name"] for s in content.statuses.values() if s["detonates"]]
        words = f"detona {' e '.join(names) or 'cargas'}: {{amount}} de dano por carga"
    elif effect.target == "Self":
        words = {
            "Harm": "sofre {amount} de dano",
            "LoseHp": "perde {amount} de vida",
            "Block": "ganha {amount} de Bloqueio",
            "Heal": "cura {amount} de vida",
            "Draw": "compra {amount} " + ("carta" if amount.known == 1 else "cartas"),
            "Energy": "ganha {amount} de energia",
            "ApplyStatus": f"ganha {{amount}} de {status}",
        }[effect.type]
    elif effect.type == "ApplyStatus":
        words = f"aplica {{amount}} de {status}"
    else:
        words = "tira {amount} de vida" if effect.type == "LoseHp" else "causa {amount} de dano"
    words += " em área" if everyone else ""
    if amount.source and effect.type != "Overflow":
        words += f" ({formula(content, amount, effect.when)})"
    if effect.type == "Damage":
        words += ", {hits} vezes" if effect.numbers["hits"].composed.known != 1 else ""
        # Only a card that is written around criticals names them. An item's chance is in `values`.
        chance = effect.numbers["critChance"]
        if can_crit and chance.original and chance.original.known:
            words += ". Chance de crítico: {critChance}"
    words = _WHEN.get(effect.when, "") + words
    return f"{words[0].upper()}{words[1:]}."
