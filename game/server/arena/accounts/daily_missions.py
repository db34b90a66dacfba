"""A player's daily missions. Progress is stored under its day, so nothing has to turn it over."""

import json
from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, insert, select, update

from game.jokenghost.arena.rules.missions import Mission, Stat, missions_for
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import (
    MissionsView,
    MissionView,
)
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import ecto_ledger
from game.server.arena.accounts.calendar import day_ends, day_of
from game.server.arena.accounts.tables import mission_days

_THE_DAY = (mission_days.c.player == bindparam("who"), mission_days.c.day == bindparam("today"))
_READ = select(mission_days).where(*_THE_DAY)
_CHANGE = update(mission_days).where(*_THE_DAY)


class DailyMissions:
    """One player's missions on the day of `now`."""

    def __init__(self, connection: Connection, player: int, now: int) -> None:
        self._connection, self._player, self._now = connection, player, now
        self._day = day_of(now)
        self._key = {"who": player, "today": self._day}
        row = connection.execute(_READ, self._key).first()
        self._is_stored = row is not None
        self._swapped: str | None = row.swapped if row else None
        self._progress: dict[str, int] = json.loads(row.progress) if row else {}

    def advance(self, stats: Mapping[Stat, int]) -> list[Mission]:
        """Counts the stats, and pays and returns the missions that they complete."""
        moved = [one for one in self._missions() if one.stat in stats and not self._is_done(one)]
        for one in moved:
            self._progress[one.id] = min(one.goal, self._progress.get(one.id, 0) + stats[one.stat])
        if moved:
            self._store()
        return [one for one in moved if self._is_done(one) and self._pay(one)]

    def swap(self, mission_id: str) -> None:
        if mission_id == self._swapped:
            return
        if self._swapped:
            raise Refused("cannot_swap", PHRASES("already_swapped"))
        mission = next((one for one in self._missions() if one.id == mission_id), None)
        if mission is None:
            raise Refused("cannot_swap", PHRASES("no_mission"))
        if self._is_done(mission):
            raise Refused("cannot_swap", PHRASES("mission_done"))
        self._swapped = mission_id
        self._store()

    def view(self) -> MissionsView:
        listed: list[MissionView] = [
            {
                "id": one.id,
                "text": one.text,
                "goal": one.goal,
                "progress": self._progress.get(one.id, 0),
                "ecto": one.ecto,
                "done": self._is_done(one),
            }
            for one in self._missions()
        ]
        ends = day_ends(self._now)
        return {"day": self._day, "ends": ends, "can_swap": not self._swapped, "list": listed}

    def _missions(self) -> list[Mission]:
        return missions_for(self._player, self._day, self._swapped)

    def _is_done(self, mission: Mission) -> bool:
        return self._progress.get(mission.id, 0) >= mission.goal

    def _pay(self, mission: Mission) -> int:
        cause, text = (
            f"mission:{self._day}:{mission.id}",
            PHRASES("mission_prize", mission=mission.text),
        )
        return ecto_ledger.enter(
            self._connection, self._player, mission.ecto, cause, text, self._now
        )

    def _store(self) -> None:
        values = {"swapped": self._swapped, "progress": json.dumps(self._progress)}
        if self._is_stored:
            self._connection.execute(_CHANGE, self._key | values)
        else:
            row = {"player": self._player, "day": self._day, **values}
            self._connection.execute(insert(mission_days), row)
        self._is_stored = True
