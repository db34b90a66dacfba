from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError

from game.jokenghost.arena.rules.missions import MISSIONS
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import api, player_rows, rankings
from game.server.arena.accounts.tables import ledger
from tests.jokenghost.arena.rules.ring import E, Ring
from tests.server.arena.accounts.harness import DAY, HOUR, given_up_duel, won_duel, won_reign


def trophies(accounts, *players):
    return [accounts.profile(player)["trophies"] for player in players]


def mission(accounts, player, name):
    return next(one for one in accounts.profile(player)["missions"]["list"] if one["id"] == name)


def test_a_ranked_duel_moves_trophies_and_opens_cards(accounts):
    ana, bia = accounts.join(trophies=290), accounts.join(trophies=390)
    rewards = accounts.settle(won_duel(), [ana, bia], match=7)
    assert rewards[0] == {
        **{"outcome": "win", "place": None, "trophies": 29, "total": 319, "league": "prata"},
        **{"ecto": 0, "missions": [], "unlocked": ["espinhos"], "note": None},
    }
    loser = accounts.profile(bia)
    assert (loser["trophies"], loser["best"], loser["losses"], loser["wins"]) == (366, 390, 1, 0)
    assert accounts.call(api.rewards, [7, 8], bia) == {7: rewards[1]}


def test_a_match_settled_many_times_at_once_is_paid_once(accounts):
    ana, bia = accounts.join(trophies=100), accounts.join(trophies=100)
    duel, reign = won_duel(), won_reign()

    def settle(number):
        return accounts.settle((duel, reign)[number % 2], [ana, bia], match=1 + number % 2)

    accounts.wait_for_mission(ana, "vencer")
    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(settle, range(12)))
    assert replies == replies[:2] * 6
    assert trophies(accounts, ana, bia) == [125, 80]
    entries = accounts.ask(ana, "ledger")["entries"]
    assert {"Rei da Arena", "Missão: Vença 2 partidas"} <= {entry["text"] for entry in entries}
    paid = replies[0][0]["ecto"] + replies[1][0]["ecto"]
    assert accounts.profile(ana)["ecto"] == sum(entry["amount"] for entry in entries) == paid


def test_matches_settled_at_once_lose_none_of_each_others_trophies(accounts):
    players, duel = [accounts.join(trophies=500) for _ in range(4)], given_up_duel()
    lineups = [[one, other] for one in players for other in players if one != other]
    with ThreadPoolExecutor(6) as threads:
        rewards = list(threads.map(lambda lineup: accounts.settle(duel, lineup), lineups))
    expected = dict.fromkeys(players, 500)
    for lineup, reward in zip(lineups, rewards, strict=True):
        for seat, player in enumerate(lineup):
            expected[player] += reward[seat]["trophies"]
    assert trophies(accounts, *players) == list(expected.values())
    assert sum(expected.values()) == 2000


def test_a_transaction_that_fails_pays_nothing_and_its_retry_pays(accounts):
    players = [accounts.join(), accounts.join()]
    with pytest.raises(ConnectionError), accounts.database.writing() as connection:
        api.settle(connection, [api.Played(9, won_duel().state, players, False)], accounts.clock())
        raise ConnectionError
    assert trophies(accounts, *players) == [0, 0]
    accounts.settle(won_duel(), players, match=9)
    assert trophies(accounts, *players) == [25, 0]


def test_a_pair_scores_three_times_an_hour(accounts):
    ana, bia, caio = (accounts.join(trophies=500) for _ in range(3))
    for lineup in ([ana, bia], [bia, ana], [ana, bia]):
        assert accounts.settle(given_up_duel(), lineup)[0]["trophies"]
    accounts.clock.advance(HOUR - 1)
    fourth = accounts.settle(won_duel(), [bia, ana])
    assert [(one["trophies"], "3 vezes" in one["note"]) for one in fourth.values()] == [
        (0, True)
    ] * 2
    assert accounts.settle(given_up_duel(), [ana, caio])[0]["trophies"]
    accounts.clock.advance(1)
    assert accounts.settle(given_up_duel(), [ana, bia])[0]["trophies"]


def test_casual_private_and_drawn_duels_move_no_trophies(sqlite_accounts):
    players = [sqlite_accounts.join(trophies=50), sqlite_accounts.join(trophies=50)]
    drawn = Ring("ranqueada").rig(round=19)
    drawn.round((E, E))
    sqlite_accounts.settle(won_duel("casual"), players)
    sqlite_accounts.settle(won_duel(), players, is_private=True)
    assert sqlite_accounts.settle(drawn, players)[0]["note"] is None
    assert trophies(sqlite_accounts, *players) == [50, 50]
    assert sqlite_accounts.profile(players[0])["draws"] == 1


def test_a_tournament_pays_each_seat_as_it_finishes(sqlite_accounts):
    players, ring, sizes = [sqlite_accounts.join() for _ in range(4)], Ring("torneio", 4), []
    while not ring.is_over:
        ring.beat(*ring.live_pairs()[0])
        sizes.append(len(sqlite_accounts.settle(ring, players, match=99)))
    entries = [entry for one in players for entry in sqlite_accounts.ask(one, "ledger")["entries"]]
    prizes = [entry["amount"] for entry in entries if entry["text"] == "Torneio Relâmpago"]
    assert (sizes, sorted(prizes)) == ([1, 2, 4], [15, 15, 30, 80])


