"""The one interface to every mode: start a match, apply commands, tick its clock, get views.

`now` is milliseconds on any one clock. Every event is public, and a state is never changed.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from game.jokenghost.arena.rules import bracket, fights, single_fight, throne
from game.jokenghost.arena.rules.cards import WEAPONS
from game.jokenghost.arena.rules.events import Event
from game.jokenghost.arena.rules.fights import FightStep
from game.jokenghost.arena.rules.mission_stats import with_mission_stats
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.refusals import Refused
from game.jokenghost.arena.rules.ruleset_types import Format, Ruleset
from game.jokenghost.arena.rules.state import AWAY, LEFT, SURRENDER, Fight, Result
from game.jokenghost.arena.rules.state import Entrant as Entrant
from game.jokenghost.arena.rules.state import Match as Match
from game.jokenghost.arena.rules.view_types import (
    MatchView,
    ModeView,
    SeatResult,
)
from game.jokenghost.arena.rules.views import SharedViews, fight_view
from game.jokenghost.arena.rules.views import legal as legal

Change = tuple[Match, list[Event]]


class _Format(Protocol):
    """What a mode adds: which fights take place, and how they decide the match."""

    def begin(self, match: Match, now: int) -> Match: ...
    def advance(self, match: Match, now: int) -> Match: ...
    def result_of(self, match: Match, seat: int) -> Result | None: ...
    def mode_view(self, match: Match) -> ModeView: ...


_FORMATS: dict[Format, _Format] = {
    Format.TEAMS: single_fight,
    Format.BOSS: single_fight,
    Format.BRACKET: bracket,
    Format.THRONE: throne,
}


def start(
    ruleset: Ruleset, mode_id: str, seed: str, entrants: Sequence[Entrant], now: int
) -> Change:
    mode = ruleset.modes[mode_id]
    if not mode.least <= len(entrants) <= mode.most:
        raise ValueError(f"{mode_id} takes {mode.least} to {mode.most}, not {len(entrants)}")
    match = _FORMATS[mode.format].begin(Match(ruleset, mode, seed, tuple(entrants)), now)
    return match, list(map(_fight_opened, match.fights))


def apply(match: Match, seat: int, command: object, now: int) -> Change:
    """Takes any JSON value as the command. Raises Refused."""
    if is_finished(match, seat):
        raise Refused("finished", PHRASES("finished"))
    match command:
        case {"type": "leave"}:
            return _leave(match, [seat], LEFT, now)
        case {"type": "surrender"} if not match.mode.can_join:
            return _leave(match, [seat], SURRENDER, now)
    fight = match.live_fight(seat)
    if fight is None or (one := fight.fighter(seat)) is None:
        raise Refused("not_fighting", PHRASES("not_fighting"))
    step = FightStep(fight, now, [])
    match command:
        case {"type": "card", "turn": int(turn), "card": str() | None as card}:
            step.choose_card(one, turn, card)
        case {"type": "weapon", "turn": int(turn), "weapon": str(name)} if name in WEAPONS:
            step.choose_weapon(one, turn, WEAPONS[name])
        case {"type": "surrender"}:
            step.give_up([seat], SURRENDER)
        case _:
            raise Refused("bad_command", PHRASES("bad_command"))
    match = _with(match, step.fight)
    return _settled(match, step.events, now) if step.fight.ending else (match, step.events)


def deadline(match: Match) -> int | None:
    """When `tick` next has something to do. A match that isn't over always has a live fight."""
    clocks = [fights.deadline(fight) for fight in match.fights if not fight.ending]
    return min([*clocks, *match.absences.values()], default=None)


def tick(match: Match, now: int) -> Change:
    """Does what is due. New deadlines count from `now`, so a late call costs one phase at most."""
    events: list[Event] = []
    if gone := [seat for seat, until in match.absences.items() if until <= now]:
        match, events = _leave(match, gone, AWAY, now)
    for fight in match.fights:
        if not fight.ending and fights.deadline(fight) <= now:
            step = FightStep(fight, now, events)
            step.time_out(match.absences)
            match = _with(match, step.fight)
            for one in step.fight.fighters:
                if one.gave_up and one.seat not in match.left:
                    match = _mark_left(match, one.seat, one.gave_up, events)
    return _settled(match, events, now)


