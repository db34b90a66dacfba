"""Two servers on one PostgreSQL. Each test's players are dealt between them."""

import asyncio

import pytest
from sqlalchemy import true

from game.server.arena import presence
from game.server.arena.retrying_store import LobbyTransaction
from tests.server.arena.harness import at, pushes, surrender
from tests.server.arena.stored import records
from tools.arena.bot import seated

pytestmark = pytest.mark.anyio


async def test_players_of_different_processes_meet_play_and_watch(two_servers):
    ana, bia = players = await two_servers.match("ranqueada")
    assert ana.servers[0] != bia.servers[0]
    match = ana.match["match"]
    guests = [await two_servers.guest(first=first) for first in (0, 1)]
    for guest in guests:
        await guest.ask("watch", match=match)
    await ana.ask("emote", match=match, emote="ola")
    await bia.until(lambda: "emote" in bia.latest)
    # Both choose at the same instant, so the processes race for each number.
    await two_servers.play(players)
    assert sorted(player.match["reward"]["trophies"] for player in players) == [0, 25]
    for guest in guests:
        await guest.until(lambda guest=guest: guest.match["over"])
    assert pushes(guests[0], "match") == pushes(guests[1], "match")
    for player in players:
        await player.ask("rematch", match=match)
    assert await seated(ana) == await seated(bia) != match


async def test_with_every_hint_lost_they_still_meet_and_finish(two_servers, monkeypatch):
    monkeypatch.setattr("game.server.arena.notifications.notify", lambda *_: None)
    ana, bia = await two_servers.match(is_private=True)
    await surrender(ana)
    await at(bia, "room")
    assert bia.match["view"]["winners"] == [1]


async def test_two_surrenders_at_once_end_the_match_once(two_servers, postgres_url):
    players = await two_servers.match("ranqueada")
    outcomes = await asyncio.gather(*map(surrender, players), return_exceptions=True)
    assert sum(isinstance(outcome, dict) for outcome in outcomes) == 1
    assert [entry.kind for entry in records(postgres_url)[0].entries] == ["play"]


async def test_a_player_who_connects_to_the_other_process_leaves_the_first(two_servers):
    ana, bia = await two_servers.match()
    moved = await two_servers.guest(ana.token, first=1)
    await ana.until(lambda: ana.close_code == 4001)
    await seated(moved)
    await two_servers.play([moved, bia])
    assert moved.match["view"]["left"] == {}


async def test_processes_wrongly_taken_for_dead_carry_on(two_servers, clock):
    ana, _ = players = await two_servers.match()
    with two_servers.servers[0].services.database.writing() as connection:
        presence.remove_processes(LobbyTransaction(connection, "another", clock(), 1), true())
    while two_servers.servers[0].http.get("/arena/status").json()["online"] < 2:
        await asyncio.sleep(0.05)
    await ana.until(lambda: not ana.match["away"])
    await two_servers.play(players)
    assert ana.match["view"]["left"] == {}
