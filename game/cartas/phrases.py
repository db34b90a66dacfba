"""Every sentence with values that Cartas' engine publishes, by code.

The engine fills in the Portuguese, and a client words the same code in its own language.
A refusal's phrase is named after its code, with a suffix where one code has several.
"""

from collections.abc import Callable, Iterable
from typing import Any

from game.cartas.api_types.common import PhraseJson
from game.engine.text import msg, msg_plural
from game.engine.text.phrases import Phrase, Phrasebook

_REFUSALS = {
    "ALREADY_CHOSEN.card": msg("Você já escolheu uma carta."),
    "ALREADY_CHOSEN.event": msg("Você já fez sua escolha."),
    "ALREADY_CHOSEN.item": msg("Você já escolheu um item."),
    "ALREADY_CHOSEN.potion": msg("Você já escolheu uma poção."),
    "ALREADY_CHOSEN.relic": msg("Você já escolheu uma relíquia."),
    "ALREADY_OWNED": msg("Você já tem essa relíquia."),
    "BAD_SEED": msg("A semente precisa ter de 1 a {most} caracteres."),
    "CARD_NOT_NEEDED": msg("Esta escolha não leva carta."),
    "CHOICE_PENDING": msg("Antes, escolha uma carta."),
    "COMMAND_ID_REUSED": msg("Esse commandId já foi usado em outro comando."),
    "DAMAGED_RUN": msg("A jornada salva está danificada."),
    "DECK_FULL": msg("O baralho já tem {most} cartas."),
    "DECK_TOO_SMALL": msg("O baralho precisa de {least} cartas ou mais."),
    "EXCLUDED_CAPABILITY": msg("Não serve em cartas que já {capability}."),
    "EXCLUDED_TAG": msg("Não serve em cartas com a marca “{tag}”."),
    "EXCLUDED_TAG.type": msg("Não serve em cartas de {tag}."),
    "HP_FULL": msg("Sua vida já está cheia."),
    "INVALID_TARGET": msg("Escolha um inimigo de pé."),
    "INVALID_TARGET.card": msg("Esta carta não tem alvo."),
    "INVALID_TARGET.potion": msg("Esta poção não tem alvo."),
    "ITEM_NOT_AVAILABLE": msg("Este item já foi usado."),
    "ITEM_TRANSFORMATION": msg("O que veio de um item não pode ser removido nem substituído."),
    "LEDGER_FULL": msg("Esta carta já foi transformada vezes demais."),
    "MISSING_CAPABILITY": msg("Só serve em cartas que {capability}."),
    "MISSING_CONTENT.card": msg("A carta não existe na revisão."),
    "MISSING_CONTENT.map": msg("A nova revisão não tem os inimigos deste mapa."),
    "MISSING_CONTENT.run": msg("A nova revisão não tem tudo o que esta jornada usa."),
    "MISSING_CONTENT.status": msg("Usa um estado que não existe na revisão desta jornada."),
    "MISSING_TAG": msg("Só serve em cartas com a marca “{tag}”."),
    "MISSING_TAG.type": msg("Só serve em cartas de {tag}."),
    "MUST_CHOOSE": msg("Daqui não se sai sem escolher."),
    "NO_CARD_FITS": msg("Não serve em nenhuma carta sua."),
    "NO_CHOICE_PENDING": msg("Não há carta a escolher agora."),
    "NO_EFFECT": msg("Não mudaria nada nesta carta."),
    "NO_EFFECT.revision": msg("A jornada já usa essa revisão."),
    "NO_EFFECT.upgrade": msg("A carta já tem esta melhoria."),
    "NO_ITEM": msg("Você não tem item livre."),
    "NO_OPERATIONS": msg("Você já fez o que podia aqui."),
    "NO_POTION": msg("Você não tem poção."),
    "NO_REMOVALS": msg("Esta loja não remove mais cartas."),
    "NO_REROLLS": msg("Esta loja não tem mais o que mostrar."),
    "NO_SLOT": msg("Esta carta não tem espaço de {category}."),
    "NO_SLOT.full": msg("Não há espaço de {category} livre nesta carta."),
    "NOT_CHOOSABLE": msg("Essa carta não pode ser escolhida."),
    "NOT_ENOUGH_ENERGY": msg("Custa {cost} de energia, e você tem {energy}."),
    "NOT_ENOUGH_GOLD": msg_plural("Falta {n} de âmbar.", "Faltam {n} de âmbar."),
    "NOT_ENOUGH_HP": msg("Você não sobreviveria."),
    "NOT_IN_HAND": msg("Essa carta não está na sua mão."),
    "NOT_LATEST_REVISION": msg("Só a revisão mais nova pode ser adotada."),
    "NOT_OFFERED.item": msg("Esta oficina não oferece esse item."),
    "NOT_OFFERED.upgrade": msg("Esta oficina não oferece essa melhoria."),
    "OFFER_TAKEN": msg("Você já levou esta oferta."),
    "OFFER_TAKEN.item": msg("Você já levou este item."),
    "POTIONS_FULL": msg("Não cabe mais nenhuma poção."),
    "RUN_ENDED": msg("Esta jornada já terminou."),
    "STALE_COMMAND": msg("A jornada já avançou desde que este comando foi escolhido."),
    "TOO_MANY_CARDS": msg("São {count} cartas, e um lote leva no máximo {most}."),
    "TOO_MANY_EFFECTS": msg("A carta já tem efeitos demais."),
    "TOO_MANY_PLAYS": msg("Um turno permite {most} cartas."),
    "UNKNOWN_CARD": msg("Essa carta não está no seu baralho."),
    "UNKNOWN_CHOICE": msg("Essa escolha não existe aqui."),
    "UNKNOWN_COMBAT": msg("Esse combate não está em andamento."),
    "UNKNOWN_ITEM": msg("Esse item não está no seu inventário."),
    "UNKNOWN_OFFER": msg("Essa oferta não existe mais."),
    "UNKNOWN_OPERATION": msg("A operação deve ser Apply, Replace ou Remove."),
    "UNKNOWN_OPERATION.id": msg("Só Replace e Remove levam um transformationId."),
    "UNKNOWN_POTION": msg("Você não tem essa poção."),
    "UNKNOWN_REVISION": msg("O conteúdo desta jornada (revisão {revision}) não foi encontrado."),
    "UNKNOWN_TRANSFORMATION": msg("A carta não tem essa transformação."),
    "UNKNOWN_TRANSFORMATION.other": msg("Essa transformação é de outra melhoria."),
    "UNKNOWN_UPGRADE": msg("Essa melhoria não existe."),
    "UNPLAYABLE": msg("Esta carta não pode ser jogada."),
    "UNREACHABLE_NODE": msg("Nenhuma trilha leva daqui direto até lá."),
    "UNSUPPORTED_ENGINE_VERSION": msg(
        "Esta jornada é do motor {engine}, e este jogo traz o motor {newest}. "
        "Ela continua intacta: abra-a na versão em que foi criada."
    ),
    "UNSUPPORTED_ENGINE_VERSION.unknown": msg(
        "Esta jornada é de outra versão, e este jogo traz o motor {newest}. "
        "Ela continua intacta: abra-a na versão em que foi criada."
    ),
    "WRONG_PHASE.combat": msg("Isso não pode ser feito durante um combate."),
    "WRONG_PHASE.event": msg("Isso não pode ser feito no meio de um causo."),
    "WRONG_PHASE.map": msg("Isso não pode ser feito no mapa."),
    "WRONG_PHASE.rest": msg("Isso não pode ser feito no descanso."),
    "WRONG_PHASE.reward": msg("Isso não pode ser feito ao escolher a recompensa."),
    "WRONG_PHASE.shop": msg("Isso não pode ser feito na loja."),
    "WRONG_PHASE.workshop": msg("Isso não pode ser feito na oficina."),
}
# Clauses in lower case. Those that take an `effect` wrap another clause.
_EFFECTS = {
    "effect.Activate": msg("faz {status} agir agora"),
    "effect.Activate.companions": msg("seus encantados agem agora"),
    "effect.AddCard.Discard": msg("põe {amount}× {card} no seu descarte"),
    "effect.AddCard.Draw": msg("embaralha {amount}× {card} no seu monte"),
    "effect.AddCard.Hand": msg("põe {amount}× {card} na sua mão"),
    "effect.ApplyStatus": msg("aplica {amount} de {status}"),
    "effect.ApplyStatus.self": msg("ganha {amount} de {status}"),
    "effect.ApplyStatus.stance": msg("entra em {status}"),
    "effect.Block": msg("ganha {amount} de Bloqueio"),
    "effect.Damage": msg("causa {amount} de dano"),
    "effect.Detonate": msg("detona {statuses}: {amount} de dano por carga"),
    "effect.Detonate.any": msg("detona cargas: {amount} de dano por carga"),
    "effect.Discard.All": msg("descarta a mão"),
    "effect.Discard.Chosen": msg_plural("descarta {amount} carta", "descarta {amount} cartas"),
    "effect.Discard.Random": msg("descarta {amount} ao acaso"),
    "effect.Draw": msg_plural("compra {amount} carta", "compra {amount} cartas"),
    "effect.Energy": msg("ganha {amount} de energia"),
    "effect.Exhaust.All": msg("esgota a mão"),
    "effect.Exhaust.Chosen": msg("esgota {amount} da mão"),
    "effect.Exhaust.Random": msg("esgota {amount} da mão, ao acaso"),
    "effect.Flee": msg("foge do combate"),
    "effect.Gold": msg("ganha {amount} de âmbar"),
    "effect.Gold.enemy": msg("rouba {amount} de âmbar"),
    "effect.Harm.self": msg("sofre {amount} de dano"),
    "effect.Heal": msg("cura {amount} de vida"),
    "effect.LoseHp": msg("tira {amount} de vida"),
    "effect.LoseHp.self": msg("perde {amount} de vida"),
    "effect.Overflow": msg("o dano que sobrar salta até {jumps} vezes"),
    "effect.Recover.All": msg("traz o descarte para a mão"),
    "effect.Recover.Chosen": msg("traz {amount} do descarte para a mão"),
    "effect.Recover.Random": msg("traz {amount} do descarte para a mão, ao acaso"),
    "effect.RemoveStatus": msg("remove até {amount} de {status}"),
    "effect.RemoveStatus.all": msg("remove {status}"),
    "effect.RemoveStatus.self": msg("gasta até {amount} de {status}"),
    "effect.RemoveStatus.self.all": msg("livra-se de {status}"),
    "effect.Shift": msg("alterna entre {statuses}"),
    "effect.Summon": msg("chama {amount}× {enemy}"),
    "statuses.Buff": msg("estados bons"),
    "statuses.Debuff": msg("estados ruins"),
    "target.AllEnemies": msg("{effect} em área"),
    "target.Allies": msg("{effect}, e os aliados também"),
    "target.RandomEnemy": msg("{effect} a um inimigo ao acaso"),
    "with.critChance": msg("{effect}. Chance de crítico: {critChance}"),
    "with.formula": msg("{effect} ({formula})"),
    "with.hits": msg("{effect}, {hits} vezes"),
    "when.Critical": msg("a cada crítico, {effect}"),
    "when.Hit": msg("a cada golpe, {effect}"),
    "when.Kill": msg("se abater, {effect}"),
    "on.Discarded": msg("se for descartada, {effect}"),
    "on.Drawn": msg("ao ser comprada, {effect}"),
    "on.Exhausted": msg("ao se esgotar, {effect}"),
    "on.Held": msg("se terminar o turno na mão, {effect}"),
    "if.Accompanied": msg("se tiver aliados, {effect}"),
    "if.Alone": msg("se estiver só, {effect}"),
    "if.Combo": msg("se já jogou {least} no turno, {effect}"),
    "if.Discarded": msg("se já descartou no turno, {effect}"),
    "if.Exhausted": msg("se já esgotou uma carta no turno, {effect}"),
    "if.FirstPlay": msg("se for a primeira do turno, {effect}"),
    "if.HasItem": msg("se tiver um item, {effect}"),
    "if.SelfHas": msg("com {status}, {effect}"),
    "if.SelfHas.least": msg("com {least} de {status}, {effect}"),
    "if.TargetAttacks": msg("se o alvo for atacar, {effect}"),
    "if.TargetHas": msg("se o alvo tiver {status}, {effect}"),
    "if.TargetHas.least": msg("se o alvo tiver {least} de {status}, {effect}"),
    "if.TargetWounded": msg("se o alvo tiver meia vida ou menos, {effect}"),
    "if.Wounded": msg("com meia vida ou menos, {effect}"),
}
_NUMBERS = {
    "source.CardsPlayed": msg("cartas já jogadas no turno"),
    "source.Carried": msg("dano causado"),
    "source.Carried.Block": msg("Bloqueio ganho"),
    "source.Carried.Discard": msg("cartas descartadas"),
    "source.Carried.Exhaust": msg("cartas esgotadas agora"),
    "source.Carried.Kill": msg("dano que sobrar"),
    "source.Carried.Recover": msg("cartas trazidas"),
    "source.Carried.RemoveStatus": msg("cargas gastas"),
    "source.Companions": msg("cargas dos seus encantados"),
    "source.Default": msg("padrão do combate"),
    "source.Discarded": msg("descartes no turno"),
    "source.Energy": msg("sua energia"),
    "source.ExhaustPile": msg("cartas esgotadas"),
    "source.Items": msg("itens nesta carta"),
    "source.MissingHp": msg("vida que lhe falta"),
    "source.SelfBlock": msg("seu Bloqueio"),
    "source.SelfStatus": msg("suas cargas de {status}"),
    "source.TargetBlock": msg("Bloqueio do alvo"),
    "source.TargetStatus": msg("{status} do alvo"),
    "source.TimesPlayed": msg("vezes que já foi jogada"),
    "source.Turn": msg("número do turno"),
    "formula.minus": msg("{base} – {term}"),
    "formula.plus": msg("{base} + {term}"),
    "formula.times": msg("{source} ×{factor}"),
    "change.factor": msg("×{factor}"),
    "change.minus": msg("–{amount}"),
    "change.minus.percent": msg("–{amount}%"),
    "change.plus": msg("+{amount}"),
    "change.plus.percent": msg("+{amount}%"),
    "change.set": msg("= {amount}"),
    "value.note": msg("Vale: {formula}."),
    "cost.all": msg("Gasta toda a sua energia."),
    "cost.formula": msg("Custo: {formula}."),
    "slot.either": msg("{first} ou {second}"),
}
_CHOICES = {
    "choose.Discard": msg_plural("Descarte {n} carta.", "Descarte {n} cartas."),
    "choose.Exhaust": msg_plural("Esgote {n} carta.", "Esgote {n} cartas."),
    "choose.Recover": msg_plural("Traga {n} carta de volta.", "Traga {n} cartas de volta."),
    "outcome.CopyCard": msg("Copia uma carta, sem suas melhorias."),
    "outcome.Fight": msg("Enfrenta {name}."),
    "outcome.GainCard": msg("Ganha a carta {name}."),
    "outcome.GainCard.curse": msg("Ganha a maldição {name}."),
    "outcome.GainCard.random": msg("Ganha uma carta ao acaso ({rarity})."),
    "outcome.GainItem": msg("Ganha o item {name}."),
    "outcome.GainItem.random": msg("Ganha um item ao acaso."),
    "outcome.GainPotion": msg("Ganha a poção {name}, se couber."),
    "outcome.GainPotion.random": msg("Ganha uma poção ao acaso, se couber."),
    "outcome.GainRelic": msg("Ganha a relíquia {name}."),
    "outcome.GainRelic.random": msg("Ganha uma relíquia ao acaso ({rarity})."),
    "outcome.Gold": msg("Ganha {amount} de âmbar."),
    "outcome.Gold.cost": msg("Paga {amount} de âmbar."),
    "outcome.Hp": msg("Cura {amount} de vida."),
    "outcome.Hp.cost": msg("Perde {amount} de vida."),
    "outcome.LoseItem": msg("Entrega seu item livre mais antigo."),
    "outcome.LosePotion": msg("Entrega sua poção mais antiga."),
    "outcome.MaxHp": msg("Ganha {amount} de vida máxima."),
    "outcome.MaxHp.cost": msg("Perde {amount} de vida máxima."),
    "outcome.RemoveCard": msg("Remove uma carta."),
    "outcome.TransformCard": msg("Troca uma carta por outra, ao acaso."),
    "outcome.UpgradeCard": msg("Dá {name} a uma carta."),
}


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _package_text(text: str, amount: object = "{amount}") -> str:
    return text.replace("{amount}", str(amount))


