"""The screens, against a real server."""

import pytest

from game.cartas.saves.run_export import import_ticket
from game.cartas.session.backend import RefusalError
from game.engine.host.network import Reply
from tests.cartas.first_package import FOLDER
from tests.cartas.scenes.player import Player
from tests.cartas.scenes.test_saving import fill

TOUR = "MODIFIERS", "Olho de Lince", "Golpe", "Confirmar", "Combate", "Encerrar turno"


class Spoiled:
    """The request reaches the server, and this comes back in place of its answer."""

    def __init__(self, request, reply):
        self.request, self.reply = request, reply

    def poll(self):
        return self.request.poll() and self.reply


def spoil(player, replies):
    send = player.host.request

    def request(*arguments, **named):
        sent = send(*arguments, **named)
        return Spoiled(sent, replies.pop()) if replies else sent

    player.host.request = request


def test_a_server_plays_the_same_run_as_this_process_and_resumes_it(serve):
    url = serve(content=FOLDER).url
    here, there = Player(), Player(server=url)
    for player in (here, there):
        player.press(*TOUR)
        player.tap(player.card("Guarda"), "play")
    assert there.facts.run["sequence"] == 4
    assert there.facts.run["stateHash"] == here.facts.run["stateHash"]
    assert there.texts() == here.texts()
    assert {key.split(".")[1] for key in there.host.storage.texts} == {"options", "server"}
    again = Player(seed=None, storage=there.host.storage, server=url)
    again.press("Continuar")
    assert again.facts.run == there.facts.run


@pytest.mark.parametrize(
    "reply",
    [
        Reply(0, "", {}),
        Reply(200, '{"seque', {}),
        Reply(502, "<h1>Bad Gateway</h1>", {}),
        Reply(429, '{"code": "TOO_FAST"}', {"retry-after": "2"}),
    ],
    ids=lambda reply: str(reply.status),
)
def test_lost_answers_end_in_a_question_and_the_retry_counts_once(serve, reply):
    player = Player(server=serve().url)
    spoil(player, [reply] * 5)
    player.press("Combate")
    assert player.widgets["window"].text == "Sem conexão"
    player.press("Tentar de novo")
    assert (player.facts.phase, player.facts.run["sequence"]) == ("combat", 1)


def test_a_second_window_catches_up_instead_of_acting_on_old_facts(serve):
    url = serve().url
    first = Player(server=url)
    second = Player(seed=None, storage=first.host.storage, server=url)
    second.press("Continuar")
    first.press("Combate", "Encerrar turno")
    # The toast itself may be gone by the time that the hand is painted.
    second.shell.say = (said := []).append
    second.press("Combate")
    assert second.facts.run == first.facts.run and second.button("Encerrar turno")
    assert len(said) == 1 and "outra janela" in said[0]


def test_a_run_that_the_server_does_not_know_is_explained(serve):
    url = serve().url
    storage = Player(server=url).host.storage
    title = Player(seed=None, storage=storage, server=url)
    spoil(title, [Reply(404, '{"code": "UNKNOWN_RUN"}', {})])
    before = dict(storage.texts)
    title.shell.home()
    title.settle()
    assert "não reconhece" in title.widgets["note"].text and storage.texts == before


def test_a_stale_title_asks_before_it_replaces_the_token_of_another_windows_run(serve):
    url = serve().url
    title = Player(seed=None, server=url)
    other = Player(storage=title.host.storage, server=url)
    title.press("Nova jornada")
    assert "Outra aba" in title.widgets["message"].text
    title.press("Começar")
    other.press("Combate")
    assert other.widgets["window"].text == "Duas jornadas"
    other.press("Ficar com esta")
    again = Player(seed=None, storage=title.host.storage, server=url)
    assert again.facts.run == other.facts.run


def test_a_token_that_cannot_be_stored_shows_the_sign_and_travels_as_a_file(serve):
    url = serve().url
    player = Player(seed=None, server=url)
    fill(player)
    player.press("Nova jornada", "Entendi", "Jornada não salva", "Exportar")
    (data,) = player.host.offered.values()
    there, here = Player(seed=None, server=url), Player(seed=None)
    for each in (there, here):
        each.host.brought = data
        each.settle()
        each.settle()
    assert there.facts.run == player.facts.run and "servidor" in here.widgets["message"].text
    with pytest.raises(RefusalError, match="outro servidor"):
        import_ticket(data, "http://127.0.0.1:1")


def test_a_cut_token_comes_back_and_a_refused_one_is_set_aside(serve):
    url = serve().url
    player = Player(server=url)
    texts = player.host.storage.texts
    key = next(key for key in sorted(texts) if ".server." in key)
    whole, texts[key] = texts[key], texts[key][:50]
    title = Player(seed=None, storage=player.host.storage, server=url)
    assert title.facts.run == player.facts.run and texts[key] == whole
    spoil(title, [Reply(404, '{"code": "UNKNOWN_RUN"}', {})])
    title.shell.home()
    title.settle()
    title.press("Nova jornada", "Começar")
    assert texts[f"{key}.unreadable2"] == whole != texts[key]


def test_heroes_the_compendium_and_the_history_work_through_a_server(serve):
    player = Player(seed=None, server=serve().url, content=None)
    player.press("Compêndio")
    assert player.button("Semear")
    player.press("Fechar", "Heróis", "Começar")
    assert player.facts.run["setup"] == {"heroId": "guardian", "renown": 0}
    player.press("Combate", "Menu", "Abandonar a jornada", "Abandonar", "Menu inicial", "Histórico")
    assert player.button("Abandonada · 25 pontos")
