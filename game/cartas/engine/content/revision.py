"""Published content, which never changes, and the library of its revisions."""

from collections.abc import Callable
from hashlib import sha256

from game.cartas.api_types.common import Look
from game.cartas.engine.content.fields import IDENTIFIER, ITEMS
from game.cartas.engine.content.kinds import ENGINE, FIRST_KINDS, KINDS
from game.cartas.engine.content.validation import Entry, check_whole, validating
from game.cartas.engine.content_cache import ContentCache
from game.cartas.engine.errors import ContentError, Json, Problem, refusal
from game.engine.core.canonical_json import canonical
from game.engine.core.incremental_work import finished
from game.engine.core.json_text import parse_json
from game.engine.core.schema import Default
from game.engine.core.schema_builders import fields, leaf

CACHED_VALUES = 4_096
CACHED_REVISIONS = 8
INLINE_HERO = "hero"
_STORED_NAME = "stored content"
# A kind that a later engine added is missing from older content.
_KIND = Default(leaf("an object", lambda value: isinstance(value, dict)), {})
_STORED = fields(
    engineVersion=ENGINE, worldId=IDENTIFIER, kinds=fields(**dict.fromkeys(KINDS, _KIND))
)


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def look_of(definition: Json, default_art: str) -> Look:
    """A definition's name, description and art."""
    shown = definition["presentation"]
    art_id = shown.get("artId", default_art)
    return {"name": shown["name"], "description": shown["description"], "artId": art_id}


class Content:
    """One revision. What is derived from it is cached here, and so apart from every other."""

    def __init__(self, world_id: str, kinds: Json, engine_version: int, text: str = "") -> None:
        self.world_id = world_id
        self.engine_version = engine_version
        # An unused later kind is left out, so that older packages keep their revisions.
        used = {kind: kinds[kind] for kind in KINDS if kinds[kind] or kind in FIRST_KINDS}
        self.text = text or canonical(
            {"engineVersion": engine_version, "worldId": world_id, "kinds": used}
        )
        self.revision = hash_of(self.text)
        self.cache = ContentCache(CACHED_VALUES)
        # In order of id, so that how entries are spread over files decides nothing.
        self.kinds = by_id = {kind: dict(sorted(kinds[kind].items())) for kind in KINDS}
        self.cards, self.upgrades, self.items = by_id["cards"], by_id["upgrades"], by_id[ITEMS]
        self.bundles, self.statuses = by_id["bundles"], by_id["statuses"]
        self.enemies, self.encounters = by_id["enemies"], by_id["encounters"]
        self.relics, self.potions, self.events = by_id["relics"], by_id["potions"], by_id["events"]
        self.worlds = by_id["worlds"]
        self.levels = sorted(by_id["levels"].values(), key=lambda level: level["number"])
        self.pipeline: Json = by_id["pipelines"][self.worlds[world_id]["pipelineId"]]
        # Exhausts are counted only for content that asks, so that older runs keep their hashes.
        self.counts_exhausts = '"is":"Exhausted"' in self.text

    def heroes(self, world_id: str) -> dict[str, Json]:
        """The heroes of a run that starts in this world, the default first."""

        def build() -> dict[str, Json]:
            world, named = self.worlds[world_id], self.kinds["heroes"]
            order = sorted(
                named,
                key=lambda name: (name != world.get("heroId"), named[name].get("unlockAt", 0)),
            )
            heroes = {name: named[name] for name in order}
            inline = world.get("hero") or self.worlds[self.world_id].get("hero")
            if inline is None or INLINE_HERO in heroes:
                return heroes
            own = {INLINE_HERO: {**inline, "heroId": INLINE_HERO}}
            return heroes | own if "heroId" in world else own | heroes

        return self.cache.get(("heroes", world_id), build)

    @staticmethod
    def from_text(text: str) -> "Content":
        """From a stored `text`. Raises ContentError."""
        try:
            stored = _STORED.load(written := parse_json(text))
        except ValueError as error:
            raise ContentError([Problem(_STORED_NAME, "", str(error))]) from error
        world_id = stored["worldId"]
        entries = [
            Entry(kind, name, data, _STORED_NAME)
            for kind in KINDS
            for name, data in stored["kinds"][kind].items()
        ]
        problems: list[Problem] = []
        kinds = finished(validating(entries, problems))
        if world_id not in kinds["worlds"]:
            problems.append(Problem(_STORED_NAME, "worldId", "names no world"))
        if problems:
            raise ContentError(problems)
        check_whole(kinds, world_id, entries)
        # Hashed as it was written: defaults that a later engine fills in must not rename it.
        return Content(world_id, kinds, stored["engineVersion"], canonical(written))


class Library:
    """New runs use `latest`. `fetch` gives the stored text of an earlier revision, or None."""

    def __init__(self, latest: Content, fetch: Callable[[str], str | None] | None = None) -> None:
        self.latest = latest
        self._fetch = fetch
        self._fetched = ContentCache(CACHED_REVISIONS)

    def get(self, revision: str) -> Content:
        if revision == self.latest.revision:
            return self.latest
        return self._fetched.get(revision, lambda: self._load(revision))

    def publish(self, latest: Content) -> None:
        """Runs on the revision that it replaces go on."""
        if (old := self.latest).revision != latest.revision:
            self._fetched.get(old.revision, lambda: old)
        self.latest = latest

    def _load(self, revision: str) -> Content:
        text = self._fetch(revision) if self._fetch else None
        try:
            if text is not None and (content := Content.from_text(text)).revision == revision:
                return content
        except ContentError:
            pass
        raise refusal("UNKNOWN_REVISION", revision=revision[:12])
