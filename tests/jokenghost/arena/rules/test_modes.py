"""What the four other modes add to the duel, and what leaving does at each of their stages."""

from itertools import count

import pytest

from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.cards import WEAPON_IDS
from game.jokenghost.arena.rules.hit_texts import explain
from game.jokenghost.arena.rules.missions import Stat
from game.jokenghost.arena.rules.refusals import Refused
from tests.jokenghost.arena.rules.ring import LEAVE, SURRENDER, A, C, E, Ring, entrant, of_type


def pairs(hunter="cacador"):
    """Seats 0 and 1 against 2 and 3."""
    return Ring("duplas", [entrant(hunter=hunter, team=0), *(entrant(team=n) for n in (0, 1, 1))])


def outcomes(ring):
    return [ring.result(seat).outcome for seat in range(len(ring.state.entrants))]


def test_pairs_are_random_unless_the_host_chose_them():
    def partner(ring):
        team = ring.fighter(0)["team"]
        return next(seat for seat in (1, 2, 3) if ring.fighter(seat)["team"] == team)

    assert {partner(Ring("duplas", 4, seed)) for seed in range(20)} == {1, 2, 3}
    chosen = [entrant(team=team) for team in (1, 0, 0, 1)]
    assert {partner(Ring("duplas", chosen, seed)) for seed in range(20)} == {3}


def test_a_pair_shares_three_quarters_of_its_hp_and_both_lanes_hit_it():
    ring = pairs("ze")
    assert ring.hp == (165, 150)
    ring.round((E, C, E, E))
    assert ring.hp == (145, 150)
    for _ in range(4):
        ring.round((E, E, C, C))
    assert outcomes(ring) == ["win", "win", "loss", "loss"]
    assert ring.result(2).stats[Stat.PAIRS_PLAYED] == 1


def test_a_leavers_lane_plays_at_once_and_only_the_partner_can_win():
    ring = pairs()
    ring.round({0: E, 2: E, 3: E})
    assert of_type(ring.send(1, LEAVE), "clash")
    assert match.is_finished(ring.state, 1) and not ring.is_over
    assert of_type(ring.round({0: E, 2: E, 3: E}), "clash")
    ring.send(2, SURRENDER)
    ring.send(3, LEAVE)
    assert outcomes(ring) == ["win", "loss", "loss", "loss"]


def against(boss, hunters=("cacador", "cacador")):
    rings = (Ring("chefe", [entrant("escudo", hunter=one) for one in hunters], n) for n in count())
    return next(ring for ring in rings if ring.fight()["boss"]["id"] == boss)


def answer(ring, *relations):
    """Each hunter plays the sign that stands so to the boss's hidden move."""
    ring.wait()
    for seat, relation in enumerate(relations):
        if relation:
            move = ring.state.fights[0].lanes[seat].foe.move
            events = ring.choose(seat, "weapon", WEAPON_IDS[getattr(move, relation)])
    return events


@pytest.mark.parametrize(
    ("boss", "hp", "damage"),
    [("kastle", 480, 18), ("coveiro", 440, 16), ("relojoeiro", 400, 14), ("morgana", 480, 15)],
)
def test_a_boss_has_twice_the_hp_and_one_softer_blow_for_each_lane(boss, hp, damage):
    ring = against(boss)
    for _ in range(5):
        answer(ring, "beats", "beats")
    assert ring.hp == (100 - 5 * damage, 100 - 5 * damage, hp)
    assert not of_type(ring.events, "cards")


def test_hunters_hit_a_boss_by_the_campaigns_rules():
    ring = against("coveiro", ("bento", "cacador"))
    for _ in range(19):
        answer(ring.rig(hp=(100, 100, 440)), "beaten_by", "beaten_by")
    assert {(hit["amount"], explain(hit)) for hit in of_type(ring.events, "hit")} == {
        (25, "25"),
        (13, "25 ×0,5 (Resistência)"),
        (40, "25 ×1,6 (Fraqueza)"),
        (48, "25 + 5 (Padre Bento) ×1,6 (Fraqueza)"),
    }


def test_a_boss_changes_weakness_and_its_fall_pays_a_fallen_hunter_too():
    ring = against("kastle").rig(hp=(100, 1, 170))
    answer(ring, "beaten_by", "beats")
    assert (ring.fight()["boss"]["weak"], ring.fighter(1)["out"]) == (A, True)
    assert of_type(ring.events, "boss_phase")[0]["phase"] == 2
    while not ring.is_over:
        answer(ring, "beaten_by")
    assert [
        (ring.result(seat).ecto, ring.result(seat).stats[Stat.BOSS_BEATEN]) for seat in (0, 1)
    ] == [(40, 1)] * 2


def test_a_hunter_whose_partner_leaves_goes_on_alone():
    ring = against("morgana").rig(hp=(100, 100, 10))
    ring.send(1, LEAVE)
    answer(ring, "beaten_by")
    assert [ring.result(seat)[:3] for seat in (0, 1)] == [("win", None, 40), ("loss", None, 0)]


def test_the_boss_wins_when_the_last_hunter_standing_leaves():
    ring = against("morgana").rig(hp=(100, 0, 10), round=5)
    ring.send(0, LEAVE)
    assert outcomes(ring) == ["loss", "loss"]


def test_after_round_20_hunters_with_the_higher_share_beat_the_boss():
    for boss_hp, outcome in [(100, "win"), (300, "loss")]:
        ring = against("coveiro").rig(hp=(60, 40, boss_hp), round=19)
        answer(ring, "beaten_by", "beaten_by")
        assert outcomes(ring) == [outcome] * 2


