"""Monster AI. A style turns what has been played into odds for the three signs."""

from typing import NamedTuple

from game.jokenghost.rules.signs import SIGNS, Outcome, Sign

Odds = tuple[int, ...]
EVEN: Odds = (1, 1, 1)


class History(NamedTuple):
    """The hunter's play in this battle, as every monster remembers it."""

    last_weapon: Sign | None = None
    last_winner: Sign | None = None
    uses: tuple[int, ...] = (0, 0, 0)

    @property
    def commonest(self) -> list[Sign]:
        most = max(self.uses)
        return [sign for sign in SIGNS if self.uses[sign.value] == most]

    def after(self, weapon: Sign, target_move: Sign) -> "History":
        winners = {Outcome.WIN: weapon, Outcome.LOSS: target_move, Outcome.DRAW: self.last_winner}
        uses = tuple(self.uses[sign.value] + (sign is weapon) for sign in SIGNS)
        return History(weapon, winners[weapon.against(target_move)], uses)


class StyleContext(NamedTuple):
    """All that a style may read. The player has seen all of it too."""

    history: History
    turns: int
    last_move: Sign | None


class Favours(NamedTuple):
    sign: Sign
    weight_percent: int


class Cycle(NamedTuple):
    signs: tuple[Sign, ...]
    noise_percent: int


class Repeats(NamedTuple):
    percent: int


class CopiesLast(NamedTuple):
    percent: int


class CountersLast(NamedTuple):
    percent: int


class CountersCommonest(NamedTuple):
    percent: int


class SwitchesAfterLoss(NamedTuple):
    percent: int


class PlaysLastWinner(NamedTuple):
    percent: int


Style = (
    Favours
    | Cycle
    | Repeats
    | CopiesLast
    | CountersLast
    | CountersCommonest
    | SwitchesAfterLoss
    | PlaysLastWinner
)


def odds(style: Style, recall: StyleContext) -> Odds:
    """The weights of rock, paper and scissors for the monster's next move."""
    history, turns, last_move = recall
    weapon = history.last_weapon
    match style:
        case Favours(favourite, weight):
            return tuple(weight if sign is favourite else 100 for sign in SIGNS)
        case Cycle(signs, noise):
            return _biased_odds([signs[turns % len(signs)]], 100 - noise)
        case Repeats(percent) if last_move:
            return _biased_odds([last_move], percent)
        case CopiesLast(percent) if weapon:
            return _biased_odds([weapon], percent)
        case CountersLast(percent) if weapon:
            return _biased_odds([weapon.beaten_by], percent)
        case CountersCommonest(percent):
            return _biased_odds([sign.beaten_by for sign in history.commonest], percent)
        case SwitchesAfterLoss(percent) if last_move and weapon is last_move.beaten_by:
            return _biased_odds([last_move.beats, last_move.beaten_by], percent)
        case PlaysLastWinner(percent) if history.last_winner:
            return _biased_odds([history.last_winner], percent)
    return EVEN


def _biased_odds(chosen: list[Sign], percent: int) -> Odds:
    """One of the chosen signs `percent` of the time, and any of the three otherwise."""
    # Out of 600, which halves and thirds divide exactly.
    share = 6 * percent // len(chosen)
    return tuple(2 * (100 - percent) + share * (sign in chosen) for sign in SIGNS)
