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


def screen_for(campaign_play: CampaignPlay) -> Scene:
    campaign = campaign_play.campaign
    if scene := campaign.due_scene:
        return StoryScreen(campaign_play, scene)
    if campaign.visit is None:
        return MapScreen(campaign_play)
    if campaign.visit.battle.status is not Status.FIGHTING:
        return stage_result(campaign_play, campaign.visit)
    opening = [event for event in campaign_play.latest if isinstance(event, WaveStarted)]
    return BattleScreen(campaign_play.shell, StageMode(campaign_play), opening)
