"""Which screen a campaign is on. It follows from the save alone, so that any save resumes."""

from game.engine.ui.scene import Scene
from game.jokenghost.rules.battle_state import Status
from game.jokenghost.rules.events import WaveStarted
from game.jokenghost.scenes.battle.screen import BattleScreen
from game.jokenghost.scenes.campaign.map import MapScreen
from game.jokenghost.scenes.campaign.play import CampaignPlay
from game.jokenghost.scenes.campaign.result import stage_result
from game.jokenghost.scenes.campaign.stage_mode import StageMode
from game.jokenghost.scenes.campaign.story import StoryScreen


def screen_for(journey: CampaignPlay) -> Scene:
    campaign = journey.campaign
    if scene := campaign.due_scene:
        return StoryScreen(journey, scene)
    if campaign.visit is None:
        return MapScreen(journey)
    if campaign.visit.battle.status is not Status.FIGHTING:
        return stage_result(journey, campaign.visit)
    opening = [event for event in journey.latest if isinstance(event, WaveStarted)]
    return BattleScreen(journey.shell, StageMode(journey), opening)
