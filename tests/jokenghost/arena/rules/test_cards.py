"""Each card and hunter. In `duel`, seat 0 has the first card, and E beats C."""

from itertools import product

import pytest

from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.cards import CARDS, WEAPONS
from game.jokenghost.arena.rules.hit_texts import explain
from game.jokenghost.arena.rules.refusals import Refused
from tests.jokenghost.arena.rules.ring import A, C, E, Ring, duel, entrant, of_type

WIN, DRAW, LOSS = (E, C), (E, E), (C, E)


def hp_after(weapons, mine=None, theirs=None, hp=(60, 60), **setting):
    ring = duel(mine, theirs, hp=hp, **setting)
    ring.round(weapons, (mine, theirs))
    return ring.hp


@pytest.mark.parametrize(
    ("card", "won", "drew", "lost"),
    [
        (None, (60, 40), (60, 60), (40, 60)),
        ("escudo", (60, 40), (60, 60), (60, 60)),
        ("balsamo", (75, 40), (75, 60), (55, 60)),
        ("golpe_duplo", (60, 20), (60, 60), (40, 60)),
        ("empate_forte", (60, 40), (60, 45), (40, 60)),
        ("espinhos", (60, 40), (60, 60), (40, 48)),
        ("vampirismo", (70, 40), (60, 60), (40, 60)),
        ("disfarce", (60, 30), (60, 60), (40, 60)),
        ("escudo_sagrado", (70, 40), (70, 60), (70, 60)),
        ("juizo_final", (60, 0), (60, 60), (30, 60)),
    ],
)
def test_a_card_on_a_win_a_draw_and_a_loss(card, won, drew, lost):
    assert [hp_after(weapons, card) for weapons in (WIN, DRAW, LOSS)] == [won, drew, lost]


@pytest.mark.parametrize(
    ("card", "hunter", "damages"),
    [
        (None, "cacador", [20, 20, 20]),
        ("estaca_prata", "cacador", [35, 20, 20]),
        ("aspirador_turbo", "cacador", [20, 35, 20]),
        ("cruz_flamejante", "cacador", [20, 20, 35]),
        (None, "helga", [25, 20, 20]),
        (None, "luna", [20, 25, 20]),
        (None, "bento", [20, 20, 25]),
    ],
)
def test_a_bonus_for_one_weapon(card, hunter, damages):
    wins = [(E, C), (A, E), (C, A)]
    assert [60 - hp_after(win, card, hunters=(hunter, "cacador"))[1] for win in wins] == damages


def test_mestre_ze_starts_with_120_and_healing_stops_there():
    assert duel(hunters=("ze", "cacador")).hp == (120, 100)
    assert hp_after(DRAW, "balsamo", "balsamo", (110, 95), hunters=("ze", "cacador")) == (120, 100)


def test_sombra_dodges_15_in_100():
    left = [hp_after(LOSS, hunters=("sombra", "cacador"), seed=n)[0] for n in range(600)]
    assert set(left) == {40, 60}
    assert 70 <= left.count(60) <= 110


def test_trevo_adds_20_half_of_the_time():
    left = [hp_after(WIN, "trevo", seed=n)[1] for n in range(300)]
    assert set(left) == {20, 40}
    assert 130 <= left.count(20) <= 170


def test_furia_needs_less_than_half():
    assert [hp_after(WIN, "furia", hp=(hp, 60))[1] for hp in (50, 49)] == [40, 20]
    assert hp_after(WIN, "furia", hp=(59, 60), hunters=("ze", "cacador"))[1] == 20


def test_only_the_sacred_shield_stops_a_strong_draw():
    assert hp_after(DRAW, "escudo", "empate_forte") == (45, 60)
    assert hp_after(DRAW, "escudo_sagrado", "empate_forte") == (70, 60)
    assert hp_after(WIN, "escudo_sagrado", "espinhos") == (70, 40)


def test_healing_comes_before_the_blow():
    assert hp_after(LOSS, "balsamo", hp=(10, 60)) == (5, 60)
    assert hp_after(WIN, "vampirismo", "espinhos", hp=(5, 60)) == (3, 40)
    assert hp_after(WIN, "vampirismo", "escudo") == (60, 60)


def test_flat_bonuses_come_before_multipliers_and_the_hit_says_so():
    ring = duel("golpe_duplo", "juizo_final", ("helga", "ze"), round=11)
    (hit,) = of_type(ring.round(WIN, ("golpe_duplo", "juizo_final")), "hit")
    assert hit["amount"] == 110
    assert explain(hit) == (
        "20 + 5 (Van Helga) ×2 (Golpe Duplo) ×2 (Morte súbita) + 10 (Juízo Final)"
    )
    assert hp_after(WIN, round=10) == (60, 40)


def taunted(seed="seed"):
    ring = duel("provocacao", seed=seed)
    ring.round(DRAW)
    ring.show({0: "provocacao"})
    return ring


