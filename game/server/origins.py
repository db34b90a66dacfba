"""Which pages may call the server. Programs send no Origin, and are always let in."""

import re
from collections.abc import Iterable

_FORM = re.compile(r"\*|null|https?://((\*\.)?[a-z0-9_.-]+|\[[0-9a-f:]+\])(:([0-9]{1,5}|\*))?")


def parse_origins(text: str) -> tuple[str, ...]:
    """A list with commas or spaces, spelt as browsers spell them. Raises ValueError."""
    origins = tuple(word.rstrip("/") for word in text.lower().replace(",", " ").split())
    for origin in origins:
        if not _FORM.fullmatch(origin):
            examples = "https://example.org, https://*.example.org or http://localhost:*"
            raise ValueError(f"{origin!r} is not an origin, such as {examples}")
    return tuple(re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", origin) for origin in origins)


def origin_pattern(origins: Iterable[str]) -> str:
    """A regular expression that the whole of an allowed origin matches."""

    def pattern(origin: str) -> str:
        if origin == "*":
            return ".*"
        any_port = re.escape(origin).replace(r":\*", "(:[0-9]+)?")
        return any_port.replace(r"\*", "[a-z0-9.-]+")

    return "|".join(map(pattern, origins)) or "(?!)"
