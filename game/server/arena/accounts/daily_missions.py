"""A player's daily missions. Progress is stored by day, so nothing has to reset it at midnight."""

import json
from collections.abc import Iterable, Mapping
from typing import Self

from sqlalchemy import Connection, bindparam, select

from game.jokenghost.arena.rules.missions import Mission, Stat, missions_for
from game.jokenghost.arena.rules.phrases import PHRASES
from game.jokenghost.arena.rules.profile_types import MissionsView, MissionView
from game.jokenghost.arena.rules.refusals import Refused
from game.server.arena.accounts import ecto_ledger
from game.server.arena.accounts.calendar import day_ends, day_of
from game.server.arena.accounts.tables import mission_days, players
from game.server.database import inserts

WITH_MISSIONS = select(players, *mission_days.c["swapped", "progress"]).outerjoin(
    mission_days,
    (mission_days.c.player == players.c.id) & (mission_days.c.day == bindparam("today")),
)
"""Players' rows, with their missions of `today`."""

_READ = WITH_MISSIONS.where(players.c.id == bindparam("who"))
_STORE = {
    name: insert.on_conflict_do_update(
        index_elements=["player", "day"],
        set_={"swapped": insert.excluded.swapped, "progress": insert.excluded.progress},
    )
    for name, insert in inserts(mission_days).items()
}


class DailyMissions:
    """One player's missions on the day of `now`. `store` keeps the changes."""

    def __init__(
        self, player: int, now: int, swapped: str | None = None, progress: str | None = None
    ) -> None:
        self._player, self._now, self._day = player, now, day_of(now)
        self._swapped = swapped
        self._progress: dict[str, int] = json.loads(progress) if progress else {}
        self._is_changed = False

    @classmethod
    def read(cls, connection: Connection, player: int, now: int) -> Self:
        row = connection.execute(_READ, {"who": player, "today": day_of(now)}).one()
        return cls(player, now, row.swapped, row.progress)

    @staticmethod
    def store(connection: Connection, many: Iterable["DailyMissions"]) -> None:
        if rows := [each._row() for each in many if each._is_changed]:
            connection.execute(_STORE[connection.dialect.name], rows)

    def advance(self, connection: Connection, stats: Mapping[Stat, int]) -> list[Mission]:
        """Counts the stats, and pays and returns the missions that they complete."""
        moved = [one for one in self._missions() if one.stat in stats and not self._is_done(one)]
        for one in moved:
            self._progress[one.id] = min(one.goal, self._progress.get(one.id, 0) + stats[one.stat])
            self._is_changed = True
        return [one for one in moved if self._is_done(one) and self._pay(connection, one)]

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
        self._swapped, self._is_changed = mission_id, True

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

    def _pay(self, connection: Connection, mission: Mission) -> int:
        cause = f"mission:{self._day}:{mission.id}"
        text = PHRASES("mission_prize", mission=mission.text)
        return ecto_ledger.pay(connection, self._player, mission.ecto, cause, text, self._now)

    def _row(self) -> dict[str, object]:
        key = {"player": self._player, "day": self._day}
        return {**key, "swapped": self._swapped, "progress": json.dumps(self._progress)}