def test_provocacao_bars_the_last_weapon_for_one_round():
    ring = taunted()
    assert [command["weapon"] for command in match.legal(ring.view(1))] == [A, C]
    with pytest.raises(Refused, match="barred"):
        ring.choose(1, "weapon", E)
    ring.round((E, A))
    assert of_type(ring.round((A, A)), "clash")


def test_a_time_out_under_provocacao_picks_either_other_weapon():
    picked = {of_type(taunted(n).wait(), "clash")[0]["plays"][1]["weapon"] for n in range(20)}
    assert picked == {A, C}


def watched(theirs=None, seed="seed"):
    ring = duel("visao", theirs, seed=seed)
    ring.show({0: "visao", 1: theirs})
    return ring


def test_visao_shows_the_pick_of_a_rival_who_has_five_seconds():
    ring = watched()
    began = ring.now
    assert [ring.fighter(seat)["deadline"] - began for seat in (0, 1)] == [10_000, 5_000]
    assert ring.fight(0)["you"]["seen"] is None
    ring.wait()
    seen = ring.fight(0)["you"]["seen"]
    assert (ring.now - began, match.deadline(ring.state) - began) == (5_000, 10_000)
    assert of_type(ring.choose(0, "weapon", E), "clash")[0]["plays"][1]["weapon"] == seen


def test_two_visoes_cancel():
    ring = watched("visao")
    ring.choose(1, "weapon", C)
    assert ring.fight(0)["you"]["seen"] is None
    assert [ring.fighter(seat)["length"] for seat in (0, 1)] == [10_000, 10_000]


def test_disfarce_shows_visao_one_of_the_other_two_weapons():
    rings = [watched("disfarce", seed) for seed in range(20)]
    for ring in rings:
        ring.choose(1, "weapon", C)
    assert {ring.fight(0)["you"]["seen"] for ring in rings} == {E, A}


def test_three_unused_cards_are_offered_and_each_works_once():
    deck = list(CARDS)[:8]
    ring, played = Ring("casual", [entrant(*deck), entrant()]), []
    for remaining in range(8, 0, -1):
        ring.wait()
        offer = ring.fight(0)["you"]["offer"]
        assert len(set(offer) - set(played)) == len(offer) == min(3, remaining)
        with pytest.raises(Refused, match="not_offered"):
            ring.choose(0, "card", next(card for card in CARDS if card not in offer))
        played.append(offer[0])
        ring.round(DRAW, offer[:1])
    ring.wait()
    assert (sorted(played), ring.fight()["phase"]) == (sorted(deck), "weapons")


def by_the_book(card, weapon, their_card, their_weapon, hp, is_lucky):
    """One side's round, worked out from the manual: (healed, dealt, drained, returned)."""
    healed = {"balsamo": 15, "escudo_sagrado": 10}.get(card, 0)
    is_immune = their_card == "escudo_sagrado"
    if weapon == their_weapon:
        return healed, 15 * (card == "empate_forte" and not is_immune), 0, 0
    if (weapon, their_weapon) not in [(E, C), (A, E), (C, A)]:
        return healed, 0, 0, 12 * (card == "espinhos" and not is_immune)
    if is_immune or their_card == "escudo":
        return healed, 0, 0, 0
    sharpened = {E: "estaca_prata", A: "aspirador_turbo", C: "cruz_flamejante"}[weapon]
    bonuses = {sharpened: 15, "disfarce": 10, "furia": 20 * (hp < 50), "trevo": 20 * is_lucky}
    dealt = (20 + bonuses.get(card, 0)) * {"golpe_duplo": 2, "juizo_final": 3}.get(card, 1)
    dealt += 10 * (their_card == "juizo_final")
    return healed, dealt, dealt // 2 * (card == "vampirismo"), 0


@pytest.mark.parametrize("mine", [None, *CARDS])
def test_every_pair_of_cards_agrees_with_the_manual_and_explains_each_point(mine):
    for seed, (theirs, *weapons) in enumerate(product([None, *CARDS], WEAPONS, WEAPONS)):
        cards, hp = (mine, theirs), (45 + seed % 2 * 30, 75 - seed % 4 // 2 * 30)
        ring = duel(*cards, seed=seed, hp=hp)
        events = ring.round(weapons, cards)
        is_lucky = "'cause': 'trevo'" in repr(events)
        sides = [
            by_the_book(
                cards[one], weapons[one], cards[1 - one], weapons[1 - one], hp[one], is_lucky
            )
            for one in (0, 1)
        ]
        hp_by_events = list(hp)
        for hit in of_type(events, "hit"):
            total = 0
            for part in hit["parts"]:
                total = (total + part.get("add", 0)) * part.get("percent", 100) // 100
            assert hit["amount"] == (0 if hit["stopped"] else total)
            hp_by_events[hit["target"]] -= hit["amount"]
        for heal in of_type(events, "heal"):
            hp_by_events[heal["seat"]] += heal["amount"]
        for one in (0, 1):
            (healed, _, drained, _), (_, dealt, _, returned) = sides[one], sides[1 - one]
            expected = max(0, hp[one] + healed + drained - dealt - returned)
            assert ring.hp[one] == max(0, hp_by_events[one]) == expected, (cards, weapons)
