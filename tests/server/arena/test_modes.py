import pytest

from tests.server.arena.harness import at, fight_of, pushes, surrender
from tools.arena.bot import is_finished, seated

pytestmark = pytest.mark.anyio

SIZES = {"casual": 2, "duplas": 4, "chefe": 2, "torneio": 4, "rei": 3}


async def test_a_room_plays_each_mode_while_a_guest_watches(arena):
    for mode in ("casual", "duplas", "chefe"):
        players = await arena.match(mode, SIZES[mode], is_private=True)
        guest = await arena.guest()
        code = next(each["code"] for each in players[0].received if "code" in each)
        await guest.ask("watch", code=code)
        await arena.play(players)
        await guest.until(lambda guest=guest: guest.match["over"])
        assert guest.match["view"]["winners"] == players[0].match["view"]["winners"]
        for player in players:
            assert player.match["reward"]["trophies"] == 0
            await at(player, "room")


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
async def test_a_tournament_has_one_champion(arena, size):
    players = await arena.match("torneio", size)
    assert len({player.match["match"] for player in players}) == 1
    await arena.play(players)
    results = sorted(
        (p.match["reward"]["place"], p.match["view"]["result"]["ecto"]) for p in players
    )
    assert results[:4] == [(1, 80), (2, 30), (3, 15), (3, 15)]
    assert [place for place, _ in results[4:]] == [5] * (size - 4)
    for player in players:
        await at(player, "lobby")


async def test_one_who_is_knocked_out_may_watch_the_rest_or_play_elsewhere(arena):
    players = await arena.match("torneio", 4, is_private=True)
    match = players[0].match["match"]
    await arena.play(players, until=lambda: sum(map(is_finished, players)) == 2)
    watcher, mover = filter(is_finished, players)
    finalists = [player for player in players if not is_finished(player)]
    await at(watcher, "room")
    await watcher.ask("watch", match=match)
    await mover.ask("queue", mode="chefe")
    await arena.play(finalists)
    await watcher.until(lambda: watcher.match["over"])
    assert (watcher.match["seat"], mover.place["at"], mover.match["over"]) == (None, "queue", False)


@pytest.mark.parametrize("mode", SIZES)
@pytest.mark.parametrize("way", ["leaves", "drops"])
async def test_a_mode_ends_for_those_who_stay(arena, mode, way):
    *stayers, leaver = players = await arena.match(mode, SIZES[mode], is_private=mode == "rei")
    await arena.play_to(players, "weapons", 2)
    if way == "leaves":
        await surrender(leaver, "leave")
        assert leaver.match["reward"]["outcome"] == "loss"
        await at(leaver, "lobby" if mode != "rei" else "room")
    else:
        await leaver.close()
        await stayers[0].until(lambda: stayers[0].match["away"])
    if mode == "rei":
        await arena.play(stayers, until=lambda: stayers[0].match["view"]["left"])
        await surrender(stayers[0], "leave")
    await arena.play(stayers)
    assert any(player.match["over"] for player in stayers)
    for player in stayers:
        assert "reward" in player.match
        await player.until(lambda player=player: player.place["at"] != "match")


@pytest.mark.parametrize("mode", SIZES)
async def test_a_match_that_everyone_has_dropped_ends_by_itself(arena, mode):
    players = await arena.match(mode, SIZES[mode])
    guest = await arena.guest()
    await guest.ask("watch", match=players[0].match["match"])
    for player in players:
        await player.close()
    await guest.until(lambda: len(guest.match["away"]) == len(players))
    arena.wait(60_000)
    await guest.until(lambda: guest.match["over"])
    await players[0].open()
    assert players[0].place["at"] == "lobby"


async def test_the_king_takes_newcomers_and_one_who_comes_back(arena):
    ana, bia = players = await arena.match("rei", 2)
    await arena.play_to(players, "weapons")
    caio = await arena.player()
    await caio.ask("queue", mode="rei")
    assert await seated(caio) == ana.match["match"]
    await surrender(caio, "leave")
    await caio.ask("queue", mode="rei")
    await seated(caio)
    assert caio.match["seat"] == 3
    await arena.play([ana, bia, caio], until=lambda: ana.match["view"]["throne"]["duel"] == 2)
    assert 3 in [fighter["seat"] for fighter in fight_of(ana)["fighters"]]
    named = [push["players"] for push in pushes(ana, "match") if "players" in push]
    assert [len(each) for each in named] == [2, 3, 4]
    await arena.play([ana, bia, caio])
    assert sum(ana.match["view"]["throne"]["wins"]) == 12
    replay = await caio.ask("replay", match=ana.match["match"])
    assert [replay["frames"][index]["view"]["seat"] for index in (0, -1)] == [None, 3]
