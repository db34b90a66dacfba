"""Days and seasons, which turn at midnight in São Paulo. `now` is in milliseconds."""

from datetime import datetime, timedelta, timezone

from game.jokenghost.rules.daily_date import UTC_OFFSET, daily_seed, seconds_to_next_day

_SAO_PAULO = timezone(timedelta(seconds=UTC_OFFSET))


def day_of(now: int) -> str:
    return daily_seed(now // 1000)


def day_ends(now: int) -> int:
    """In Unix seconds."""
    return now // 1000 + seconds_to_next_day(now // 1000)


def season_of(now: int) -> str:
    return day_of(now)[:7]


def season_after(season: str) -> str:
    year, month = map(int, season.split("-"))
    return f"{year + month // 12:04}-{month % 12 + 1:02}"


def season_ends(season: str) -> int:
    """In Unix seconds."""
    year, month = map(int, season_after(season).split("-"))
    return int(datetime(year, month, 1, tzinfo=_SAO_PAULO).timestamp())
