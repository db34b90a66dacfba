"""The campaign: `apply(campaign, command)` beside `legal(campaign)`.

It takes the battle's commands too, and passes them to the battle in progress.
"""

from typing import NamedTuple

from game.engine.core.dice import Dice
from game.jokenghost.rules import battle, command_log
from game.jokenghost.rules.battle_state import Setup
from game.jokenghost.rules.bestiary import Discovered, learn
from game.jokenghost.rules.campaign_state import Campaign, Visit
from game.jokenghost.rules.commands import (
    BattleCommand,
    Command,
    Enter,
    IllegalCommand,
    Improve,
    Leave,
    MarkSeen,
    Refusal,
    Wear,
)
from game.jokenghost.rules.events import BattleEvent, Milestone
from game.jokenghost.rules.ruleset import Difficulty, Skin, Stage


class Starred(NamedTuple):
    stars: int


class Unlocked(NamedTuple):
    prize: Stage | Difficulty | Skin


class Improved(NamedTuple):
    upgrade: str
    level: int


Event = BattleEvent | Discovered | Starred | Unlocked | Improved


def refusal(campaign: Campaign, command: Command) -> Refusal | None:
    """Why the command can't be played now, or None when it can."""
    match command:
        case MarkSeen(scene):
            return None if scene == campaign.due_scene else Refusal.SCENE_NOT_DUE
        case Wear(skin) if skin not in campaign.ruleset.skins:
            return Refusal.UNKNOWN
        case Wear(skin):
            needed = campaign.ruleset.skins[skin].stars_needed
            return Refusal.TOO_FEW_STARS if campaign.total_stars < needed else None
        case Enter(stage, difficulty):
            return Refusal.IN_BATTLE if campaign.visit else lock(campaign, stage, difficulty)
        case Improve(upgrade):
            return Refusal.IN_BATTLE if campaign.visit else _upgrade_refusal(campaign, upgrade)
        case Leave.BATTLE:
            return None if campaign.visit else Refusal.NO_BATTLE
        case _:
            visit = campaign.visit
            return battle.refusal(visit.battle, command) if visit else Refusal.NO_BATTLE


def lock(campaign: Campaign, stage_id: str, difficulty_id: str) -> Refusal | None:
    """Why the stage is shut on that difficulty, or None when it is open."""
    stage = campaign.ruleset.stages.get(stage_id)
    difficulty = campaign.ruleset.difficulties.get(difficulty_id)
    if not stage or not difficulty:
        return Refusal.UNKNOWN
    if campaign.total_stars < max(stage.stars_needed, difficulty.stars_needed):
        return Refusal.TOO_FEW_STARS
    if difficulty.follows:
        is_won = campaign.stars_at(stage.id, difficulty.follows)
        return None if is_won else Refusal.EASIER_DIFFICULTY_FIRST
    if stage.follows and not campaign.stars_at(stage.follows, difficulty.id):
        return Refusal.EARLIER_STAGE_FIRST
    return None


def legal(campaign: Campaign) -> list[Command]:
    ruleset = campaign.ruleset
    commands: list[Command] = [Leave.BATTLE, *map(Improve, ruleset.upgrades)]
    commands += map(Wear, ruleset.skins)
    commands += (Enter(stage, level) for stage in ruleset.stages for level in ruleset.difficulties)
    if campaign.visit:
        commands += battle.legal(campaign.visit.battle)
    if scene := campaign.due_scene:
        commands.append(MarkSeen(scene))
    return [command for command in commands if refusal(campaign, command) is None]


def apply(campaign: Campaign, command: Command) -> tuple[Campaign, list[Event]]:
    """The next state and what happened. Raises IllegalCommand for a command that isn't legal."""
    if (why := refusal(campaign, command)) is not None:
        raise IllegalCommand(why)
    match command:
        case MarkSeen(scene):
            return campaign._replace(seen=(*campaign.seen, scene)), []
        case Wear(skin):
            return campaign._replace(skin=skin), []
        case Enter(stage, difficulty):
            return _enter(campaign, stage, difficulty)
        case Improve(upgrade):
            return _improve(campaign, upgrade)
        case Leave.BATTLE:
            return campaign._replace(visit=None), []
        case _:
            return _fight(campaign, command)


