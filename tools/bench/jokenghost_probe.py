"""The part of JokenGhost's benchmarks that runs in the page, so it imports nothing from `tools`."""

from time import perf_counter
from typing import Any

from game.jokenghost.content.campaign import new_campaign
from game.jokenghost.content.stages import STAGES
from game.jokenghost.content.story import STORY
from game.jokenghost.content.weapons import WEAPONS
from game.jokenghost.saves.slots import Slot
from game.jokenghost.scenes.campaign import stage_mode


def scene(probe: Any) -> Any:
    return probe.app.stack.top


def store_veteran(probe: Any) -> None:
    """A save that has won every stage but the bonus one, and has yet to see its first scene."""
    campaign = new_campaign(1)._replace(
        stars={"normal": {stage.id: 3 for stage in STAGES.values() if stage.act}},
        levels={"vida": 3, "descanso": 2},
        seen=tuple(name for name in STORY if name != "cripta_antes"),
        taught=True,
    )
    Slot(probe.app.host.storage, 1).save(campaign)


def play_in_battles(piece: str) -> None:
    vars(stage_mode)["battle_music"] = lambda battle, is_deep: piece


def winning_weapon(probe: Any) -> str:
    battle = scene(probe).mode.battle
    return f"{WEAPONS[battle.foes[battle.target].move.beaten_by].name}:"


def is_busy(probe: Any) -> bool:
    return hasattr(scene(probe), "animator") and scene(probe).animator.is_busy


def sound_figures(probe: Any) -> dict[str, object]:
    jukebox = scene(probe).shell.jukebox
    return {
        "now": perf_counter(),
        "title": jukebox.title,
        "synthesis": jukebox.counters.synthesis_seconds,
        "dry": jukebox.counters.underruns,
        "latency": jukebox.counters.start_latency,
        "cache": jukebox.cache_bytes,
    }
