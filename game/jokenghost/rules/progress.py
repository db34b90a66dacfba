"""What a campaign is made of, and what can be read from it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.jokenghost.rules.attributes import Attributes, Modifier, fold
from game.jokenghost.rules.discoveries import Notebook
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.state import Battle, Item, Monster, Status

MAX_STARS = 3
THREE_STARS_HP_PERCENT = 70
TWO_STARS_HP_PERCENT = 35


class Stage(NamedTuple):
    """`act` is None for the bonus stage. The `scenes_` fields hold ids of story scenes."""

    id: str
    name: str
    act: int | None
    waves: tuple[tuple[Monster, ...], ...]
    modifiers: tuple[Modifier, ...]
    follows: str | None = None
    stars_needed: int = 0
    scenes_before: tuple[str, ...] = ()
    scenes_at_boss: tuple[str, ...] = ()
    scenes_after: tuple[str, ...] = ()


class Difficulty(NamedTuple):
    """A stage opens here once it is won on the difficulty that this one `follows`."""

    id: str
    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    follows: str | None = None
    stars_needed: int = 0


class Upgrade(NamedTuple):
    """Each level applies the modifier once more."""

    id: str
    name: str
    text: str
    modifier: Modifier
    prices: tuple[int, ...]


class Skin(NamedTuple):
    id: str
    name: str
    text: str
    stars_needed: int


class Catalog(NamedTuple):
    """The content that the campaign's rules read. Tables are by id, in the order shown."""

    stages: Mapping[str, Stage]
    difficulties: Mapping[str, Difficulty]
    upgrades: Mapping[str, Upgrade]
    skins: Mapping[str, Skin]
    shop: tuple[Item, ...]
    opening: str
    lessons: tuple[Sign, ...]


class Visit(NamedTuple):
    """The battle in progress, or the one whose result is on show."""

    stage: str
    difficulty: str
    battle: Battle
    log: str = ""


class Campaign(NamedTuple):
    """No mapping here is ever changed in place. `stars` is by difficulty, then by stage."""

    catalog: Catalog
    dice: int
    skin: str
    stars: Mapping[str, Mapping[str, int]]
    levels: Mapping[str, int]
    notebook: Notebook
    coins: int = 0
    seen: tuple[str, ...] = ()
    taught: bool = False
    visit: Visit | None = None

    @property
    def total_stars(self) -> int:
        return sum(sum(by_stage.values()) for by_stage in self.stars.values())

    def stars_at(self, stage: str, difficulty: str) -> int:
        return self.stars.get(difficulty, {}).get(stage, 0)

    def level(self, upgrade: str) -> int:
        return self.levels.get(upgrade, 0)

    def next_price(self, upgrade: str) -> int | None:
        """None at the top level."""
        prices = self.catalog.upgrades[upgrade].prices[self.level(upgrade) :]
        return prices[0] if prices else None

    def attributes(self, *extra: Modifier) -> Attributes:
        """The hunter's figures with the Oficina's upgrades, and any other modifiers."""
        upgrades = self.catalog.upgrades.values()
        bought = [upgrade.modifier for upgrade in upgrades for _ in range(self.level(upgrade.id))]
        return fold([*bought, *extra])

    @property
    def due_scene(self) -> str | None:
        """The story scene to show before anything else, until it is marked as seen."""
        reached = [self.catalog.opening]
        if self.visit:
            stage, battle = self.catalog.stages[self.visit.stage], self.visit.battle
            reached += stage.scenes_before
            if battle.is_last_wave:
                reached += stage.scenes_at_boss
            if battle.status is Status.WON:
                reached += stage.scenes_after
        return next((scene for scene in reached if scene not in self.seen), None)


def begin(catalog: Catalog, seed: int) -> Campaign:
    return Campaign(catalog, seed, skin=next(iter(catalog.skins)), stars={}, levels={}, notebook={})


def stars_for(battle: Battle) -> int:
    if battle.status is not Status.WON:
        return 0
    thresholds = (TWO_STARS_HP_PERCENT, THREE_STARS_HP_PERCENT)
    return 1 + sum(100 * battle.hp >= percent * battle.max_hp for percent in thresholds)
