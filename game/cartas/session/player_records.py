"""What a player keeps from one run to the next: renown, the levels won, and a history."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.cartas.api_types.run import AllFacts, Setup

HISTORY_LENGTH = 30


class HistoryItem(NamedTuple):
    """A hero, a relic, or some equal cards with the names of their items and upgrades."""

    name: str
    art_id: str
    copies: int = 1
    additions: tuple[str, ...] = ()


class PastRun(NamedTuple):
    """Its names are in the content's own language. `key` is the hash of its last state."""

    key: str
    ended_at: int
    seed: str
    setup: Setup
    hero_id: str
    hero: HistoryItem
    level: int
    status: str
    world: str
    floor: int
    score: int
    deck: tuple[HistoryItem, ...]
    relics: tuple[HistoryItem, ...]


class Records(NamedTuple):
    """`scores` has every run by its key, so that none counts twice. `runs` has the latest first.

    `wins` has the highest level won, by hero.
    """

    scores: Mapping[str, int] = {}
    wins: Mapping[str, int] = {}
    runs: tuple[PastRun, ...] = ()

    @property
    def renown(self) -> int:
        return sum(self.scores.values())

    def open_level(self, hero_id: str) -> int:
        return self.wins.get(hero_id, 0) + 1

    def best_score(self, seed: str) -> int | None:
        return max((run.score for run in self.runs if run.seed == seed), default=None)

    def after(self, run: PastRun) -> "Records":
        if run.key in self.scores:
            return self
        # The run of the day may be at a level that the player has yet to open.
        opens_level = run.status == "Won" and run.level <= self.open_level(run.hero_id)
        wins = {run.hero_id: run.level} if opens_level else {}
        return Records({run.key: run.score}, wins, (run,)).merged(self)

    def merged(self, other: "Records") -> "Records":
        """All that either holds."""
        heroes = sorted({*self.wins, *other.wins})
        runs = {run.key: run for run in (*self.runs, *other.runs)}.values()
        return Records(
            {**self.scores, **other.scores},
            {hero: max(self.wins.get(hero, 0), other.wins.get(hero, 0)) for hero in heroes},
            tuple(sorted(runs, key=lambda run: -run.ended_at)[:HISTORY_LENGTH]),
        )


def past_run(facts: AllFacts, seed: str, now: int) -> PastRun | None:
    """None for a run that goes on, that went nowhere, or that was set up to try something out."""
    run = facts["run"]
    ending, setup, player = run["ending"], run["setup"], run["player"]
    if ending is None or not run["totalFloor"] or "encounterId" in setup or "deck" in setup:
        return None
    deck = Counter(
        (card["name"], card["artId"], tuple(made["name"] for made in card["transformations"]))
        for card in facts["presentations"]["cards"]
    )
    return PastRun(
        run["stateHash"][:16],
        now,
        seed,
        setup,
        player["heroId"],
        HistoryItem(player["name"], player["artId"]),
        run["level"],
        ending["status"],
        run["world"]["name"],
        run["floor"],
        ending["score"],
        tuple(HistoryItem(name, art, count, added) for (name, art, added), count in deck.items()),
        tuple(HistoryItem(relic["name"], relic["artId"]) for relic in run["relics"]),
    )
