"""From the entries of some files to one checked set of definitions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cartas.engine.content.fields import IDENTIFIER, resolving_references
from game.cartas.engine.content.kinds import KINDS
from game.cartas.engine.content.places import MODIFIED_STAGES
from game.cartas.engine.errors import ContentError, Json, Problem
from game.engine.core.incremental_work import Work
from game.engine.core.schema import SchemaError, refuse

_ENTRIES_A_STEP = 24
_Fault = tuple[str, str, str, str]
"""A kind, an id, a path in that entry, and a cause."""


class Entry(NamedTuple):
    """One definition as it was written, and where."""

    kind: str
    name: str
    data: object
    file: str
    package: str = ""

    def problem(self, path: str, cause: str) -> Problem:
        return Problem(self.file, f"{self.name}.{path}" if path else self.name, cause, self.package)


def validating(
    entries: Sequence[Entry], problems: list[Problem], unread: Sequence[str] = ()
) -> Work[Json]:
    """The definitions by kind and id, with their defaults. Adds what is wrong to `problems`.

    A file of an `unread` kind couldn't be read, and may well hold any id.
    """
    kinds: Json = {kind: {} for kind in KINDS}
    for entry in entries:
        kinds[entry.kind][entry.name] = None
    known = {kind: names for kind, names in kinds.items() if kind not in unread}
    for first in range(0, len(entries), _ENTRIES_A_STEP):
        with resolving_references(known):
            for entry in entries[first : first + _ENTRIES_A_STEP]:
                try:
                    kinds[entry.kind][entry.name] = _loaded(entry)
                except SchemaError as error:
                    problems += [entry.problem(*fault) for fault in error.faults]
        yield
    return kinds


def _loaded(entry: Entry) -> Json:
    id_field, schema = KINDS[entry.kind]
    IDENTIFIER.load(entry.name)
    definition = schema.load(entry.data)
    if definition[id_field] != entry.name:
        refuse(f'its key, "{entry.name}"', definition[id_field], id_field)
    return definition


def check_whole(kinds: Json, world_id: str, entries: Sequence[Entry]) -> None:
    """Raises ContentError if entries, each valid alone, would leave a run unable to go on."""
    if faults := list(_faults(kinds, world_id)):
        places = {(entry.kind, entry.name): entry for entry in entries}
        raise ContentError([places[kind, name].problem(*rest) for kind, name, *rest in faults])


def starting_worlds(worlds: Json, world_id: str) -> list[str]:
    others = sorted(name for name, world in worlds.items() if world.get("start"))
    return list(dict.fromkeys([world_id, *others]))


def route(worlds: Json, world_id: str) -> list[str]:
    """The worlds that a run goes through from this one, up to any that would repeat."""
    names = [world_id]
    while (following := worlds[names[-1]].get("next")) and following["worldId"] not in names:
        names.append(following["worldId"])
    return names


def tier_of(world: Json, kind: str, row_tier: str = "") -> str:
    """The tier of the encounters at a node of this kind."""
    return row_tier if kind == "fight" else str(world.get(f"{kind}Tier", kind))


def tiers_of(world: Json) -> set[str]:
    return {
        tier_of(world, "elite"),
        tier_of(world, "boss"),
        *(row["tier"] for row in world["rows"]),
    }


def _faults(kinds: Json, world_id: str) -> Iterator[_Fault]:
    worlds, pipeline_id = kinds["worlds"], kinds["worlds"][world_id]["pipelineId"]
    routes = [route(worlds, name) for name in starting_worlds(worlds, world_id)]
    for first, *_ in routes:
        if not ("hero" in worlds[world_id] or "hero" in worlds[first] or kinds["heroes"]):
            yield "worlds", first, "hero", "is required, since there is no entry of heroes"
    for last in dict.fromkeys(names[-1] for names in routes):
        if "next" in worlds[last]:
            yield "worlds", last, "next", "leads back to an earlier world, so no run would end"
    for name in dict.fromkeys(name for names in routes for name in names):
        if worlds[name]["pipelineId"] != pipeline_id:
            yield "worlds", name, "pipelineId", f'must be "{pipeline_id}", as in "{world_id}"'
        for path, cause in _world_faults(kinds, worlds[name]):
            yield "worlds", name, path, cause
    for name, encounter in kinds["encounters"].items():
        if all(kinds["enemies"][each].get("minion") for each in encounter["enemyIds"]):
            yield "encounters", name, "enemyIds", "needs an enemy that is not a minion"
    yield from _modifier_faults(kinds, kinds["pipelines"][pipeline_id])


def _world_faults(kinds: Json, world: Json) -> Iterator[tuple[str, str]]:
    for field, wanted in (("workshopId", "CardUpgrade"), ("restId", "Rest")):
        if kinds["activities"][world[field]]["type"] != wanted:
            yield field, f"must name an activity of the type {wanted}"
    tiers = {encounter["tier"] for encounter in kinds["encounters"].values()}
    if (tier := tier_of(world, "boss")) not in tiers:
        yield "rows", f'lead to a boss, but no encounter has the tier "{tier}"'
    has_events = any(is_met_in(event, world) for event in kinds["events"].values())
    for index, row in enumerate(world["rows"]):
        for kind in ("fight", "elite"):
            if row["kinds"][kind] and (tier := tier_of(world, kind, row["tier"])) not in tiers:
                yield f"rows[{index}]", f'no encounter has the tier "{tier}"'
        if row["kinds"].get("event") and not has_events:
            yield f"rows[{index}]", "may hold an event, but none is met in this world"


def is_met_in(event: Json, world: Json) -> bool:
    return not event["worldIds"] or world["worldId"] in event["worldIds"]


def _modifier_faults(kinds: Json, pipeline: Json) -> Iterator[_Fault]:
    for kind, name in [(each, name) for each in ("statuses", "relics") for name in kinds[each]]:
        for index, modifier in enumerate(kinds[kind][name]["modifiers"]):
            channel = modifier["channel"]
            # Only damage goes on to the target's stages.
            passed = pipeline["source"] + (pipeline["target"] if channel == "damage" else [])
            stages = [each["stageId"] for each in passed if each["operation"] in MODIFIED_STAGES]
            if modifier["stageId"] not in stages:
                cause = f"must be a stage that takes modifiers of {channel}: {', '.join(stages)}"
                yield kind, name, f"modifiers[{index}].stageId", cause
