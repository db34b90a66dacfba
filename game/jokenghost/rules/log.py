"""A battle's commands as one line of words, such as `E @1 +pocao C`."""

from game.jokenghost.rules import battle
from game.jokenghost.rules.commands import Aim, Attack, BattleCommand, Buy, Skip
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA
from game.jokenghost.rules.state import MAX_FOES, Battle, Setup

# Some 10,000 commands. A save follows every turn, so the log can't be left to grow for ever.
FULL_LENGTH = 20_000

_WORDS: dict[BattleCommand, str] = {
    Attack(ESTACA): "E",
    Attack(ASPIRADOR): "A",
    Attack(CRUZ): "C",
    Skip.LESSONS: "skip",
    **{Aim(slot): f"@{slot}" for slot in range(MAX_FOES)},
}
_COMMANDS = {word: command for command, word in _WORDS.items()}


def extended(log: str, command: BattleCommand) -> str:
    """The log with one more command. A full log stays as it is."""
    if len(log) >= FULL_LENGTH:
        return log
    word = f"+{command.item}" if isinstance(command, Buy) else _WORDS[command]
    return f"{log} {word}" if log else word


def is_readable(log: str) -> bool:
    return all(word in _COMMANDS or word.startswith("+") for word in log.split())


def replay(setup: Setup, log: str) -> Battle:
    """The battle after a readable log. Raises IllegalCommand at a command that doesn't fit."""
    state, _ = battle.start(setup)
    for word in log.split():
        state, _ = battle.apply(state, Buy(word[1:]) if word.startswith("+") else _COMMANDS[word])
    return state
