from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts.name_checks import is_abusive, is_reserved
from game.server.database import Database
from game.server.schema import migrate
from tests.server.arena.accounts.harness import AccountsHarness


def test_a_look_alike_of_another_players_name_is_refused(accounts):
    alice, bia = accounts.join("Alice"), accounts.join("Marco 10")
    for name in ("AIice", "A1ice", "Alice.", "a l i c e", "Rnarco 1O"):
        refusal = accounts.refusal(None, "create", name=name)
        assert (refusal.code, "parecido" in refusal.message) == ("name_taken", True)
    assert accounts.refusal(bia, "rename", name="A1ice").code == "name_taken"
    assert accounts.ask(alice, "rename", name="Alice.")["profile"]["name"] == "Alice."
    assert accounts.join("Alícia") and accounts.join("Marco 11")


def test_of_look_alikes_made_at_once_only_one_is(accounts):
    def make(name):
        try:
            return bool(accounts.join(name))
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(4) as threads:
        outcomes = list(threads.map(make, ("Alice", "AIice", "A1ice", "Alice")))
    assert sorted(map(str, outcomes)) == ["True", *["name_taken"] * 3]


@pytest.mark.parametrize(
    "name",
    ["admin", "Moderador", "Adm1n", "admin 2", "Zé Moderador", "StaffBia", "root", "Sistema"],
)
def test_reserved_names(name):
    assert is_reserved(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Puta", "p.u.t.a", "Puuuta", "put4", "Zé Viado", "viado24", "FilhoDaPuta", "xXcaralhoXx"),
        *("fuck you", "N1gger", "BigAss", "sh1t", "faggot99", "Hitler"),
    ],
)
def test_abusive_names(name):
    assert is_abusive(name)


def test_ordinary_names_pass():
    names = """Ana, Bia, João Pinto, Homem-Aranha, Computador, Disputa, Scunthorpe, Cassandra,
        Assis, Analu, Ana L, Cunha, Enviado, Dickens, Hancock, Gato Negro, Inferno, Heroína,
        Pica-Pau, Max, Admirador, Caçador 1, Jogador 455, Sexta-Feira, Van Helga, Titã"""
    names = [name.strip() for name in names.split(",")]
    assert [name for name in names if is_abusive(name) or is_reserved(name)] == []


def test_refusals_say_why(sqlite_accounts):
    ana = sqlite_accounts.join()
    for request, player in (("create", None), ("rename", ana)):
        for name, why in (("Moderador", "reservado"), ("Zé Viado", "ofender")):
            refusal = sqlite_accounts.refusal(player, request, name=name)
            assert (refusal.code, why in refusal.message) == ("bad_name", True)


def test_names_from_before_the_checks_stay(database_url, clock):
    old = text(
        "INSERT INTO arena_players (status, name, name_key, trophies, best, wins, losses, draws,"
        " loadouts) VALUES ('active', :name, lower(:key), 0, 0, 0, 0, 0, '{}')"
    )
    names = ["Alice", "A1ice", "admin"]
    with closing(Database(database_url)) as database:
        migrate(database, "0005")
        with database.writing() as connection:
            connection.execute(old, [{"name": name, "key": name} for name in names])
        migrate(database)
        accounts = AccountsHarness(database, clock)
        assert [accounts.profile(player)["name"] for player in (1, 2, 3)] == names
        assert accounts.refusal(None, "create", name="AIice").code == "name_taken"
