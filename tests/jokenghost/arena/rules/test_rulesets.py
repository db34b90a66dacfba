import pytest

from game.engine.core.canonical_json import canonical, digest
from game.engine.core.dice import Dice
from game.jokenghost.arena.rules import match
from game.jokenghost.arena.rules.hit_texts import ending_text
from game.jokenghost.arena.rules.ruleset_types import Ruleset
from game.jokenghost.arena.rules.rulesets import FIRST, RULESETS, SECOND, changed, client_needs
from game.jokenghost.rules.ruleset_numbers import numbers_of
from tests.jokenghost.arena.rules.rebalanced import REBALANCED
from tests.jokenghost.arena.rules.ring import FULL_DECK, LEAVE, C, E, Ring, entrant

# Add a line for a new ruleset. Changing a line changes matches that players have stored.
FINGERPRINTS = {1: "f8efb332c574011d", 2: "1767af5dc363dc70"}


def fingerprint(ruleset):
    def unworded(table):
        return {key: row._replace(wording="") for key, row in table.items()}

    bare = ruleset._replace(cards=unworded(ruleset.cards), hunters=unworded(ruleset.hunters))
    return digest(canonical(numbers_of(bare)))


def test_a_released_ruleset_is_never_edited():
    assert {key: fingerprint(ruleset) for key, ruleset in RULESETS.items()} == FINGERPRINTS


def test_the_fingerprint_follows_figures_and_not_words():
    def with_balsamo(**fields):
        return fingerprint(FIRST._replace(cards=changed(FIRST.cards, balsamo=fields)))

    assert with_balsamo(name="Pomada", wording="Cura.") == FINGERPRINTS[1]
    assert with_balsamo(healing=16) != FINGERPRINTS[1]


def test_a_match_is_played_by_its_own_ruleset():
    entrants = [entrant("golpe_duplo"), entrant("balsamo")]
    old, new = (Ring("casual", entrants, ruleset=each) for each in (FIRST, REBALANCED))
    for ring in (old, new):
        ring.round((E, C), ["golpe_duplo"])
        ring.round((E, E), [None, "balsamo"])
    assert (old.hp, new.hp) == ((100, 100 - 40 + 15), (70, 70 - 53 + 22))


def test_words_give_the_ruleset_s_own_figures():
    def words(ruleset):
        cards = [ruleset.cards[card].text for card in ("balsamo", "golpe_duplo")]
        return [*cards, ruleset.hunters["cacador"].text[:11], ending_text("away", ruleset)[-4:]]

    assert words(FIRST) == ["Cura 15 de vida.", "Se vencer, causa o dobro.", "100 de vida", "60 s"]
    assert words(REBALANCED) == [
        "Cura 22 de vida.",
        "Se vencer, causa ×1,5.",
        "70 de vida ",
        "20 s",
    ]


def story(ruleset):
    """What a few matches tell. Lazy, since most changes show in the first."""
    for seed in range(6):
        for mode, count in (("chefe", 2), ("duplas", 4), ("rei", 3)):
            ring = Ring(mode, [entrant(*FULL_DECK)] * count, str(seed), ruleset)
            for _ in ring.play_out(Dice(seed), mishap_percent=6):
                yield match.deadline(ring.state), ring.state.absences, match.can_join(ring.state)
            yield ring.events, ring.state.results


@pytest.mark.parametrize(
    "name", [name for name in Ruleset._fields[1:] if type(getattr(FIRST, name)) is int]
)
def test_the_rules_read_each_figure(name):
    # So that random play meets a tiebreak, and beats a boss.
    base = FIRST._replace(last_round=4, damage_to_boss=200)
    other = base._replace(**{name: 1})
    assert any(ours != theirs for ours, theirs in zip(story(base), story(other), strict=False))


def test_a_client_needs_a_ruleset_only_if_it_shows_other_figures(monkeypatch):
    monkeypatch.setitem(RULESETS, REBALANCED.id, REBALANCED)
    assert [client_needs(key) for key in (1, 2, REBALANCED.id)] == [1, 1, REBALANCED.id]


@pytest.mark.parametrize(
    ("ruleset", "outcomes", "winners"),
    [(FIRST, ["win", "win"], [0, 1]), (SECOND, ["loss", "win"], [1])],
    ids=["first", "second"],
)
def test_giving_up_the_throne_at_two_all_is_a_loss_since_the_second(ruleset, outcomes, winners):
    ring = Ring("rei", 2, ruleset=ruleset)
    for winner in (0, 0, 1):
        ring.beat(winner, 1 - winner)
    ring.send(0, LEAVE)
    view = ring.view()
    assert (view["throne"]["duel"], view["throne"]["wins"], view["winners"]) == (4, [2, 2], winners)
    assert [ring.result(seat).outcome for seat in (0, 1)] == outcomes
    assert ring.result(0).ecto == 25


def test_a_leader_who_leaves_takes_the_win_from_nobody():
    ring = Ring("rei", 3)
    for loser in (1, 2, 1):
        ring.beat(0, loser)
    ring.send(0, LEAVE)
    ring.send(1, LEAVE)
    assert [ring.result(seat).outcome for seat in range(3)] == ["loss", "loss", "win"]


def test_the_last_one_in_the_king_s_queue_wins_by_walkover():
    ring = Ring("rei", 3)
    ring.state = ring.state._replace(absences={0: 0, 1: 0})
    ring.do(match.tick)
    assert ring.view()["winners"] == [2]
