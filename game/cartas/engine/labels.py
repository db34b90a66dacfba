"""The fixed names that the engine publishes, each beside the code that it stands for."""

from game.engine.text import msg, msg_in

CATEGORIES = {"Base": msg("Base"), "Affinity": msg("Afinidade"), "Behavior": msg("Comportamento")}
CARD_TYPES = {
    "Attack": msg("Ataque"),
    "Skill": msg("Técnica"),
    "Power": msg("Poder"),
    "Curse": msg("Maldição"),
}
RARITIES = {
    "Starter": msg("Inicial"),
    "Common": msg("Comum"),
    "Uncommon": msg("Incomum"),
    "Rare": msg("Rara"),
    "Boss": msg("De chefe"),
    "Special": msg("Especial"),
}
USES = {"Bind": msg("Vincula-se à carta"), "Consume": msg("É consumido ao usar")}
UNIT_STATES = {
    "Available": msg("Disponível"),
    "Bound": msg("Vinculado"),
    "Consumed": msg("Consumido"),
}
TAGS = {
    "Exhaust": (msg("Esgota"), msg("Depois de jogada, só volta no próximo combate.")),
    "Retain": (msg("Retém"), msg("Fica na mão no fim do turno.")),
    "NoCritical": (msg("Sem críticos"), msg("Esta carta nunca causa um golpe crítico.")),
}
KEYWORDS = {
    "Innate": (msg("Inata"), msg("Começa o combate na sua mão.")),
    "Ethereal": (msg("Fugaz"), msg("Esgota-se, se terminar o turno na mão.")),
    "Unplayable": (msg("Injogável"), msg("Esta carta não pode ser jogada.")),
    "Echo": (msg("Eco"), msg("Age duas vezes.")),
    "Return": (msg("Retorna"), msg("Uma vez por turno, volta à mão depois de jogada.")),
    "Reflex": (msg("Reflexo"), msg("Se um efeito a descartar, age de graça.")),
    "Piercing": (msg("Perfura"), msg("Ignora o Bloqueio e as defesas do alvo.")),
}
POWER = (msg("Poder"), msg("Jogada uma vez, vale até o fim do combate."))
BLOCK = (msg("Bloqueio"), msg("Absorve dano até o começo do seu próximo turno."))
EXHAUSTING = (msg("Esgotar"), msg("Uma carta esgotada só volta no próximo combate."))
DRAWING = (
    msg("Compra de cartas"),
    msg("Sem cartas para comprar, embaralha o descarte. Efeitos só fazem isso uma vez por turno."),
)
SAMPLED_CRITICALS = msg("Sem contar críticos: o resultado pode ser outro.")
SAMPLED_CHANCE = msg("Depende do acaso: o resultado pode ser outro.")
NODES = {
    "fight": (msg("Combate"), msg("Criaturas da mata. Rende âmbar e uma carta.")),
    "elite": (msg("Elite"), msg("Um inimigo perigoso. Rende também um item.")),
    "shop": (msg("Loja"), msg("Compre cartas e itens, ou livre-se de uma carta.")),
    "workshop": (msg("Oficina"), msg("Melhore cartas ou adquira itens.")),
    "rest": (msg("Descanso"), msg("Cure-se, treine ou queime uma carta.")),
    "event": (msg("Causo"), msg("Um encontro. Toda escolha tem seu preço.")),
    "treasure": (msg("Tesouro"), msg("Âmbar e uma relíquia, sem luta.")),
    "boss": (msg("Chefe"), msg("O coração da mata. Vença para salvar a clareira.")),
}
ENDINGS = {
    "Won": (msg("Vitória!"), msg("A sombra recua, e a clareira volta a respirar.")),
    "Lost": (msg("Derrota"), msg("A mata se fecha sobre a trilha. Outra jornada espera por você.")),
    "Abandoned": (msg("Jornada abandonada"), msg("A trilha continua lá, para quando você voltar.")),
}
# Each completes "cartas que…".
CAPABILITIES = {
    "Damage": msg("causam dano de ataque"),
    "Harm": msg("causam dano direto"),
    "LoseHp": msg("tiram vida"),
    "Overflow": msg("fazem o dano saltar"),
    "Detonate": msg("detonam cargas"),
    "ApplyStatus": msg("aplicam um estado"),
    "RemoveStatus": msg("removem um estado"),
    "Activate": msg("fazem um estado agir"),
    "Shift": msg("alternam estados"),
    "Block": msg("dão Bloqueio"),
    "Heal": msg("curam"),
    "Draw": msg("compram cartas"),
    "Energy": msg("dão energia"),
    "Discard": msg("descartam cartas"),
    "Exhaust": msg("esgotam outras cartas"),
    "Recover": msg("trazem cartas do descarte"),
    "AddCard": msg("criam cartas"),
    "Gold": msg("rendem âmbar"),
    "Summon": msg("chamam inimigos"),
    "Flee": msg("fogem"),
    "Cost": msg("têm custo fixo de 1 ou mais"),
    "VariableCost": msg("têm custo variável"),
    "SingleTarget": msg("atacam um só inimigo"),
    "MultiHit": msg("golpeiam várias vezes"),
    "Critical": msg("podem causar críticos"),
}
# The name of an effect's amount, where it is not that of a status.
AMOUNTS = {
    **dict.fromkeys(("Damage", "Harm", "Overflow"), msg("Dano")),
    **dict.fromkeys(
        ("Draw", "Discard", "Exhaust", "Recover", "AddCard"), msg_in("cartas", "Cartas")
    ),
    "LoseHp": msg("Vida perdida"),
    "Detonate": msg("Dano por carga"),
    "RemoveStatus": msg("Cargas"),
    "Activate": msg("Vezes"),
    "Block": msg("Bloqueio"),
    "Heal": msg("Cura"),
    "Energy": msg("Energia"),
    "Gold": msg("Âmbar"),
    "Summon": msg("Inimigos"),
}
ATTRIBUTES = {
    "cost": msg("Custo"),
    "hits": msg("Golpes"),
    "critChance": msg("Chance de crítico"),
    "critMultiplier": msg("Dano crítico"),
    "jumps": msg("Saltos"),
}