def test_a_profile_deleted_in_mid_match_gets_nothing_and_its_rival_is_paid(sqlite_accounts):
    ana, bia = sqlite_accounts.join("Ana"), sqlite_accounts.join("Bia")
    sqlite_accounts.ask(ana, "delete", name="Ana")
    assert sqlite_accounts.settle(won_reign(), [ana, bia])[0]["ecto"] == 0
    assert sqlite_accounts.settle(won_duel(), [bia, ana])[0]["trophies"] == 25


def test_a_mission_adds_up_pays_once_and_starts_again_another_day(accounts):
    ana, bia = accounts.join(), accounts.join()
    accounts.wait_for_mission(ana, "estaca")
    early = accounts.settle(given_up_duel(), [ana, bia])[0]
    assert early["ecto"] == 0
    assert not any(one["progress"] for one in accounts.profile(ana)["missions"]["list"])
    for progress, is_paid in [(5, False), (6, True), (6, False)]:
        reward = accounts.settle(won_duel("casual"), [ana, bia])[0]
        assert (mission(accounts, ana, "estaca")["progress"], "estaca" in reward["missions"]) == (
            progress,
            is_paid,
        )
        assert reward["ecto"] == sum(MISSIONS[name].ecto for name in reward["missions"])
    assert accounts.refusal(ana, "swap_mission", id="estaca").code == "cannot_swap"
    accounts.clock.advance(DAY)
    accounts.wait_for_mission(ana, "estaca")
    assert mission(accounts, ana, "estaca")["progress"] == 0


def test_one_swap_a_day_and_the_day_turns_at_midnight_in_sao_paulo(sqlite_accounts):
    ana = sqlite_accounts.join()
    before = sqlite_accounts.profile(ana)["missions"]
    first, second, _ = (one["id"] for one in before["list"])
    assert sqlite_accounts.refusal(ana, "swap_mission", id="nenhuma").code == "cannot_swap"
    after = sqlite_accounts.ask(ana, "swap_mission", id=first)["profile"]["missions"]
    assert after["list"][0] not in before["list"] and after["list"][1:] == before["list"][1:]
    assert sqlite_accounts.ask(ana, "swap_mission", id=first)["profile"]["missions"] == after
    sqlite_accounts.clock.advance(15 * HOUR - 1)
    assert sqlite_accounts.refusal(ana, "swap_mission", id=second).code == "cannot_swap"
    sqlite_accounts.clock.advance(1)
    today = sqlite_accounts.profile(ana)["missions"]
    assert (today["day"], today["can_swap"]) == ("2027-03-11", True)
    assert before["ends"] * 1000 == sqlite_accounts.clock()


def test_the_shop_charges_once_and_gives_what_was_bought(sqlite_accounts):
    ana = sqlite_accounts.join(purse=300)
    assert [sqlite_accounts.call(api.owns_emote, ana, one) for one in ("ola", "raiva", "?")] == [
        True,
        False,
        False,
    ]
    for kind, good in [
        ("frame", "madeira"),
        ("frame", "madeira"),
        ("emote", "raiva"),
        ("emote", "ola"),
    ]:
        sqlite_accounts.ask(ana, "buy", kind=kind, id=good)
    profile = sqlite_accounts.ask(ana, "avatar", frame="madeira")["profile"]
    assert (profile["ecto"], profile["frames"], profile["card"]["frame"]) == (
        50,
        ["madeira"],
        "madeira",
    )
    assert sqlite_accounts.call(api.owns_emote, ana, "raiva")
    assert (
        sqlite_accounts.refusal(ana, "buy", kind="emote", id="sono").message == "Faltam 70 de Ecto."
    )
    assert sqlite_accounts.refusal(ana, "buy", kind="frame", id="lenda").code == "not_for_sale"
    assert sqlite_accounts.ask(ana, "avatar", frame=None)["profile"]["card"]["frame"] is None


def test_purchases_at_once_never_overdraw(accounts):
    ana = accounts.join(purse=130)

    def buy(emote):
        try:
            return bool(accounts.ask(ana, "buy", kind="emote", id=emote))
        except Refused:
            return False

    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(buy, ["raiva", "choro", "amor", "sono"])) == 1
    assert accounts.profile(ana)["ecto"] in (10, 30)


def test_the_database_itself_refuses_a_repeat_and_an_overdraft(accounts):
    ana = accounts.join(purse=10)
    entry = {
        "player": ana,
        "number": 2,
        "cause": "new",
        "text": "",
        "amount": 1,
        "balance": 11,
        "at": 0,
    }
    for fault in ({"cause": "gift"}, {"number": 1}, {"balance": -1}):
        with pytest.raises(IntegrityError), accounts.database.writing() as connection:
            connection.execute(insert(ledger), entry | fault)


def test_the_leaderboard_shares_ranks_and_finds_a_player_below_its_top(accounts, monkeypatch):
    monkeypatch.setattr(rankings, "SHOWN_ROWS", 3)
    low, top, tied, also, _, new, banned = (
        accounts.join(trophies=n) for n in (5, 90, 50, 50, 20, 0, 99)
    )
    accounts.call(player_rows.change, banned, status="banned")
    board = accounts.ask(low, "leaderboard")
    assert [(row["rank"], row["player"]) for row in board["rows"]] == [
        (1, top),
        (2, tied),
        (2, also),
    ]
    assert (board["you"]["rank"], board["you"]["card"]["trophies"], board["players"]) == (5, 5, 5)
    assert accounts.ask(new, "leaderboard")["you"] is None
