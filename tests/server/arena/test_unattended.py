"""A server that is left alone: it neither grows for nothing nor keeps its database awake."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import event

from game.server.arena import history, notifications, rate_limits
from game.server.arena.accounts import identity
from game.server.arena.group_commit import Batcher
from game.server.arena.match_results import DISCARD_AFTER_MS
from game.server.arena.retrying_store import LOBBY_LOCK
from game.server.arena.tasks import Tasks
from game.server.schema import open_database
from tests.server.arena.harness import SPEED, at, pushes, refusal, surrender
from tests.server.arena.stored import records
from tests.steady import PATIENCE_SECONDS
from tools.arena.bot import seated
from tools.arena.classroom import find_match, load_and_play, sign_up
from tools.arena.history import add_history
from tools.arena.slow_link import SlowLink

pytestmark = pytest.mark.anyio


async def eventually(is_so):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not is_so():
            await asyncio.sleep(0.05)


async def test_a_match_in_which_nothing_happened_is_not_kept(empty_arena, serve, database_url):
    arena = empty_arena
    arena.servers.append(serve(database_url, clock=arena.clock, arena_speed=SPEED))
    ana, bia = players = await arena.match(is_private=True)
    await surrender(ana)
    await at(bia, "room")
    for player in players:
        await player.ask("rematch", match=1)
    await asyncio.gather(*map(seated, players))
    await arena.play_to(players, "cards", 2)
    await surrender(ana)
    await at(bia, "room")
    assert [each["match"] for each in (await ana.ask("history"))["matches"]] == [2]
    arena.wait(DISCARD_AFTER_MS)
    await eventually(lambda: [record.header.id for record in records(database_url)] == [2])


async def test_a_profile_can_ask_to_play_only_so_often(empty_arena, serve, clock, monkeypatch):
    monkeypatch.setattr(rate_limits, "STARTS_AT_ONCE", 2)
    empty_arena.servers.append(serve(clock=clock, rate=50))
    ana, bia = await empty_arena.players(2)
    for _ in range(2):
        await ana.ask("queue", mode="duplas")
    assert await refusal(ana.ask("queue", mode="duplas")) == "too_fast"
    assert pushes(ana, "error")[0]["retry_after"] == 10_000
    await bia.ask("queue", mode="duplas")


@pytest.fixture
def rounds_in_hand(monkeypatch):
    """The periodic work that servers have begun and not yet ended."""
    rounds, repeat = [], Tasks.repeat

    def counting(tasks, work, *arguments):
        async def counted():
            rounds.append(work)
            try:
                await work()
            finally:
                rounds.remove(work)

        return repeat(tasks, counted, *arguments)

    monkeypatch.setattr(Tasks, "repeat", counting)
    return rounds


async def test_an_empty_server_lets_its_database_sleep_and_wakes_it_for_a_player(
    empty_arena, postgres_url, serve, monkeypatch, rounds_in_hand
):
    monkeypatch.setattr(notifications, "_RETRY_SECONDS", 0.05)
    with SlowLink(postgres_url) as link:
        empty_arena.servers.append(server := serve(link.url, arena_speed=SPEED))
        maintenance = server.app.state.arena.maintenance
        await (await empty_arena.player()).close()
        await eventually(lambda: not maintenance.is_active() and not rounds_in_hand)
        link.cut()
        before = link.messages
        assert server.http.get("/livez").is_success
        await asyncio.sleep(1.5)
        assert link.messages == before
        players = await empty_arena.match()
        assert maintenance.is_active()
        for player in players:
            await player.close()
        await asyncio.to_thread(server.stop)


def test_a_far_database_is_named_and_its_connections_are_ready(
    postgres_url, serve, caplog, monkeypatch
):
    monkeypatch.setattr("game.server.database_latency.HIGH_LATENCY_MS", 0)
    assert serve(postgres_url).services.database.engine.pool.checkedin() >= 12
    assert "ms away" in caplog.text


async def test_a_password_with_a_space_does_not_break_listen(empty_arena, postgres_url, serve):
    url = postgres_url.replace("@", ":duas%20palavras@") + "?application_name=a%20b"
    empty_arena.servers += [serve(url), serve(url)]
    ana, bia = await empty_arena.match()
    # Only NOTIFY carries an emote to the other process.
    await ana.ask("emote", match=ana.match["match"], emote="ola")
    await bia.until(lambda: "emote" in bia.latest)


async def test_a_crowd_arrives_and_is_matched_in_a_few_statements(postgres_url, serve, monkeypatch):
    server, statements, submitted, submit = serve(postgres_url), [], [], Batcher.submit
    database = server.services.database
    event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    monkeypatch.setattr(Batcher, "submit", lambda *call: submitted.append(call) or submit(*call))

    async def together(requests):
        """The lobby is busy until all have come, so they are a crowd on a slow machine too."""
        submitted.clear()
        with database.writing([LOBBY_LOCK]) as connection:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            answers = asyncio.gather(*requests)
            await eventually(lambda: len(submitted) >= 24)
        return await answers

    clients = await together(sign_up(server.url, f"Aluno {n}") for n in range(24))
    await together(map(find_match, clients))
    for table in ("arena_places", "arena_matches"):
        assert 0 < sum(f"INSERT INTO {table}" in each for each in statements) < 12
    await asyncio.gather(*(client.close() for client in clients))


async def test_a_classroom_at_one_address_loads_signs_up_and_plays(serve, tmp_path):
    (tmp_path / "index.html").write_text("<p>")
    server = serve(rate=50, page=tmp_path)
    lives = (load_and_play(server.url, ["index.html"] * 4, f"Aluno {n}") for n in range(70))
    clients = await asyncio.gather(*lives)
    assert server.http.get("/arena/status").json()["online"] == 70
    await asyncio.gather(*(client.close() for client in clients))


def test_a_page_of_history_takes_no_more_steps_after_ten_times_the_matches(sqlite_url):
    def steps(connection):
        count, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: count.append(1), 10)
        assert len(history.finished(connection, 1, None)["matches"]) == history.MATCHES_A_PAGE
        driver.set_progress_handler(None, 0)
        return len(count)

    with closing(open_database(sqlite_url)) as database, database.writing() as connection:
        for name in ("Ana", "Bia"):
            identity.create(connection, name, identity.draw_code(), None)
        add_history(connection, 1, 2, 100)
        short = steps(connection)
        add_history(connection, 1, 2, 900)
        assert steps(connection) <= 1.05 * short
