"""Writes the reference and the JSON Schemas of Cartas' content, from the validator itself.

Run `python -m tools.cartas_reference` after changing the format.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.cartas.cli.schemas import SHARED, schema_texts, schemas
from game.cartas.engine.api import Json
from game.cartas.engine.content.kinds import KINDS
from tools.shell import ROOT

_FOLDER = ROOT / "docs/modding"
_HEAD = """# Cartas content: every field

[Modding Cartas](cartas.md) shows how these are used. A field in **bold** is required, and
`a[].b` is the field `b` of each entry of the list `a`.
`python -m tools.cartas_reference` writes this page from the validator.
"""
# Narrower forms of one type, which the reference describes once.
_SAME_AS = {
    **dict.fromkeys(
        ("MoveEffect", "TriggerEffect", "ChainedEffect", "LastChainedEffect"), "Effect"
    ),
    **dict.fromkeys(("OwnFormula", "AimedFormula"), "Formula"),
    "PlainOutcome": "Outcome",
}
_TAGS = ("type", "patch", "operation")
_LONGEST_LIST = 8


def _kind_of(schema: Json) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        name = _SAME_AS.get(name, name)
        return f"[{name}](#{name.lower()})"
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(_kind_of, schema["anyOf"])))
    if "enum" in schema:
        return (
            ", ".join(map(str, schema["enum"])) if len(schema["enum"]) <= _LONGEST_LIST else "name"
        )
    match schema["type"]:
        case "array":
            return f"{schema['minItems']} to {schema['maxItems']} × {_kind_of(schema['items'])}"
        case "integer" | "number":
            return f"{schema['minimum']} to {schema['maximum']}"
        case "string":
            return "id" if "pattern" in schema else f"text of {schema.get('maxLength')}"
    return str(schema["type"])


def _forms(schema: Json) -> Iterator[Json]:
    """The objects that a value may be, or be a list of."""
    if "properties" in schema:
        yield schema
    for part in (*schema.get("anyOf", ()), *filter(None, [schema.get("items")])):
        for form in _forms(part):
            yield {"description": part.get("description")} | form


def _tag_of(form: Json) -> str:
    names = [form["properties"].get(tag, {}).get("enum", ()) for tag in _TAGS]
    return next((str(each[0]) for each in names if len(each) == 1), "")


def _unique(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(items))


def _rows(forms: list[Json], prefix: str = "") -> Iterator[str]:
    """A table row for each field that any of these forms has, and for the fields inside it."""
    tags = _unique(filter(None, map(_tag_of, forms)))
    for name in _unique(name for form in forms for name in form["properties"]):
        having = [form for form in forms if name in form["properties"]]
        fields = [form["properties"][name] for form in having]
        if tags and name in _TAGS and fields[0].get("enum") == [_tag_of(having[0])]:
            meanings = {_tag_of(form): form["description"] for form in forms}
            words = "<br>".join(f"`{tag}`: {text}" for tag, text in meanings.items())
            yield f"| **`{prefix}{name}`** | name | {words} |"
            continue
        descriptions = _unique(each["description"] for each in fields if "description" in each)
        if prefix and not descriptions and not any("properties" in each for each in fields):
            continue
        words = " Or: ".join(descriptions) or (
            "Its key in the file." if name.endswith("Id") else ""
        )
        words += _note_on_forms(tags, _unique(map(_tag_of, having))) + _note_on_default(fields)
        is_required = all(name in form["required"] for form in having) and (
            bool(tags) or having == forms
        )
        label = f"**`{prefix}{name}`**" if is_required else f"`{prefix}{name}`"
        yield f"| {label} | {_values_of(fields)} | {words} |"
        inner = [form for each in fields for form in _forms(each)]
        yield from _rows(inner, f"{prefix}{name}{'[]' * ('items' in fields[0])}.")


def _note_on_forms(tags: list[str], owners: list[str]) -> str:
    """Which forms have a field, or which lack it if those are fewer."""
    if not tags or owners == tags:
        return ""
    others = [tag for tag in tags if tag not in owners]
    if len(others) < len(owners):
        return f" Not in {', '.join(others)}."
    return f" In {', '.join(owners)}."


def _note_on_default(fields: list[Json]) -> str:
    """Only for a number, a text or `true`, and only if every form has the same."""
    defaults = {json.dumps(each.get("default")) for each in fields}
    default = defaults.pop()
    if defaults or default in ("null", "false", '""') or default.startswith(("[", "{")):
        return ""
    return f" Default: {default}."


def _values_of(fields: list[Json]) -> str:
    if all("enum" in each for each in fields):
        return _kind_of({"enum": _unique(value for each in fields for value in each["enum"])})
    return " or ".join(_unique(map(_kind_of, fields)))


def reference() -> str:
    files = schemas()
    shared = files[SHARED]["$defs"]
    parts = {"package.json": [files["package.json"]], **{kind: [shared[kind]] for kind in KINDS}}
    for name in sorted(shared.keys() - KINDS.keys(), key=lambda name: (name in _SAME_AS, name)):
        parts.setdefault(_SAME_AS.get(name, name), []).append(shared[name])
    lines = [_HEAD]
    for title, variants in parts.items():
        rows = _rows([form for each in variants for form in _forms(each)])
        lines += [f"## {title}\n", "| Field | Value | Meaning |", "|---|---|---|"]
        lines += [*(row for row in rows if "$schema" not in row), ""]
    return "\n".join(lines)


def pages() -> dict[Path, str]:
    published = {_FOLDER / "schemas" / name: text for name, text in schema_texts().items()}
    # It lists every built-in model, so only the command writes it.
    del published[_FOLDER / "schemas/art.json"]
    return {_FOLDER / "cartas-reference.md": reference(), **published}


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
