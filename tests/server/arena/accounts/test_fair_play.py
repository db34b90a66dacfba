"""Beating one's own profiles pays no better than honest play."""

from game.server.arena.accounts.payout_limits import MINUTE_MS
from tests.jokenghost.arena.rules.ring import Ring
from tests.server.arena.accounts.harness import DAY, HOUR, given_up_duel, won_duel


def unbeaten_reign():
    ring = Ring("rei")
    while not ring.is_over:
        ring.beat(0, 1)
    assert ring.state.results[0].ecto == 375
    return ring


def gains(accounts, player, rivals, duel):
    return [accounts.settle(duel, [player, rival])[0]["trophies"] for rival in rivals]


def test_throwaway_profiles_that_forfeit_give_nothing(accounts):
    ana, throwaways = accounts.join(), [accounts.join() for _ in range(8)]
    assert gains(accounts, ana, throwaways, given_up_duel()) == [0] * 8
    assert "Desistência" in accounts.settle(given_up_duel(), [ana, throwaways[0]])[0]["note"]


def test_a_quitter_drops_what_a_loser_drops_and_the_winner_gains_just_that(accounts):
    changes = []
    for duel in (given_up_duel(), won_duel()):
        rewards = accounts.settle(duel, [accounts.join(trophies=500), accounts.join(trophies=500)])
        changes.append([reward["trophies"] for reward in rewards.values()])
    assert changes == [[20, -20], [25, -20]]


def test_rivals_with_nothing_to_lose_give_100_trophies_an_hour(accounts):
    ana, duel = accounts.join(), won_duel()
    assert gains(accounts, ana, [accounts.join() for _ in range(6)], duel) == [25, 24, 23, 22, 6, 0]
    assert gains(accounts, ana, [accounts.join(trophies=100)], duel) == [25]
    accounts.clock.advance(HOUR)
    assert gains(accounts, ana, [accounts.join()], duel) == [20]


def test_nobody_gains_over_150_trophies_in_ten_minutes_and_the_losers_still_drop(accounts):
    ana, duel = accounts.join(), won_duel()
    rivals = [accounts.join(trophies=1000) for _ in range(5)]
    assert gains(accounts, ana, rivals, duel) == [40, 40, 40, 30, 0]
    assert {accounts.profile(rival)["trophies"] for rival in rivals} == {965}
    accounts.clock.advance(10 * MINUTE_MS)
    assert gains(accounts, ana, rivals[:1], duel) == [40]


def test_reigns_pay_100_ecto_a_day_in_private_and_400_an_hour_in_all(accounts):
    players, reign = [accounts.join(), accounts.join()], unbeaten_reign()

    def prize(is_private):
        before = len(accounts.ask(players[0], "ledger")["entries"])
        accounts.settle(reign, players, is_private)
        entries = accounts.ask(players[0], "ledger")["entries"]
        new = entries[: len(entries) - before]
        return sum(entry["amount"] for entry in new if entry["text"] == "Rei da Arena")

    assert [prize(True), prize(True), prize(False), prize(False)] == [100, 0, 300, 0]
    accounts.clock.advance(HOUR)
    assert [prize(True), prize(False)] == [0, 375]
    assert "100 de Ecto por dia" in accounts.settle(reign, players, True)[0]["note"]
    accounts.clock.advance(DAY)
    assert prize(True) == 100
