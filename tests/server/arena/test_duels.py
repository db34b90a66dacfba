import asyncio

import pytest

from game.cli import main
from tests.server.arena.harness import at, fight_of, pushes, refusal, surrender
from tools.arena.bot import options, seated

pytestmark = pytest.mark.anyio


async def trophies(client):
    return (await client.account("profile"))["profile"]["trophies"]


async def test_a_ranked_duel_is_played_to_its_end_and_paid(arena):
    players = await arena.match("ranqueada")
    await arena.play(players)
    loser, winner = sorted(players, key=lambda player: player.match["reward"]["trophies"])
    assert winner.match["view"]["winners"] == [winner.match["seat"]]
    assert (await trophies(winner), await trophies(loser)) == (25, 0)
    for player in players:
        await at(player, "lobby")
        told = [each for each in player.received if each["type"] in ("place", "match")]
        assert told[-2]["over"]
        assert [push["seq"] for push in pushes(player, "match")] == list(range(told[-2]["seq"] + 1))


async def test_a_command_sent_twice_is_played_once(arena):
    ana, _ = players = await arena.match()
    await arena.play_to(players, "weapons")
    message = {"type": "play", "id": "a", "match": ana.match["match"], "command": options(ana)[0]}
    first = await ana.request(message)
    await arena.play_to(players, "weapons", 2)
    seq = ana.match["seq"]
    assert await ana.request(message) == first
    assert await refusal(ana.request({**message, "id": "b"})) == "late"
    assert ana.match["seq"] == seq


async def test_the_command_that_ends_a_match_can_be_sent_again_after_a_reload(arena):
    ana, bia = players = await arena.match("ranqueada")
    await arena.play_to(players, "weapons", 4)
    match = ana.match["match"]
    message = {"type": "play", "id": "a", "match": match, "command": {"type": "surrender"}}
    first = await ana.request(message)
    again = await arena.guest(ana.token)
    assert await again.request(message) == first
    assert await refusal(again.request({**message, "id": "b"})) == "not_seated"
    assert await trophies(bia) == 25


async def test_the_server_plays_for_one_whose_time_runs_out_and_then_gives_up_on_them(arena):
    ana, bia = players = await arena.match()
    await arena.play(players, idle=[bia])
    assert ana.match["view"]["left"] == {"1": "idle"}
    assert ana.match["view"]["winners"] == [0]


async def test_a_dropped_player_returns_and_the_rival_sees_the_countdown(arena):
    ana, bia = players = await arena.match()
    await arena.play_to(players, "weapons", 2)
    await bia.close()
    await ana.until(lambda: ana.match["away"])
    assert ana.match["away"] == {"1": ana.match["now"] + 60_000}
    await arena.play([ana], until=lambda: fight_of(ana)["round"] == 3)
    back = await arena.guest(bia.token)
    assert await seated(back) == ana.match["match"]
    assert pushes(back, "match")[0]["players"][1]["player"] == bia.player
    await ana.until(lambda: not ana.match["away"])
    await arena.play([ana, back])
    assert fight_of(ana)["result"]["reason"] == "knockout"


async def test_one_who_stays_away_forfeits_and_learns_it_on_returning(arena):
    ana, bia = await arena.match()
    await bia.close()
    await ana.until(lambda: ana.match["away"])
    await arena.play([ana])
    assert ana.match["view"]["left"] == {"1": "away"}
    await bia.open()
    await bia.until(lambda: bia.match["over"])
    assert (bia.place["at"], bia.match["reward"]["outcome"]) == ("lobby", "loss")


async def test_a_second_device_takes_the_seat_over(arena):
    ana, bia = await arena.match()
    other = await arena.guest(ana.token)
    await seated(other)
    await ana.until(lambda: ana.close_code)
    assert ana.close_code == 4001
    await arena.play([other, bia])
    assert not any(push["away"] for push in pushes(bia, "match"))


