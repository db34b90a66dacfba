import pytest

from game.cli import main
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import api


@pytest.fixture
def admin(capsys):
    def run(database_url, *words):
        status = main(["admin", *words, "--db", str(database_url)])
        said = capsys.readouterr()
        return status, (said.err if status else said.out).strip()

    return run


def test_the_operator_lists_renames_clears_and_bans(accounts, database_url, admin):
    made = accounts.ask(None, "create", name="Zé Feio")
    player, _ = made["profile"]["player"], accounts.join("Bia", trophies=30)
    accounts.ask(player, "avatar", drawing=[1] * 256)
    listed = "Zé Feio               0 trophies  active, has a drawing"
    assert admin(database_url, "players", "FEI") == (0, listed)
    assert admin(database_url, "rename", "ze feio", "Zé") == (0, "Zé Feio is now Zé")
    assert admin(database_url, "clear-drawing", "Zé")[0] == 0
    profile = accounts.profile(player)
    assert (profile["name"], profile["drawing"], profile["card"]["avatar"]) == (
        "Zé",
        None,
        "cacador",
    )

    assert admin(database_url, "ban", "Zé") == (0, "Zé is banned")
    assert accounts.call(api.barred, [player]) == {player}
    assert accounts.refusal(player, "delete", name="Zé").code == "banned"
    assert accounts.refusal(None, "recover", code=made["recovery_code"]).code == "banned"
    with pytest.raises(Refused, match="banned"):
        accounts.owner_of(made["token"])
    assert admin(database_url, "unban", "Zé") == (0, "Zé is active")
    assert accounts.owner_of(made["token"]) == player


def test_a_mistake_is_named_and_changes_nothing(sqlite_accounts, admin, tmp_path):
    ana, _ = sqlite_accounts.join("Ana"), sqlite_accounts.join("Bia")
    url = sqlite_accounts.database.url
    for words, cause in [
        (("ban", "Caio"), "no player is named 'Caio'"),
        (("rename", "Ana", "BIA"), "another player has it"),
        (("rename", "Ana", "<>"), "2 to 16"),
    ]:
        status, said = admin(url, *words)
        assert status == 1 and cause in said
    assert admin(url, "players", "%") == (0, "no players")
    assert sqlite_accounts.profile(ana)["name"] == "Ana"
    assert "there is no database" in admin(tmp_path / "typo.sqlite3", "players")[1]
    assert not (tmp_path / "typo.sqlite3").exists()


def test_the_operator_issues_a_recovery_code_that_replaces_every_other_way_in(
    accounts, database_url, admin
):
    made, other = (accounts.ask(None, "create", name=name) for name in ("Zé", "Bia"))
    status, said = admin(database_url, "recovery-code", "ze")
    assert status == 0
    assert accounts.refusal(None, "recover", code=made["recovery_code"]).code == "bad_code"
    with pytest.raises(Refused, match="bad_token"):
        accounts.owner_of(made["token"])
    assert accounts.ask(None, "recover", code=said.split()[-1])["profile"]["name"] == "Zé"
    assert accounts.owner_of(other["token"]) == other["profile"]["player"]
