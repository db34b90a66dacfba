"""Torneio Relâmpago: a knockout in which each duel starts as soon as its two players are free."""

from game.jokenghost.arena.rules.chance import shuffled
from game.jokenghost.arena.rules.lineup import with_fight
from game.jokenghost.arena.rules.state import LOSS, WIN, Json, Match, Result, Tie

# The order in which ties get a second player, so that byes fall in both halves.
_FILLING = {2: (0, 1), 4: (0, 2, 1, 3)}


def begin(match: Match, now: int) -> Match:
    seats: list[int | None] = [*shuffled(range(len(match.entrants)), match.seed, "bracket")]
    count = 2 if len(seats) <= 4 else 4
    seats += [None] * (2 * count - len(seats))
    stages = [tuple(Tie((seats[turn], seats[count + turn])) for turn in _FILLING[count])]
    while count := count // 2:
        stages.append((Tie(),) * count)
    return advance(match._replace(bracket=tuple(stages)), now)


def advance(match: Match, now: int) -> Match:
    stages: list[tuple[Tie, ...]] = []
    for stage in match.bracket:
        ties = []
        for place, tie in enumerate(stage):
            feeders = stages[-1][2 * place : 2 * place + 2] if stages else ()
            if feeders:
                tie = tie._replace(seats=tuple(feeder.winner for feeder in feeders))
            if not tie.is_done and all(feeder.is_done for feeder in feeders):
                match, tie = _played(match, tie, now)
            ties.append(tie)
        stages.append(tuple(ties))
    match, final = match._replace(bracket=tuple(stages)), stages[-1][0]
    if final.is_done:
        return match._replace(winners=() if final.winner is None else (final.winner,))
    return match


def _played(match: Match, tie: Tie, now: int) -> tuple[Match, Tie]:
    if tie.fight is None:
        through = [seat for seat in tie.seats if seat is not None and seat not in match.left]
        if len(through) == 2:
            return with_fight(match, through, now), tie._replace(fight=len(match.fights))
    elif match.fights[tie.fight].verdict:
        through = match.fights[tie.fight].winners
    else:
        return match, tie
    return match, tie._replace(winner=min(through, default=None), is_done=True)


def standing(match: Match, seat: int) -> Result | None:
    """Those who fall at one stage share the best place that is left."""
    if match.winners and seat in match.winners:
        return Result(WIN, 1, match.ruleset.prizes[1])
    stage, tie = next(
        (stage, tie) for stage in reversed(match.bracket) for tie in stage if seat in tie.seats
    )
    if tie.is_done or seat in match.left:
        return Result(LOSS, place := len(stage) + 1, match.ruleset.prizes.get(place, 0))
    return None


def section(match: Match) -> Json:
    return {"bracket": [[_tie_view(tie) for tie in stage] for stage in match.bracket]}


def _tie_view(tie: Tie) -> Json:
    if tie.fight is None:
        state = "bye" if tie.is_done else "waiting"
    else:
        state = "done" if tie.is_done else "live"
    return {"seats": list(tie.seats), "state": state, "fight": tie.fight, "winner": tie.winner}
