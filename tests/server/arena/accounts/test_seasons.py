from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from game.server.arena.accounts.calendar import season_after, season_ends
from game.server.database import Database
from tests.server.arena.accounts.club import DAY, Club, given_up_duel

FIRST_MS_OF_APRIL_2027 = 1_806_548_400_000


def season_of_play(club, *trophies):
    """Players who have each lost one ranked duel from these trophies, for 5 of them."""
    players = [club.join(trophies=count) for count in trophies]
    for player in players:
        club.settle(given_up_duel(), [club.join(trophies=9_000), player])
    return players


def standing(club, player):
    profile = club.profile(player)
    return profile["trophies"], profile["ecto"], profile["frames"]


def test_a_month_ends_at_midnight_in_sao_paulo():
    assert season_ends("2027-03") * 1000 == FIRST_MS_OF_APRIL_2027
    assert [season_after(one) for one in ("2027-11", "2027-12")] == ["2027-12", "2028-01"]


def test_the_turn_halves_the_excess_and_pays_the_best_league_of_those_who_played(club):
    players = [*season_of_play(club, 100, 300, 700, 1206, 2005), club.join(trophies=1400)]
    club.clock.now = FIRST_MS_OF_APRIL_2027 - 1
    assert standing(club, players[4]) == (2000, 0, [])
    club.clock.advance(1)
    assert [standing(club, player) for player in players] == [
        (95, 20, []),
        (295, 50, ["prata"]),
        (695, 100, ["ouro"]),
        (1100, 150, ["platina"]),
        (1500, 250, ["lenda"]),
        (1200, 0, []),
    ]
    profile = club.profile(players[4])
    last = {"id": "2027-03", "league": "lenda", "ecto": 250, "frame": "lenda"}
    assert (profile["best"], profile["season"]["league"], profile["season"]["last"]) == (
        2005,
        None,
        last,
    )


def test_a_server_that_was_down_for_months_turns_each_once(club):
    (ana,) = season_of_play(club, 1805)
    club.clock.advance(92 * DAY)
    assert club.ask(ana, "leaderboard")["you"]["card"]["trophies"] == 1100
    restarted = Club(club.database, club.clock)
    assert standing(restarted, ana) == (1100, 150, ["platina"])
    assert restarted.profile(ana)["season"]["id"] == "2027-06"


def test_servers_that_wake_together_turn_it_once(club, database_url):
    (ana,) = season_of_play(club, 1805)

    def wake(_):
        with closing(Database(database_url)) as database:
            return standing(Club(database, club.clock), ana)

    club.clock.now = FIRST_MS_OF_APRIL_2027
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(wake, range(4))) == [(1400, 150, ["platina"])] * 4


def test_a_server_whose_clock_is_behind_does_not_turn_it_back(small_club):
    (ana,) = season_of_play(small_club, 1805)
    behind = Club(small_club.database, lambda: FIRST_MS_OF_APRIL_2027 - 5_000)
    small_club.clock.now = FIRST_MS_OF_APRIL_2027
    for server in (small_club, behind, Club(small_club.database, small_club.clock)):
        assert standing(server, ana) == (1400, 150, ["platina"])


def test_a_match_that_ends_after_midnight_belongs_to_the_new_season(club):
    ana, bia = season_of_play(club, 1405, 1405)
    club.clock.now = FIRST_MS_OF_APRIL_2027
    assert club.settle(given_up_duel(), [ana, bia])[0]["total"] == 1225
    club.ask(ana, "buy", kind="emote", id="raiva")
    club.clock.advance(30 * DAY)
    assert standing(club, ana) == (1112, 200, ["platina"])
    assert [entry["amount"] for entry in club.ask(ana, "ledger")["entries"]] == [150, -100, 150]
    assert standing(club, bia) == (1090, 300, ["platina"])
