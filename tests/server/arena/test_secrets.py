"""All that a rival and a spectator receive is searched for what they must not know."""

import json
import re
from random import Random

import pytest

from game.jokenghost.arena.rules.cards import CARDS
from tests.server.arena.harness import pushes
from tests.server.arena.stored import records
from tools.arena.bot import act, options

pytestmark = pytest.mark.anyio

# No Visão, which is allowed to see.
DECKS = (
    ["escudo", "balsamo", "golpe_duplo", "trevo",
     "estaca_prata", "vampirismo", "furia", "juizo_final"],
    ["empate_forte", "aspirador_turbo", "espinhos", "cruz_flamejante",
     "provocacao", "disfarce", "escudo_sagrado", "escudo"],
)  # fmt: skip


def words(message):
    return set(re.findall(r"\w+", json.dumps(message)))


async def duel_with_spectator(arena):
    players = await arena.players(2)
    for player, deck in zip(players, DECKS, strict=True):
        await player.account("loadout", kind="lent", deck=deck)
        await player.ask("queue", mode="casual")
        await player.until(lambda player=player: player.place["at"] != "lobby")
    for player in players:
        await player.until(lambda player=player: player.match)
    guest = await arena.guest()
    await guest.ask("lobby", on=True)
    await guest.ask("watch", match=players[0].match["match"])
    return players, guest


async def test_no_card_is_named_before_it_is_shown_and_no_seed_or_token_ever(arena):
    (ana, bia), guest = await duel_with_spectator(arena)
    dice = Random(1)
    await arena.play([ana, bia], choose=lambda player: dice.choice(options(player)))
    await guest.until(lambda: guest.match["over"])
    (record,) = records(arena.servers[0].services.settings.database_url)
    seed = json.loads(record.header.setup)["seed"]
    for client, own, others in (
        (ana, DECKS[0], [bia]),
        (bia, DECKS[1], [ana]),
        (guest, [], [ana, bia]),
    ):
        known = set(own)
        for message in client.received:
            for event in message.get("events", ()):
                known.update(each["card"] for each in event.get("cards", ()))
            # Replies hold the client's own profile, with the deck that it began with.
            if message["type"] != "ok":
                assert words(message) & CARDS.keys() <= known
            for secret in (seed, *(other.token for other in others)):
                assert secret not in json.dumps(message)
        assert known - {None} > set(own)


@pytest.mark.parametrize("phase", ["cards", "weapons"])
async def test_whatever_is_chosen_the_others_receive_the_same(arena, monkeypatch, phase):
    # With one seed, two duels differ in nothing but the choice.
    monkeypatch.setattr("game.server.arena.match_store._new_seed", lambda: "semente")
    seen = []
    for choice in range(3):
        (ana, bia), guest = await duel_with_spectator(arena)
        await arena.play_to([ana, bia], phase)
        seq = await act(ana, options(ana)[choice])
        for client in (bia, guest):
            await client.until(lambda client=client, seq=seq: client.match["seq"] == seq)
        late = await arena.guest()
        await late.ask("watch", match=ana.match["match"])
        told = [pushes(client, "match")[-1] for client in (ana, bia, guest, late)]
        seen.append([{**push, "match": None, "players": None} for push in told])
    own, others = [each[0] for each in seen], [each[1:] for each in seen]
    assert own[0] != own[1] != own[2]
    assert others[0] == others[1] == others[2]
