import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.anima.rules import (
    Act,
    Change,
    Destroyed,
    IllegalCommand,
    Refusal,
    Select,
    State,
    apply,
    legal,
)

COMMANDS = [*Act, *map(Select, range(-1, 7))]
ALL_SIX = [command for i in range(6) for command in (Select(i), Act.FIRE)]


def after(*commands, grant=8):
    state = State(grant)
    for command in commands:
        state, _ = apply(state, command)
    return state


def figures(state):
    return state.essence, state.level, state.power


def test_the_game_opens_with_nothing_and_six_sigils():
    assert figures(State()) == (0, 1, 1)
    assert State().living == (0, 1, 2, 3, 4, 5)
    assert legal(State()) == [Act.COUPLE, Act.RESTART]


def test_coupling_grants_eight():
    assert figures(apply(State(), Act.COUPLE)[0]) == (8, 1, 1)


def test_a_shot_costs_five_and_destroys_the_target():
    state, events = apply(after(Act.COUPLE, Select(0), Select(2)), Act.FIRE)
    assert (state.essence, state.living, state.target) == (3, (0, 1, 3, 4, 5), None)
    assert [(type(event), *event) for event in events] == [(Destroyed, 2)]


def test_evolving_costs_twelve_for_a_level_and_two_power():
    assert figures(after(Act.COUPLE, Act.EVOLVE, grant=12)) == (0, 2, 3)
    assert figures(after(Act.COUPLE, Act.EVOLVE, Act.EVOLVE, grant=30)) == (6, 3, 5)


def test_the_sixth_shot_purifies_the_clearing_and_evolution_goes_on():
    state, events = apply(after(Act.COUPLE, *ALL_SIX[:-1], grant=42), Act.FIRE)
    assert state.is_won and Change.PURIFIED in events
    assert figures(apply(state, Act.EVOLVE)[0]) == (0, 2, 3)


@pytest.mark.parametrize(
    ("grant", "before", "command", "why"),
    [
        (8, [], Act.FIRE, Refusal.NOT_COUPLED),
        (99, [], Act.EVOLVE, Refusal.NOT_COUPLED),
        (8, [], Select(0), Refusal.NOT_COUPLED),
        (8, [Act.COUPLE], Act.COUPLE, Refusal.ALREADY_COUPLED),
        (8, [Act.COUPLE], Act.FIRE, Refusal.NO_TARGET),
        (8, [Act.COUPLE], Select(6), Refusal.NO_SUCH_SIGIL),
        (8, [Act.COUPLE], Select(-1), Refusal.NO_SUCH_SIGIL),
        (99, [Act.COUPLE, Select(1), Act.FIRE], Select(1), Refusal.NO_SUCH_SIGIL),
        (99, [Act.COUPLE, Select(1), Act.FIRE], Act.FIRE, Refusal.NO_TARGET),
        (8, [Act.COUPLE, Select(1), Act.FIRE, Select(2)], Act.FIRE, Refusal.CANNOT_AFFORD_SHOT),
        (4, [Act.COUPLE, Select(1)], Act.FIRE, Refusal.CANNOT_AFFORD_SHOT),
        (11, [Act.COUPLE], Act.EVOLVE, Refusal.CANNOT_AFFORD_EVOLUTION),
        (99, [Act.COUPLE, *ALL_SIX], Act.FIRE, Refusal.NO_SIGILS_LEFT),
    ],
)
def test_each_refusal(grant, before, command, why):
    with pytest.raises(IllegalCommand) as refused:
        apply(after(*before, grant=grant), command)
    assert refused.value.refusal is why


@given(st.integers(0, 999), st.lists(st.sampled_from(COMMANDS), max_size=80))
def test_any_sequence_keeps_the_books(grant, commands):
    state = State(grant)
    for command in commands:
        if command not in legal(state):
            with pytest.raises(IllegalCommand):
                apply(state, command)
            continue
        state, _ = apply(state, command)
        spent = 5 * (6 - len(state.living)) + 12 * (state.level - 1)
        assert 0 <= state.essence == (grant - spent if state.coupled else 0)
        assert state.power == 2 * state.level - 1
        assert state.target is None or state.target in state.living
    assert apply(state, Act.RESTART)[0] == State(grant)


def test_the_brief_s_grant_buys_one_shot_and_nothing_more():
    reached, pending = set(), [State()]
    while pending:
        if (state := pending.pop()) not in reached:
            reached.add(state)
            pending += [apply(state, command)[0] for command in legal(state)]
    assert {(figures(s), len(s.living)) for s in reached} == {
        ((0, 1, 1), 6),
        ((8, 1, 1), 6),
        ((3, 1, 1), 5),
    }