@pytest.mark.parametrize("players", range(4, 9))
def test_a_tournament_has_byes_one_duel_fewer_than_players_and_four_prizes(players):
    ring = Ring("torneio", players)
    first_stage = ring.view()["bracket"][0]
    assert [tie["state"] for tie in first_stage].count("bye") == (8 - players) % 4
    while not ring.is_over:
        ring.beat(*sorted(ring.live_pairs()[0]))
    assert (ring.view()["winners"], len(ring.state.fights)) == ([0], players - 1)
    prizes = sorted((ring.result(seat).place, ring.result(seat).ecto) for seat in range(players))
    assert prizes == [(1, 80), (2, 30), (3, 15), (3, 15), *[(5, 0)] * (players - 4)]


def test_the_two_byes_of_six_players_fall_in_different_halves():
    first_stage = Ring("torneio", 6).view()["bracket"][0]
    assert [tie["state"] for tie in first_stage] == ["live", "bye", "live", "bye"]


def test_the_knocked_out_are_free_at_once_and_the_winner_watches_meanwhile():
    ring = Ring("torneio", 4)
    (winner, loser), others = ring.live_pairs()
    ring.beat(winner, loser)
    assert ring.view(loser)["result"] == {"outcome": "loss", "place": 3, "ecto": 15}
    assert [one["seat"] for one in ring.fight(winner)["fighters"]] == others
    with pytest.raises(Refused, match="not_fighting"):
        ring.choose(winner, "weapon", E)


def test_one_who_leaves_between_duels_gives_a_walkover():
    ring = Ring("torneio", 4)
    first, second = ring.live_pairs()
    ring.beat(*first)
    ring.send(first[0], LEAVE)
    ring.beat(*second)
    assert [ring.result(pair[0])[:3] for pair in (first, second)] == [
        ("loss", 2, 30),
        ("win", 1, 80),
    ]


def test_a_tournament_won_by_early_surrenders_pays_nothing():
    ring = Ring("torneio", 4)
    while not ring.is_over:
        ring.send(max(ring.live_pairs()[0]), SURRENDER)
    assert ring.result(0)[:3] == ("win", 1, 0)


def test_a_duel_that_both_abandon_sends_nobody_on():
    ring = Ring("torneio", 4)
    gone, staying = ring.live_pairs()
    ring.state = ring.state._replace(absences=dict.fromkeys(gone, 0))
    ring.do(match.tick)
    ring.beat(*staying)
    assert ring.view()["winners"] == staying[:1]


def dead_heat():
    ring = Ring("rei", [entrant("escudo")] * 2).rig(round=19)
    ring.round((E, E))
    assert ring.fight()["tiebreak"]
    return ring


def test_where_a_winner_is_needed_the_next_round_won_decides():
    ring = dead_heat()
    ring.round((A, A))
    events = ring.round((E, A))
    assert [event["type"] for event in events][-3:] == ["clash", "fight_over", "fight"]
    assert (events[-2]["winners"], events[-2]["reason"]) == ([1], "tiebreak")


def test_ten_drawn_tiebreaks_go_to_a_lot():
    ring = dead_heat()
    for _ in range(10):
        ring.round((E, E))
    assert of_type(ring.events, "fight_over")[0]["reason"] == "lot"


def test_the_king_stays_the_loser_queues_and_a_streak_pays_more_up_to_40():
    ring, challengers = Ring("rei", 3), []
    for _ in range(8):
        challengers.append(ring.live_pairs()[0][1])
        ring.beat(0, challengers[-1])
    assert challengers == [1, 2] * 4
    for _ in range(4):
        ring.beat(1, next(seat for seat in ring.live_pairs()[0] if seat != 1))
    assert ring.view()["winners"] == [0]
    earned = [10 + 15 + 20 + 25 + 30 + 35 + 40 + 40, 10 + 15 + 20 + 25, 0]
    assert [ring.result(seat).ecto for seat in range(3)] == earned


def test_an_early_surrender_goes_to_the_queue_and_builds_no_streak():
    ring = Ring("rei", 3)
    ring.send(1, SURRENDER)
    assert (ring.live_pairs(), ring.view()["throne"]["queue"]) == ([[0, 2]], [1])
    ring.beat(0, 2)
    assert ring.view()["throne"]["ecto"] == [10, 0, 0]


def test_a_king_who_leaves_keeps_the_winnings_and_the_last_player_ends_it():
    ring = Ring("rei", 4)
    ring.beat(0, 1)
    ring.send(3, LEAVE)
    ring.send(0, LEAVE)
    assert (ring.result(0).ecto, ring.live_pairs()) == (10, [[2, 1]])
    ring.send(1, LEAVE)
    assert ring.view()["winners"] == [2]


def test_a_reign_takes_newcomers_while_they_fit_and_would_get_a_duel():
    ring = Ring("rei", 7)
    assert ring.do(match.join, entrant()) == [{"type": "joined", "seat": 7}]
    with pytest.raises(Refused, match="full"):
        ring.do(match.join, entrant())
    ring.send(3, LEAVE)
    for _ in range(6):
        assert match.can_join(ring.state)
        ring.send(ring.live_pairs()[0][1], SURRENDER)
    assert not match.can_join(ring.state)
    assert not match.can_join(Ring("torneio", 4).state)
