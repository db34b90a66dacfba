"""Every sentence that the Arena's rules and server say, by code. Each client words them itself."""

from game.engine.text import languages, msg, msg_plural, tr
from game.engine.text.phrases import Phrasebook

PHRASES = Phrasebook(
    {
        # The connection
        "malformed": msg("O servidor não entendeu a mensagem."),
        "bad_field": msg('O campo "{field}" falta ou tem um valor inválido.'),
        "bad_argument": msg('Pedido inválido no campo "{field}".'),
        "unknown_request": msg("O servidor não conhece esse pedido."),
        "outdated": msg("Esta versão do jogo é antiga. Atualize para entrar na Arena."),
        "server_outdated": msg(
            "O servidor é mais antigo que o jogo. Peça a quem o hospeda para atualizar."
        ),
        "reload": msg("A Arena tem regras novas. Recarregue a página ou atualize o jogo."),
        "hello_first": msg("A conexão ainda não se apresentou."),
        "signed_in": msg("Esta conexão já tem um perfil."),
        "unavailable": msg("O servidor está sem o banco de dados. Tente de novo em instantes."),
        "failed": msg("O servidor falhou. Tente de novo."),
        "too_many_tries": msg("Muitas tentativas. Espere {seconds} s."),
        # Rooms and matches
        "no_mode": msg("Esse modo não existe."),
        "in_match": msg("Você já está em uma partida."),
        "no_match": msg("Essa partida não existe ou já acabou."),
        "not_seated": msg("Você não está jogando essa partida."),
        "no_room": msg("Não há sala com esse código."),
        "room_full": msg("A sala está cheia."),
        "not_host": msg("Só quem comanda a sala pode fazer isso."),
        "not_member": msg("Esse caçador não está na sala."),
        "ranked_room": msg("A Ranqueada não tem sala privada."),
        "no_teams": msg("Esse modo não tem equipes."),
        "room_in_match": msg("A sala ainda está em uma partida."),
        "hunters_missing": msg_plural("Falta {n} caçador.", "Faltam {n} caçadores."),
        "member_away": msg("Um caçador está reconectando."),
        "uneven_teams": msg("Cada equipe precisa de 2 caçadores."),
        "no_rematch": msg("A revanche não é mais possível."),
        "no_emote": msg("Você não tem essa expressão."),
        "no_replay": msg("Só dá para rever uma partida sua que já acabou."),
        "other_rules": msg("Essa partida usa regras mais novas que as deste servidor."),
        "match_full": msg("Não cabe mais ninguém nesta partida."),
        # Moves
        "not_offered": msg("Essa carta não está na sua mão."),
        "barred": msg("Provocação: você não pode repetir a arma."),
        "late": msg("Não é mais hora dessa jogada."),
        "fallen": msg("Você caiu. Agora é com a sua dupla."),
        "already_chosen": msg("Você já escolheu."),
        "finished": msg("Esta partida já acabou para você."),
        "not_fighting": msg("Espere o seu duelo começar."),
        "bad_command": msg("Jogada desconhecida."),
        # Decks
        "no_card": msg("Essa carta não existe."),
        "no_hunter": msg("Esse caçador não existe."),
        "locked": msg("{name} abre com {trophies} troféus."),
        "in_deck": msg("{name} já está no deck."),
        "deck_full": msg("O deck já tem {size} cartas."),
        "deck_size": msg("O deck precisa de {size} cartas."),
        "most_epica": msg_plural("No máximo {n} carta épica.", "No máximo {n} cartas épicas."),
        "most_lendaria": msg_plural(
            "No máximo {n} carta lendária.", "No máximo {n} cartas lendárias."
        ),
        # Profiles
        "no_profile": msg("Crie um perfil primeiro."),
        "banned": msg("Este perfil foi banido deste servidor."),
        "bad_token": msg("Este servidor não conhece o seu perfil."),
        "name_too_long": msg("O nome pode ter até {most} letras."),
        "name_too_short": msg("O nome precisa de {least} letras ou mais."),
        "name_letters": msg("Use só letras do português, números, espaço e - _ . '"),
        "name_taken": msg("Já existe um caçador com esse nome."),
        "name_alike": msg("Já existe um caçador com um nome parecido demais."),
        "name_reserved": msg("Esse nome é reservado. Escolha outro."),
        "name_abusive": msg("Esse nome pode ofender alguém. Escolha outro."),
        "no_player": msg("Não dá para denunciar esse caçador."),
        "nothing_drawn": msg("Esse caçador não tem desenho."),
        "wrong_name": msg("Digite o nome do perfil para apagá-lo."),
        "code_needed": msg("Para isso, é preciso o código de recuperação atual."),
        "unknown_code": msg("Nenhum perfil deste servidor tem esse código."),
        "unusable_code": msg("Esse código não pode ser usado. Crie outro."),
        "bad_drawing": msg("Um desenho é uma lista de {cells} cores, de 0 a {last}."),
        "no_drawing": msg("Faça um desenho no Ateliê primeiro."),
        "no_frame": msg("Você ainda não tem essa moldura."),
        "not_for_sale": msg("Isso não está à venda."),
        "too_dear": msg("Faltam {missing} de Ecto."),
        "already_swapped": msg("Só dá para trocar uma missão por dia."),
        "no_mission": msg("Essa missão não é de hoje."),
        "mission_done": msg("Essa missão já foi cumprida."),
        # The Desafio do Dia
        "wrong_day": msg("Essa corrida não é do Desafio de hoje, {day}."),
        "run_too_long": msg("A corrida passa de 20 mil jogadas."),
        "illegal_move": msg("A jogada {number} não cabe nas regras."),
        "unfinished_run": msg("A corrida para na onda {wave}, antes de acabar."),
        "wrong_score": msg("Essas jogadas valem {points} pontos, não {claimed}."),
        "wrong_ending": msg("Essas jogadas levam a outro final."),
        "unknown_ruleset": msg("O servidor ainda não foi atualizado para essas regras."),
        "daily_rules_newer": msg(
            "O Desafio de hoje tem regras novas. Recarregue a página ou atualize o jogo."
        ),
        "daily_rules_older": msg(
            "O ranking de hoje começou com as regras anteriores. As novas valem amanhã."
        ),
        # Notes on a reward, and the Ecto ledger's entries
        "too_often": msg("A mesma dupla só disputa troféus {times} vezes por hora."),
        "too_early": msg("Antes da {round}ª rodada, não vale Ecto nem missões."),
        "early_forfeit": msg("Desistência cedo: você só ganha os troféus que o rival perde."),
        "too_many_newcomers": msg("Nesta hora, rivais sem troféus já renderam o máximo."),
        "trophy_limit": msg("O limite é de {most} troféus em {minutes} minutos."),
        "prize_limit": msg("Rei e Torneio pagam até {most} de Ecto por hora."),
        "private_prize_limit": msg("Rei e Torneio privados pagam até {most} de Ecto por dia."),
        "bought_frame": msg("Moldura: {name}"),
        "bought_emote": msg("Expressão: {name}"),
        "mission_prize": msg("Missão: {mission}"),
        "season_prize": msg("Temporada {season}: liga {league}"),
    }
)


def localize_sentence(sentence: str, phrase: object = None) -> str:
    """A server's sentence in the player's language. An older server sends no phrase with it."""
    if languages.current() == languages.PORTUGUESE:
        return sentence
    if phrase is None and (known := PHRASES.recognize(sentence, PHRASES.messages)):
        phrase = known.as_json()
    return PHRASES.word(phrase, tr(sentence))