async def test_a_rematch_starts_when_both_ask(arena):
    ana, bia = await arena.match()
    match = ana.match["match"]
    assert await refusal(ana.ask("rematch", match=match)) == "no_rematch"
    await surrender(ana)
    await ana.ask("rematch", match=match)
    await bia.until(lambda: bia.latest.get("rematch", {}).get("asked") == [0])
    await bia.ask("rematch", match=match)
    assert await seated(ana) == await seated(bia) != match


async def test_a_rematch_is_off_once_the_rival_has_gone_elsewhere(arena):
    ana, bia = await arena.match()
    await surrender(ana)
    await ana.ask("rematch", match=ana.match["match"])
    await bia.ask("queue", mode="chefe")
    await ana.until(lambda: ana.latest.get("rematch", {}).get("possible") is False)
    assert await refusal(bia.ask("rematch", match=ana.match["match"])) == "no_rematch"


async def test_a_player_in_a_match_can_go_nowhere_else(arena):
    ana, _ = await arena.match()
    for kind, fields in (
        ("queue", {"mode": "casual"}),
        ("room_create", {"mode": "casual"}),
        ("watch", {"match": ana.match["match"]}),
    ):
        assert await refusal(ana.ask(kind, **fields)) == "in_match"


async def test_an_owned_emote_reaches_everyone_but_not_twice_at_once(
    empty_arena, serve, clock, monkeypatch
):
    monkeypatch.setattr("game.server.arena.rate_limits.monotonic_ms", lambda: 0)
    arena = empty_arena
    arena.servers.append(serve(clock=clock))
    ana, bia = await arena.match()
    match, guest = ana.match["match"], await arena.guest()
    await guest.ask("watch", match=match)
    assert await refusal(ana.ask("emote", match=match, emote="raiva")) == "no_emote"
    await ana.ask("emote", match=match, emote="rir")
    assert await refusal(ana.ask("emote", match=match, emote="rir")) == "too_fast"
    for client in (ana, bia, guest):
        await client.ask("ping")
        assert pushes(client, "emote") == [
            {"type": "emote", "match": match, "seat": 0, "emote": "rir"}
        ]


async def test_a_deleted_profile_forfeits_and_is_disconnected(arena):
    ana, bia = await arena.match()
    await ana.account("delete", name=(await ana.account("profile"))["profile"]["name"])
    await ana.until(lambda: ana.close_code)
    await bia.until(lambda: bia.match["over"])
    assert (ana.close_code, bia.match["view"]["winners"]) == (4002, [1])


async def test_a_ban_from_the_command_line_reaches_a_player_in_a_match(arena):
    ana, bia = await arena.match()
    url = arena.servers[0].services.settings.database_url
    assert await asyncio.to_thread(main, ["admin", "ban", "Jogador 0", "--db", url]) == 0
    await ana.until(lambda: ana.close_code)
    await bia.until(lambda: bia.match["over"])
    assert (ana.close_code, bia.match["view"]["winners"]) == (4002, [1])
    assert await refusal(ana.open()) == "banned"


async def test_a_replay_shows_what_the_seat_saw_and_only_to_its_players(arena, monkeypatch):
    monkeypatch.setattr("game.server.arena.history.FRAMES_A_PAGE", 7)
    ana, _ = players = await arena.match()
    match, stranger = ana.match["match"], await arena.player()
    assert await refusal(ana.ask("replay", match=match)) == "no_replay"
    assert (await ana.ask("history"))["matches"] == []
    await arena.play(players)
    frames, start = [], 0
    while start is not None:
        page = await ana.ask("replay", match=match, start=start)
        frames, start = frames + page["frames"], page["next"]
    seen = pushes(ana, "match")
    assert [frame["view"] for frame in frames] == [push["view"] for push in seen]
    assert [frame["events"] for frame in frames[1:]] == [push["events"] for push in seen[1:]]
    assert await refusal(stranger.ask("replay", match=match)) == "no_replay"
    (listed,) = (await ana.ask("history"))["matches"]
    assert (listed["match"], listed["seat"], listed["reward"]) == (match, 0, ana.match["reward"])
    assert (await ana.ask("history", before=match))["matches"] == []
