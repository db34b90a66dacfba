"""Torneio Relâmpago: a knockout in which each duel starts as soon as its two players are free."""

from typing import Literal

from game.jokenghost.arena.rules.fight_setup import with_fight
from game.jokenghost.arena.rules.random_draws import shuffled
from game.jokenghost.arena.rules.state import LOSS, WIN, Match, Pairing, Result
from game.jokenghost.arena.rules.view_types import (
    ModeView,
    PairingView,
)

# The order in which pairings get a second player, so that byes fall in both halves.
_FILLING = {2: (0, 1), 4: (0, 2, 1, 3)}


def begin(match: Match, now: int) -> Match:
    seats: list[int | None] = [*shuffled(range(len(match.entrants)), match.seed, "bracket")]
    count = 2 if len(seats) <= 4 else 4
    seats += [None] * (2 * count - len(seats))
    stages = [tuple(Pairing((seats[turn], seats[count + turn])) for turn in _FILLING[count])]
    while count := count // 2:
        stages.append((Pairing(),) * count)
    return advance(match._replace(bracket=tuple(stages)), now)


def advance(match: Match, now: int) -> Match:
    stages: list[tuple[Pairing, ...]] = []
    for stage in match.bracket:
        pairings = []
        for place, pairing in enumerate(stage):
            feeders = stages[-1][2 * place : 2 * place + 2] if stages else ()
            if feeders:
                pairing = pairing._replace(seats=tuple(feeder.winner for feeder in feeders))
            if not pairing.is_done and all(feeder.is_done for feeder in feeders):
                match, pairing = _played(match, pairing, now)
            pairings.append(pairing)
        stages.append(tuple(pairings))
    match, final = match._replace(bracket=tuple(stages)), stages[-1][0]
    if final.is_done:
        return match._replace(winners=() if final.winner is None else (final.winner,))
    return match


def _played(match: Match, pairing: Pairing, now: int) -> tuple[Match, Pairing]:
    if pairing.fight is None:
        through = [seat for seat in pairing.seats if seat is not None and seat not in match.left]
        if len(through) == 2:
            return with_fight(match, through, now), pairing._replace(fight=len(match.fights))
    elif match.fights[pairing.fight].ending:
        through = match.fights[pairing.fight].winners
    else:
        return match, pairing
    return match, pairing._replace(winner=min(through, default=None), is_done=True)


def result_of(match: Match, seat: int) -> Result | None:
    """The seat's result, once it is final. The losers of one stage share a place."""
    if match.winners and seat in match.winners:
        return Result(WIN, 1, match.ruleset.prizes[1])
    stage, pairing = next(
        (stage, pairing)
        for stage in reversed(match.bracket)
        for pairing in stage
        if seat in pairing.seats
    )
    if pairing.is_done or seat in match.left:
        return Result(LOSS, place := len(stage) + 1, match.ruleset.prizes.get(place, 0))
    return None


def mode_view(match: Match) -> ModeView:
    return {"bracket": [[_pairing_view(pairing) for pairing in stage] for stage in match.bracket]}


def _pairing_view(pairing: Pairing) -> PairingView:
    state: Literal["waiting", "bye", "live", "done"]
    if pairing.fight is None:
        state = "bye" if pairing.is_done else "waiting"
    else:
        state = "done" if pairing.is_done else "live"
    return {
        "seats": list(pairing.seats),
        "state": state,
        "fight": pairing.fight,
        "winner": pairing.winner,
    }
