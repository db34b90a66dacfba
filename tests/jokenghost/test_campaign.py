import pytest

from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.first_ruleset import R1
from game.jokenghost.content.monsters import FANTASMA, KASTLE
from game.jokenghost.rules import events as ev
from game.jokenghost.rules.attributes import Attributes
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.bestiary import Discovered, Fact, learn
from game.jokenghost.rules.campaign import Starred, Unlocked, apply, legal, refusal
from game.jokenghost.rules.campaign_state import Visit
from game.jokenghost.rules.commands import (
    Attack,
    Buy,
    Enter,
    Improve,
    Leave,
    MarkSeen,
    Refusal,
    Skip,
    Wear,
)
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA, SCISSORS
from game.jokenghost.rules.view import Page, page, view
from tests.jokenghost.scenarios import (
    Fight,
    amounts,
    of,
    play,
    veteran,
    win_battle,
    winning_attack,
)

FLORESTA = Enter("floresta", "normal")


def test_a_new_campaign_has_one_stage_open():
    assert of(Enter, legal(new_campaign(1))) == [FLORESTA]


def test_the_first_battle_teaches_each_weapon_in_the_open():
    state, damage = play(new_campaign(1), FLORESTA), []
    for weapon in (ESTACA, CRUZ, ASPIRADOR):
        seen = view(state.visit.battle, state.notebook)
        assert seen.lesson is seen.foes[0].move is weapon.beats
        state, events = apply(state, Attack(weapon))
        damage += amounts(ev.FoeHit, events)
    assert (damage, state.visit.battle.wave) == ([13, 25, 40], 1)
    assert play(state, Leave.BATTLE, FLORESTA).visit.battle.lesson is None


def test_a_lesson_repeats_until_it_is_won_or_skipped():
    state = play(new_campaign(1), FLORESTA, Attack(CRUZ), Attack(ASPIRADOR))
    assert state.visit.battle.lesson is SCISSORS
    state = play(state, Skip.LESSONS)
    assert state.taught
    assert refusal(state, Skip.LESSONS) is Refusal.NO_LESSON


@pytest.mark.parametrize(("hp", "stars"), [(84, 3), (83, 2), (42, 2), (41, 1), (0, 0)])
def test_stars_follow_the_share_of_hp_left(hp, stars):
    battle = Fight(FANTASMA, max_hp=120).set(hp=hp).set_foe(0, hp=0).state
    assert Visit(R1, "floresta", "normal", battle).stars == stars


def test_a_worse_result_keeps_the_best_stars():
    state = play(veteran(), FLORESTA)
    hurt = state.visit.battle._replace(hp=50)
    state, events = win_battle(state._replace(visit=state.visit._replace(battle=hurt)))
    [starred] = of(Starred, events)
    assert starred.stars < state.stars_at("floresta", "normal") == 3


def test_stages_and_stars_unlock_the_rest_in_order():
    state, unlocked = new_campaign(1), {}
    for difficulty in R1.difficulties:
        for stage in R1.stages:
            strong = state._replace(levels={"vida": 99})
            state, events = win_battle(play(strong, Enter(stage, difficulty)))
            unlocked |= {event.prize.id: state.total_stars for event in of(Unlocked, events)}
            state = play(state, Leave.BATTLE)
    by_stars = {"pesadelo": 6, "cripta": 18, "carmesim": 12, "espectral": 24, "dourado": 36}
    by_order = dict(zip(list(R1.stages)[1:8], range(3, 24, 3), strict=True))
    assert unlocked == by_stars | by_order
    assert state.total_stars == 54


