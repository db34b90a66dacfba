"""A few seconds of each game at its best."""

from collections.abc import Callable

from game.engine.text import tr
from tools.cartas_saves import screenshot_fight
from tools.itch.filming import Film


def film_game(film: Film, game: str) -> None:
    """A game with no showcase here is filmed on its first screen."""
    if game in _SHOWCASES:
        _SHOWCASES[game](film)
        return
    film.start(game)
    film.take_still()
    film.record(2)


def _anima(film: Film) -> None:
    film.start("anima", essence=99)
    film.take_still()
    film.record(0.5)
    film.press("COUPLE")
    film.record(1.2)
    film.press("EVOLVE", "SIGIL-1")
    film.record(0.6)
    film.press("FIRE")
    film.record(0.3)
    film.take_still()
    film.record(0.6)


def _jokenghost(film: Film) -> None:
    film.start("jokenghost")
    film.take_still()
    for key in (tr("Noite Sem Fim"), "play"):
        film.press(key)
        film.skip(1)
    film.skip(4)
    film.take_still()
    film.press("cruz")
    film.record(3)


def _cartas(film: Film) -> None:
    film.start("cartas", screenshot_fight())
    film.press("resume")
    film.skip(3)
    film.take_still()
    film.record(0.4)
    film.press("main")
    film.record(3)


_SHOWCASES: dict[str, Callable[[Film], None]] = {
    "anima": _anima,
    "jokenghost": _jokenghost,
    "cartas": _cartas,
}
