"""The screens, with no window, against a real server."""

import re
import time

import pytest
from sqlalchemy import select

from game.engine.core.dice import Dice
from game.jokenghost.content.modes import DAILY
from game.jokenghost.rules.daily_date import daily_seed
from game.jokenghost.saves.run_saves import RunSaves
from game.server.arena.accounts.tables import players
from tests.jokenghost.arena.scenes.visitor import SPEED, Visitor, patiently, play_out
from tests.steady import TODAY
from tools.arena.bot import background_player
from tools.jokenghost_bots import reader_bot
from tools.jokenghost_run_bots import play_run


@pytest.fixture
def server(serve, clock):
    return serve(clock=clock, arena_speed=SPEED)


@pytest.fixture
def visit():
    """Makes visitors, and hangs up for them afterwards."""
    visitors = []

    def make(server, **options):
        visitors.append(Visitor(server.url, **options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        if client := getattr(visitor.scene, "client", None):
            client.connection.close()


def until_choosing(server, visitor):
    for _ in patiently():
        visitor.breathe()
        if "card0" in visitor.buttons:
            return
        server.nudge()


def test_a_ranked_duel_pays_is_watched_is_replayed_and_has_a_rematch(server, visit):
    ana, bia, caio = (visit(server).sign_up(name) for name in ("Ana", "Bia", "Caio"))
    ana.press("ranqueada")
    bia.until("1 na fila").press("ranqueada")
    caio.press("online", "tab_matches")
    caio.until("Assistir: ").press(next(key for key in caio.buttons if key.startswith("match")))
    caio.until("Ao vivo · ")
    play_out(server, ana, bia, caio)
    assert "Vitória!" in ana.text and "Troféus: +25 → 25" in ana.text
    assert "Derrota" in bia.text and "Venceu: Ana" in caio.text

    bia.until("Revanche").press("Revanche")
    ana.until("Bia quer revanche!").press("Revanche")
    ana.until("menu").press("menu", "Desistir", "answer1")
    assert "Desistência" in bia.until("Vitória!").text

    ana.until("Voltar").press("Voltar")
    ana.until("history").press("history")
    ana.until("Vitória +25").press(min(key for key in ana.buttons if key.startswith("match")))
    ana.until("Reprise · ").wait(40, frames=80)
    assert "Nocaute" in ana.text and "Rodadas ganhas: 5 de 5" in ana.text


def test_a_recovery_code_carries_a_profile_and_a_bad_one_says_why(server, visit):
    first = visit(server)
    first.press("Arena")
    first.until("Basta um nome").write("Ana")
    code = re.search(r"\w{4}(-\w{4})+", first.until("Perfil criado").text)[0]

    second = visit(server)
    second.press("Arena")
    second.until("Basta um nome").write("ána")
    second.until("Já existe").press("switch")
    second.write(code.lower())
    assert "Perfil: Ana" in second.until("ranqueada").text
    first.until("outra aba")


@pytest.mark.parametrize("second_try", ["reconnection", "Ana", "Aninha"])
def test_a_profile_whose_reply_was_lost_is_found_again(server, visit, second_try):
    """By the connection itself, or by whatever name is typed after a reload."""

    def names():
        with server.services.database.reading() as connection:
            return connection.scalars(select(players.c.name)).all()

    ana = visit(server)
    ana.press("Arena")
    connection = ana.until("Basta um nome").scene.client.connection
    connection._socket.receive = list
    ana.write("Ana")
    for _ in patiently():
        if names():
            break
        time.sleep(0.003)
    connection.retry()
    if second_try != "reconnection":
        connection.close()
        ana = visit(server, storage=ana.host.storage)
        ana.press("Arena")
        ana.until("Basta um nome").write(second_try)
    ana.until("Perfil criado")
    assert names() == ["Aninha" if second_try == "Aninha" else "Ana"]

    ana.scene.client.forget()
    for _ in patiently():
        ana.breathe()
        if ana.scene.client.is_online:
            break
    ana.until("Basta um nome").write("Bia")
    ana.until("Perfil criado")
    assert len(names()) == 2


def test_a_link_leads_a_new_player_into_a_room_that_outlives_its_match(server, visit):
    ana = visit(server).sign_up("Ana")
    ana.press("room", "casual")
    ana.until("copy").press("copy")
    assert ana.buttons["start"].why_not
    bia = visit(server)
    bia.host.room = ana.host.clipboard
    bia.scene.shell.home()
    bia.until("Basta um nome").write("Bia")
    for _ in patiently():
        bia.breathe()
        if type(bia.scene).__name__ == "RoomScreen":
            break
    bia.until("Perfil criado").press("done")
    ana.until("Tudo pronto!").press("start")
    play_out(server, ana, bia)
    ana.until("Voltar").press("Voltar")
    assert "Bia: Na sala" in ana.until("start").text


def test_a_duel_survives_a_restart_of_the_server_and_one_of_the_game(
    serve, sqlite_url, clock, visit
):
    server = serve(sqlite_url, clock=clock, arena_speed=SPEED)
    ana, bia = (visit(server).sign_up(name) for name in ("Ana", "Bia"))
    ana.press("casual")
    bia.press("casual")
    until_choosing(server, ana)
    bia.until("card0")
    server.stop()
    ana.until("Reconectando").press("card0")
    server = serve(sqlite_url, clock=clock, arena_speed=SPEED, port=server.port)
    ana.until("Ana já escolheu")

    bia.scene.client.connection.close()
    bia = visit(server, storage=bia.host.storage)
    bia.scene.shell.home()
    assert "Ana já escolheu" in bia.until("card0").text
    play_out(server, ana, bia)
    assert "Nocaute" in ana.text and "Derrota" in bia.text


def test_a_desafio_finished_offline_is_sent_once_from_the_menu(server, visit):
    ana = visit(server).sign_up("Ana")
    ana.press("back")
    run = play_run(DAILY, daily_seed(TODAY), reader_bot, Dice(1))
    RunSaves(ana.host.storage, DAILY).save(run)
    ana.scene.shell.home()
    ana.until("Desafio do Dia enviado: 1º lugar")

    ana.wait(4)
    ana.press("Desafio do Dia", "ranking")
    assert "enviado" not in ana.until(str(run.score.points)).until("Ana").text


def test_a_desafio_that_ends_goes_to_the_ranking_from_its_result(server, visit):
    ana = visit(server).sign_up("Ana")
    ana.press("back", "Desafio do Dia", "play")
    ana.settle()
    ana.press("pause", "Encerrar a corrida", "answer1")
    ana.until("Desafio do Dia enviado")


def test_one_knocked_out_of_a_tournament_can_watch_the_rest(server, visit):
    ana = visit(server).sign_up("Ana")
    ana.press("room", "torneio")
    ana.until("copy").press("copy")
    code = ana.host.clipboard
    with (
        background_player(server.url, "Bia", code=code),
        background_player(server.url, "Caio", code=code),
        background_player(server.url, "Duda", code=code),
    ):
        ana.until("Tudo pronto!").press("start")
        ana.until("Semifinal").press("menu", "Desistir", "answer1")
        ana.until("Assistir").press("Assistir")
        ana.until("menu")
        play_out(server, ana)
    assert re.search("Venceu: (Bia|Caio|Duda)", ana.text)
