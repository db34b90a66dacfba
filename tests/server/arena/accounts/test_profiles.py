import asyncio

import pytest
from sqlalchemy import select

from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import api, devices, identity, roster
from game.server.arena.accounts.requests import REQUESTS
from game.server.database import metadata
from tests.server.arena.accounts.club import Club, won_duel, won_reign

COMMONS = ["escudo", "balsamo", "golpe_duplo"]
DRAWING = [cell % 24 for cell in range(256)]


def everything_stored(club):
    tables = [table for table in metadata.sorted_tables if table.name.startswith("arena_")]
    with club.database.reading() as connection:
        return {table.name: connection.execute(select(table)).all() for table in tables}


def test_a_name_makes_a_profile_whose_token_and_code_are_not_stored(club):
    made = club.ask(None, "create", name="  Zé   d’Água ")
    profile = made["profile"]
    assert (profile["name"], profile["trophies"], profile["ecto"]) == ("Zé d'Água", 0, 0)
    assert profile["loadouts"]["own"] == {"hunter": "cacador", "deck": COMMONS}
    assert club.owner_of(made["token"]) == profile["player"]
    stored = repr(everything_stored(club))
    assert "Água" in stored
    assert made["token"] not in stored and made["recovery_code"] not in stored
    assert club.refusal(None, "create", name="ZE D'AGUA").code == "name_taken"
    with pytest.raises(Refused, match="bad_token"):
        club.owner_of(made["token"][:-1])


def test_a_code_however_copied_carries_the_profile_until_it_is_replaced(small_club):
    made = small_club.ask(None, "create", name="Ana")
    code, player = made["recovery_code"], made["profile"]["player"]
    typed = "\ufeff" + code.lower().replace("-", " – ").replace("0", "o").replace("1", "l") + "\r\n"
    carried = small_club.ask(None, "recover", code=typed)
    assert carried["recovery_code"] == code
    assert {small_club.owner_of(one["token"]) for one in (made, carried)} == {player}
    new_code = small_club.ask(player, "new_recovery_code")["recovery_code"]
    for wrong in (code, "", "ção"):
        assert small_club.refusal(None, "recover", code=wrong).code == "bad_code"
    assert small_club.ask(None, "recover", code=new_code)["profile"]["player"] == player


def test_creating_with_a_code_can_be_repeated_and_takes_no_other_name(club):
    code, other = "K7QX-2MHD-9RTW-4BCF", "K7QX-2MHD-9RTW-4BCG"
    first, again = (club.ask(None, "create", name="Ana", code=code) for _ in range(2))
    assert first["profile"] == again["profile"] and again["recovery_code"] == code
    assert club.owner_of(again["token"]) == first["profile"]["player"]
    assert club.refusal(None, "create", name="Ana", code=other).code == "name_taken"
    assert club.refusal(None, "recover", code=other).code == "bad_code"
    for weak in ("", "1234", code.lower(), code + "\n"):
        assert club.refusal(None, "create", name="Bia", code=weak).code == "bad_request"


def test_one_device_too_many_signs_out_the_first(club):
    made = [club.ask(None, "create", name="Ana")]
    for _ in range(devices.MOST_DEVICES):
        club.clock.advance(1)
        made.append(club.ask(None, "recover", code=made[0]["recovery_code"]))
    assert all(club.owner_of(device["token"]) for device in made[1:])
    with pytest.raises(Refused, match="bad_token"):
        club.owner_of(made[0]["token"])


def test_an_address_that_keeps_guessing_codes_must_wait(small_club):
    club = Club(small_club.database, small_club.clock, rate=50)
    codes = [club.refusal(None, "recover", code="AAAA").code for _ in range(41)]
    assert codes == ["bad_code"] * 40 + ["too_fast"]
    club.clock.advance(10_000)
    assert club.refusal(None, "recover", code="AAAA").code == "bad_code"


def test_a_player_may_respell_their_own_name_but_not_take_another(small_club):
    ana, _ = small_club.join("ana"), small_club.join("Bia")
    assert small_club.ask(ana, "rename", name="Ana")["profile"]["name"] == "Ana"
    assert small_club.refusal(ana, "rename", name="bia").code == "name_taken"
    assert small_club.refusal(ana, "rename", name="<b>Ana</b>").code == "bad_name"


