"""Act II: the Reino das Sombras and Morgana; then the bonus stage."""

from game.jokenghost.content.dialogue import script

SCENES = {
    "cemiterio_antes": script("""
        narrador: O Cemitério Esquecido. Já teve outro nome, mas ninguém lembra qual.
        corvo: Crá! Vejo o seu futuro! É curto!
        zumbi: Céééérebro… Céééé… Ah, não. Deixa. Esse aí veio sem.
        cacador: Agora ficou pessoal.
        luna: O Zumbi troca de golpe quando perde. O Corvo é puxa-saco: vai atrás do sinal que
            + venceu.
    """),
    "cemiterio_depois": script("""
        zumbi: A gente nem queria levantar… Foi o Coveiro. A rainha exige casa cheia.
        bento: Acordar os mortos para servirem de plateia! Nem eu faço isso na missa das seis.
        corvo: Crá! A escada das catacumbas é seguríssima! Crá!
        narrador: O Caçador desce os cento e doze degraus de uma vez só.
    """),
    "catacumbas_antes": script("""
        narrador: As Catacumbas: sete quilômetros de ossos, em ordem alfabética.
        esqueleto: Um, dois! Um, dois! Saia da frente, que estamos ensaiando o balé da rainha!
        mumia: No meu tempo, os vivos marcavam hora. No meu tempo, os vivos marcavam hora.
        luna: Ele só sabe dois passos, e ela vive se repetindo. Pegue o ritmo!
        cacador: Eu não danço em serviço. Nem fora dele, por ordem judicial.
    """),
    "catacumbas_chefe": script("""
        coveiro: Um metro e oitenta, ombro largo… Tenho uma cova ótima para o senhor. Com vista.
        cacador: Obrigado, estou só dando uma olhadinha.
        coveiro: Todos dizem isso. E todos acabam ficando.
        luna: Ele desenterra um Zumbi a cada quatro turnos! Derrube o patrão, e os ajudantes somem.
        bento: E varie as armas, meu filho. Ele já tirou a medida da sua preferida.
    """),
    "catacumbas_depois": script("""
        coveiro: Cavei a minha própria cova. E o pior é que ficou torta.
        cacador: Como é que a rainha segura o sol?
        coveiro: Não segura. Mandou parar o relógio da torre. Sem seis da manhã, não há manhã.
        luna: Isso é um absurdo científico! Estou morrendo de inveja. Para a torre!
    """),
    "torre_antes": script("""
        narrador: Na Torre do Relógio, é meia-noite em ponto. Há três dias.
        lobisomem: Setenta e duas horas de lua cheia! Você sabe o que isso faz com o pelo de uma
            + pessoa?
        banshee: EU VOU JOGAR POSSESSÃO! PODE CONFIAR!
        bento: Quem muito grita pouco confessa. A maioria das pistas dela é mentira.
        cacador: O quê? Fale mais alto, padre, que eu perdi este ouvido!
    """),
    "torre_chefe": script("""
        relojoeiro: O senhor está quatro minutos atrasado para a sua derrota.
        cacador: Como, se o relógio está parado?
        relojoeiro: Tique. Detesto gente esperta. Taque.
        luna: Ele ataca duas vezes por turno! O segundo golpe vem ao acaso e causa metade do dano.
        luna: Mas o primeiro é um reloginho: um ciclo de quatro golpes. Vá contando!
    """),
    "torre_depois": script("""
        narrador: As engrenagens gemem, o ponteiro treme e, enfim, dá meia-noite e um.
        relojoeiro: Três dias de atraso… Que vergonha. Vou ter de correr para acertar.
        morgana: Tarde demais, Caçador. Já estou no último movimento.
        bento: Abriu-se um portal no céu! Se ela terminar antes das seis, adeus, sol.
        cacador: Detesto chegar no fim do espetáculo. Mas adoro estragar um.
    """),
    "portal_antes": script("""
        narrador: O Portal das Sombras. Do outro lado, um teatro sem fim e dez mil mortos de olho na
            + saída.
        banshee: INGRESSO, POR FAVOR!
        kastle: Psiu! Ele está comigo. Quer dizer, estava. Boa sorte, Caçador! Quebre a perna!
        corvo: Crá! As duas!
        luna: O sinal do rádio está fraco… Se você não voltar, saiba que… o Aspirador era
            + emprestado.
        bento: Vá com Deus, meu filho. E, por via das dúvidas, com uma poção.
    """),
    "portal_chefe": script("""
        morgana: Quem ousa entrar depois do terceiro sinal?
        cacador: Vim por causa de uma reclamação de barulho.
        morgana: Barulho? BARULHO? Mil anos de ensaio, e nunca ninguém ficou para ouvir o final!
        kastle: Ela muda de fraqueza e revida como eu, mente mais e chama o coro a cada cinco
            + turnos!
        morgana: Silêncio, bobo! Maestro, um réquiem. Em dó. Sem piedade.
    """),
    "portal_depois": script("""
        morgana: Minha voz… Faltava uma nota. Uma só…
        cacador: Uma nota? A senhora parou o mundo por causa de uma nota?
        morgana: O galo sempre canta por cima.
        cacador: Então cante agora, com o relógio andando. Eu fico para ouvir.
        narrador: Rouca e sem feitiço nenhum, Morgana canta a última nota. É bonita. O Caçador
            + aplaude.
    """),
    "final": script("""
        narrador: Às seis em ponto, o sol nasce em Vila Sossego, com cara de quem dormiu demais.
        narrador: O galo é recontratado, com aumento e a ordem de esperar a música acabar.
        bento: Morgana agora canta no coral da igreja. Perdemos os vitrais, mas a missa vive lotada.
        kastle: E eu faço comédia na taverna! Ontem me atiraram só dois tomates!
        luna: Caçador, você salvou o dia. Literalmente! Agora, sobre esse amassado no meu Aspirador…
        cacador: Pedra, papel e tesoura? Quem perder paga o conserto.
        narrador: Ele jogou pedra. Ela tinha anotado no Monstruário que ele sempre joga pedra.
        narrador: Fim.
    """),
    "cripta_antes": script("""
        narrador: Sob a luz das suas estrelas, surge uma porta: Cripta Secreta. O letreiro pisca em
            + três cores.
        luna: É o clube dos monstros! Só entram os mais fortes, e são três ondas seguidas.
        lobisomem: Ei! É aquele sujeito do aspirador!
        mumia: Noite de revanche! Noite de revanche!
        cacador: Ouvi dizer que aqui se paga em dobro. Podem fazer fila.
    """),
    "cripta_chefe": script("""
        kastle: Ora, ora! Meu crítico mais feroz, bem na noite do meu número secreto!
        cacador: Kastle? Você não se cansa de apanhar?
        kastle: Artista de verdade sempre volta para o bis. E eu andei malhando!
        bento: São os mesmos truques, meu filho, só que com mais fôlego. Três atos, três fraquezas.
    """),
    "cripta_depois": script("""
        kastle: Ouça só… Aplausos! Estão me aplaudindo!
        gargula: Estamos aplaudindo o Caçador.
        kastle: Mas eu estou no mesmo palco! Já conta!
        narrador: O Caçador ganha a carteirinha do clube. É o único sócio que ainda respira.
        cacador: Validade: eterna. Espero que não cobrem anuidade.
    """),
}
