"""The engine's version, and which versions it plays."""

# Rises when content can say something new. No rule branches on it: a new mechanic is new data,
# which older content doesn't use, so older runs play on to the same hashes.
ENGINE_VERSION = 31
FIRST_RELEASED_VERSION = 30


def playable_versions() -> range:
    return range(FIRST_RELEASED_VERSION, ENGINE_VERSION + 1)


def is_playable(version: object) -> bool:
    return type(version) is int and version in playable_versions()
