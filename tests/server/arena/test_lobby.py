import pytest

from game.jokenghost.arena.rules.modes import MODES
from game.server.arena.queues import Ticket, groups
from tests.server.arena.harness import at, refusal, surrender
from tools.arena.bot import seated

pytestmark = pytest.mark.anyio


def grouped(mode, tickets, now):
    return [[ticket.player for ticket in group] for group in groups(MODES[mode], tickets, now)]


def members(client):
    return [member["player"] for member in client.place.get("members", ())]


def test_ranked_pairing_takes_the_nearest_and_widens_with_the_wait():
    near = [Ticket(1, 0, 500), Ticket(2, 0, 640), Ticket(3, 0, 520)]
    assert grouped("ranqueada", near, 0) == [[1, 3]]
    far = [Ticket(1, 0, 0), Ticket(2, 900, 200)]
    assert grouped("ranqueada", far, 1_000) == []
    assert grouped("ranqueada", far, 2_000) == [[1, 2]]


def test_a_tournament_starts_with_eight_or_45_s_after_its_fourth():
    tickets = [Ticket(player, 1_000 * player, 0) for player in range(11)]
    assert grouped("torneio", tickets[:3], 999_000) == []
    assert grouped("torneio", tickets[:5], 47_999) == []
    assert grouped("torneio", tickets[:5], 48_000) == [[0, 1, 2, 3, 4]]
    assert grouped("torneio", tickets, 11_000) == [list(range(8))]


async def test_the_board_shows_who_is_online_who_waits_and_what_can_be_watched(arena):
    public = await arena.match()
    private = await arena.match(is_private=True)
    waiting, guest = await arena.player(), await arena.guest()
    await waiting.ask("queue", mode="duplas")
    await guest.ask("lobby", on=True)
    board, match = guest.latest["lobby"], public[0].match["match"]
    assert (board["online"], board["waiting"]["duplas"], board["waiting"]["casual"]) == (5, 1, 0)
    assert board["matches"] == [
        {"match": match, "mode": "casual", "names": ["Jogador 0", "Jogador 1"]}
    ]
    where = {each["player"]: (each["at"], each["match"]) for each in board["players"]}
    assert where[public[0].player] == ("match", match)
    assert where[private[0].player] == ("match", None)
    assert where[waiting.player] == ("queue", None)
    await waiting.close()
    await guest.until(lambda: guest.latest["lobby"]["online"] == 4)
    assert guest.latest["lobby"]["waiting"]["duplas"] == 0


async def test_one_who_has_left_a_queue_is_not_paired(arena):
    ana, bia, caio = await arena.players(3)
    await ana.ask("queue", mode="casual")
    assert (await at(ana, "queue"))["waiting"] == 1
    await ana.ask("leave")
    await bia.ask("queue", mode="casual")
    await caio.ask("queue", mode="casual")
    assert await seated(bia) == await seated(caio)
    assert (await at(ana, "lobby"), ana.match) == ({"type": "place", "at": "lobby"}, {})


async def test_a_room_takes_its_code_as_people_type_it_and_outlives_its_match(arena):
    ana, bia, caio = await arena.players(3)
    assert await refusal(ana.ask("room_create", mode="ranqueada")) == "ranked_room"
    code = (await ana.ask("room_create", mode="casual"))["code"]
    assert (await at(ana, "room"))["cannot_start"] == "Falta 1 caçador."
    assert await refusal(ana.ask("room_start")) == "cannot_start"
    assert await refusal(bia.ask("room_join", code="nada")) == "no_room"
    await bia.ask("room_join", code=f" {code[:2].lower()}-{code[2:]}\n")
    assert await refusal(caio.ask("room_join", code=code)) == "room_full"
    assert await refusal(bia.ask("room_start")) == "not_host"
    await ana.ask("room_start")
    match = await seated(bia)
    assert await refusal(caio.ask("watch", match=match)) == "no_match"
    await caio.ask("watch", code=code)
    assert (caio.match["match"], caio.match["seat"], caio.match["private"]) == (match, None, True)
    await surrender(bia)
    assert (await at(bia, "room"))["cannot_start"] is None
    await ana.ask("leave")
    await bia.until(lambda: members(bia) == [bia.player])
    assert bia.place["host"] == bia.player


async def test_the_host_sets_the_teams(arena):
    host, *others = players = await arena.players(4)
    code = (await host.ask("room_create", mode="duplas"))["code"]
    for player in others:
        await player.ask("room_join", code=code)
    await host.ask("room_team", player=players[3].player, team=0)
    assert await refusal(host.ask("room_start")) == "cannot_start"
    await host.ask("room_team", player=players[2].player, team=1)
    await host.ask("room_start")
    await seated(host)
    teams = {each["seat"]: each["team"] for each in host.match["view"]["fights"][0]["fighters"]}
    assert teams == {0: 0, 1: 1, 2: 1, 3: 0}


async def test_a_room_keeps_a_dropped_member_for_a_minute(arena):
    ana, bia = await arena.players(2)
    await bia.ask("room_join", code=(await ana.ask("room_create", mode="chefe"))["code"])
    await ana.close()
    await bia.until(lambda: bia.place.get("cannot_start") == "Um caçador está reconectando.")
    await ana.open()
    assert (ana.place["host"], ana.place["cannot_start"]) == (ana.player, None)
    await bia.until(lambda: bia.place["cannot_start"] is None)
    await ana.close()
    await bia.until(lambda: bia.place["cannot_start"])
    arena.wait(61_000)
    await bia.until(lambda: members(bia) == [bia.player])
