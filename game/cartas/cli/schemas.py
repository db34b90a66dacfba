"""`clareira cartas schemas DIR`: writes the JSON Schemas with which an editor checks a mod."""

import argparse
import json
import sys
from pathlib import Path

from game.cartas.art.entries import ART_FILE
from game.cartas.engine.api import Json
from game.cartas.engine.content.kinds import KINDS, MANIFEST
from game.cartas.engine.packages.package import TRANSLATIONS

_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_POINTER = {"$schema": {"type": "string"}}
SHARED = "definitions.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write them")


def schemas() -> dict[str, Json]:
    """By file name. What the kinds have in common is in one file, which the others point to."""
    shared: Json = {}
    for kind, (_, schema) in KINDS.items():
        shared[kind] = schema.describe(shared)
    manifest = MANIFEST.json_schema()
    files: dict[str, Json] = {
        SHARED: {"$defs": shared},
        "package.json": {**manifest, "properties": manifest["properties"] | _POINTER},
        "art.json": ART_FILE.json_schema(),
        "translations.json": TRANSLATIONS.json_schema(),
    }
    for kind in KINDS:
        entry = {"$ref": f"{SHARED}#/$defs/{kind}"}
        files[f"{kind}.json"] = {
            "type": "object",
            "properties": _POINTER,
            "additionalProperties": entry,
        }
    return {name: _DIALECT | schema for name, schema in files.items()}


def schema_texts() -> dict[str, str]:
    return {
        name: json.dumps(each, separators=(",", ":")) + "\n" for name, each in schemas().items()
    }


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in schema_texts().items():
        (folder / name).write_text(text)


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    present = [folder / name for name in schemas() if (folder / name).is_file()]
    try:
        # A mod has a package.json and an art.json of its own.
        if others := [file for file in present if b"json-schema.org" not in file.read_bytes()[:64]]:
            print(f"clareira: {others[0]} is not a schema; name another folder", file=sys.stderr)
            return 1
        write_schemas(folder)
    except OSError as error:
        print(f"clareira: can't write {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
    return 0
