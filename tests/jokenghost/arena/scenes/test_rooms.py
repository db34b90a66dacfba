"""Spectators, invitations, rematches and work made with no profile, against a real server."""

import pytest

from game.engine.core.dice import Dice
from game.jokenghost.arena.rules.account_requests import AVATAR
from game.jokenghost.arena.rules.cosmetics import DRAWING_CELLS
from game.jokenghost.content.modes import DAILY
from game.jokenghost.rules.daily_date import daily_seed
from game.jokenghost.saves.run_saves import RunSaves
from tests.jokenghost.arena.scenes.stand_in import Bout, Puppet
from tests.jokenghost.arena.scenes.visitor import SPEED, Visitor, patiently
from tests.steady import TODAY
from tools.jokenghost_bots import reader_bot
from tools.jokenghost_run_bots import play_run


@pytest.fixture
def server(serve, clock):
    return serve(clock=clock, arena_speed=SPEED, page_url="https://jogos.example/")


@pytest.fixture
def visit(server):
    """With a storage, it is a reload: whoever had that storage hangs up first."""
    visitors = []

    def hang_up(visitor):
        if client := getattr(visitor.scene, "client", None):
            client.connection.close()

    def make(storage=None):
        for visitor in visitors:
            if visitor.host.storage is storage:
                hang_up(visitor)
        visitors.append(Visitor(server.url, storage=storage))
        return visitors[-1]

    yield make
    for visitor in visitors:
        hang_up(visitor)


def follow_link(visitor, link):
    visitor.press("back")
    visitor.host.room = link.partition("&sala=")[2]
    visitor.scene.shell.home()
    return visitor


def give_up(visitor):
    visitor.until("menu").press("menu", "Desistir", "answer1")


def until_so(visitor, is_so):
    for _ in patiently(lambda: visitor.text):
        visitor.breathe()
        if is_so():
            return


def test_a_third_who_follows_the_link_watches_through_a_reload_and_a_rematch(server, visit):
    ana, bia, caio = (visit().sign_up(name) for name in ("Ana", "Bia", "Caio"))
    ana.press("room", "casual")
    ana.until("link").press("link")
    assert ana.host.clipboard.startswith(f"{server.url}/?")
    follow_link(bia, ana.host.clipboard).until("Bia: Na sala")
    follow_link(caio, ana.host.clipboard).until("pode assistir").press("answer0")
    assert "Ana: Anfitrião" in caio.until("Você vai assistir").text

    ana.until("Tudo pronto!").press("start")
    caio.until("Ao vivo")
    caio = visit(caio.host.storage).until("Ao vivo")
    give_up(bia)
    caio.until("Venceu: Ana")
    for player in (ana, bia):
        player.until("Revanche").press("Revanche")
    caio.until("Ao vivo")

    give_up(ana)
    assert not bia.until("Revanche").buttons["Revanche"].why_not
    ana.until("Voltar").press("Voltar")
    until_so(bia, lambda: bia.buttons["Revanche"].why_not)
    assert "Bia: Na sala" in ana.until("start").text


def test_a_spectator_of_a_public_duel_follows_its_rematch(visit):
    ana, bia, caio = (visit().sign_up(name) for name in ("Ana", "Bia", "Caio"))
    for player in (ana, bia):
        player.press("casual")
    caio.press("online", "tab_matches")
    caio.until("Assistir: ").press(next(key for key in caio.buttons if key.startswith("match")))
    caio.until("Ao vivo")
    give_up(bia)
    caio.until("Venceu: Ana")
    for player in (ana, bia):
        player.until("Revanche").press("Revanche")
    caio.until("Ao vivo")
    visit(caio.host.storage).until("Ao vivo")


def test_a_queue_s_invitation_brings_a_friend_into_that_queue(visit):
    ana, bia = (visit().sign_up(name) for name in ("Ana", "Bia"))
    ana.press("casual")
    ana.until("2 online").press("invite")
    follow_link(bia, ana.host.clipboard).until("Histórico de Ana")


def test_where_no_link_would_play_the_invitation_is_words(serve):
    server = serve()
    ana = Visitor(server.url).sign_up("Ana")
    ana.press("room", "casual")
    ana.until("link").press("copy")
    code = ana.host.clipboard
    ana.press("link")
    ana.scene.client.connection.close()
    assert code in ana.host.clipboard and "sala=" not in ana.host.clipboard


def test_sending_a_desafio_leaves_the_other_device_connected(visit):
    phone, laptop = visit().sign_up("Ana"), visit()
    laptop.host.storage.texts |= phone.host.storage.texts
    run = play_run(DAILY, daily_seed(TODAY), reader_bot, Dice(1))
    RunSaves(laptop.host.storage, DAILY).save(run)
    laptop.scene.shell.home()
    laptop.until("Desafio do Dia enviado")
    phone.press("casual")
    phone.until("Procurando")


def test_a_drop_puts_the_rematch_out_until_the_server_offers_it_again():
    ana = Puppet().enter()
    Bout(ana, "casual").act(1, {"type": "surrender"})
    ana.hear("rematch", match=7, asked=[], possible=True)
    ana.wait(5, frames=10)
    assert not ana.buttons["Revanche"].why_not
    ana.drop()
    ana.wait(2, frames=8)
    assert ana.scene.client.is_online and ana.buttons["Revanche"].why_not


def test_open_elsewhere_does_not_say_that_it_is_reconnecting():
    ana = Puppet().enter()
    ana.drop(4001)
    ana.wait(1)
    assert "Aberto em outro lugar" in ana.text and "Reconectando" not in ana.text


def make_offline(storage):
    """Draws a dot, and swaps a card for Visão, with no server. Returns the drawing."""
    player = Puppet(server=None, storage=storage).enter()
    player.press("atelier", "board", "save", "close", "deck", "escudo", "visao", "save", "close")
    assert player.scene.dialog is None
    return player.scene.client.profile["drawing"]


def test_what_is_made_with_no_server_is_played_in_treino_and_goes_to_a_new_profile(visit):
    ana = visit()
    drawing = make_offline(ana.host.storage)
    offline = Puppet(server=None, storage=ana.host.storage).enter()
    offline.press("training", "duelo")
    match = offline.scene.match
    assert "visao" in match.host.setup.entrants[0].deck
    assert match.players[0]["card"]["avatar"] == drawing
    offline.press("menu", "exit")

    client = ana.sign_up("Ana").scene.client
    until_so(ana, lambda: not client.local_profile.record.unsent)
    assert client.profile["card"]["avatar"] == drawing
    assert "visao" in client.profile["loadouts"]["lent"]["deck"]


@pytest.mark.parametrize("kept", ["ours", "theirs"])
def test_a_drawing_made_offline_replaces_an_unseen_one_only_if_the_player_says_so(visit, kept):
    ana, drawings = visit().sign_up("Ana"), {"theirs": [3] * DRAWING_CELLS}
    storage, before = ana.host.storage, dict(ana.host.storage.texts)
    ana.scene.client.request(AVATAR({"drawing": drawings["theirs"]}))
    until_so(ana, lambda: ana.scene.client.profile["drawing"])
    storage.texts = before
    drawings["ours"] = make_offline(storage)

    ana = visit(storage)
    ana.press("Arena")
    client = ana.until("Qual desenho?").scene.client
    assert client.profile["drawing"] == drawings["theirs"]
    ana.press(kept)
    until_so(ana, lambda: not client.local_profile.record.unsent)
    assert client.profile["drawing"] == client.local_profile.profile["drawing"] == drawings[kept]
