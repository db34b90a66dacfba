"""What holds after any sequence of commands."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules import battle, command_log
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.battle_state import MAX_FOES, Status
from game.jokenghost.rules.campaign import apply, legal, refusal
from game.jokenghost.rules.commands import Aim, Attack, Buy, Enter, IllegalCommand, Leave, Skip
from game.jokenghost.rules.signs import CRUZ, SIGNS
from game.jokenghost.saves.campaign_snapshot import decode, encode
from tests.jokenghost.scenarios import amounts, of, play, veteran, winning_attack

ENTRIES = st.builds(
    Enter, st.sampled_from(list(newest().stages)), st.sampled_from(list(newest().difficulties))
)
# None is an attack that wins, without which few sequences would reach a boss.
COMMANDS = st.sampled_from(
    [
        *[None] * 12,
        *map(Attack, SIGNS),
        *map(Aim, range(-1, 4)),
        *(Buy(item.id) for item in newest().shop),
        Skip.LESSONS,
    ]
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(ENTRIES, st.integers(0, 2**32 - 1), st.booleans(), st.lists(COMMANDS, min_size=50))
def test_events_explain_the_state_and_both_save_and_log_restore_it(entry, seed, taught, commands):
    state = play(veteran(stages=9, coins=300, dice=seed, taught=taught), entry)
    for chosen in commands:
        command = winning_attack(state) if chosen is None else chosen
        assert (command in legal(state)) == (refusal(state, command) is None)
        if refusal(state, command):
            with pytest.raises(IllegalCommand):
                apply(state, command)
            continue
        before = state.visit.battle
        state, events = apply(state, command)
        after = state.visit.battle
        spent = sum(event.item.price for event in of(ev.Bought, events))
        assert state.coins == before.coins + sum(amounts(ev.Paid, events)) - spent >= 0
        change = sum(amounts(ev.Healed, events)) - sum(amounts(ev.HunterHit, events))
        assert after.hp == max(0, before.hp + change) <= after.max_hp
        assert len(after.foes) <= MAX_FOES
        assert (ev.Milestone.WON in events) == (after.status is Status.WON)
        assert decode(encode(state)) == state
    replayed, _ = battle.start(state.visit.battle.setup)
    for word in state.visit.log.split():
        replayed, _ = battle.apply(replayed, command_log.command_for(word))
    assert replayed == state.visit.battle


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 999), min_size=30))
def test_any_legal_command_leaves_a_campaign_that_can_go_on(picks):
    state = veteran(stages=4, coins=500)
    for pick in picks:
        commands = legal(state)
        assert Leave.BATTLE in commands or of(Enter, commands)
        state = play(state, commands[pick % len(commands)])
    assert decode(encode(state)) == state


def test_a_full_log_stops_growing():
    full = " ".join("E" * command_log.FULL_LENGTH)
    assert command_log.extended(full, Attack(CRUZ)) == full
