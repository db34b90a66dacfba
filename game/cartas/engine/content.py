"""Published content, which never changes, and the library of its revisions."""

from collections.abc import Callable
from hashlib import sha256

from game.cartas.engine.cache import Cache
from game.cartas.engine.errors import ContentError, EngineError, Json
from game.cartas.engine.formats import ITEMS, KINDS
from game.cartas.engine.schema import Default, Findings, fields, leaf, reference
from game.cartas.engine.validation import Document, parse_json, validated
from game.cartas.engine.versions import is_playable, playable_versions
from game.engine.core.canonical import canonical

CACHED_VALUES = 4_096
CACHED_REVISIONS = 8


def read_engine_version(value: object, path: str, findings: Findings) -> object:
    if not is_playable(value):
        known = " or ".join(map(str, playable_versions()))
        findings.expected(path, f"{known}, an engine that this release carries", value)
    return value


# A kind that a later engine adds is missing from older content.
_KIND = Default(leaf("an object", lambda value: isinstance(value, dict)), {})
_STORED = fields(
    {
        "engineVersion": read_engine_version,
        "worldId": reference("worlds"),
        "kinds": fields(dict.fromkeys(KINDS, _KIND)),
    }
)


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


class Content:
    """One revision. What is derived from it is cached here, and so apart from every other."""

    def __init__(self, world_id: str, kinds: Json, engine_version: int, text: str = "") -> None:
        self.engine_version = engine_version
        self.text = text or canonical(
            {"engineVersion": engine_version, "worldId": world_id, "kinds": kinds}
        )
        self.revision = hash_of(self.text)
        self.cache = Cache(CACHED_VALUES)
        # In order of id, so that how entries are spread over files decides nothing.
        by_id: dict[str, Json] = {kind: dict(sorted(kinds[kind].items())) for kind in KINDS}
        self.cards, self.upgrades, self.items = by_id["cards"], by_id["upgrades"], by_id[ITEMS]
        self.bundles, self.statuses = by_id["bundles"], by_id["statuses"]
        self.enemies, self.encounters = by_id["enemies"], by_id["encounters"]
        self.world: Json = by_id["worlds"][world_id]
        self.pipeline: Json = by_id["pipelines"][self.world["pipelineId"]]
        self.shop: Json = by_id["shops"][self.world["shopId"]]
        self.workshop: Json = by_id["activities"][self.world["workshopId"]]
        self.rest: Json = by_id["activities"][self.world["restId"]]

    @staticmethod
    def from_text(text: str) -> "Content":
        """From a stored `text`. Raises ContentError."""
        findings = Findings()
        findings.file = "stored content"
        stored = written = parse_json(text, findings)
        if written is not None:
            stored = _STORED(written, "", findings)
        if findings.problems:
            raise ContentError(findings.problems)
        documents = [Document(findings.file, kind, stored["kinds"][kind]) for kind in KINDS]
        kinds = validated(stored["worldId"], documents, findings)
        # Hashed as it was written: defaults that a later engine fills in must not rename it.
        return Content(stored["worldId"], kinds, stored["engineVersion"], canonical(written))


class Library:
    """New runs use `latest`. `fetch` gives the stored text of an earlier revision, or None."""

    def __init__(self, latest: Content, fetch: Callable[[str], str | None] | None = None) -> None:
        self.latest = latest
        self._fetch = fetch
        self._fetched = Cache(CACHED_REVISIONS)

    def get(self, revision: str) -> Content:
        if revision == self.latest.revision:
            return self.latest
        return self._fetched.get(revision, lambda: self._load(revision))

    def _load(self, revision: str) -> Content:
        text = self._fetch(revision) if self._fetch else None
        try:
            if text is not None and (content := Content.from_text(text)).revision == revision:
                return content
        except ContentError:
            pass
        detail = f"O conteúdo desta jornada (revisão {revision[:12]}) não foi encontrado."
        raise EngineError("UNKNOWN_REVISION", detail)
