"""The run of the day, which is the same for every player of the same content."""

from game.cartas.api_types.catalogue import Choices
from game.cartas.api_types.run import Setup

_LEVELS = 4


def daily_run(choices: Choices, year: int, month: int, day: int) -> tuple[str, Setup]:
    """Its seed, as a player would type it, and its setup, in which everything is unlocked."""
    number, heroes = year * 372 + month * 31 + day, choices["heroes"]
    levels = [level["number"] for level in choices["levels"][:_LEVELS]] or [1]
    hero = heroes[number % len(heroes)]
    setup: Setup = {"heroId": hero["heroId"], "level": levels[number // len(heroes) % len(levels)]}
    return f"dia-{year:04}-{month:02}-{day:02}", setup
