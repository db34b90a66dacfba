"""Writes the reference and the JSON Schemas of Cartas' content, from the validator itself.

Run `python -m tools.cartas_reference` after changing the format.
"""

import json
from collections.abc import Iterator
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


def _rows(forms: list[Json], prefix: str = "") -> Iterator[str]:
    tags = list(dict.fromkeys(filter(None, map(_tag_of, forms))))
    for name in dict.fromkeys(name for form in forms for name in form["properties"]):
        having = [form for form in forms if name in form["properties"]]
        fields = [form["properties"][name] for form in having]
        is_required = all(name in form["required"] for form in having) and (
            bool(tags) or having == forms
        )
        if tags and name in _TAGS and fields[0].get("enum") == [_tag_of(having[0])]:
            said = {_tag_of(form): form["description"] for form in forms}
            words = "<br>".join(f"`{tag}`: {text}" for tag, text in said.items())
            yield f"| **`{prefix}{name}`** | name | {words} |"
            continue
        said_of = list(
            dict.fromkeys(each["description"] for each in fields if "description" in each)
        )
        if not said_of and not any("properties" in each for each in fields) and prefix:
            continue
        words = " Or: ".join(said_of) or ("Its key in the file." if name.endswith("Id") else "")
        if (owners := list(dict.fromkeys(map(_tag_of, having)))) != tags and len(tags) > 0:
            others = [tag for tag in tags if tag not in owners]
            words += (
                f" Not in {', '.join(others)}."
                if len(others) < len(owners)
                else f" In {', '.join(owners)}."
            )
        defaults = {json.dumps(each.get("default")) for each in fields}
        if len(defaults) == 1 and (default := defaults.pop())[0] not in "n[{f" and default != '""':
            words += f" Default: {default}."
        kinds = list(dict.fromkeys(map(_kind_of, fields)))
        if all("enum" in each for each in fields):
            kinds = [
                _kind_of({"enum": list(dict.fromkeys(v for each in fields for v in each["enum"]))})
            ]
        label = f"**`{prefix}{name}`**" if is_required else f"`{prefix}{name}`"
        yield f"| {label} | {' or '.join(kinds)} | {words} |"
        inner = [form for each in fields for form in _forms(each)]
        yield from _rows(inner, f"{prefix}{name}{'[]' * ('items' in fields[0])}.")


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
