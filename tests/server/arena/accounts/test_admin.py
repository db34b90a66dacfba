import re

import pytest

from game.cli import main
from game.jokenghost.arena.rules.cosmetics import PAINT_COUNT
from game.jokenghost.arena.rules.refusals import Refused
from game.server.admin.moderation import TERMINAL_PAINTS
from game.server.arena.accounts import api
from tests.server.arena.accounts.harness import DAY
from tests.server.cartas.playing import RemoteRun
from tools.arena.history import add_history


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
    assert accounts.call(api.banned_or_deleted, [player]) == {player}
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


def test_players_report_and_the_operator_reads_and_acts(accounts, database_url, admin):
    ana, bia, ze = (accounts.join(name) for name in ("Ana", "Bia", "Zé Feio"))
    for player, subject in ((ana, "name"), (999, "name"), (ze, "drawing")):
        assert accounts.refusal(ana, "report", player=player, subject=subject).code == "no_player"
    assert accounts.refusal(None, "report", player=ze, subject="name").code == "no_profile"
    accounts.ask(ze, "avatar", drawing=[PAINT_COUNT - 1] * 256)
    for reporter, subject in ((ana, "drawing"), (ana, "name"), (ana, "name"), (bia, "name")):
        accounts.ask(reporter, "report", player=ze, subject=subject)
    # Changing them hides nothing.
    accounts.ask(ze, "rename", name="Zé")
    accounts.ask(ze, "avatar", drawing=[0] * 256)
    name, drawing, *picture = admin(database_url, "reports")[1].splitlines()
    assert name == "Zé: name 'Zé Feio', reported by Ana, Bia, last on 2027-03-10"
    assert drawing.startswith("Zé: drawing, reported by Ana,")
    assert [row.count(f";{TERMINAL_PAINTS[-1]}m") for row in picture] == [16] * 16

    admin(database_url, "clear-drawing", "Zé")
    assert admin(database_url, "reports") == (0, name)
    accounts.ask(bia, "delete", name="Bia")
    assert admin(database_url, "dismiss", "Zé") == (0, "reports about Zé closed: 1")
    assert admin(database_url, "reports") == (0, "no reports")


def test_the_operator_sees_what_takes_the_room_and_prunes_only_when_sure(
    accounts, database_url, admin, serve, monkeypatch
):
    monkeypatch.setattr("game.server.admin.command.wall_clock", accounts.clock)
    ana, bia = accounts.join(purse=70), accounts.join()
    accounts.call(add_history, bia, ana, 250)
    accounts.ask(ana, "daily_submit", day="2027-03-10", log="quit")
    http = serve(database_url, clock=accounts.clock).http
    old_run = RemoteRun(http)
    old_run.play()
    accounts.clock.advance(31 * DAY)
    new_run = RemoteRun(http)
    assert re.search(r"arena_seats +500 +0\.\d\d  matches", admin(database_url, "usage")[1])

    for kind, count in (("matches", 250), ("cartas", 1), ("days", 1)):
        words = database_url, "prune", kind, "--older-than", "30"
        assert admin(*words)[1].endswith(f": {count}. Add --yes to delete them.")
        assert f"deleted: {count}." in admin(*words, "--yes")[1]
    assert not re.search("arena_seats|arena_daily|cartas_commits", admin(database_url, "usage")[1])
    assert [run.get(run.path).status_code for run in (old_run, new_run)] == [404, 200]
    assert accounts.profile(ana)["ecto"] == 70
