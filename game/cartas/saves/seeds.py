"""What a run starts from."""

from random import Random

from game.cartas.engine.api import parse_seed
from game.cartas.session.backend import RefusalError


def chosen_seed(typed: str) -> tuple[str, int]:
    """The seed as it is shown, and as the engine takes it. A blank one is drawn by chance."""
    # A generator of its own, since pygbag seeds the global one with 1.
    text = typed.strip() or str(Random().randrange(10**8, 10**9))
    try:
        return text, parse_seed(text)
    except ValueError as error:
        raise RefusalError("BAD_SEED", error.args[0]) from error


def new_run_id() -> str:
    return f"{Random().getrandbits(128):032x}"
