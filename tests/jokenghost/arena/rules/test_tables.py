import unicodedata
from collections import Counter

import pytest

from game.jokenghost.arena.rules.cards import CARDS
from game.jokenghost.arena.rules.decks import LENT, completed, deck_fault, deck_size
from game.jokenghost.arena.rules.leagues import league_of, pairing_range, stakes
from game.jokenghost.arena.rules.missions import MISSIONS, missions_for
from game.jokenghost.arena.rules.names import clean_name, name_fault, name_key

SIX = ["escudo", "balsamo", "golpe_duplo", "trevo", "espinhos", "provocacao"]


def test_the_cards_by_rarity():
    rarities = Counter(card.rarity for card in CARDS.values())
    assert rarities == {"comum": 3, "rara": 7, "epica": 4, "lendaria": 2}


@pytest.mark.parametrize(
    ("deck", "best", "fault"),
    [
        ([*SIX[:5], "visao", "furia", "juizo_final"], LENT, None),
        (SIX[:3], 99, None),
        (SIX[:3], 100, "O deck precisa de 4 cartas."),
        (SIX[:4], 99, "Trevo da Sorte abre com 100 troféus."),
        ([*SIX, "visao", "visao"], LENT, "Visão já está no deck."),
        ([*SIX, "escudo_sagrado", "juizo_final"], LENT, "No máximo 1 carta lendária."),
        ([*SIX[:5], "visao", "furia", "disfarce"], LENT, "No máximo 2 cartas épicas."),
        ([*SIX, "visao", "furia", "juizo_final"], LENT, "O deck já tem 8 cartas."),
        (["coringa"], LENT, "Essa carta não existe."),
    ],
)
def test_a_decks_fault_is_named(deck, best, fault):
    assert deck_fault(deck, best) == fault


def test_any_deck_is_completed_to_a_legal_one_at_any_trophies():
    for best in range(0, 2000, 50):
        for deck in ([], list(CARDS)[::-1], ["gone", "escudo", "escudo"]):
            assert deck_fault(completed(deck, best), best) is None
    assert [deck_size(best) for best in (0, 299, 300, LENT)] == [3, 7, 8, 8]


@pytest.mark.parametrize(
    ("winner", "loser", "gain", "drop"),
    [
        (500, 500, 25, 20),
        (500, 600, 29, 24),
        (500, 512, 25, 20),
        (500, 513, 26, 21),
        (513, 500, 24, 19),
        (0, 2000, 40, 35),
        (2000, 500, 10, 5),
        (0, 7, 25, 7),
    ],
)
def test_the_stakes(winner, loser, gain, drop):
    assert stakes(winner, loser) == (gain, drop)


def test_leagues_and_pairing():
    leagues = [league_of(trophies).id for trophies in (0, 299, 300, 700, 1200, 1999, 2000)]
    assert leagues == ["bronze", "bronze", "prata", "ouro", "platina", "platina", "lenda"]
    assert [pairing_range(ms) for ms in (0, 999, 4000)] == [150, 150, 250]


def test_three_of_ten_missions_by_player_and_day_and_a_swap_changes_one():
    days = [missions_for(player, f"2027-03-{day}") for player in (1, 2) for day in range(10, 30)]
    assert all(len(set(day)) == 3 for day in days)
    assert days[:20] != days[20:]
    assert len({mission for day in days for mission in day}) == len(MISSIONS) == 10
    first, second, third = days[0]
    swapped = missions_for(1, "2027-03-10", second.id)
    assert swapped[::2] == [first, third] and swapped[1] not in days[0]


def test_a_name_is_tidied_however_it_was_typed():
    apart = unicodedata.normalize("NFD", "\ufeff João\u00a0 Conceição\r\n")
    assert clean_name(apart) == "João Conceição"
    assert name_key(apart) == name_key("JOAO conceicao")


@pytest.mark.parametrize(
    "name", ["", "A", "...", "x" * 17, "<b>Ana", "Ana\0", "Ana\u202e", "Ana👻", "\u0410na", "²²"]
)
def test_a_name_that_the_font_cannot_show_or_that_does_not_fit_is_refused(name):
    assert name_fault(name)
