"""Matches, servers and clients of different rulesets."""

import pytest

from game.jokenghost.arena.rules.rulesets import RULESETS, SECOND
from game.server.arena.protocol import RELOAD, Close
from tests.jokenghost.arena.rules.rebalanced import REBALANCED
from tests.server.arena.books import records
from tests.server.arena.hall import at, fight_of, pushes, refusal, restart, surrender
from tools.arena.bot import seated
from tools.arena.client import Client, RefusalError

pytestmark = pytest.mark.anyio


@pytest.fixture
def release(monkeypatch):
    """Gives the servers, and the clients that are made from then on, one more ruleset."""
    return lambda: monkeypatch.setitem(RULESETS, REBALANCED.id, REBALANCED)


async def old_client(hall, token=None):
    """One from before rulesets, whose `hello` names none."""
    hall.clients.append(client := Client(hall.servers[0].url, token=token))
    client.ruleset = None
    return await client.open()


def blows(player):
    events = (event for push in pushes(player, "match") for event in push["events"])
    return {event["amount"] for event in events if event["type"] == "hit"}


async def test_a_match_finishes_and_replays_under_its_own_and_the_next_uses_the_newest(
    hall, serve, release
):
    ana, _ = old = await hall.match()
    await hall.play_to(old, "weapons", 2)
    await restart(hall, serve, release)
    await ana.until(lambda: ana.match["paused"] and not ana.match["away"])
    await hall.play(old)
    caio, _ = new = await hall.match()
    await hall.play(new)
    for player, ruleset in ((ana, SECOND), (caio, REBALANCED)):
        replay = await player.ask("replay", match=player.match["match"])
        (listed,) = (await player.ask("history"))["matches"]
        assert player.match["ruleset"] == replay["ruleset"] == listed["ruleset"] == ruleset.id
        assert blows(player) == {ruleset.win_damage}
        assert fight_of(player)["fighters"][0]["max_hp"] == ruleset.hunters["cacador"].hp
        assert replay["frames"][-1]["view"] == player.match["view"]


async def test_a_client_from_before_rulesets_plays_while_the_figures_are_its_own(hall):
    players = [await (await old_client(hall)).sign_up(name) for name in ("Ana", "Bia")]
    for player in players:
        await player.ask("queue", mode="rei")
    for player in players:
        await seated(player)
    await surrender(players[0], "leave")
    assert (players[0].match["ruleset"], players[0].match["reward"]["outcome"]) == (2, "loss")


async def test_a_client_that_is_too_old_is_told_to_reload_and_keeps_the_rest(hall, release):
    ana, _ = await hall.match()
    await surrender(ana)
    release()
    caio, _ = await hall.match()
    code = (await (await hall.player()).ask("room_create", mode="casual"))["code"]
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
        await old_client(hall, caio.token)
    await surrender(caio)
    later = await old_client(hall, caio.token)
    assert await refusal(later.ask("replay", match=caio.match["match"])) == "other_rules"


async def test_an_old_client_in_a_room_is_sent_to_reload_and_finds_its_seat(hall, release):
    ana, bia = await hall.players(2)
    await bia.ask("room_join", code=(await ana.ask("room_create", mode="casual"))["code"])
    release()
    await (await hall.guest(ana.token)).ask("room_start")
    await bia.until(lambda: bia.close_code == Close.OUTDATED)
    assert not bia.match
    await seated(await hall.guest(bia.token))


async def test_a_match_of_an_unknown_ruleset_waits_for_a_server_that_has_it(
    hall, serve, release, caplog
):
    release()
    players = await hall.match("rei")
    await hall.play_to(players, "weapons", 2)
    view, url = players[0].match["view"], hall.servers[0].services.settings.database_url
    for player in players:
        await player.close()
    await restart(hall, serve, lambda: RULESETS.pop(REBALANCED.id))
    (before,) = records(url)
    assert "match 1 waits, since its ruleset is of a later release" in caplog.text
    assert await refusal(hall.guest(players[0].token)) == "server_outdated"
    assert await refusal((await hall.guest()).ask("watch", match=1)) == "other_rules"
    others = await hall.match("rei")
    assert others[0].match["match"] == 2
    await surrender(others[0], "leave")
    assert records(url)[0] == before and before.header.ended is None

    await restart(hall, serve, release)
    players = [await hall.guest(player.token) for player in players]
    for player in players:
        await seated(player)
    assert players[0].match["view"] == view
    await surrender(players[0], "leave")
    assert players[1].match["seq"] > len(before.entries)


async def test_the_lobby_names_once_one_who_came_back_to_the_king_s_queue(hall):
    await hall.match("rei")
    caio = await hall.player()
    for leaves in (True, False):
        await caio.ask("queue", mode="rei")
        await seated(caio)
        if leaves:
            await surrender(caio, "leave")
            await at(caio, "lobby")
    await caio.ask("lobby", on=True)
    (listed,) = caio.latest["lobby"]["matches"]
    assert listed["names"] == ["Jogador 0", "Jogador 1", "Jogador 2"]
