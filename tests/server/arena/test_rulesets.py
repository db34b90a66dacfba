"""Matches, servers and clients of different rulesets."""

import pytest

from game.jokenghost.arena.rules.rulesets import RULESETS, SECOND
from game.server.arena.protocol import RELOAD, Close
from tests.jokenghost.arena.rules.rebalanced import REBALANCED
from tests.server.arena.harness import at, fight_of, pushes, refusal, restart, surrender
from tests.server.arena.stored import records
from tools.arena.bot import seated
from tools.arena.client import Client, RefusalError

pytestmark = pytest.mark.anyio


@pytest.fixture
def release(monkeypatch):
    """Gives the servers, and the clients that are made from then on, one more ruleset."""
    return lambda: monkeypatch.setitem(RULESETS, REBALANCED.id, REBALANCED)


async def old_client(arena, token=None):
    """One from before rulesets, whose `hello` names none."""
    arena.clients.append(client := Client(arena.servers[0].url, token=token))
    client.ruleset = None
    return await client.open()


def blows(player):
    events = (event for push in pushes(player, "match") for event in push["events"])
    return {event["amount"] for event in events if event["type"] == "hit"}


async def test_a_match_finishes_and_replays_under_its_own_and_the_next_uses_the_newest(
    arena, serve, release
):
    ana, _ = old = await arena.match()
    await arena.play_to(old, "weapons", 2)
    await restart(arena, serve, release)
    await ana.until(lambda: ana.match["paused"] and not ana.match["away"])
    await arena.play(old)
    caio, _ = new = await arena.match()
    await arena.play(new)
    for player, ruleset in ((ana, SECOND), (caio, REBALANCED)):
        replay = await player.ask("replay", match=player.match["match"])
        (listed,) = (await player.ask("history"))["matches"]
        assert player.match["ruleset"] == replay["ruleset"] == listed["ruleset"] == ruleset.id
        assert blows(player) == {ruleset.win_damage}
        assert fight_of(player)["fighters"][0]["max_hp"] == ruleset.hunters["cacador"].hp
        assert replay["frames"][-1]["view"] == player.match["view"]


async def test_a_client_from_before_rulesets_plays_while_the_figures_are_its_own(arena):
    players = [await (await old_client(arena)).sign_up(name) for name in ("Ana", "Bia")]
    for player in players:
        await player.ask("queue", mode="rei")
    for player in players:
        await seated(player)
    await surrender(players[0], "leave")
    assert (players[0].match["ruleset"], players[0].match["reward"]["outcome"]) == (2, "loss")


async def test_a_client_that_is_too_old_is_told_to_reload_and_keeps_the_rest(arena, release):
    ana, _ = await arena.match()
    await surrender(ana)
    release()
    caio, _ = await arena.match()
    code = (await (await arena.player()).ask("room_create", mode="casual"))["code"]
    for kind, fields in {
        "queue": {"mode": "casual"},
        "room_create": {"mode": "casual"},
        "room_join": {"code": code},
        "rematch": {"match": ana.match["match"]},
        "watch": {"match": caio.match["match"]},
    }.items():
        with pytest.raises(RefusalError, match=f"other_rules: {RELOAD}"):
            await ana.ask(kind, **fields)
    assert (await ana.ask("replay", match=ana.match["match"]))["frames"]

    with pytest.raises(RefusalError, match=f"outdated: {RELOAD}"):
        await old_client(arena, caio.token)
    await surrender(caio)
    later = await old_client(arena, caio.token)
    assert await refusal(later.ask("replay", match=caio.match["match"])) == "other_rules"


async def test_an_old_client_in_a_room_is_sent_to_reload_and_finds_its_seat(arena, release):
    ana, bia = await arena.players(2)
    await bia.ask("room_join", code=(await ana.ask("room_create", mode="casual"))["code"])
    release()
    await (await arena.guest(ana.token)).ask("room_start")
    await bia.until(lambda: bia.close_code == Close.OUTDATED)
    assert not bia.match
    await seated(await arena.guest(bia.token))


async def test_a_match_of_an_unknown_ruleset_waits_for_a_server_that_has_it(
    arena, serve, release, caplog
):
    release()
    players = await arena.match("rei")
    await arena.play_to(players, "weapons", 2)
    view, url = players[0].match["view"], arena.servers[0].services.settings.database_url
    for player in players:
        await player.close()
    await restart(arena, serve, lambda: RULESETS.pop(REBALANCED.id))
    (before,) = records(url)
    assert "match 1 waits, since its ruleset is of a later release" in caplog.text
    assert await refusal(arena.guest(players[0].token)) == "server_outdated"
    assert await refusal((await arena.guest()).ask("watch", match=1)) == "other_rules"
    others = await arena.match("rei")
    assert others[0].match["match"] == 2
    await surrender(others[0], "leave")
    assert records(url)[0] == before and before.header.ended is None

    await restart(arena, serve, release)
    players = [await arena.guest(player.token) for player in players]
    for player in players:
        await seated(player)
    assert players[0].match["view"] == view
    await surrender(players[0], "leave")
    assert players[1].match["seq"] > len(before.entries)


async def test_the_lobby_names_once_one_who_came_back_to_the_king_s_queue(arena):
    await arena.match("rei")
    caio = await arena.player()
    for leaves in (True, False):
        await caio.ask("queue", mode="rei")
        await seated(caio)
        if leaves:
            await surrender(caio, "leave")
            await at(caio, "lobby")
    await caio.ask("lobby", on=True)
    (listed,) = caio.latest["lobby"]["matches"]
    assert listed["names"] == ["Jogador 0", "Jogador 1", "Jogador 2"]