def _upgrade_refusal(campaign: Campaign, upgrade: str) -> Refusal | None:
    if upgrade not in campaign.ruleset.upgrades:
        return Refusal.UNKNOWN
    if (price := campaign.next_price(upgrade)) is None:
        return Refusal.TOP_LEVEL
    return Refusal.TOO_DEAR if campaign.coins < price else None


def _improve(campaign: Campaign, upgrade: str) -> tuple[Campaign, list[Event]]:
    level = campaign.level(upgrade)
    coins = campaign.coins - campaign.ruleset.upgrades[upgrade].prices[level]
    levels = {**campaign.levels, upgrade: level + 1}
    return campaign._replace(coins=coins, levels=levels), [Improved(upgrade, level + 1)]


def _enter(campaign: Campaign, stage_id: str, difficulty_id: str) -> tuple[Campaign, list[Event]]:
    ruleset, dice = campaign.ruleset, Dice(campaign.dice)
    stage, difficulty = ruleset.stages[stage_id], ruleset.difficulties[difficulty_id]
    attributes = campaign.attributes(*stage.modifiers, *difficulty.modifiers_at(stage_id))
    lessons = () if campaign.taught else ruleset.lessons
    setup = Setup(
        ruleset.tuning, stage.waves, attributes, ruleset.shop, dice.word(), campaign.coins, lessons
    )
    state, events = battle.start(setup)
    notebook, all_events = learn(campaign.notebook, events, state.setup.tuning)
    visit = Visit(ruleset, stage_id, difficulty_id, state)
    campaign = campaign._replace(dice=dice.state, notebook=notebook, visit=visit)
    return campaign._replace(bookmark=Enter(stage_id, difficulty_id)), [*all_events]


def _fight(campaign: Campaign, command: BattleCommand) -> tuple[Campaign, list[Event]]:
    visit = campaign.visit
    assert visit is not None
    state, events = battle.apply(visit.battle, command)
    notebook, all_events = learn(campaign.notebook, events, state.setup.tuning)
    visit = visit._replace(battle=state, log=command_log.extended(visit.log, command))
    taught = campaign.taught or Milestone.LESSONS_ENDED in events
    campaign = campaign._replace(visit=visit, coins=state.coins, notebook=notebook, taught=taught)
    if Milestone.WON not in events:
        return campaign, [*all_events]
    campaign, awards = _award(campaign, visit)
    return campaign, [*all_events, *awards]


def _award(before: Campaign, visit: Visit) -> tuple[Campaign, list[Event]]:
    stars, best = visit.stars, before.stars_at(visit.stage, visit.difficulty)
    by_stage = {**before.stars.get(visit.difficulty, {}), visit.stage: max(stars, best)}
    after = before._replace(stars={**before.stars, visit.difficulty: by_stage})
    if not best:
        after = after._replace(bookmark=_next_stage(after, visit) or after.bookmark)
    owned = _prizes(before)
    unlocked = [Unlocked(prize) for prize in _prizes(after) if prize not in owned]
    return after, [Starred(stars), *unlocked]


def _next_stage(campaign: Campaign, visit: Visit) -> Enter | None:
    """The first stage further on, on the same difficulty, that is open and yet to be won."""
    stages = list(campaign.ruleset.stages)
    entries = (Enter(stage, visit.difficulty) for stage in stages[stages.index(visit.stage) :])
    return next((to for to in entries if not (lock(campaign, *to) or campaign.stars_at(*to))), None)


def _prizes(campaign: Campaign) -> list[Stage | Difficulty | Skin]:
    ruleset, stars = campaign.ruleset, campaign.total_stars
    easiest = next(iter(ruleset.difficulties))
    return [
        *(stage for stage in ruleset.stages.values() if not lock(campaign, stage.id, easiest)),
        *(level for level in ruleset.difficulties.values() if stars >= level.stars_needed),
        *(skin for skin in ruleset.skins.values() if stars >= skin.stars_needed),
    ]
