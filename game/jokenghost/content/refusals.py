"""What to tell a player who presses a button that is off."""

from game.jokenghost.rules.commands import Refusal

REFUSALS = {
    Refusal.UNKNOWN: "Isso não existe por aqui.",
    Refusal.BATTLE_OVER: "A batalha já terminou.",
    Refusal.NO_SUCH_FOE: "Não há nenhum monstro aí.",
    Refusal.NO_LESSON: "A aula já acabou.",
    Refusal.BAG_EMPTY: "A bolsa não comporta mais compras nesta onda.",
    Refusal.TOO_DEAR: "Faltam moedas.",
    Refusal.HP_FULL: "Sua vida já está cheia.",
    Refusal.ALREADY_ACTIVE: "Esse efeito já está ativo.",
    Refusal.NO_BATTLE: "Não há batalha em andamento.",
    Refusal.IN_BATTLE: "Termine a batalha primeiro.",
    Refusal.TOO_FEW_STARS: "Faltam estrelas.",
    Refusal.EARLIER_STAGE_FIRST: "Vença a fase anterior primeiro.",
    Refusal.EASIER_DIFFICULTY_FIRST: "Vença esta fase no Normal primeiro.",
    Refusal.TOP_LEVEL: "Já está no nível máximo.",
    Refusal.SCENE_NOT_DUE: "A história ainda não chegou aí.",
    Refusal.RUN_OVER: "A corrida já terminou.",
    Refusal.RELIC_FIRST: "Escolha uma relíquia primeiro.",
    Refusal.NOT_OFFERED: "Essa relíquia não está em oferta.",
}
