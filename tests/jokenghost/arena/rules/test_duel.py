import pytest

from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.missions import Stat
from game.jokenghost.arena.rules.refusals import Refused
from tests.jokenghost.arena.rules.ring import LEAVE, SURRENDER, A, C, E, Ring, duel, of_type


def ending(ring):
    result = ring.fight()["result"]
    return result["winners"], result["reason"]


def test_the_phases_and_their_clocks():
    ring, seen = duel("escudo"), []
    for _ in range(5):
        fight = ring.fight()
        seen.append((fight["round"], fight["phase"], fight["deadline"] - ring.now))
        ring.wait()
    assert seen == [
        (0, "intro", 3_000),
        (1, "cards", 10_000),
        (1, "weapons", 10_000),
        (1, "reveal", 3_000),
        (2, "cards", 10_000),
    ]


def test_five_wins_knock_out_and_count_for_missions():
    ring = duel("escudo")
    ring.round((A, A), ["escudo"])
    ring.beat(0, 1)
    assert ending(ring) == ([0], "knockout")
    assert ring.fighter(0)["history"][:2] == [["escudo", A, "draw", A], [None, E, "win", C]]
    shared = {Stat.PLAYED: 1, Stat.DREW: 1}
    assert ring.result(0).stats == {**shared, Stat.WON: 1, Stat.ESTACA_WON: 5, Stat.CARD_USED: 1}
    assert (ring.result(1).outcome, ring.result(1).stats) == ("loss", shared)
    with pytest.raises(Refused, match="finished"):
        ring.send(0, SURRENDER)


def test_a_choice_is_final_and_a_late_one_fits_no_other_round():
    ring = duel()
    ring.wait()
    first = {"type": "weapon", "turn": ring.fight()["turn"], "weapon": E}
    ring.send(0, first)
    with pytest.raises(Refused, match="already_chosen"):
        ring.choose(0, "weapon", A)
    ring.choose(1, "weapon", E)
    ring.wait()
    with pytest.raises(Refused, match="late"):
        ring.send(0, first)


@pytest.mark.parametrize(("hp", "winners"), [((12, 11), [0]), ((11, 12), [1]), ((12, 12), [])])
def test_a_double_knockout_goes_to_whoever_had_more(hp, winners):
    ring = duel(None, "espinhos", hp=hp)
    ring.round((E, C), (None, "espinhos"))
    assert (ring.hp, ending(ring)) == ((0, 0), (winners, "double_knockout"))
    assert (ring.result(0).outcome == "draw") == (not winners)


@pytest.mark.parametrize(("hp", "winners"), [((59, 50), [1]), ((61, 50), [0]), ((60, 50), [])])
def test_after_round_20_the_higher_share_wins(hp, winners):
    ring = duel(hunters=("ze", "cacador"), hp=hp, round=18)
    ring.round((E, E))
    assert not ring.is_over
    ring.round((E, E))
    assert ending(ring) == (winners, "rounds")


def test_a_time_out_repeats_the_weapon_and_the_third_in_a_row_forfeits():
    ring = duel()

    def miss():
        ring.round({0: A})
        return ring.wait()

    for _ in range(2):
        ring.round((A, A))
        for _ in range(2):
            play = of_type(miss(), "clash")[0]["plays"][1]
            assert (play["weapon"], play["timed_out"]) == (A, True)
    miss()
    assert (ending(ring), ring.view()["left"]) == (([0], "idle"), {"1": "idle"})


def test_a_dropped_player_has_60_seconds_and_their_time_outs_do_not_forfeit():
    ring = duel()
    ring.round((E, E))
    ring.do(match.away, 1)
    dropped = ring.now
    ring.wait()
    assert not ring.do(match.away, 1)
    assert match.absences(ring.state) == {1: dropped + 60_000}
    while not ring.is_over:
        ring.choose(0, "weapon", E) if match.legal(ring.view(0)) else ring.wait()
    assert (ring.now - dropped, ending(ring)) == (60_000, ([0], "away"))
    assert ring.fight()["round"] > 4


def test_coming_back_stops_the_countdown():
    ring = duel()
    ring.do(match.away, 1)
    ring.do(match.back, 1)
    ring.now += 61_000
    ring.wait()
    assert not ring.is_over


def test_two_who_go_together_draw():
    ring = duel()
    for seat in (0, 1):
        ring.do(match.away, seat)
    ring.now += 60_000
    ring.wait()
    assert [ring.result(seat).outcome for seat in (0, 1)] == ["draw", "draw"]


def test_an_hour_without_a_server_costs_one_phase():
    ring = duel("escudo")
    ring.wait()
    ring.now += 3_600_000
    ring.wait()
    assert (ring.fight()["phase"], match.deadline(ring.state)) == ("weapons", ring.now + 10_000)


@pytest.mark.parametrize("command", [SURRENDER, LEAVE])
@pytest.mark.parametrize("phases", range(4))
def test_giving_up_in_any_phase_loses_at_once(command, phases):
    ring = duel("escudo")
    for _ in range(phases):
        ring.wait()
    ring.send(0, command)
    assert [ring.view(seat)["result"]["outcome"] for seat in (0, 1)] == ["loss", "win"]


@pytest.mark.parametrize(("round_", "counts"), [(3, False), (4, True)])
def test_a_match_given_up_before_round_4_counts_for_nobody(round_, counts):
    ring = duel(round=round_)
    ring.do(match.forfeit, 1)
    assert [bool(ring.result(seat).stats) for seat in (0, 1)] == [counts, counts]


def test_a_mode_takes_only_its_number_of_seats():
    with pytest.raises(ValueError, match="4 to 8, not 3"):
        Ring("torneio", 3)
