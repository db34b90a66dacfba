from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from game.server.arena.accounts.calendar import season_after, season_ends
from game.server.database import Database
from tests.server.arena.accounts.harness import DAY, AccountsHarness, given_up_duel

FIRST_MS_OF_APRIL_2027 = 1_806_548_400_000


def season_of_play(accounts, *trophies):
    """Players who have each lost one ranked duel from these trophies, for 5 of them."""
    players = [accounts.join(trophies=count) for count in trophies]
    for player in players:
        accounts.settle(given_up_duel(), [accounts.join(trophies=9_000), player])
    return players


def standing(accounts, player):
    profile = accounts.profile(player)
    return profile["trophies"], profile["ecto"], profile["frames"]


def test_a_month_ends_at_midnight_in_sao_paulo():
    assert season_ends("2027-03") * 1000 == FIRST_MS_OF_APRIL_2027
    assert [season_after(one) for one in ("2027-11", "2027-12")] == ["2027-12", "2028-01"]


def test_the_turn_halves_the_excess_and_pays_the_best_league_of_those_who_played(accounts):
    players = [*season_of_play(accounts, 100, 300, 700, 1206, 2005), accounts.join(trophies=1400)]
    accounts.clock.now = FIRST_MS_OF_APRIL_2027 - 1
    assert standing(accounts, players[4]) == (2000, 0, [])
    accounts.clock.advance(1)
    assert [standing(accounts, player) for player in players] == [
        (95, 20, []),
        (295, 50, ["prata"]),
        (695, 100, ["ouro"]),
        (1100, 150, ["platina"]),
        (1500, 250, ["lenda"]),
        (1200, 0, []),
    ]
    profile = accounts.profile(players[4])
    last = {"id": "2027-03", "league": "lenda", "ecto": 250, "frame": "lenda"}
    assert (profile["best"], profile["season"]["league"], profile["season"]["last"]) == (
        2005,
        None,
        last,
    )


def test_a_server_that_was_down_for_months_turns_each_once(accounts):
    (ana,) = season_of_play(accounts, 1805)
    accounts.clock.advance(92 * DAY)
    assert accounts.ask(ana, "leaderboard")["you"]["card"]["trophies"] == 1100
    restarted = AccountsHarness(accounts.database, accounts.clock)
    assert standing(restarted, ana) == (1100, 150, ["platina"])
    assert restarted.profile(ana)["season"]["id"] == "2027-06"


def test_servers_that_wake_together_turn_it_once(accounts, database_url):
    (ana,) = season_of_play(accounts, 1805)

    def wake(_):
        with closing(Database(database_url)) as database:
            return standing(AccountsHarness(database, accounts.clock), ana)

    accounts.clock.now = FIRST_MS_OF_APRIL_2027
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(wake, range(4))) == [(1400, 150, ["platina"])] * 4


def test_a_server_whose_clock_is_behind_does_not_turn_it_back(sqlite_accounts):
    (ana,) = season_of_play(sqlite_accounts, 1805)
    behind = AccountsHarness(sqlite_accounts.database, lambda: FIRST_MS_OF_APRIL_2027 - 5_000)
    sqlite_accounts.clock.now = FIRST_MS_OF_APRIL_2027
    for server in (
        sqlite_accounts,
        behind,
        AccountsHarness(sqlite_accounts.database, sqlite_accounts.clock),
    ):
        assert standing(server, ana) == (1400, 150, ["platina"])


def test_a_match_that_ends_after_midnight_belongs_to_the_new_season(accounts):
    ana, bia = season_of_play(accounts, 1405, 1405)
    accounts.clock.now = FIRST_MS_OF_APRIL_2027
    assert accounts.settle(given_up_duel(), [ana, bia])[0]["total"] == 1220
    accounts.ask(ana, "buy", kind="emote", id="raiva")
    accounts.clock.advance(30 * DAY)
    assert standing(accounts, ana) == (1110, 200, ["platina"])
    assert [entry["amount"] for entry in accounts.ask(ana, "ledger")["entries"]] == [150, -100, 150]
    assert standing(accounts, bia) == (1090, 300, ["platina"])
