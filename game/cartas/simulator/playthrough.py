"""One run, played by a bot with no commits and no hashes, which makes it many times faster."""

from typing import NamedTuple

from game.cartas.api_types.run import Setup
from game.cartas.engine.api import RULES, Library
from game.cartas.engine.commands import check
from game.cartas.engine.journey import offers
from game.cartas.engine.journey.start import first_state
from game.cartas.engine.queries.run import total_floor
from game.cartas.engine.state import RunDraft
from game.cartas.simulator.bots import Bot

# A fight in which neither side can hurt the other would never end.
MAX_COMMANDS = 4_000
Goods = tuple[str, str]
"""A kind of offer, and the id of what it gives."""


class Result(NamedTuple):
    """`offered` and `taken` are of rewards. `fights` has each encounter with the HP it cost."""

    status: str
    floor: int
    commands: int
    offered: list[Goods]
    taken: list[Goods]
    fights: list[tuple[str, int]]


def play(library: Library, seed: int, setup: Setup, bot: Bot) -> tuple[Result, RunDraft]:
    """The rules are the gateway's own, so the same commands give the same run there."""
    draft = RunDraft(library, first_state(library, library.latest.revision, seed, setup))
    state, hp = draft.state, draft.player["hp"]
    result = Result("", 0, 0, [], [], [])
    while state["status"] == "Active" and state["sequence"] < MAX_COMMANDS:
        command, combat, place = bot(draft), state["combat"], state["place"]
        check(draft, command["type"], command["payload"])
        draft.begin_command()
        RULES[command["type"]].do(draft, command["payload"])
        if combat is None:
            hp = draft.player["hp"]
        elif state["combat"] is None:
            result.fights.append((combat["encounterId"], hp - draft.player["hp"]))
        if command["type"] == "LEAVE" and place and place.get("source") == "Reward":
            for offer in place["offers"]:
                goods = (kind := offers.kind_of(offer)), offer[offers.GOODS[kind]]
                result.offered.append(goods)
                result.taken.extend([goods] * offer["taken"])
    status, commands = state["status"], state["sequence"]
    return result._replace(status=status, floor=total_floor(draft), commands=commands), draft