def away(match: Match, seat: int, now: int) -> Change:
    if seat in match.absences or is_finished(match, seat):
        return match, []
    match = match._replace(absences={**match.absences, seat: now + match.ruleset.return_ms})
    return match, [{"type": "away", "seat": seat}]


def back(match: Match, seat: int, now: int) -> Change:
    if seat not in match.absences:
        return match, []
    return _without_absence(match, seat), [{"type": "back", "seat": seat}]


def absences(match: Match) -> dict[int, int]:
    """When each dropped seat forfeits."""
    return dict(match.absences)


def forfeit(match: Match, seat: int, now: int) -> Change:
    return (match, []) if is_finished(match, seat) else _leave(match, [seat], LEFT, now)


def can_join(match: Match) -> bool:
    return match.mode.can_join and not is_over(match) and throne.has_room(match)


def join(match: Match, entrant: Entrant, now: int) -> Change:
    """The new seat is the next number. Raises Refused."""
    if not can_join(match):
        raise Refused("full", PHRASES("match_full"))
    seat = len(match.entrants)
    queued = match.throne._replace(queue=(*match.throne.queue, seat))
    match = match._replace(entrants=(*match.entrants, entrant), throne=queued)
    return match, [{"type": "joined", "seat": seat}]


def is_over(match: Match) -> bool:
    return match.winners is not None


def is_finished(match: Match, seat: int) -> bool:
    """Whether the seat's result is final, as it can be before the match is over."""
    return seat in match.results


def result(match: Match, seat: int) -> Result:
    return match.results[seat]


def view(match: Match, seat: int | None, shared: SharedViews | None = None) -> MatchView:
    """All that the seat, or a spectator, may know."""
    shared = {} if shared is None else shared
    shown = [fight for fight in match.fights if not fight.ending] or [match.fights[-1]]
    if match.bracket and not any(fight.fighter(seat) for fight in shown):
        shown += [fight for fight in match.fights if fight.fighter(seat)][-1:]
    own = (place for place, fight in enumerate(shown) if not fight.ending and fight.fighter(seat))
    mine = None if seat is None else match.results.get(seat)
    return {
        "mode": match.mode.id,
        "seat": seat,
        "over": is_over(match),
        "fights": [fight_view(fight, seat, shared) for fight in shown],
        "focus": next(own, 0),
        "left": {str(gone): reason for gone, reason in match.left.items()},
        "result": _result_view(mine) if mine else None,
        "winners": None if match.winners is None else list(match.winners),
        **_FORMATS[match.mode.format].mode_view(match),
    }


def _result_view(result: Result) -> SeatResult:
    return {"outcome": result.outcome, "place": result.place, "ecto": result.ecto}


def _leave(match: Match, seats: Collection[int], reason: str, now: int) -> Change:
    events: list[Event] = []
    for seat in seats:
        match = _mark_left(match, seat, reason, events)
    for fight in match.fights:
        if not fight.ending and any(one.seat in seats for one in fight.fighters):
            step = FightStep(fight, now, events)
            step.give_up(seats, reason)
            match = _with(match, step.fight)
    return _settled(match, events, now)


def _mark_left(match: Match, seat: int, reason: str, events: list[Event]) -> Match:
    events.append({"type": "left", "seat": seat, "reason": reason})
    return match._replace(left={**match.left, seat: reason})


def _settled(match: Match, events: list[Event], now: int) -> Change:
    """Opens the fights that can start, and fixes the result of each seat that has finished."""
    if is_over(match):
        return match, events
    rules, opened = _FORMATS[match.mode.format], len(match.fights)
    match = rules.advance(match, now)
    events += map(_fight_opened, match.fights[opened:])
    for seat in range(len(match.entrants)):
        if not is_finished(match, seat) and (final := rules.result_of(match, seat)):
            results = {**match.results, seat: with_mission_stats(final, match, seat)}
            match = _without_absence(match, seat)._replace(results=results)
    if match.winners is not None:
        events.append({"type": "over", "winners": list(match.winners)})
    return match, events


def _fight_opened(fight: Fight) -> Event:
    return {"type": "fight", "fight": fight.id, "seats": [one.seat for one in fight.fighters]}


def _with(match: Match, fight: Fight) -> Match:
    return match._replace(fights=(*match.fights[: fight.id], fight, *match.fights[fight.id + 1 :]))


def _without_absence(match: Match, seat: int) -> Match:
    others = {other: until for other, until in match.absences.items() if other != seat}
    return match._replace(absences=others)
