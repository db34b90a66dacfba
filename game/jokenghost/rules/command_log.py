"""Commands as one line of words, such as `E @1 +pocao C *alho`."""

from game.jokenghost.rules.battle_state import MAX_FOES
from game.jokenghost.rules.commands import (
    Aim,
    Attack,
    BattleCommand,
    Buy,
    Leave,
    RunCommand,
    Skip,
    Take,
)
from game.jokenghost.rules.signs import ASPIRADOR, CRUZ, ESTACA

# About 10,000 commands. The log is saved after every turn, so its size must be bounded.
FULL_LENGTH = 20_000

_WORDS: dict[RunCommand, str] = {
    Attack(ESTACA): "E",
    Attack(ASPIRADOR): "A",
    Attack(CRUZ): "C",
    Skip.LESSONS: "skip",
    Leave.BATTLE: "quit",
    **{Aim(slot): f"@{slot}" for slot in range(MAX_FOES)},
}
_COMMANDS = {word: command for command, word in _WORDS.items()}


def word_for(command: RunCommand) -> str:
    match command:
        case Buy(item):
            return f"+{item}"
        case Take(relic):
            return f"*{relic}"
    return _WORDS[command]


def command_for(word: str) -> RunCommand | None:
    if word.startswith("+"):
        return Buy(word[1:])
    return Take(word[1:]) if word.startswith("*") else _COMMANDS.get(word)


def extended(log: str, command: BattleCommand) -> str:
    """The log with one more command. A full log stays as it is."""
    if len(log) >= FULL_LENGTH:
        return log
    word = word_for(command)
    return f"{log} {word}" if log else word


def is_readable(log: str) -> bool:
    return all(isinstance(command_for(word), BattleCommand) for word in log.split())
