import asyncio

import pytest
from sqlalchemy import select

from game.jokenghost.arena.rules.decks import LENT, completed
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import api, devices, identity, player_rows
from game.server.arena.accounts.request_handlers import HANDLERS
from game.server.database import metadata
from tests.server.arena.accounts.harness import won_duel, won_reign

COMMONS = ["escudo", "balsamo", "golpe_duplo"]
DRAWING = [cell % 24 for cell in range(256)]


def everything_stored(accounts):
    tables = [table for table in metadata.sorted_tables if table.name.startswith("arena_")]
    with accounts.database.reading() as connection:
        return {table.name: connection.execute(select(table)).all() for table in tables}


def test_a_name_makes_a_profile_whose_token_and_code_are_not_stored(accounts):
    made = accounts.ask(None, "create", name="  Zé   d’Água ")
    profile = made["profile"]
    assert (profile["name"], profile["trophies"], profile["ecto"]) == ("Zé d'Água", 0, 0)
    assert profile["loadouts"]["own"] == {"hunter": "cacador", "deck": COMMONS}
    assert accounts.owner_of(made["token"]) == profile["player"]
    stored = repr(everything_stored(accounts))
    assert "Água" in stored
    assert made["token"] not in stored and made["recovery_code"] not in stored
    assert accounts.refusal(None, "create", name="ZE D'AGUA").code == "name_taken"
    with pytest.raises(Refused, match="bad_token"):
        accounts.owner_of(made["token"][:-1])


def test_a_code_however_copied_carries_the_profile_until_it_is_replaced(sqlite_accounts):
    made = sqlite_accounts.ask(None, "create", name="Ana")
    code, player = made["recovery_code"], made["profile"]["player"]
    typed = "\ufeff" + code.lower().replace("-", " – ").replace("0", "o").replace("1", "l") + "\r\n"
    carried = sqlite_accounts.ask(None, "recover", code=typed)
    assert carried["recovery_code"] == code
    assert {sqlite_accounts.owner_of(one["token"]) for one in (made, carried)} == {player}
    new_code = sqlite_accounts.ask(player, "new_recovery_code")["recovery_code"]
    for wrong in (code, "", "ção"):
        assert sqlite_accounts.refusal(None, "recover", code=wrong).code == "bad_code"
    assert sqlite_accounts.ask(None, "recover", code=new_code)["profile"]["player"] == player


def test_creating_with_a_code_can_be_repeated_and_takes_no_other_name(accounts):
    code, other = "K7QX-2MHD-9RTW-4BCF", "K7QX-2MHD-9RTW-4BCG"
    first, again = (accounts.ask(None, "create", name="Ana", code=code) for _ in range(2))
    assert first["profile"] == again["profile"] and again["recovery_code"] == code
    assert accounts.owner_of(again["token"]) == first["profile"]["player"]
    assert accounts.refusal(None, "create", name="Ana", code=other).code == "name_taken"
    assert accounts.refusal(None, "recover", code=other).code == "bad_code"
    for weak in ("", "1234", code.lower(), code + "\n"):
        assert accounts.refusal(None, "create", name="Bia", code=weak).code == "bad_request"


def test_one_device_too_many_signs_out_the_first(accounts):
    made = [accounts.ask(None, "create", name="Ana")]
    for _ in range(devices.MOST_DEVICES):
        accounts.clock.advance(1)
        made.append(accounts.ask(None, "recover", code=made[0]["recovery_code"]))
    assert all(accounts.owner_of(device["token"]) for device in made[1:])
    with pytest.raises(Refused, match="bad_token"):
        accounts.owner_of(made[0]["token"])


def test_a_player_may_respell_their_own_name_but_not_take_another(sqlite_accounts):
    ana, _ = sqlite_accounts.join("ana"), sqlite_accounts.join("Bia")
    assert sqlite_accounts.ask(ana, "rename", name="Ana")["profile"]["name"] == "Ana"
    assert sqlite_accounts.refusal(ana, "rename", name="bia").code == "name_taken"
    assert sqlite_accounts.refusal(ana, "rename", name="<b>Ana</b>").code == "bad_name"


def test_only_casual_and_private_matches_lend_what_is_locked(sqlite_accounts):
    ana, deck = sqlite_accounts.join(), list(completed(["juizo_final", "visao"], LENT))
    assert sqlite_accounts.refusal(ana, "loadout", kind="own", hunter="sombra").code == "locked"
    assert sqlite_accounts.refusal(ana, "loadout", kind="own", deck=deck).code == "bad_deck"
    sqlite_accounts.ask(ana, "loadout", kind="lent", hunter="sombra", deck=deck)
    for mode, is_private, brought in [
        ("casual", False, ("sombra", tuple(deck), None)),
        ("duplas", True, ("sombra", tuple(deck), None)),
        ("duplas", False, ("cacador", tuple(COMMONS), None)),
        ("ranqueada", False, ("cacador", tuple(COMMONS), None)),
    ]:
        row = sqlite_accounts.call(api.rows_of, [ana])[ana]
        assert api.entrant(row, mode, is_private) == brought


