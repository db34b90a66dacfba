"""Emptying the caches in which scenes keep their pictures."""

from sys import modules


def forget(name: str) -> None:
    """Empty the caches of a package's modules: a page has room for one game, at one scale."""
    for path, module in list(modules.items()):
        if path.startswith(f"game.{name}."):
            for value in vars(module).values():
                is_own = getattr(value, "__module__", "").startswith(f"game.{name}.")
                if is_own and not isinstance(value, type) and hasattr(value, "cache_clear"):
                    value.cache_clear()
