"""A campaign's state, and queries on it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.jokenghost.rules.attributes import Attributes, Modifier, with_modifiers
from game.jokenghost.rules.battle_state import Battle, Status
from game.jokenghost.rules.bestiary import Notebook
from game.jokenghost.rules.commands import Enter
from game.jokenghost.rules.ruleset import Ruleset

MAX_STARS = 3


class Visit(NamedTuple):
    """The battle in progress, or the one whose result is being shown.

    It keeps the ruleset under which the stage was entered.
    """

    ruleset: Ruleset
    stage: str
    difficulty: str
    battle: Battle
    log: str = ""

    @property
    def stars(self) -> int:
        battle, percents = self.battle, self.ruleset.star_hp_percents
        if battle.status is not Status.WON:
            return 0
        return 1 + sum(100 * battle.hp >= percent * battle.max_hp for percent in percents)


class Campaign(NamedTuple):
    """No mapping here is ever changed in place. `stars` is by difficulty, then by stage."""

    ruleset: Ruleset
    dice: int
    skin: str
    stars: Mapping[str, Mapping[str, int]]
    levels: Mapping[str, int]
    notebook: Notebook
    coins: int = 0
    seen: tuple[str, ...] = ()
    taught: bool = False
    visit: Visit | None = None
    # Where the map opens: the stage last entered, or the next one after a first win.
    bookmark: Enter | None = None

    @property
    def total_stars(self) -> int:
        return sum(sum(by_stage.values()) for by_stage in self.stars.values())

    def stars_at(self, stage: str, difficulty: str) -> int:
        return self.stars.get(difficulty, {}).get(stage, 0)

    def level(self, upgrade: str) -> int:
        return self.levels.get(upgrade, 0)

    def next_price(self, upgrade: str) -> int | None:
        """None at the top level."""
        prices = self.ruleset.upgrades[upgrade].prices[self.level(upgrade) :]
        return prices[0] if prices else None

    def attributes(self, *extra: Modifier) -> Attributes:
        """The hunter's figures with the Oficina's upgrades, and any other modifiers."""
        upgrades = self.ruleset.upgrades.values()
        bought = [upgrade.modifier for upgrade in upgrades for _ in range(self.level(upgrade.id))]
        return with_modifiers(self.ruleset.tuning.hunter, [*bought, *extra])

    @property
    def due_scene(self) -> str | None:
        """The story scene to show before anything else, until it is marked as seen."""
        reached = [self.ruleset.opening]
        if self.visit:
            stage, battle = self.visit.ruleset.stages[self.visit.stage], self.visit.battle
            reached += stage.scenes_before
            if battle.is_last_wave:
                reached += stage.scenes_at_boss
            if battle.status is Status.WON:
                reached += stage.scenes_after
        return next((scene for scene in reached if scene not in self.seen), None)


def begin(ruleset: Ruleset, seed: int) -> Campaign:
    return Campaign(ruleset, seed, skin=next(iter(ruleset.skins)), stars={}, levels={}, notebook={})
