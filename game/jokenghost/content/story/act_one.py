"""Act I: the forest, the mansion and Kastle."""

from game.jokenghost.content.dialogue import script

SCENES = {
    "abertura": script("""
        narrador: Em Vila Sossego, o sol não nasce há três dias. O galo já pediu as contas.
        narrador: Toda meia-noite, um canto desce da velha mansão. E agora é sempre meia-noite.
        bento: Tentei reza, procissão e abaixo-assinado. Só nos resta chamar um profissional.
        luna: O profissional estava caro, padre. Chamei este aqui.
        cacador: Boa noite. Caço fantasma, vampiro e o que mais aparecer. Parcelo em três vezes.
        bento: Leve a Estaca e a Cruz, meu filho. Passaram por sete gerações de caçadores.
        luna: E leve o meu Aspirador. Passou por quase todos os testes.
        cacador: Quase?
        luna: A mansão fica depois da floresta! A gente se fala pelo rádio. Vai, vai, vai!
    """),
    "floresta_antes": script("""
        narrador: A Floresta Maldita. A placa diz: Proibido entrar. Embaixo, alguém rabiscou: Sair
            + também.
        fantasma: Buuu! Quem ousa pisar na minha grama?
        cacador: Doutora, tem um lençol falando comigo.
        luna: Calma! Todo monstro obedece a uma lei antiga, sagrada e terrível: o jokenpô.
        cacador: Pedra, papel e tesoura? Eu estudei seis anos para isso?
        bento: Respeite, meu filho. Foi assim que eu ganhei a paróquia.
    """),
    "floresta_depois": script("""
        fantasma: Cof, cof! Que aperto neste saco! O mestre Kastle vai saber disso!
        cacador: Kastle? Foi ele que sumiu com o sol?
        fantasma: É o senhor da mansão! O terror dos vivos! Quando ele anda, a gente ouve… uns
            + guizos.
        luna: Guizos? Que estranho. Anotei no Monstruário, junto com as fraquezas que você
            + descobriu.
        luna: E traga as moedas para a minha Oficina. A ciência não se paga sozinha!
    """),
    "patio_antes": script("""
        narrador: No pátio da mansão, a fonte secou, as rosas mordem e as estátuas fingem que não
            + viram nada.
        morcego: Oba, chegou a entrega! Quem pediu um O positivo?
        gargula: Alto lá. Seu nome está na lista?
        cacador: Está. Procure em P, de Problema.
        luna: Cuidado com os bandos! Quem não é o seu alvo também joga, e acerta meio golpe se
            + vencer você.
        bento: E repare nas manias deles. Morcego, quando gosta de um golpe, repete até enjoar.
    """),
    "patio_depois": script("""
        gargula: Trezentos anos de portaria, e nunca ninguém tinha passado…
        cacador: E quantos tentaram?
        gargula: Contando com você? Um.
        gargula: Entre, vá. Mas limpe os pés. E não acredite em nada que use laço de fita.
    """),
    "interior_antes": script("""
        narrador: Lá dentro, os retratos seguem você com os olhos. Um deles, mais curioso, segue a
            + pé.
        boneca: Visita! Vamos brincar? Eu sou boazinha e nunca, nunca minto.
        bento: Trinta anos de confessionário, meu filho. Essa aí mente.
        boneca: Trinta anos de confessionário, meu filho. Nhé, nhé, nhé!
        luna: E imita! Ela adora copiar a sua última jogada. Use isso contra ela.
        armadura: E eu decoro a tua arma favorita, plebeu. Minha cabeça é vazia: cabe muita coisa.
    """),
    "interior_depois": script("""
        armadura: Fui derrotado por um eletrodoméstico. Não contes isso aos trovadores.
        boneca: O Kastle não está lá em cima. E não morre de medo da patroa.
        cacador: Patroa? Que patroa?
        boneca: Nenhuma! Eu nunca minto, lembra?
        luna: O meu detector de encrenca acaba de derreter. Suba com cuidado.
    """),
    "camara_antes": script("""
        narrador: No alto da escada, uma porta avisa: Câmara do Mal. Favor bater antes de gritar.
        kastle: Senhoras e senhores, mortos e mortas! Com vocês, direto da vila… a vítima!
        cacador: Vim buscar o sol, Kastle. Devolva, e ninguém sai aspirado.
        kastle: Quanta pressa! Primeiro, o número de abertura. Rapazes, o palco é de vocês!
        fogo_fatuo: É hoje que eu brilho!
    """),
    "camara_chefe": script("""
        kastle: Não se acha mais figurante que preste. Luzes! Tambores! Eu!
        kastle: Sabe o que o fantasma disse ao caçador? Nada! Passou direto! Rá, rá, rá!
        cacador: Doutora, ele já está atacando?
        luna: Ainda não. Mas atenção: a cada terço da vida que perde, ele troca de fraqueza!
        bento: E gosta de revidar a sua última arma. Não repita a piada, meu filho.
    """),
    "camara_depois": script("""
        kastle: Ai! Chega! Desce a cortina! Desce a cortina!
        cacador: Acabou, Kastle. Pode acender o dia.
        narrador: Todos olham pela janela. A noite continua lá, firme e forte.
        cacador: Kastle… cadê o sol?
    """),
    "virada": script("""
        kastle: O sol? Você achou que EU tinha apagado o sol? Eu não consigo apagar vela de
            + aniversário!
        narrador: A pose de vilão desaba. Sobram um sorriso amarelo e o tilintar dos guizos.
        kastle: Eu sou só o bobo da corte. Meu trabalho era distrair você enquanto ela aquecia a
            + voz.
        morgana: E foi a primeira vez que você me fez rir, Kastle.
        bento: Valha-me Deus! É Morgana, a Rainha Banshee!
        morgana: Há mil anos eu tento terminar a minha ária, e sempre amanhece no meio. Desta vez,
            + não.
        morgana: Quando soar a última nota, a noite será eterna. E você, bobo, está demitido.
        kastle: Sem aviso prévio? Caçador, o Reino das Sombras começa no cemitério. Acabe com esse
            + show!
        cacador: Padre, sobre aquele orçamento… Rainha é outra tabela.
    """),
}
