"""Numbers, dates and lists. Each language's catalogue says how it writes them."""

from collections.abc import Iterable

from game.engine.text import tr_in, translated


def number(value: float, decimals: int | None = None) -> str:
    """Such as "12.500" or "1,5". Without `decimals` it has those that it needs, up to six."""
    plain = f"{value:,.{6 if decimals is None else decimals}f}"
    if decimals is None:
        plain = plain.rstrip("0").rstrip(".")
    whole, _, fraction = plain.partition(".")
    first, *groups = whole.split(",")
    for group in groups:
        first = tr_in("format", "{thousands}.{units}", thousands=first, units=group)
    return (
        tr_in("format", "{whole},{fraction}", whole=first, fraction=fraction) if fraction else first
    )


def date(year: int, month: int, day: int) -> str:
    return tr_in("format", "{day:02}/{month:02}/{year}", year=year, **_day_and_month(month, day))


def short_date(month: int, day: int) -> str:
    return tr_in("format", "{day:02}/{month:02}", **_day_and_month(month, day))


def date_and_time(month: int, day: int, hour: int, minute: int) -> str:
    """Of something recent, so with no year."""
    return tr_in(
        "format",
        "{day:02}/{month:02} {hour:02}:{minute:02}",
        hour=hour,
        minute=minute,
        **_day_and_month(month, day),
    )


def listed(items: Iterable[str]) -> str:
    """Such as "a, b e c". Items that are messages are translated."""
    words = [translated(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return tr_in("format", "{items} e {last}", items=", ".join(words[:-1]), last=words[-1])


def _day_and_month(month: int, day: int) -> dict[str, object]:
    """A language's date may use `{month_name}` in place of `{month}`."""
    names = tr_in("format", "jan fev mar abr mai jun jul ago set out nov dez").split()
    return {"day": day, "month": month, "month_name": names[month - 1]}
