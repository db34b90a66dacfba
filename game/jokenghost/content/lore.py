"""The Monstruário's texts, and the hints.

Hints share three images, so that a player can read a monster never met before: Possessão is
hard and heavy like a rock, Assombração spreads like a sheet, and Maldição cuts like scissors.
"""

from typing import NamedTuple

from game.jokenghost.rules.signs import Sign


class Lore(NamedTuple):
    name: str
    text: str
    style: str
    hints: tuple[str, str, str]

    def hint(self, move: Sign) -> str:
        return self.hints[move.value]


LORE = {
    "fantasma": Lore(
        "Fantasma",
        "Morreu em 1893 e ainda não foi avisado. Morre de medo de faxina.",
        "Prefere Assombração, que é o que um lençol sabe fazer. Nunca mente.",
        (
            "Ele se embola, duro feito pedra.",
            "Ele estende o lençol inteiro.",
            "As pontas do lençol ficam afiadas.",
        ),
    ),
    "fogo_fatuo": Lore(
        "Fogo-Fátuo",
        "Uma chaminha de pavio curto. Guia os viajantes, sempre para o brejo.",
        "Gira em ciclo: Possessão, Maldição, Assombração. Quase nunca sai do ritmo, e não mente.",
        (
            "A chama endurece feito carvão.",
            "A chama se espalha como um véu.",
            "A chama se divide em duas lâminas.",
        ),
    ),
    "morcego": Lore(
        "Morcego Vampiro",
        "Diz que é conde, mas mora de favor no forro do telhado.",
        "Costuma repetir o próprio golpe. Nunca mente.",
        (
            "Ele se fecha e despenca feito pedra.",
            "Ele abre as asas de ponta a ponta.",
            "Ele afia os dois caninos.",
        ),
    ),
    "gargula": Lore(
        "Gárgula",
        "Trezentos anos no telhado, aturando pombo. Você também estaria de mau humor.",
        "Cabeça dura: joga Possessão em mais da metade das vezes. Nunca mente.",
        (
            "Ela cerra os punhos de pedra.",
            "Ela estende as asas e cobre a lua.",
            "Ela amola as garras no beiral.",
        ),
    ),
    "boneca": Lore(
        "Boneca Possuída",
        "Só quer brincar para sempre. O problema é o para sempre.",
        "Costuma copiar o sinal da sua última arma. Metade das pistas é mentira.",
        (
            "A porcelana fica dura feito pedra.",
            "Ela abre a saia numa reverência.",
            "Ela pega a tesourinha de costura.",
        ),
    ),
    "armadura": Lore(
        "Armadura Assombrada",
        "Por fora, um nobre cavaleiro. Por dentro, poeira e rancor.",
        "Costuma jogar o que vence a arma que você mais usou na fase. Nunca mente.",
        (
            "Ela ergue a manopla pesada.",
            "Ela desfralda um estandarte.",
            "Ela cruza duas lâminas.",
        ),
    ),
    "zumbi": Lore(
        "Zumbi",
        "Procura um cérebro há anos. Enquanto não acha, vai se virando sem.",
        "Quando o golpe dele perde para a sua arma, quase sempre troca de golpe. Nunca mente.",
        (
            "Ele levanta uma lápide pesada.",
            "Ele abre os braços e os farrapos.",
            "Ele mostra as unhas afiadas.",
        ),
    ),
    "corvo": Lore(
        "Corvo Agourento",
        "Só traz má notícia. Quando não tem nenhuma, inventa.",
        "Costuma jogar o último sinal que venceu entre você e o alvo. Às vezes mente.",
        (
            "Ele cata uma pedra com o bico.",
            "Ele abre as penas em leque.",
            "O bico estala feito tesoura.",
        ),
    ),
    "esqueleto": Lore(
        "Esqueleto",
        "Faz hora extra nas catacumbas e não reclama: são os ossos do ofício.",
        "Alterna Possessão e Assombração, e raramente perde o passo. Nunca mente.",
        (
            "Ele sopesa o próprio crânio, bem duro.",
            "Ele estende uma mortalha.",
            "Ele afia uma costela na outra.",
        ),
    ),
    "mumia": Lore(
        "Múmia",
        "Há três mil anos promete sair amanhã. Vive enrolando.",
        "Quase sempre repete o próprio golpe. Nunca mente.",
        (
            "Ela ergue um bloco de pirâmide.",
            "Ela estende as faixas como um papiro.",
            "Ela saca duas foices afiadas.",
        ),
    ),
    "lobisomem": Lore(
        "Lobisomem",
        "De dia é contador. Dizem que é mais feroz de dia.",
        "Costuma jogar o último sinal que venceu entre você e o alvo. Nunca mente.",
        (
            "Ele fecha a pata, dura feito pedra.",
            "A sombra dele se espalha pelo chão.",
            "Ele põe as garras afiadas para fora.",
        ),
    ),
    "banshee": Lore(
        "Banshee",
        "Foi expulsa do coral por excesso de volume. E de vítimas.",
        "Prefere Maldição. Dá muitas pistas, e a maioria é mentira.",
        (
            "Ela solta uma nota grave e pesada.",
            "O véu dela se abre ao vento.",
            "Ela ensaia um agudo cortante.",
        ),
    ),
    "kastle": Lore(
        "Kastle",
        "O autoproclamado senhor da mansão. Troca de fraqueza a cada terço da vida, só pelo drama.",
        "Gosta de jogar o que vence a sua última arma. Mente em quatro de cada dez pistas.",
        (
            "Ele bate o cetro pesado no chão.",
            "Ele abre a capa, todo teatral.",
            "Ele solta uma risada cortante.",
        ),
    ),
    "coveiro": Lore(
        "Coveiro",
        "Enterra e desenterra, e cobra pelos dois. Chama um Zumbi a cada quatro turnos.",
        "Costuma jogar o que vence a arma que você mais usou na fase. Nunca mente.",
        (
            "Ele enche a pá de pedras.",
            "Ele estende uma mortalha do seu tamanho.",
            "Ele amola o fio da pá.",
        ),
    ),
    "relojoeiro": Lore(
        "Relojoeiro",
        "Nunca se atrasou, nem para o próprio enterro. Dá um segundo golpe por turno, ao acaso.",
        "Pontual: Maldição, Possessão, Assombração, Assombração, e recomeça. Nunca mente.",
        (
            "Ele balança o pêndulo pesado.",
            "Ele abre uma folha de calendário.",
            "Os ponteiros se fecham feito tesoura.",
        ),
    ),
    "morgana": Lore(
        "Morgana",
        "A Rainha Banshee. Muda de fraqueza duas vezes e chama o coro a cada cinco turnos.",
        "Costuma jogar o que vence a sua última arma. Metade das pistas é mentira.",
        (
            "O olhar dela pesa feito pedra.",
            "O manto real se espalha pelo salão.",
            "Ela prepara uma nota de cortar vidro.",
        ),
    ),
}
