"""Recovery codes: making one, and normalising one that a player typed."""

from collections.abc import Callable

# Crockford's base 32. 16 characters are 80 random bits: too many to try, even against the hash.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 16
_LOOK_ALIKES = str.maketrans("OIL", "011")
CODE_PATTERN = rf"^[{_SIGNS}]{{4}}(-[{_SIGNS}]{{4}}){{3}}$"


def new_code(random_bytes: Callable[[int], bytes]) -> str:
    return normalize_code("".join(_SIGNS[byte % len(_SIGNS)] for byte in random_bytes(_LENGTH)))


def normalize_code(typed: str) -> str:
    """The code in capitals and groups of four, with O read as 0, and I and L as 1."""
    signs = "".join(filter(str.isalnum, typed.upper())).translate(_LOOK_ALIKES)
    return "-".join(signs[start : start + 4] for start in range(0, len(signs), 4))
