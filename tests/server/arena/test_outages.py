"""An outage or a restart costs the players no time: the clock waits until they are back."""

import asyncio
from contextlib import contextmanager

import pytest
from sqlalchemy import exc, update

from game.server.arena import presence
from game.server.arena.retrying_store import LobbyTransaction
from game.server.arena.tables import matches, processes
from tests.server.arena.harness import SPEED, fight_of, pushes, refusal, restart
from tests.server.arena.stored import change
from tools.arena.bot import act, options, seated

pytestmark = pytest.mark.anyio


@contextmanager
def full_disk(server):
    """Reads go on. The server gives up on a write at once, where it would after 15 s."""

    def refuse(*_):
        raise exc.OperationalError("INSERT", None, Exception("database or disk is full"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.server.arena.retrying_store.RETRY_FOR_SECONDS", 0)
        patch.setattr(server.services.database, "writing", refuse)
        yield


async def let_timers_run(server):
    """Gives the server every chance to time someone out, as its next second would."""

    async def run():
        matches = server.app.state.arena.matches
        await matches.reconcile()
        await asyncio.gather(*(live._tick() for live in matches.loaded.values()))

    loop = next(iter(server.app.state.arena.tasks._running)).get_loop()
    await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(run(), loop))


def time_outs(player):
    events = [event for push in pushes(player, "match") for event in push["events"]]
    clashes = [event for event in events if event["type"] == "clash"]
    return [play["timed_out"] for clash in clashes for play in clash["plays"]]


async def test_a_command_that_met_a_full_disk_is_in_time_when_it_is_sent_again(arena):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons")
    arena.wait(9_500)
    await act(bia, options(bia)[0])
    command = {"type": "play", "id": "a", "match": ana.match["match"], "command": options(ana)[0]}
    with full_disk(arena.servers[0]):
        assert await refusal(ana.request(command)) == "unavailable"
        arena.wait(28_000)
    await let_timers_run(arena.servers[0])
    # The game waits a second before it asks again, which is more than the turn had left.
    arena.wait(1_000)
    await let_timers_run(arena.servers[0])
    await ana.request(command)
    assert time_outs(ana) == [False, False]
    await ana.until(lambda: not ana.match["paused"])
    await arena.play(players)


async def test_one_who_could_not_reconnect_during_an_outage_keeps_their_turn(arena):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons")
    await act(bia, options(bia)[0])
    with full_disk(arena.servers[0]):
        await ana.close()
        assert await refusal(ana.open()) == "unavailable"
        arena.wait(28_000)
    await let_timers_run(arena.servers[0])
    await ana.hello()
    await act(ana, options(ana)[0])
    assert time_outs(ana) == [False, False]


async def test_after_a_restart_the_clock_waits_for_the_last_player(arena, serve):
    ana, _ = players = await arena.match()
    await arena.play_to(players, "weapons")
    before = ana.match["now"]
    for player in players:
        await player.close()
    await restart(arena, serve)
    for player in players:
        arena.wait(25_000)
        for _ in range(3):
            await let_timers_run(arena.servers[0])
        player.latest.clear()
        await seated(await player.open())
        assert (fight_of(player)["phase"], player.match["now"]) == ("weapons", before)
    await ana.until(lambda: not ana.match["paused"] and not ana.match["away"])
    await act(ana, options(ana)[0])
    arena.wait(10_000)
    await ana.until(lambda: time_outs(ana))
    assert time_outs(ana) == [False, True]


async def test_the_wait_for_one_who_never_comes_back_ends(arena, serve):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons")
    await bia.close()
    await restart(arena, serve)
    await ana.until(lambda: ana.match["paused"] and list(ana.match["away"]) == ["1"])
    arena.wait(60_000)
    await ana.until(lambda: not ana.match["paused"])
    arena.wait(60_000)
    await ana.until(lambda: ana.match["over"])
    assert ana.match["view"]["left"] == {"1": "away"}


async def test_a_killed_process_costs_no_time_while_its_lease_runs_out(
    postgres_url, empty_arena, serve
):
    arena = empty_arena
    arena.servers.append(serve(postgres_url, clock=arena.clock, arena_speed=SPEED))
    ana, _ = players = await arena.match()
    await arena.play_to(players, "weapons")
    before = ana.match["now"]
    for player in players:
        await player.close()

    def leave_as_a_kill_would():
        lease = {"id": "killed", "lease_ends": arena.clock() + presence.LEASE_MS}
        change(postgres_url, processes.insert().values(lease))
        change(postgres_url, update(matches).values(process="killed"))
        arena.clock.advance(3_000)

    await restart(arena, serve, leave_as_a_kill_would)
    back = await arena.guest(ana.token)
    await seated(back)
    await let_timers_run(arena.servers[0])
    assert (fight_of(back)["phase"], back.match["now"]) == ("weapons", before)


async def test_a_room_outlives_a_long_restart(arena, serve):
    ana = await arena.player()
    code = (await ana.ask("room_create", mode="casual"))["code"]
    await ana.close()
    await restart(arena, serve, lambda: arena.wait(3_600_000))
    store = arena.servers[0].app.state.arena.store
    with arena.servers[0].services.database.writing() as connection:
        presence.forget_absent(LobbyTransaction(connection, store.process, arena.clock(), SPEED))
    assert (await ana.open()).place.get("code") == code