def test_only_casual_and_private_matches_lend_what_is_locked(small_club):
    ana, deck = small_club.join(), list(completed(["juizo_final", "visao"], LENT))
    assert small_club.refusal(ana, "loadout", kind="own", hunter="sombra").code == "locked"
    assert small_club.refusal(ana, "loadout", kind="own", deck=deck).code == "bad_deck"
    small_club.ask(ana, "loadout", kind="lent", hunter="sombra", deck=deck)
    for mode, is_private, brought in [
        ("casual", False, ("sombra", tuple(deck), None)),
        ("duplas", True, ("sombra", tuple(deck), None)),
        ("duplas", False, ("cacador", tuple(COMMONS), None)),
        ("ranqueada", False, ("cacador", tuple(COMMONS), None)),
    ]:
        assert small_club.call(api.entrants, [ana], mode, is_private) == [brought]


def test_what_opens_joins_a_short_deck_and_stays_open_when_trophies_fall(small_club):
    ana = small_club.join()
    small_club.ask(ana, "loadout", kind="own", deck=COMMONS[::-1])
    small_club.call(roster.change, ana, best=150, trophies=10)
    own = small_club.ask(ana, "loadout", kind="own", hunter="luna")["profile"]["loadouts"]["own"]
    assert own == {"hunter": "luna", "deck": [*COMMONS[::-1], "trevo", "estaca_prata"]}


def test_a_drawing_is_worn_and_is_kept_under_a_face(club):
    ana = club.join()
    assert club.refusal(ana, "avatar", face=None).code == "bad_drawing"
    club.ask(ana, "avatar", drawing=DRAWING)
    assert club.call(api.public, [ana])[ana]["card"]["avatar"] == DRAWING
    profile = club.ask(ana, "avatar", face="helga")["profile"]
    assert (profile["card"]["avatar"], profile["drawing"]) == ("helga", DRAWING)
    assert club.ask(ana, "avatar", face=None)["profile"]["card"]["avatar"] == DRAWING


def test_anything_but_256_palette_indices_is_refused_and_changes_nothing(small_club):
    ana = small_club.join()
    before = small_club.profile(ana)
    cells = [[*DRAWING[1:], cell] for cell in (24, -1, 1.0, True, "1", None, [1])]
    for wrong in (*cells, DRAWING[1:], [*DRAWING, 0], "0" * 256, None, 256, {}):
        assert small_club.refusal(ana, "avatar", drawing=wrong).code == "bad_drawing"
    assert small_club.refusal(ana, "avatar", drawing=DRAWING, frame="lenda").code == "locked"
    assert small_club.refusal(ana, "avatar", face="").code == "bad_request"
    assert small_club.profile(ana) == before


def test_deleting_leaves_only_a_number_and_frees_the_name(club):
    made, bia = club.ask(None, "create", name="Anastácia"), club.join("Bia")
    ana = made["profile"]["player"]
    club.settle(won_reign(), [ana, bia])
    club.settle(won_duel(), [ana, bia])
    club.ask(ana, "avatar", drawing=DRAWING)
    club.ask(ana, "daily_submit", day=made["profile"]["missions"]["day"], log="quit")
    assert club.refusal(ana, "delete", name="Bia").code == "wrong_name"
    assert club.ask(ana, "delete", name="anastacia") == {}
    stored = everything_stored(club)
    assert "anast" not in repr(stored).lower() and repr(bytes(DRAWING)) not in repr(stored)
    hers = {
        name for name, rows in stored.items() for row in rows if row._mapping.get("player") == ana
    }
    assert hers == {"arena_settlements"}
    assert club.refusal(ana, "profile").code == "no_profile"
    assert club.refusal(None, "recover", code=made["recovery_code"]).code == "bad_code"
    assert club.call(api.barred, [ana, bia]) == {ana}
    assert club.call(api.public, [ana])[ana]["name"] == identity.DELETED_NAME
    assert club.join("Anastácia") != ana


def test_a_guest_gets_only_the_boards(small_club):
    assert small_club.ask(None, "leaderboard")["rows"] == []
    assert small_club.ask(None, "daily_ranking")["you"] is None
    for request, args in [
        ("profile", {}),
        ("ledger", {}),
        ("buy", {"kind": "frame", "id": "ossos"}),
        ("daily_submit", {"day": "2027-03-10", "log": "quit"}),
    ]:
        assert small_club.refusal(None, request, **args).code == "no_profile"


@pytest.mark.parametrize("name", [*REQUESTS, "daily_submit", "other"])
def test_arguments_of_the_wrong_shape_are_refused(small_club, name):
    ana = small_club.join()
    fields = ("name", "code", "kind", "id", "day", "face", "visit", "now", "self", "run", "")
    for args in (None, [], *({field: 7} for field in fields)):
        with pytest.raises(Refused, match="bad_request"):
            asyncio.run(small_club.desk.answer(name, args, ana, "127.0.0.1"))