# Three codes that arrange other texts, and have no words to translate.
_ARRANGEMENTS: dict[str, Callable[..., str]] = {
    "sentence": _sentence,
    "sentences": lambda **parts: " ".join(parts[name] for name in sorted(parts, key=int)),
    "package_text": _package_text,
}


class _CartasPhrasebook(Phrasebook):
    def __call__(self, code: str, /, **values: object) -> Phrase:
        if code not in _ARRANGEMENTS:
            return super().__call__(code, **values)
        phrase = Phrase(text := _ARRANGEMENTS[code](**values))
        vars(phrase).update(source=text, code=code, values=values)
        return phrase

    def _word(self, value: Any, name: Callable[[str], str]) -> object:
        if isinstance(value, dict) and value["code"] in _ARRANGEMENTS:
            values = {key: self._word(item, name) for key, item in value["values"].items()}
            return _ARRANGEMENTS[value["code"]](**values)
        return super()._word(value, name)


PHRASES = _CartasPhrasebook(_REFUSALS | _EFFECTS | _NUMBERS | _CHOICES)


def sentences(parts: Iterable[Phrase]) -> Phrase:
    """Whole sentences, one after another."""
    return PHRASES("sentences", **{str(index): part for index, part in enumerate(parts)})


def as_json(phrase: Phrase) -> PhraseJson:
    return {"code": phrase.code, "values": phrase.as_json()["values"]}
