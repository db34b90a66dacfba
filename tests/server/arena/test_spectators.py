"""Waiting for a match to watch, following a rematch, and declining one."""

import pytest

from tests.server.arena.harness import at, refusal, surrender

pytestmark = pytest.mark.anyio


async def test_a_spectator_waits_for_a_room_s_match_and_is_told_when_the_room_is_gone(arena):
    ana, bia, caio = await arena.players(3)
    code = (await ana.ask("room_create", mode="casual"))["code"]
    await bia.ask("room_join", code=code)
    assert await refusal(caio.ask("watch", code=code)) == "no_match"
    waiting = await caio.ask("watch", code=code, follow=True)
    assert waiting["match"] is None and len(waiting["room"]["members"]) == 2

    await ana.ask("room_start")
    match = (await caio.ask("watch", code=code, follow=True))["match"]
    assert (caio.match["match"], caio.match["seat"]) == (match, None)
    await ana.until(lambda: ana.match)
    await surrender(ana)
    assert await refusal(caio.ask("watch", match=match, follow=True)) == "no_match"
    for player in (ana, bia):
        await player.ask("leave")
    assert await refusal(caio.ask("watch", code=code, follow=True)) == "no_room"


async def test_a_spectator_follows_a_public_rematch_until_a_player_declines(arena):
    (ana, bia), caio = await arena.match(), await arena.guest()
    first = ana.match["match"]
    await surrender(ana)
    assert (await caio.ask("watch", match=first, follow=True))["match"] is None
    for player in (ana, bia):
        await player.ask("rematch", match=first)
    second = (await caio.ask("watch", match=first, follow=True))["match"]
    await ana.until(lambda: ana.match["match"] == second != first)
    await surrender(ana)
    await bia.ask("rematch_decline", match=second)
    assert await refusal(caio.ask("watch", match=second, follow=True)) == "no_match"


async def test_one_who_declines_a_rematch_stays_in_the_room(arena):
    ana, bia = await arena.match(is_private=True)
    await surrender(ana)
    await ana.until(lambda: ana.latest.get("rematch", {}).get("possible"))
    await bia.ask("rematch_decline", match=ana.match["match"])
    await ana.until(lambda: not ana.latest["rematch"]["possible"])
    assert len((await at(ana, "room"))["members"]) == 2
