"""Random seeds for Noite Sem Fim."""

from random import Random


def fresh_seed() -> str:
    """128 bits from the system, in hex."""
    # A generator of its own, since pygbag seeds the global one with 1.
    return f"{Random().getrandbits(128):032x}"
