"""Servers that are stopped or killed, and a database that crashes."""

import asyncio
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import MetaData, select

from game.jokenghost.arena.rules import match as rules
from game.jokenghost.arena.rules.leagues import stakes
from game.server.arena import seating
from game.server.arena.accounts import api as accounts
from game.server.database import Database
from game.server.schema import declared_tables, migrate
from tests.server.arena.harness import (
    SPEED,
    decisively,
    fight_of,
    pushes,
    refusal,
    restart,
    surrender,
)
from tests.server.arena.stored import last_state, records
from tools.arena.bot import act, options, play_on, seated
from tools.arena.client import Client

pytestmark = pytest.mark.anyio

QUICKLY = ("--arena-speed", "8")


def receipts(client):
    return {(each["id"], each["seq"]) for each in pushes(client, "ok") if "seq" in each}


def stored(record):
    return {(entry.request, entry.seq) for entry in record.entries}


def keep_playing(players):
    return asyncio.gather(
        *(play_on(player, lambda _, p=player: decisively(p)) for player in players)
    )


async def test_every_mode_outlives_a_restart_and_loses_no_time_to_it(arena, serve):
    sizes = {"duplas": 4, "chefe": 2, "torneio": 5, "rei": 3}
    tables = [await arena.match(mode, size, is_private=True) for mode, size in sizes.items()]
    everyone = [player for table in tables for player in table]
    before = [player.latest["match"]["view"] for player in everyone]
    for player in everyone:
        await player.close()
    await restart(arena, serve, lambda: arena.wait(3_600_000))
    for player, view in zip(everyone, before, strict=True):
        player.latest.clear()
        await player.open()
        await seated(player)
        assert player.match["view"] == view
    for table in tables:
        for player in table:
            await player.until(lambda player=player: not player.match["away"])
    for table in tables:
        await surrender(table[0], "leave")


async def test_a_database_from_before_the_other_modes_opens_and_its_duel_goes_on(
    arena, serve, database_url
):
    players = await arena.match("ranqueada")
    await arena.play_to(players, "weapons", 3)
    old = arena.servers.pop()
    await asyncio.to_thread(old.stop)
    played_on = old.services.settings.database_url
    with closing(Database(played_on)) as new, closing(Database(database_url)) as database:
        migrate(database, "0003")
        copy_what_fits(new, database)
    arena.servers.append(serve(database_url, clock=arena.clock, arena_speed=SPEED, port=old.port))
    seq = players[0].match["seq"]
    for player in players:
        await player.until(lambda p=player: p.match["seq"] > seq and not p.match["away"])
    assert fight_of(players[0])["round"] == 3
    await arena.play(players)
    assert sorted(player.match["reward"]["total"] for player in players) == [0, 25]


def copy_what_fits(source, target):
    tables, everything = MetaData(), declared_tables().tables
    tables.reflect(target.engine)
    with source.reading() as reading, target.writing() as writing:
        for table in tables.sorted_tables:
            if table.name in everything:
                columns = everything[table.name].c[tuple(table.c.keys())]
                for row in reading.execute(select(*columns)).mappings():
                    writing.execute(table.insert(), dict(row))


async def test_a_command_is_not_acknowledged_or_shown_until_it_is_stored(arena):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons")
    seq, answers = bia.match["seq"], len(pushes(ana, "ok"))
    with arena.servers[0].services.database.writing():
        playing = asyncio.create_task(act(ana, options(ana)[0]))
        for _ in range(20):
            await bia.ask("ping")
        assert (bia.match["seq"], len(pushes(ana, "ok"))) == (seq, answers)
    assert await playing == seq + 1


async def test_a_database_that_stalls_costs_the_players_no_time(arena):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons")
    with arena.servers[0].services.database.writing():
        playing = asyncio.create_task(act(ana, options(ana)[0]))
        for _ in range(20):
            await bia.ask("ping")
        arena.clock.advance(3_000)
    await playing
    assert await act(bia, options(bia)[0])
    (clash,) = (event for event in bia.match["events"] if event["type"] == "clash")
    assert not any(play["timed_out"] for play in clash["plays"])


async def test_one_who_drops_during_a_long_outage_is_signed_out_after_it(
    postgres, two_servers, monkeypatch
):
    monkeypatch.setattr("game.server.arena.retrying_store.RETRY_FOR_SECONDS", 0)
    ana, bia = players = await two_servers.match()
    await two_servers.play_to(players, "weapons")
    await asyncio.to_thread(postgres.stop)
    await bia.close()
    command = {"type": "play", "id": "a", "match": ana.match["match"], "command": options(ana)[0]}
    assert await refusal(ana.request(command)) == "unavailable"
    await asyncio.to_thread(postgres.start)
    await ana.request(command)
    await ana.until(lambda: ana.match["away"])


