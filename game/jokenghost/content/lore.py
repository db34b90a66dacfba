"""The Monstruário's texts, and the hints.

Hints share three images, so that a player can read a monster never met before: Possessão is
hard and heavy like a rock, Assombração spreads like a sheet, and Maldição cuts like scissors.
"""

from typing import NamedTuple

from game.engine.text import msg, msg_in
from game.jokenghost.rules.signs import Sign


class Lore(NamedTuple):
    name: str
    text: str
    style: str
    hints: tuple[str, str, str]

    def hint(self, move: Sign) -> str:
        return self.hints[move.value]


# For a monster's plate and the battle's log, where its whole name is too long.
SHORT_NAMES = {
    "fogo_fatuo": msg_in("short name", "Fogo-Fátuo"),
    "morcego": msg("Morcego"),
    "boneca": msg("Boneca"),
    "armadura": msg("Armadura"),
    "corvo": msg("Corvo"),
}

LORE = {
    "fantasma": Lore(
        msg("Fantasma"),
        msg("Morreu em 1893 e ainda não foi avisado. Morre de medo de faxina."),
        msg("Prefere Assombração, que é o que um lençol sabe fazer. Nunca mente."),
        (
            msg("Ele se embola, duro feito pedra."),
            msg("Ele estende o lençol inteiro."),
            msg("As pontas do lençol ficam afiadas."),
        ),
    ),
    "fogo_fatuo": Lore(
        msg("Fogo-Fátuo"),
        msg("Uma chaminha de pavio curto. Guia os viajantes, sempre para o brejo."),
        msg(
            "Gira em ciclo: Possessão, Maldição, Assombração. Quase nunca sai do ritmo, e não "
            "mente."
        ),
        (
            msg("A chama endurece feito carvão."),
            msg("A chama se espalha como um véu."),
            msg("A chama se divide em duas lâminas."),
        ),
    ),
    "morcego": Lore(
        msg("Morcego Vampiro"),
        msg("Diz que é conde, mas mora de favor no forro do telhado."),
        msg("Costuma repetir o próprio golpe. Nunca mente."),
        (
            msg("Ele se fecha e despenca feito pedra."),
            msg("Ele abre as asas de ponta a ponta."),
            msg("Ele afia os dois caninos."),
        ),
    ),
    "gargula": Lore(
        msg("Gárgula"),
        msg("Trezentos anos no telhado, aturando pombo. Você também estaria de mau humor."),
        msg("Cabeça dura: joga Possessão em mais da metade das vezes. Nunca mente."),
        (
            msg("Ela cerra os punhos de pedra."),
            msg("Ela estende as asas e cobre a lua."),
            msg("Ela amola as garras no beiral."),
        ),
    ),
    "boneca": Lore(
        msg("Boneca Possuída"),
        msg("Só quer brincar para sempre. O problema é o para sempre."),
        msg("Costuma copiar o sinal da sua última arma. Metade das pistas é mentira."),
        (
            msg("A porcelana fica dura feito pedra."),
            msg("Ela abre a saia numa reverência."),
            msg("Ela pega a tesourinha de costura."),
        ),
    ),
    "armadura": Lore(
        msg("Armadura Assombrada"),
        msg("Por fora, um nobre cavaleiro. Por dentro, poeira e rancor."),
        msg("Costuma jogar o que vence a arma que você mais usou na fase. Nunca mente."),
        (
            msg("Ela ergue a manopla pesada."),
            msg("Ela desfralda um estandarte."),
            msg("Ela cruza duas lâminas."),
        ),
    ),
    "zumbi": Lore(
        msg("Zumbi"),
        msg("Procura um cérebro há anos. Enquanto não acha, vai se virando sem."),
        msg("Quando o golpe dele perde para a sua arma, quase sempre troca de golpe. Nunca mente."),
        (
            msg("Ele levanta uma lápide pesada."),
            msg("Ele abre os braços e os farrapos."),
            msg("Ele mostra as unhas afiadas."),
        ),
    ),
    "corvo": Lore(
        msg("Corvo Agourento"),
        msg("Só traz má notícia. Quando não tem nenhuma, inventa."),
        msg("Costuma jogar o último sinal que venceu entre você e o alvo. Às vezes mente."),
        (
            msg("Ele cata uma pedra com o bico."),
            msg("Ele abre as penas em leque."),
            msg("O bico estala feito tesoura."),
        ),
    ),
    "esqueleto": Lore(
        msg("Esqueleto"),
        msg("Faz hora extra nas catacumbas e não reclama: são os ossos do ofício."),
        msg("Alterna Possessão e Assombração, e raramente perde o passo. Nunca mente."),
        (
            msg("Ele sopesa o próprio crânio, bem duro."),
            msg("Ele estende uma mortalha."),
            msg("Ele afia uma costela na outra."),
        ),
    ),
    "mumia": Lore(
        msg("Múmia"),
        msg("Há três mil anos promete sair amanhã. Vive enrolando."),
        msg("Quase sempre repete o próprio golpe. Nunca mente."),
        (
            msg("Ela ergue um bloco de pirâmide."),
            msg("Ela estende as faixas como um papiro."),
            msg("Ela saca duas foices afiadas."),
        ),
    ),
    "lobisomem": Lore(
        msg("Lobisomem"),
        msg("De dia é contador. Dizem que é mais feroz de dia."),
        msg("Costuma jogar o último sinal que venceu entre você e o alvo. Nunca mente."),
        (
            msg("Ele fecha a pata, dura feito pedra."),
            msg("A sombra dele se espalha pelo chão."),
            msg("Ele põe as garras afiadas para fora."),
        ),
    ),
    "banshee": Lore(
        msg("Banshee"),
        msg("Foi expulsa do coral por excesso de volume. E de vítimas."),
        msg("Prefere Maldição. Dá muitas pistas, e a maioria é mentira."),
        (
            msg("Ela solta uma nota grave e pesada."),
            msg("O véu dela se abre ao vento."),
            msg("Ela ensaia um agudo cortante."),
        ),
    ),
    "kastle": Lore(
        msg("Kastle"),
        msg(
            "O autoproclamado senhor da mansão. Troca de fraqueza a cada terço da vida, só pelo "
            "drama."
        ),
        msg("Gosta de jogar o que vence a sua última arma. Mente em quatro de cada dez pistas."),
        (
            msg("Ele bate o cetro pesado no chão."),
            msg("Ele abre a capa, todo teatral."),
            msg("Ele solta uma risada cortante."),
        ),
    ),
    "coveiro": Lore(
        msg("Coveiro"),
        msg("Enterra e desenterra, e cobra pelos dois. Chama um Zumbi a cada quatro turnos."),
        msg("Costuma jogar o que vence a arma que você mais usou na fase. Nunca mente."),
        (
            msg("Ele enche a pá de pedras."),
            msg("Ele estende uma mortalha do seu tamanho."),
            msg("Ele amola o fio da pá."),
        ),
    ),
    "relojoeiro": Lore(
        msg("Relojoeiro"),
        msg(
            "Nunca se atrasou, nem para o próprio enterro. Dá um segundo golpe por turno, ao acaso."
        ),
        msg("Pontual: Maldição, Possessão, Assombração, Assombração, e recomeça. Nunca mente."),
        (
            msg("Ele balança o pêndulo pesado."),
            msg("Ele abre uma folha de calendário."),
            msg("Os ponteiros se fecham feito tesoura."),
        ),
    ),
    "morgana": Lore(
        msg("Morgana"),
        msg("A Rainha Banshee. Muda de fraqueza duas vezes e chama o coro a cada cinco turnos."),
        msg("Costuma jogar o que vence a sua última arma. Metade das pistas é mentira."),
        (
            msg("O olhar dela pesa feito pedra."),
            msg("O manto real se espalha pelo salão."),
            msg("Ela prepara uma nota de cortar vidro."),
        ),
    ),
}
