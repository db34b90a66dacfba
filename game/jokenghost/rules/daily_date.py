"""The date in São Paulo, which seeds the Desafio do Dia. Timestamps are Unix seconds."""

from time import gmtime, strftime

DAY = 86_400
# Brazil has kept no summer time since 2019, and browser runtimes have no zone data.
UTC_OFFSET = -3 * 3_600


def daily_seed(timestamp: int) -> str:
    """Such as `2026-10-31`."""
    return strftime("%Y-%m-%d", gmtime(timestamp + UTC_OFFSET))


def seconds_to_next_day(timestamp: int) -> int:
    return DAY - (timestamp + UTC_OFFSET) % DAY
