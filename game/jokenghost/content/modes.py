"""The two kinds of run, as the newest ruleset has them, and the words for how a run ends."""

from game.engine.text import msg
from game.jokenghost.content.rulesets import newest
from game.jokenghost.rules.ruleset import DAILY_ID
from game.jokenghost.rules.run_state import Ending

ENDLESS = newest().modes["noite"]
DAILY = newest().modes[DAILY_ID]

ENDINGS = {
    Ending.WON: msg("Desafio vencido!"),
    Ending.FELL: msg("A noite venceu desta vez."),
    Ending.GAVE_UP: msg("Você voltou para casa mais cedo."),
    Ending.OUT_OF_COMMANDS: msg("Depois de 20 mil jogadas, até esta noite amanheceu."),
}