@pytest.mark.parametrize(
    ("state", "command", "why"),
    [
        (veteran(1, 5), Enter("floresta", "pesadelo"), Refusal.TOO_FEW_STARS),
        (veteran(3, 2), Enter("floresta", "pesadelo"), None),
        (veteran(3, 2), Enter("interior", "pesadelo"), Refusal.EASIER_DIFFICULTY_FIRST),
        (veteran(3, 2), Enter("camara", "normal"), Refusal.EARLIER_STAGE_FIRST),
        (veteran(2, 8), Enter("cripta", "normal"), Refusal.TOO_FEW_STARS),
        (veteran(), Enter("praia", "normal"), Refusal.UNKNOWN),
        (veteran(3, 3), Wear("carmesim"), Refusal.TOO_FEW_STARS),
        (veteran(3, 4), Wear("carmesim"), None),
        (veteran(coins=59), Improve("cruz"), Refusal.TOO_DEAR),
        (veteran(levels={"cruz": 3}), Improve("cruz"), Refusal.TOP_LEVEL),
        (play(veteran(coins=60), FLORESTA), Improve("cruz"), Refusal.IN_BATTLE),
        (play(veteran(), FLORESTA), FLORESTA, Refusal.IN_BATTLE),
        (veteran(), Attack(CRUZ), Refusal.NO_BATTLE),
        (veteran(), MarkSeen("final"), Refusal.SCENE_NOT_DUE),
    ],
)
def test_a_refusal_says_why(state, command, why):
    assert refusal(state, command) is why


def test_the_whole_oficina_and_pesadelo_fold_into_the_battle():
    state = veteran(stages=9, coins=3130)
    while offers := of(Improve, legal(state)):
        state = play(state, offers[0])
    battle = play(state, Enter("cripta", "pesadelo")).visit.battle
    assert battle.setup.attributes == Attributes(130, 37, 37, 37, 35, 3, 46, 300, 184, 160)
    assert (battle.coins, battle.foes[0].hp, battle.foes[0].damage) == (0, 166, 29)


def test_the_shop_spends_the_purse_and_a_defeat_keeps_the_rest():
    state = play(veteran(coins=100), FLORESTA, Buy("olho"))
    while state.visit.battle.status is Status.FIGHTING:
        state = play(state, Attack(state.visit.battle.foes[0].move.beats))
    state = play(state, Leave.BATTLE)
    assert (state.coins, state.total_stars) == (65, 24)


def test_each_attempt_has_a_new_seed():
    first = play(veteran(), FLORESTA)
    again = play(first, Leave.BATTLE, FLORESTA)
    assert again.visit.battle.setup.seed != first.visit.battle.setup.seed


def test_story_scenes_fall_due_at_their_moment_and_only_once():
    state, shown = play(veteran(), Enter("camara", "normal")), []
    while state.due_scene or state.visit.battle.status is Status.FIGHTING:
        if scene := state.due_scene:
            shown.append((scene, state.visit.battle.wave, state.visit.battle.status))
        state = play(state, MarkSeen(scene) if scene else winning_attack(state))
    assert shown == [
        ("abertura", 0, Status.FIGHTING),
        ("camara_antes", 0, Status.FIGHTING),
        ("camara_chefe", 1, Status.FIGHTING),
        ("camara_depois", 1, Status.WON),
        ("virada", 1, Status.WON),
    ]
    assert play(state, Leave.BATTLE, Enter("camara", "pesadelo")).due_scene is None


def test_the_monstruario_records_what_is_found():
    assert page(FANTASMA, {}, R1.tuning) == Page(False, 0, (None,), (None,), None, None)
    fight, notebook, facts = Fight(FANTASMA, FANTASMA), {}, []
    for weapon in (ESTACA, ASPIRADOR, CRUZ, ASPIRADOR, ASPIRADOR):
        notebook, events = learn(notebook, fight.win(weapon), R1.tuning)
        facts.append([event.fact for event in of(Discovered, events)])
    assert facts == [[Fact.RESISTANCE], [Fact.WEAKNESS], [], [], [Fact.STYLE]]
    assert page(FANTASMA, notebook, R1.tuning) == Page(
        True, 2, (ASPIRADOR,), (ESTACA,), FANTASMA.style, 0
    )


def test_each_phase_of_a_boss_is_discovered_by_itself():
    fight = Fight(KASTLE).set_foe(0, hp=170)
    notebook, _ = learn({}, fight.win(CRUZ), R1.tuning)
    [kastle] = view(fight.state, notebook).foes
    assert (kastle.page.weak, kastle.weak) == ((CRUZ, None, None), None)


def test_the_view_does_not_depend_on_secrets():
    fight = Fight(KASTLE).set_foe(0, move=CRUZ)
    before = view(fight.state, {})
    assert view(fight.set_foe(0, move=ESTACA).set(dice=99).state, {}) == before
