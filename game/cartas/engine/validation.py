"""From the files of a package to one checked set of definitions."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from game.cartas.engine.errors import ContentError, Json, Problem
from game.cartas.engine.formats import KINDS, MODIFIED_STAGES
from game.cartas.engine.schema import Findings, identifier, quoted
from game.engine.core import json_text

# Stands for the value of a key that an object has twice; JSON would keep the last in silence.
_REPEATED = object()


class Document(NamedTuple):
    """One file's entries, by id."""

    file: str
    kind: str
    entries: object


def parse_json(text: str, findings: Findings) -> Any:
    """None, with a fault, if the text isn't JSON."""
    has_repeats = False

    def unique(pairs: list[tuple[str, Any]]) -> Json:
        nonlocal has_repeats
        result: Json = {}
        for name, value in pairs:
            has_repeats |= name in result
            result[name] = _REPEATED if name in result else value
        return result

    try:
        value = json_text.parse_json(text, unique)
        repeats = list(_repeats(value, "")) if has_repeats else []
    except json.JSONDecodeError as error:
        findings.fault(f"line {error.lineno}, column {error.colno}", f"not JSON: {error.msg}")
    except ValueError:
        findings.fault("", "holds nesting too deep, or a number too long, to read")
    else:
        for path in repeats:
            findings.fault(path.removeprefix("."), "stands twice in one object")
        if not isinstance(value, dict):
            findings.expected("", "an object", value)
        elif not repeats:
            return value
    return None


def _repeats(value: object, path: str) -> Iterator[str]:
    if value is _REPEATED:
        yield path
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _repeats(part, f"{path}.{name}")
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from _repeats(part, f"{path}[{index}]")


def validated(world_id: str, documents: Iterable[Document], findings: Findings) -> Json:
    """The definitions by kind and id, with their defaults. Raises ContentError."""
    kinds: Json = {kind: {} for kind in KINDS}
    files: dict[tuple[str, str], str] = {}
    unread = set()
    for file, kind, entries in documents:
        findings.file = file
        if not isinstance(entries, dict):
            unread.add(kind)
            continue
        id_field, read = KINDS[kind]
        for name, entry in entries.items():
            identifier(name, name, findings)
            if (kind, name) in files:
                findings.fault(name, f"is already defined in {files[kind, name]}")
            files[kind, name] = file
            kinds[kind][name] = read(entry, name, findings)
            if isinstance(entry, dict) and entry.get(id_field, name) != name:
                findings.expected(f"{name}.{id_field}", f'its key, "{name}"', entry[id_field])
    problems = findings.problems
    for file, path, kind, name in findings.references:
        # A file that couldn't be read may well hold the name.
        if name not in kinds[kind] and kind not in unread:
            problems.append(Problem(file, path, f"no entry of {kind} is named {quoted(name)}"))
    if not problems:
        for kind, name, path, cause in _world_faults(kinds, kinds["worlds"][world_id]):
            problems.append(Problem(files[kind, name], f"{name}.{path}", cause))
    if problems:
        raise ContentError(sorted(problems, key=lambda problem: problem.file))
    return kinds


def _world_faults(kinds: Json, world: Json) -> Iterator[tuple[str, str, str, str]]:
    """What would leave a run with no way on, or a status with no effect."""
    here = ("worlds", world["worldId"])
    for field, wanted in (("workshopId", "CardUpgrade"), ("restId", "Rest")):
        if kinds["activities"][world[field]]["type"] != wanted:
            yield *here, field, f"must name an activity of the type {wanted}"
    tiers = {encounter["tier"] for encounter in kinds["encounters"].values()}
    if "boss" not in tiers:
        yield *here, "rows", 'lead to a boss, but no encounter has the tier "boss"'
    for index, row in enumerate(world["rows"]):
        for kind, tier in (("fight", row["tier"]), ("elite", "elite")):
            if row["kinds"][kind] and tier not in tiers:
                yield *here, f"rows[{index}]", f'no encounter has the tier "{tier}"'
    yield from _modifier_faults(kinds["statuses"], kinds["pipelines"][world["pipelineId"]])


def _modifier_faults(statuses: Json, pipeline: Json) -> Iterator[tuple[str, str, str, str]]:
    for name, status in statuses.items():
        for index, modifier in enumerate(status["modifiers"]):
            channel = modifier["channel"]
            # Only damage goes on to the target's stages.
            passed = pipeline["source"] + (pipeline["target"] if channel == "damage" else [])
            stages = [each["stageId"] for each in passed if each["operation"] in MODIFIED_STAGES]
            if modifier["stageId"] not in stages:
                cause = f"must be a stage that takes modifiers of {channel}: {', '.join(stages)}"
                yield "statuses", name, f"modifiers[{index}].stageId", cause