def test_what_opens_joins_a_short_deck_and_stays_open_when_trophies_fall(sqlite_accounts):
    ana = sqlite_accounts.join()
    sqlite_accounts.ask(ana, "loadout", kind="own", deck=COMMONS[::-1])
    sqlite_accounts.call(player_rows.change, ana, best=150, trophies=10)
    own = sqlite_accounts.ask(ana, "loadout", kind="own", hunter="luna")["profile"]["loadouts"][
        "own"
    ]
    assert own == {"hunter": "luna", "deck": [*COMMONS[::-1], "trevo", "estaca_prata"]}


def test_a_drawing_is_worn_and_is_kept_under_a_face(accounts):
    ana = accounts.join()
    assert accounts.refusal(ana, "avatar", face=None).code == "bad_drawing"
    accounts.ask(ana, "avatar", drawing=DRAWING)
    assert accounts.call(api.public, [ana])[ana]["card"]["avatar"] == DRAWING
    profile = accounts.ask(ana, "avatar", face="helga")["profile"]
    assert (profile["card"]["avatar"], profile["drawing"]) == ("helga", DRAWING)
    assert accounts.ask(ana, "avatar", face=None)["profile"]["card"]["avatar"] == DRAWING


def test_anything_but_256_palette_indices_is_refused_and_changes_nothing(sqlite_accounts):
    ana = sqlite_accounts.join()
    before = sqlite_accounts.profile(ana)
    cells = [[*DRAWING[1:], cell] for cell in (24, -1, 1.0, True, "1", None, [1])]
    for wrong in (*cells, DRAWING[1:], [*DRAWING, 0], "0" * 256, None, 256, {}):
        assert sqlite_accounts.refusal(ana, "avatar", drawing=wrong).code == "bad_drawing"
    assert sqlite_accounts.refusal(ana, "avatar", drawing=DRAWING, frame="lenda").code == "locked"
    assert sqlite_accounts.refusal(ana, "avatar", face="").code == "bad_request"
    assert sqlite_accounts.profile(ana) == before


def test_deleting_leaves_only_a_number_and_frees_the_name(accounts):
    made, bia = accounts.ask(None, "create", name="Anastácia"), accounts.join("Bia")
    ana = made["profile"]["player"]
    accounts.settle(won_reign(), [ana, bia])
    accounts.settle(won_duel(), [ana, bia])
    accounts.ask(ana, "avatar", drawing=DRAWING)
    accounts.ask(ana, "daily_submit", day=made["profile"]["missions"]["day"], log="quit")
    assert accounts.refusal(ana, "delete", name="Bia").code == "wrong_name"
    assert accounts.ask(ana, "delete", name="anastacia") == {}
    stored = everything_stored(accounts)
    assert "anast" not in repr(stored).lower() and repr(bytes(DRAWING)) not in repr(stored)
    hers = {
        name for name, rows in stored.items() for row in rows if row._mapping.get("player") == ana
    }
    assert hers == {"arena_settlements"}
    assert accounts.refusal(ana, "profile").code == "no_profile"
    assert accounts.refusal(None, "recover", code=made["recovery_code"]).code == "bad_code"
    assert accounts.call(api.banned_or_deleted, [ana, bia]) == {ana}
    assert accounts.call(api.public, [ana])[ana]["name"] == identity.DELETED_NAME
    assert accounts.join("Anastácia") != ana


def test_a_guest_gets_only_the_boards(sqlite_accounts):
    assert sqlite_accounts.ask(None, "leaderboard")["rows"] == []
    assert sqlite_accounts.ask(None, "daily_ranking")["you"] is None
    for request, args in [
        ("profile", {}),
        ("ledger", {}),
        ("buy", {"kind": "frame", "id": "ossos"}),
        ("daily_submit", {"day": "2027-03-10", "log": "quit"}),
    ]:
        assert sqlite_accounts.refusal(None, request, **args).code == "no_profile"


@pytest.mark.parametrize("name", [*HANDLERS, "daily_submit", "other"])
def test_arguments_of_the_wrong_shape_are_refused(sqlite_accounts, name):
    ana = sqlite_accounts.join()
    fields = ("name", "code", "kind", "id", "day", "face", "context", "now", "self", "run", "")
    for args in (None, [], *({field: 7} for field in fields)):
        with pytest.raises(Refused, match="bad_request"):
            asyncio.run(sqlite_accounts.service.answer(name, args, ana, "127.0.0.1"))