async def test_when_the_payment_fails_the_match_has_not_ended(arena, monkeypatch, caplog):
    ana, bia = await arena.match("ranqueada")
    settle = accounts.settle

    def pay_then_fail(*arguments):
        settle(*arguments)
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(accounts, "settle", pay_then_fail)
        assert await refusal(surrender(ana)) == "failed"
    caplog.clear()
    assert (await bia.account("profile"))["profile"]["trophies"] == 0
    await arena.play([ana, bia])
    assert fight_of(ana)["result"]["reason"] == "knockout"


async def test_a_killed_server_goes_on_with_every_acknowledged_command(
    database_url, empty_arena, server_process
):
    arena = empty_arena
    arena.servers.append(server := server_process(database_url, *QUICKLY))
    players = await arena.match("ranqueada")
    playing = keep_playing(players)
    await players[0].until(lambda: fight_of(players[0])["round"] >= 2)
    server.kill()
    acknowledged = set().union(*map(receipts, players))
    assert len(acknowledged) >= 2
    assert acknowledged <= stored(records(database_url)[0])
    await asyncio.to_thread(server.start)
    await playing
    assert fight_of(players[0])["result"]["reason"] == "knockout"
    await audit(database_url, players)
    assert "Traceback" not in server.output()


async def test_every_match_ends_and_adds_up_after_a_process_dies_and_the_database_crashes(
    postgres, postgres_url, empty_arena, server_process
):
    arena = empty_arena
    arena.servers += [server_process(postgres_url, *QUICKLY) for _ in "ab"]
    tables = [await arena.players(size) for size in (8, 2, 2, 2, 2, 4, 2)]
    modes = ("torneio", "ranqueada", "ranqueada", "ranqueada", "ranqueada", "duplas", "chefe")
    everyone, first = [player for table in tables for player in table], tables[0][0]
    for mode, table in zip(modes, tables, strict=True):
        await asyncio.gather(*(player.ask("queue", mode=mode) for player in table))
    await asyncio.gather(*map(seated, everyone))
    playing = keep_playing(everyone)
    await first.until(lambda: fight_of(first)["round"] >= 2)
    # The one that keeps the tournament's timers.
    owner = records(postgres_url)[0].header.process
    (doomed,) = (each for each in arena.servers if process_of(postgres_url, arena, each) == owner)
    doomed.kill()
    await first.until(lambda: fight_of(first)["round"] >= 3)
    # The first duels may be over by now, so two more begin just before the crash.
    arena.servers.remove(doomed)
    latecomers = [*await arena.match("ranqueada"), *await arena.match("ranqueada")]
    playing = asyncio.gather(playing, keep_playing(latecomers))
    assert sum(record.header.ended is None for record in records(postgres_url)) > 1
    await asyncio.to_thread(postgres.restart)
    await playing
    assert "the database is unavailable" in arena.servers[0].output()
    assert not any("Traceback" in each.output() for each in (doomed, *arena.servers))
    await audit(postgres_url, everyone + latecomers)


async def test_the_timers_of_a_dead_process_go_on_in_another(
    postgres_url, empty_arena, server_process
):
    arena = empty_arena
    arena.servers.append(doomed := server_process(postgres_url, "--arena-speed", "20"))
    heir = server_process(postgres_url, "--arena-speed", "200")
    players = await arena.match()
    doomed.kill()
    # Nobody comes back, and nobody looks from the other process.
    while records(postgres_url)[0].header.ended is None:
        await asyncio.sleep(0.2)
    assert set(last_state(records(postgres_url)[0]).left.values()) <= {"away"}
    back = await Client(heir.url, token=players[0].token).open()
    assert len((await back.ask("history"))["matches"]) == 1
    await back.close()


def process_of(database_url, arena, server):
    player = next(client.player for client in arena.clients if client.servers[0] == server.url)
    with closing(Database(database_url)) as database, database.reading() as connection:
        return seating.place_of(connection, player).process


async def audit(database_url, players):
    """Holds each profile to what the logs give when they are played again."""
    trophies, ecto, logged = Counter(), Counter(), set()
    for record in records(database_url):
        state, ids = last_state(record), [each["player"] for each in record.players]
        assert rules.is_over(state) and record.header.ended
        assert [entry.seq for entry in record.entries] == list(range(1, len(record.entries) + 1))
        logged |= stored(record)
        for seat, player in enumerate(ids):
            ecto[player] += rules.result(state, seat).ecto
        if record.header.mode == "ranqueada" and state.winners:
            winner, loser = ids[state.winners[0]], ids[1 - state.winners[0]]
            gain, drop = stakes(trophies[winner], trophies[loser])
            trophies.update({winner: gain, loser: -drop})
    assert trophies.total() > 0
    for player in players:
        assert receipts(player) <= logged
        profile = (await player.account("profile"))["profile"]
        missions = sum(each["ecto"] for each in profile["missions"]["list"] if each["done"])
        assert profile["trophies"] == trophies[player.player]
        assert profile["ecto"] == ecto[player.player] + missions
