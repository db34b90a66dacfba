"""A ruleset: all the balance of the campaign and the runs, under one name."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from game.jokenghost.rules.attributes import Modifier, Stat
from game.jokenghost.rules.battle_state import Item, Monster
from game.jokenghost.rules.relics import Relic
from game.jokenghost.rules.run_state import Mode
from game.jokenghost.rules.signs import Sign
from game.jokenghost.rules.tuning import Tuning

DAILY_ID = "desafio"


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
    """A stage opens here once it is won on the difficulty that this one `follows`.

    `text` may have `{hp}` and `{damage}`, for what it multiplies a stage's monsters by.
    """

    id: str
    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    follows: str | None = None
    stars_needed: int = 0
    # By stage id: more modifiers, for that stage alone.
    by_stage: Mapping[str, tuple[Modifier, ...]] = {}

    def modifiers_at(self, stage: str) -> tuple[Modifier, ...]:
        return self.modifiers + self.by_stage.get(stage, ())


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


Entry = TypeVar("Entry", Monster, Item, Relic, Stage, Difficulty, Upgrade, Skin, Mode)


class Ruleset(NamedTuple):
    """Tables are by id, in the order shown. Once released it is never edited: see `revised`."""

    id: str
    tuning: Tuning
    monsters: Mapping[str, Monster]
    items: Mapping[str, Item]
    relics: Mapping[str, Relic]
    stages: Mapping[str, Stage]
    difficulties: Mapping[str, Difficulty]
    upgrades: Mapping[str, Upgrade]
    skins: Mapping[str, Skin]
    modes: Mapping[str, Mode]
    # The HP left that earns the second star, and the third.
    star_hp_percents: tuple[int, int]
    opening: str
    lessons: tuple[Sign, ...]
    # The first day whose Desafio this ruleset may run, such as "2027-03-01". Empty is any day.
    daily_from: str = ""

    @property
    def shop(self) -> tuple[Item, ...]:
        return tuple(self.items.values())

    def relic_behind(self, stat: Stat) -> Relic:
        """The relic to show when a battle tells that a stat was `Triggered`."""
        relics = self.relics.values()
        return next(each for each in relics if [part.stat for part in each.modifiers] == [stat])

    def revised(
        self,
        new_id: str,
        *,
        tuning: Tuning | None = None,
        monsters: Iterable[Monster] = (),
        items: Iterable[Item] = (),
        relics: Iterable[Relic] = (),
        stages: Iterable[Stage] = (),
        difficulties: Iterable[Difficulty] = (),
        upgrades: Iterable[Upgrade] = (),
        skins: Iterable[Skin] = (),
        modes: Iterable[Mode] = (),
        star_hp_percents: tuple[int, int] | None = None,
        daily_from: str = "",
    ) -> "Ruleset":
        """A new ruleset that inherits all but these. An entry replaces the one of its id.

        A changed monster, item or relic changes in every stage and mode that uses it. Raises
        ValueError if the Desafio changes with no later `daily_from`: a day has one ranking.
        """
        child = self._replace(
            id=new_id,
            tuning=tuning or self.tuning,
            monsters=_merged(self.monsters, monsters),
            items=_merged(self.items, items),
            relics=_merged(self.relics, relics),
            stages=_merged(self.stages, stages),
            difficulties=_merged(self.difficulties, difficulties),
            upgrades=_merged(self.upgrades, upgrades),
            skins=_merged(self.skins, skins),
            modes=_merged(self.modes, modes),
            star_hp_percents=star_hp_percents or self.star_hp_percents,
            daily_from=max(daily_from, self.daily_from),
        )._linked()
        if daily_from <= self.daily_from and not child.modes[DAILY_ID].plays_like(
            self.modes[DAILY_ID]
        ):
            raise ValueError(f"{new_id} changes the Desafio do Dia, so it needs a later daily_from")
        return child

    def _linked(self) -> "Ruleset":
        """With every stage and mode pointing at this ruleset's own tables."""
        monsters = {key: self._with_own_summons(key) for key in self.monsters}

        def own(group: tuple[Monster, ...]) -> tuple[Monster, ...]:
            return tuple(monsters[monster.id] for monster in group)

        def own_mode(mode: Mode) -> Mode:
            tiers = tuple(tier._replace(pool=own(tier.pool)) for tier in mode.ladder.tiers)
            ladder = mode.ladder._replace(tiers=tiers, bosses=own(mode.ladder.bosses))
            mode = mode._replace(ruleset=self.id, tuning=self.tuning, ladder=ladder)
            return mode._replace(relics=self.relics, shop=self.shop)

        stages = {
            key: stage._replace(waves=tuple(map(own, stage.waves)))
            for key, stage in self.stages.items()
        }
        modes = {key: own_mode(mode) for key, mode in self.modes.items()}
        return self._replace(monsters=monsters, stages=stages, modes=modes)

    def _with_own_summons(self, monster_id: str) -> Monster:
        monster = self.monsters[monster_id]
        if monster.summons is None:
            return monster
        summoned = self._with_own_summons(monster.summons.monster.id)
        return monster._replace(summons=monster.summons._replace(monster=summoned))


def _merged(table: Mapping[str, Entry], changed: Iterable[Entry]) -> dict[str, Entry]:
    return {**table, **{entry.id: entry for entry in changed}}
