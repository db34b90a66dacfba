"""The date in São Paulo, which seeds the Desafio do Dia. Timestamps are Unix seconds."""

DAY = 86_400
# Brazil has kept no summer time since 2019, and browser runtimes have no zone data.
UTC_OFFSET = -3 * 3_600
_DAYS_IN_400_YEARS = 146_097
_DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468


def daily_seed(timestamp: int) -> str:
    """Such as `2026-10-31`."""
    # Howard Hinnant's civil_from_days. Its years start in March, so a leap day comes last.
    days = (timestamp + UTC_OFFSET) // DAY + _DAYS_FROM_MARCH_OF_YEAR_0_TO_1970
    era, day = divmod(days, _DAYS_IN_400_YEARS)
    year = (day - day // 1_460 + day // 36_524 - day // 146_096) // 365
    day -= 365 * year + year // 4 - year // 100
    month = (5 * day + 2) // 153
    day -= (153 * month + 2) // 5
    carry, month = divmod(month + 2, 12)
    return f"{400 * era + year + carry:04}-{month + 1:02}-{day + 1:02}"


def seconds_to_next_day(timestamp: int) -> int:
    return DAY - (timestamp + UTC_OFFSET) % DAY
