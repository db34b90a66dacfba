"""The server speaks Portuguese and codes, and each player reads it in their own language."""

import pytest

from game.engine.text import languages
from game.jokenghost.arena.rules.phrases import localize_sentence
from tests.server.arena.harness import at, pushes, refusal

pytestmark = pytest.mark.anyio


async def test_two_players_in_one_room_read_it_in_two_languages(arena):
    ana, bob = await arena.players(2)
    await ana.ask("room_create", mode="duplas")
    await bob.ask("room_join", code=(await at(ana, "room"))["code"])
    room = await at(bob, "room")
    assert room["cannot_start"] == "Faltam 2 caçadores."
    assert room["cannot_start_phrase"] == {"code": "hunters_missing", "values": {"n": 2}}
    assert await refusal(ana.ask("room_start")) == "cannot_start"
    assert await refusal(bob.ask("room_start")) == "not_host"

    (hers,), (his,) = pushes(ana, "error"), pushes(bob, "error")
    assert localize_sentence(hers["message"], hers["phrase"]) == "Faltam 2 caçadores."
    languages.use("en")
    assert localize_sentence("", room["cannot_start_phrase"]) == "Waiting for 2 more hunters."
    assert localize_sentence("", his["phrase"]) == "Only the room's host can do that."
