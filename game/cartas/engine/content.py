"""Published content, which never changes, and the library of its revisions."""

from collections.abc import Callable
from hashlib import sha256

from game.cartas.engine.cache import Cache
from game.cartas.engine.errors import ContentError, EngineError, Json
from game.cartas.engine.formats import ENGINE_VERSION, ITEMS, KINDS
from game.cartas.engine.schema import Findings, fields, leaf, reference
from game.cartas.engine.validation import Document, parse_json, validated
from game.core.canonical import canonical

CACHED_VALUES = 4_096
CACHED_REVISIONS = 8

read_engine_version = leaf(
    f"{ENGINE_VERSION}, the engine that this release carries",
    lambda value: type(value) is int and value == ENGINE_VERSION,
)
_STORED = fields(
    {
        "engineVersion": read_engine_version,
        "worldId": reference("worlds"),
        "kinds": fields(dict.fromkeys(KINDS, leaf("an object", lambda v: isinstance(v, dict)))),
    }
)


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


class Content:
    """One revision. What is derived from it is cached here, and so apart from every other."""

    def __init__(self, world_id: str, kinds: Json) -> None:
        self.text = canonical(
            {"engineVersion": ENGINE_VERSION, "worldId": world_id, "kinds": kinds}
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
        if (stored := parse_json(text, findings)) is not None:
            stored = _STORED(stored, "", findings)
        if findings.problems:
            raise ContentError(findings.problems)
        documents = [Document(findings.file, kind, stored["kinds"][kind]) for kind in KINDS]
        return Content(stored["worldId"], validated(stored["worldId"], documents, findings))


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
