"""The kinds of content, and the manifest that registers their files."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cartas.engine.content import actors, cards, places
from game.cartas.engine.content.fields import IDENTIFIER, ITEMS, may, need, text
from game.cartas.engine.errors import Json
from game.cartas.engine.versions import is_playable, playable_versions
from game.engine.core.schema import Default, Schema, refuse
from game.engine.core.schema_builders import fields, list_of, one_of


class Kind(NamedTuple):
    """An entry repeats its key in `id_field`."""

    id_field: str
    schema: Schema[Json]


# A kind's name is also its canonical folder.
FIRST_KINDS = {
    "cards": Kind("cardId", cards.CARD),
    "upgrades": Kind("upgradeId", cards.UPGRADE),
    "bundles": Kind("bundleId", cards.BUNDLE),
    ITEMS: Kind("itemDefinitionId", cards.ITEM),
    "statuses": Kind("statusId", actors.STATUS),
    "enemies": Kind("enemyId", actors.ENEMY),
    "encounters": Kind("encounterId", actors.ENCOUNTER),
    "shops": Kind("shopId", places.SHOP),
    "activities": Kind("activityId", places.ACTIVITY),
    "pipelines": Kind("pipelineId", places.PIPELINE),
    "worlds": Kind("worldId", places.WORLD),
}
KINDS = {
    **FIRST_KINDS,
    "heroes": Kind("heroId", actors.HERO),
    "relics": Kind("relicId", actors.RELIC),
    "potions": Kind("potionId", actors.POTION),
    "events": Kind("eventId", places.EVENT),
    "levels": Kind("levelId", places.LEVEL),
}


def _load_engine_version(data: object) -> object:
    if not is_playable(data):
        known = " or ".join(map(str, playable_versions()))
        refuse(f"{known}, an engine that this release carries", data)
    return data


ENGINE = Schema[object](
    lambda value: value, _load_engine_version, lambda _: {"enum": list(playable_versions())}
)


def clean_path(path: str) -> str:
    """Normalises a path that was written in Windows' or a shell's way."""
    return path.replace("\\", "/").removeprefix("./")


def _registration_faults(entry: Json) -> Iterator[tuple[str, str]]:
    folder, *rest = clean_path(entry["path"]).split("/")
    if folder != entry["kind"] or not rest or ".." in rest or not rest[-1].endswith(".json"):
        yield "path", f"must be a .json file in the canonical folder {entry['kind']}/"


def _manifest_faults(manifest: Json) -> Iterator[tuple[str, str]]:
    if "extends" not in manifest:
        if "worldId" not in manifest:
            yield "worldId", "is required, unless the package extends another"
        if "remove" in manifest:
            yield "remove", "goes only with extends"


_REGISTRATION = fields(
    kind=need(one_of(*KINDS), "The kind of its entries."),
    path=need(text(1, 200), "A .json file in the folder named after the kind."),
).checked(_registration_faults)
_REMOVALS = fields(**dict.fromkeys(KINDS, Default(list_of(IDENTIFIER, 0, 1_000))))
MANIFEST = fields(
    packageId=need(IDENTIFIER, "Tells it from other packages."),
    name=may(text(1, 60), "What the Mods screen calls it. By default, its id."),
    author=may(text(1, 60), "Who made it."),
    description=may(text(0, 300), "What it brings."),
    version=may(text(1, 20), "Its own version, in any form."),
    engineVersion=need(ENGINE, "The engine that it was written for. Later ones read it too."),
    extends=may(IDENTIFIER, "The package that it changes: `clareira`, or another mod."),
    worldId=may(IDENTIFIER, "The world where runs start by default."),
    files=may(list_of(_REGISTRATION, 0, 256), "Its content. A known id replaces that entry.", []),
    remove=may(_REMOVALS, "For each kind, the ids to take out of what it extends."),
).checked(_manifest_faults)
