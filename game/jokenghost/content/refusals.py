"""The message for each reason why a command is refused."""

from game.engine.text import msg
from game.jokenghost.rules.commands import Refusal

REFUSALS = {
    Refusal.UNKNOWN: msg("Isso não existe por aqui."),
    Refusal.BATTLE_OVER: msg("A batalha já terminou."),
    Refusal.NO_SUCH_FOE: msg("Não há nenhum monstro aí."),
    Refusal.NO_LESSON: msg("A aula já acabou."),
    Refusal.BAG_EMPTY: msg("A bolsa não comporta mais compras nesta onda."),
    Refusal.TOO_DEAR: msg("Faltam moedas."),
    Refusal.HP_FULL: msg("Sua vida já está cheia."),
    Refusal.ALREADY_ACTIVE: msg("Esse efeito já está ativo."),
    Refusal.NO_BATTLE: msg("Não há batalha em andamento."),
    Refusal.IN_BATTLE: msg("Termine a batalha primeiro."),
    Refusal.TOO_FEW_STARS: msg("Faltam estrelas."),
    Refusal.EARLIER_STAGE_FIRST: msg("Vença a fase anterior primeiro."),
    Refusal.EASIER_DIFFICULTY_FIRST: msg("Vença esta fase no Normal primeiro."),
    Refusal.TOP_LEVEL: msg("Já está no nível máximo."),
    Refusal.SCENE_NOT_DUE: msg("A história ainda não chegou aí."),
    Refusal.RUN_OVER: msg("A corrida já terminou."),
    Refusal.RELIC_FIRST: msg("Escolha uma relíquia primeiro."),
    Refusal.NOT_OFFERED: msg("Essa relíquia não está em oferta."),
}
