"""What a screen promises before a command is what the command then does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jokenghost.content.rulesets import RULESETS, newest
from game.jokenghost.rules.bestiary import Notes
from game.jokenghost.rules.commands import Attack, Leave
from game.jokenghost.rules.events import FoeHit
from game.jokenghost.rules.foes import spawn
from game.jokenghost.rules.run import apply, legal
from game.jokenghost.rules.signs import SIGNS
from game.jokenghost.rules.view import view
from tests.jokenghost.run_scenarios import begun, holding, play, with_battle
from tests.jokenghost.scenarios import of

RELICS, MONSTERS = list(newest().relics), list(newest().monsters.values())
PHASES = st.lists(st.integers(0, 2), unique=True).map(tuple)


@pytest.mark.parametrize("relic", RELICS)
@settings(max_examples=12, deadline=None)
@given(
    other=st.sampled_from(RELICS),
    monster=st.sampled_from(MONSTERS),
    hp_percent=st.integers(5, 100),
    notes=st.builds(Notes, st.just(0), PHASES, PHASES),
    streak=st.integers(0, 30),
    charged=st.booleans(),
)
def test_a_certain_preview_is_the_hit(relic, other, monster, hp_percent, notes, streak, charged):
    run = holding(relic, other)
    foe = spawn(monster, run.battle.setup.attributes)
    foe = foe._replace(hp=foe.max_hp * hp_percent // 100)
    for weapon in SIGNS:
        foes = (foe._replace(move=weapon.beats),)
        before = with_battle(run, foes=foes, target=0, streak=streak, charged=charged)
        (hit,) = of(FoeHit, apply(before, Attack(weapon))[1])
        all_known = Notes(0, (0, 1, 2), (0, 1, 2))
        for known in (notes, all_known):
            preview = view(before.battle, {monster.id: known}).foes[0].previews[weapon.value]
            if preview.is_certain or preview.affinity is hit.affinity:
                assert (preview.affinity, preview.amount) == (hit.affinity, hit.amount)
        assert preview.is_certain


@settings(max_examples=30, deadline=None)
@given(
    st.sampled_from([mode for each in RULESETS.values() for mode in each.modes.values()]),
    st.randoms(),
)
def test_the_running_score_is_what_ending_the_run_would_keep(mode, random):
    run = begun(mode, str(random.randrange(1000)))
    while not run.ending and run.commands < 60:
        assert run.secured_score == play(run, Leave.BATTLE).score
        run = play(run, random.choice([each for each in legal(run) if each is not Leave.BATTLE]))
