"""The screens, against a real server."""

import pytest

from game.host.network import Reply
from tests.cartas.scenes.player import Player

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
    url = serve().url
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
